"""What the reports, the records, the maps and the list of moves show of a result."""

import json
import re

import pytest
from textual.binding import Binding
from textual.widgets import DataTable

from app.games.ball.spec.campaign import TRICKS, levels
from app.play.numbering import move_numbers
from app.play.report import effect_on_records, has_star
from app.screens.records import RecordsScreen
from app.screens.replay import ReplayScreen
from app.screens.report import ReportScreen
from app.screens.ui import ui_of
from app.store.credit import Aid
from rules import ball
from rules.catalog import daily_challenge
from tests.playing import (
    GAMES,
    maze_game,
    miss,
    news,
    number_game,
    opener,
    played,
    playing,
    running,
    save,
    screen_text,
    solved,
    until_on,
)
from tests.scenes import DAY, dealt_run, level_game, maze_puzzle, maze_race
from tests.store.test_formats import stored
from widgets.history import History
from widgets.lines import unstyled
from widgets.results import ResultsChart

PHONE = 48, 36
PUZZLES = {
    "maze": lambda: maze_puzzle(1),
    "ball": lambda: played(ball.GAME, levels(TRICKS)[0].setup),
    "number": dealt_run,
}


def solve(store, session, *, with_help):
    saved = opener(store).new_game(session)
    if with_help:
        saved.note_aid(Aid.HINT)
    solved(session)
    saved.save()
    return saved


def records(app):
    return RecordsScreen(app.games["maze"])


def table(pilot, name):
    widget = pilot.app.screen.query_one(name, DataTable)
    return [[it.plain.strip() for it in widget.get_row_at(at)] for at in range(widget.row_count)]


def listed_moves(pilot):
    history = pilot.app.screen.query_one(History)
    return [history.render_line(y).text for y in range(history.size.height)]


@pytest.mark.parametrize(("key", "mark"), [("maze", "★"), ("ball", "✓"), ("number", "★")])
async def test_a_puzzles_report_has_one_mark_and_no_par(store, key, mark):
    saved = solve(store, PUZZLES[key](), with_help=mark == "✓")
    async with playing(saved, store=store) as pilot:
        in_play = screen_text(pilot)
        await pilot.press("enter")
        await until_on(pilot, ReportScreen)
        assert re.findall("[★☆✓]", screen_text(pilot)) == [mark]
        assert not re.search(r"\b([Pp]ar|Failures)\b", in_play + screen_text(pilot))


@pytest.mark.parametrize("key", PUZZLES)
def test_a_days_star_can_be_earned_after_help_and_is_then_kept(store, key):
    solve(store, PUZZLES[key](), with_help=False)  # another puzzle's star is not this one's
    said = []
    for with_help in (True, False, True):
        saved = solve(store, daily_challenge(key, DAY), with_help=with_help)
        said.append((has_star(saved), "star" in "".join(map(unstyled, effect_on_records(saved)))))
    assert said == [(False, True), (True, False), (True, False)]


async def test_a_map_of_puzzles_has_one_mark_for_each(store):
    solve(store, maze_puzzle(1), with_help=False)
    solve(store, maze_puzzle(2), with_help=True)
    async with running(store=store) as pilot:
        await pilot.press("w")
        assert table(pilot, "#map")[0][:3] == ["1★", "2✓", "3☆"]
        assert "1 of 48 stars" in screen_text(pilot)


@pytest.mark.parametrize("size", [(80, 24), (120, 40), PHONE])
async def test_the_records_list_a_puzzle_as_one_with_its_day(store, size):
    save(store, maze_game(moves=["r1"]))
    save(store, maze_puzzle(1, "sd"))
    save(store, solved(daily_challenge("maze", DAY)))
    async with playing(records, size, store=store, calendar=lambda: DAY) as pilot:
        assert [row[2] for row in table(pilot, "#games")] == ["solved", "not solved", "lost"]
        assert f"Maze puzzle of {DAY} solved" in re.sub(" +", " ", screen_text(pilot))
        assert pilot.app.screen.query_one(ResultsChart).results == "lus"
        assert table(pilot, "#overview")[0][1:4] == ["3", "1", "0 of 48"]
        assert not any(it.max_scroll_x for it in pilot.app.screen.query(DataTable))


