"""A share code keeps its players' names, and someone else's game is never about "you"."""

import io
import json
import re
import sys

import pytest

from app.games.maze.spec import SPEC as MAZE
from app.games.maze.spec.campaign import puzzles
from app.store import Store
from rules import maze
from rules.ball import BANK
from rules.final_number.game import GIVE_UP
from rules.game import FormatError
from rules.record import read_record, record_of, restore, write_record
from rules.share import read_code, write_code
from tests.playing import (
    against_defence,
    ball_game,
    hit,
    maze_game,
    miss,
    number_game,
    played,
    playing,
    save,
    screen_text,
    self_play,
    solved,
)

YOU = re.compile(r"\byour?\b", re.IGNORECASE)


def with_a_friend(moves, seat=1):
    """Ada against the player in `seat`, as that player's store has it."""
    return played(maze.GAME, MAZE.seen_from(maze_game().setup, seat, ["Ada"] * 2), moves)


def number_run(*tries, **settings):
    session = number_game(**settings)
    for make in tries:
        session.play(make(session))
    return session


GAMES = {
    "friend won": lambda: with_a_friend([maze.moves.RESIGN[0]]),
    "friend lost": lambda: with_a_friend([maze.moves.FORFEIT[1]]),
    "computer": lambda: self_play(maze_game(kinds=("human", "easy"))),
    "puzzle solved": lambda: solved(played(maze.GAME, puzzles()[0].setup)),
    "puzzle missed": lambda: against_defence(played(maze.GAME, puzzles()[0].setup), "x" * 30),
    "ball": lambda: ball_game("* R Y W", "RR"),
    "ball banked": lambda: ball_game("* R Y W", ["R", BANK]),
    "number": lambda: number_run(miss, *[hit] * 5),
    "number given up": lambda: number_run(hit, lambda _: GIVE_UP),
}


def code_of(session, player):
    return write_code(record_of(session)._replace(player=player))


@pytest.fixture
def plain(tercet, monkeypatch):
    def run(lines, name, code):
        monkeypatch.setattr(sys, "stdin", io.StringIO(lines))
        status, printed, errors = tercet("--name", name, "--plain", "open", code)
        assert (status, errors) == (0, "")
        return printed.replace(f"Playing as {name}.", "")

    return run


def names_in(printed):
    """The player in each code that `share` printed."""
    return [read_code(it).player for it in re.findall(r"tercet\d-\w+", printed)]


def names_in_history(tercet):
    return [read_code(it["code"]).player for it in json.loads(tercet("history", "--json")[1])]


@pytest.mark.parametrize(("given", "shown"), [("Bo", "Bo"), ("", "Anonymous")])
@pytest.mark.parametrize("game", GAMES)
def test_plain_mode_tells_of_the_codes_player(plain, tercet, game, given, shown):
    printed = plain("score\nshare\n", "Cy", code_of(GAMES[game](), given))
    told, _, shared = printed.partition("Whole game")
    assert shown in told.partition("GAME REPORT")[2]
    assert "Cy" not in told and not YOU.search(told), told
    assert "0 of 3 stars" not in told
    assert names_in(shared) == [shown, ""] and names_in_history(tercet) == [shown]


@pytest.mark.parametrize(
    ("game", "given", "shown"),
    [("friend won", "Zed", "Zed"), ("ball", "You", "Anonymous"), ("number", "Zed", "Zed")],
)
async def test_a_replay_shows_the_codes_player_until_it_is_taken_over(game, given, shown):
    (store := Store()).players.switch("Cy")
    session = restore(read_code(code_of(GAMES[game](), given)))
    async with playing(lambda app: app.opener.shared(session), store=store) as pilot:
        text = screen_text(pilot)
        assert shown in text and "Cy" not in text and "You" not in text
        await pilot.press("enter")
        assert "Cy" in screen_text(pilot) and shown not in screen_text(pilot)


async def test_the_share_dialog_names_the_player():
    (store := Store()).players.switch("Bo")
    async with playing(ball_game("* R Y W", "R"), store=store) as pilot:
        await pilot.press("c")
        assert [read_code(it.text).player for it in pilot.app.screen.offers] == ["Bo", ""]


@pytest.mark.parametrize(("player", "named"), [("Bo", "Bo"), ("Player", "")])
def test_history_names_each_games_player(tercet, store, player, named):
    store.players.switch(player)
    save(store, GAMES["ball"]())
    store.players.switch("Cy")
    assert names_in_history(tercet) == [named]


def test_an_unfinished_game_becomes_the_openers(plain, tercet):
    printed = plain("r\nshare\n", "Cy", code_of(ball_game("* R Y W", "R"), "Bo"))
    assert "You cleared" in printed and not re.search(r"\bBo\b", printed)
    assert names_in(printed) == ["Cy", ""] and names_in_history(tercet) == ["Cy"]


def test_the_host_can_tell_the_players_apart_in_a_guests_code(plain):
    printed = plain("", "Ada", code_of(GAMES["friend won"](), ""))
    assert "Anonymous won!" in printed and "Ada gave up." in printed
    printed = plain("", "Ada", code_of(GAMES["friend won"](), "Ada"))
    assert "Ada (P2) won!" in printed and "Ada (P1) gave up." in printed


def test_a_name_in_a_code_is_checked():
    record = record_of(ball_game())
    name = read_record(write_record(record._replace(player="\x1b[2J\n" + "x" * 99))).player
    assert name.isprintable() and len(name) == 24
    with pytest.raises(FormatError):
        read_record(write_record(record._replace(player=[1])))
