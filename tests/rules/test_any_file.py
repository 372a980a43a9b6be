"""Files as people really save them."""

import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.files import decode
from rules.ball import read_board, read_moves, run, write_output
from rules.ball.files import comparable
from rules.game import FormatError, TercetError
from rules.maze import read_position
from rules.maze.text import split_positions
from rules.record import read_record, record_of, restore, write_record
from rules.share import read_code
from tests.playing import ball_game, maze_game, number_game

BOARD, MOVES = "G R H D\n* Y W L\n", "R U R L\n"
MAZE = "turn: P2\npoints: 3 -1\nP1 +4 #\n?/2 x3 P2\n"
OUTPUT = write_output(run(read_board(BOARD), read_moves(MOVES)))
READERS = {
    "board": (read_board, BOARD),
    "moves": (read_moves, MOVES),
    "maze": (read_position, MAZE),
    "output": (lambda text: comparable(text, comparable(OUTPUT)), OUTPUT),
}
SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-32 without a mark": lambda text: text.encode("utf-32-le"),
    "ended by Ctrl+Z": lambda text: text.encode() + b"\x1a",
    "lower case": lambda text: text.lower().encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "no-break spaces from Windows": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "commas": lambda text: (text.replace(" ", ",") + ",,,\n").encode(),
    "semicolons": lambda text: ("sep=;\n;;;\n" + text.replace(" ", ";")).encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "indented": lambda text: ("  " + text.replace("\n", "\n\t")).encode(),
    "a title": lambda text: ("Quarterly report 2\n" + text).encode(),
    "a short title": lambda text: ("Board\n\n" + text).encode(),
}


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("kind", READERS)
def test_it_reads_like_the_clean_file(kind, form):
    read, clean = READERS[kind]
    assert read(decode(SAVED[form](clean))) == read(clean)


@pytest.mark.parametrize("kind", ["board", "moves", "output"])
def test_ball_cells_and_moves_may_run_together(kind):
    read, clean = READERS[kind]
    assert read(clean.replace(" ", "")) == read(clean)


def test_moves_may_come_one_a_line():
    assert read_moves("Moves:\nR\nU\n\nR\n") == "RUR"


def test_a_real_difference_in_an_output_still_counts():
    model = comparable(OUTPUT)
    for old, new in (("Score: 15", "Score: 5"), ("G   H", "G H"), ("Game Over!\n", "")):
        assert comparable(OUTPUT.replace(old, new), model) != model


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_board, "G R Z\n* Y W", "line 1, column 5: unknown letter 'Z'"),
        (read_board, "GRZ\n*YW", "line 1, column 3: unknown letter"),
        (read_board, "GZZRYY\n*YWRRR", "line 1, column 2: unknown letter"),
        (read_board, "GZQK\n*YW", "line 1, column 2: unknown letter"),
        (read_moves, "wasd\nlrud", "line 1, column 1: unknown letter"),
        (read_position, ". wall wall\nP1 . P2", "line 1, column 3: unknown cell"),
        (read_board, "GR Z Q\n* Y W R", "line 1"),
        (read_board, "G R\n* Y W\nG G G", "line 1, column 3: the rows differ in length"),
        (read_board, "G,,R\n*,Y,", "line 1, column 3: a cell is empty"),
        (read_board, "G R\nY W", "no white ball"),
        (read_board, "* R\nY *", "line 2, column 3: a second white ball"),
        (read_board, " \n", "empty"),
        (read_board, "L R U D", "move file"),
        (read_board, "*" + "G" * 200, "at most 200 columns"),
        (read_board, "*\n" + "G\n" * 200, "at most 200 rows"),
        (read_moves, "L R K\nU D", "line 1, column 5: unknown letter 'K'"),
        (read_moves, "LRKU\nUD", "line 1, column 3"),
        (read_moves, "left right\nU D", "line 1"),
        (read_moves, "L R\r\nU 5", "line 2, column 3"),
        (read_moves, BOARD, "looks like a board"),
        (read_moves, "", "no moves"),
        pytest.param(read_moves, "L" * 1_000_001, "at most 1,000,000", id="too many moves"),
        (read_position, "P1 . wall\n. . P2", "line 1, column 6: unknown cell 'wall'"),
        (read_position, "pionts: 3 4\nP1 P2", "did you mean 'points'"),
        (read_position, "points 3 4\nP1 . P2", "line 1"),
        (read_position, "turn: P3\nP1 P2", "'turn' takes P1 or P2"),
        (read_position, "P1 .\n. .", "no P2"),
        (read_position, "P1 P1\n. P2", "line 1, column 4: a second P1"),
        (read_position, "# P1\n. P2", "endpoint"),
        (decode, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
    ],
)
def test_a_fault_is_named(read, text, cause):
    with pytest.raises(FormatError, match=cause):
        read(text)


PIECES = [
    *"*RYBWHLUDXrk.#?,;\"'\n\r \t\xa0:-9é\x85",
    "P1",
    "P2",
    "+4",
    "?/2",
    "x3",
    "turn:",
    "points:",
    "Board",
    "tercet1-",
    "Score",
]
PARSERS = [
    read_board,
    read_moves,
    comparable,
    read_position,
    split_positions,
    read_code,
    read_record,
]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.text() | st.binary())
def test_every_parser_gives_a_value_or_our_own_error(given_input):
    for parse in PARSERS:
        with contextlib.suppress(TercetError):
            text = decode(given_input) if isinstance(given_input, bytes) else given_input
            assert parse(text) is not None


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(), lambda inner: st.lists(inner, max_size=2)
)


@given(st.sampled_from([maze_game, ball_game, number_game]), st.data())
def test_a_record_with_any_field_changed_opens_or_gives_our_own_error(game, data):
    record = json.loads(write_record(record_of(game())))
    place = data.draw(st.sampled_from([record, record["setup"]]))
    place[data.draw(st.sampled_from([*place, "moves", "undone", "daily", "seconds"]))] = data.draw(
        JSON
    )
    with contextlib.suppress(TercetError):
        assert restore(read_record(json.dumps(record))).summary.setting
