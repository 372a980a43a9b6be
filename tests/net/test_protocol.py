import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.net.links import find_link, read_address
from app.net.protocol import (
    Hello,
    Move,
    Open,
    Opened,
    Presence,
    Refused,
    Rematch,
    Request,
    State,
    read_message,
    write_message,
)
from rules.game import FormatError, TercetError

TOKEN = "a-_" + "b" * 19
MESSAGES = [
    Hello(TOKEN, "Åsa"),
    Move(0, 3, "d"),
    Rematch(1),
    Request(0, "give_seat", "id"),
    Presence(
        ["A", "B"], [True] * 2, [False] * 2, 1, True, [True, False], True, ["claim"], {"a": "C"}
    ),
    Open(TOKEN, 1, "{}"),
    Opened("http://127.0.0.1:1/x"),
    State(0, -1, "{}"),
    Presence(["Ada", ""], [True, False], [False, False], 2),
    Refused("no", True),
]
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=30),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)


def read_or_refuse(text):
    try:
        message = read_message(text)
    except FormatError:
        return
    assert read_message(write_message(message)) == message


@pytest.mark.parametrize("message", MESSAGES)
def test_a_message_reads_as_it_was_written(message):
    assert read_message(write_message(message)) == message


def test_both_sides_say_that_they_take_requests():
    """Without this field, a friend's earlier Tercet would offer and show no draw."""
    for message in Hello(TOKEN, "Bo"), Presence(["Ada", "Bo"], [True] * 2, [False] * 2, 0):
        assert json.loads(write_message(message))["requests"] is True


@given(
    st.text() | st.binary() | anything.map(json.dumps) | st.just("[" * 50_000) | st.just("9" * 9000)
)
def test_any_text_gives_a_message_or_our_own_error(text):
    read_or_refuse(text)


@given(st.sampled_from(MESSAGES), st.integers(0, 10), anything)
def test_so_does_a_message_with_any_value_in_one_field(message, index, value):
    data = json.loads(write_message(message))
    data[list(data)[index % len(data)]] = value
    read_or_refuse(json.dumps(data))


@pytest.mark.parametrize(
    "link", [f"http://127.0.0.1:80/{TOKEN}", f"https://localhost/{'p' * 22}/tercet/{TOKEN}"]
)
@pytest.mark.parametrize(
    "message", ["{}", "play me: <{}>!", "{}. Your turn", "({}/)", "{}?utm=chat"]
)
def test_a_link_is_found_in_a_message(link, message):
    assert find_link(message.format(link)) == link


def test_it_listens_on_loopback_unless_told_otherwise():
    assert read_address(None, None)[:2] == ("127.0.0.1", 0)
    assert read_address("[::1]:80", "https://localhost/t/").shown_url == "https://localhost/t"
    for listen, url in (("8765", None), ("localhost:99999", None), (None, "ftp://localhost")):
        with pytest.raises(TercetError):
            read_address(listen, url)