def test_puzzles_have_no_personal_best(store):
    for make in PUZZLES.values():
        solve(store, make(), with_help=False)
    save(store, level_game(1))
    save(store, played(ball.GAME, ball.read_setup('title: "hand": 1\n* R'), "R"))
    assert [len(store.records.bests(store.player_id, key, 9)) for key in PUZZLES] == [0, 2, 0]


async def test_a_puzzle_of_the_last_release_is_listed_with_the_players_own_moves(home, tercet):
    store = stored(home, "store-3-results", "")
    own = store.games.load(1).record.setup["win_in"]
    row = next(it for it in tercet("history")[1].splitlines() if it.split()[0] == "1").split()
    assert row[4:7] == ["solved", str(own), "-"]
    game = next(it for it in json.loads(tercet("history", "--json")[1]) if it["id"] == 1)
    assert (game["result"], game["moves"], "is_puzzle" in game) == ("won", 13, False)
    async with playing(records, store=store) as pilot:
        assert table(pilot, "#games")[-1][2:] == ["solved", "", str(own)]


@pytest.mark.parametrize("number", range(1, 49, 6))
def test_a_puzzles_moves_are_numbered_as_its_hints_are(number):
    session = solved(maze_puzzle(number))
    left = (session.view_at(at).moves_left for at in range(session.cursor + 1))
    made = [session.setup.win_in - it for it in left]
    assert move_numbers(session, is_puzzle=True) == made


async def test_a_puzzles_list_look_back_and_replay_number_the_players_own_moves():
    async with playing(solved(maze_puzzle(1))) as pilot:
        rows = [it[:6] for it in listed_moves(pilot)]
        assert "  4 P1" in rows and "    P2" in rows
        await pilot.app.push_screen(ReplayScreen(pilot.app.screen.session))
        await pilot.press("right", "right")
        assert "The reply to move 1 of 4." in news(pilot) and " 1 of 4" in screen_text(pilot)
        await pilot.press("right")
        assert "Move 2 of 4." in news(pilot) and "  2 P1" in "".join(listed_moves(pilot))
    async with playing(maze_puzzle(1, "a")) as pilot:
        await pilot.press("pageup")
        assert "After move 1 of 1." in news(pilot)


async def test_a_short_game_lists_every_move():
    async with playing(maze_race(6), size=(120, 40)) as pilot:
        assert [int(it[:3]) for it in listed_moves(pilot) if it.strip()] == [1, 2, 3, 4, 5, 6]


async def test_a_large_window_shows_all_of_a_short_puzzles_moves():
    async with playing(solved(maze_puzzle(1)), size=(120, 40)) as pilot:
        assert [it[:3].strip() for it in listed_moves(pilot) if "P1" in it] == [*"1234"]


async def test_failures_agree_with_game_overs_after_a_restart():
    session = number_game(difficulty="very-hard")
    for _ in range(2):
        session.play(miss(session))
    async with playing(session) as pilot:
        await pilot.press("b")
        assert re.search(r"Failures +0 \+2 undone", screen_text(pilot))
        await pilot.press("g", "y")
        assert re.search(r"Failures +0, and 2 undone", screen_text(pilot))
        assert re.search(r"Game Overs +0", screen_text(pilot))


@pytest.mark.parametrize("key", PUZZLES)
async def test_on_a_phone_share_is_in_reach_and_solution_is_not_where_play_was(key):
    session = daily_challenge(key, DAY)
    async with playing(session, PHONE, calendar=lambda: DAY) as pilot:
        tapped = [pilot.board.region, pilot.app.screen.query_one("Footer").region]
        solved(session)
        pilot.app.screen.match.changed(None)
        await pilot.press("enter")
        rows = [y for y, it in enumerate(screen_text(pilot).splitlines()) if "Solution" in it]
        assert len(rows) == 1
        assert not [y for y in rows for area in tapped if y in area.line_range]
        await pilot.click_text("Share")
        assert pilot.app.clipboard.startswith(f"Tercet {DAY}")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_a_letter_has_one_meaning_in_a_game_and_its_report(game):
    screens = ui_of(game).play_screen, ui_of(game).report_screen
    meanings = {}
    for owner in (owner for screen in screens for owner in screen.__mro__):
        for binding in Binding.make_bindings(vars(owner).get("BINDINGS", ())):
            meanings.setdefault(binding.key, set()).add(binding.id or binding.action)
    assert not {key: it for key, it in meanings.items() if len(key) == 1 and len(it) > 1}
