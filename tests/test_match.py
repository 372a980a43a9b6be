import asyncio
from contextlib import asynccontextmanager

import pytest

from app.play.match import Match
from app.play.seats import Person, Seat
from rules.game import IllegalMove
from rules.maze.routes import Route, corridor, way_to
from tests.playing import ball_game, maze_game

LOOP = "P1 . . . . .\n. # # . # .\n. # # . # .\n. . . . . P2"


class Waster(Seat):
    async def choose(self, view):
        return "x"


@asynccontextmanager
async def looping(match):
    task = asyncio.create_task(match.run())
    yield match
    task.cancel()


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.005)


@pytest.mark.parametrize(("seat", "move"), [(1, "w"), (1, "r1"), (0, "r2"), (0, "f2")])
def test_a_move_or_resignation_from_the_wrong_seat_is_refused(seat, move):
    match = Match(maze_game(), [Person(), Person()])
    with pytest.raises(IllegalMove, match="other player"):
        match.submit(seat, move)
    match.submit(1, "r2")
    assert match.session.moves == ["r2"]


async def test_no_seat_moves_while_the_game_is_not_shown():
    async with looping(Match(maze_game(), [Waster(), Person()])) as match:
        match.show(False)
        await asyncio.sleep(0.05)
        assert match.session.moves == []
        match.show(True)
        await until(lambda: match.session.moves == ["x"])


async def test_undo_and_redo_take_a_whole_route_with_its_replies():
    session = maze_game(f"points: 1 99\n{LOOP}")
    async with looping(Match(session, [Person(), Waster()])) as match:
        match.ask_for("d")
        await until(lambda: session.cursor == 2)
        match.ask_for(Route(session.view, 0, way_to(session.view, 0, (1, 3))))
        await until(lambda: session.cursor == 8)
        cursors = [
            step() and session.cursor for step in (match.undo, match.undo, *[match.redo] * 2)
        ]
        assert cursors == [2, 0, 2, 8]


async def test_a_refused_move_drops_what_was_typed_after_it():
    match, refusals = Match(maze_game(f"turn: P2\npoints: 1 9\n{LOOP}"), [Person(), Waster()]), []
    match.on_refusal = refusals.append
    for move in "wd":
        match.ask_for(move)
    async with looping(match):
        await until(lambda: refusals)
        await asyncio.sleep(0.02)
    assert match.session.moves == ["x"]


def test_time_counts_only_while_shown_and_not_while_stopped(monkeypatch):
    now = [0]
    monkeypatch.setattr("app.play.clock.monotonic", lambda: now[0])
    match = Match(ball_game(), [Person()])
    for seconds, shown in ((0, True), (1, True), (20, True), (2, False), (1, True), (1, True)):
        now[0] += seconds
        match.show(shown)
    assert match.session.seconds == 4


@pytest.mark.parametrize(
    ("text", "key", "end"),
    [
        (LOOP, "s", (3, 3)),
        (LOOP.replace("\n. . .", "\n. +2 ."), "s", (3, 1)),
        (LOOP.replace("\n. . .", "\n. ? ."), "s", (3, 0)),
        (LOOP.replace("P1 .", "P1 ?"), "d", (0, 1)),
    ],
)
def test_a_run_goes_round_bends_to_a_junction_or_bonus_and_short_of_a_mystery(text, key, end):
    assert corridor(maze_game(text).view, 0, key)[-1] == end


@pytest.mark.parametrize(
    ("text", "target", "replies", "steps", "why"),
    [
        ("P1 . . . . P2 .", (0, 4), "ax", 3, "blocked"),
        ("P1 . . . +3 P2 .", (0, 4), "a", 1, "taken"),
        ("P1 . . ? . P2 .", (0, 4), "", 2, "mystery"),
        ("P1 . . ? . P2 .", (0, 3), "", 3, ""),
        (". P2 # .\n. P1 . .", (0, 3), "", 1, "arrive"),
    ],
)
def test_a_route_stops_by_itself(text, target, replies, steps, why):
    session = maze_game(f"points: 9 9\n{text}")
    route, answers = Route(session.view, 0, way_to(session.view, 0, target)), iter(replies)
    while move := route.next_move(session.view):
        session.play(move)
        session.play(next(answers, "x"))
    assert session.cursor == 2 * steps
    assert why in route.stopped and bool(why) == bool(route.stopped)


def test_the_clock_stops_when_the_game_ends(monkeypatch):
    now = [0]
    monkeypatch.setattr("app.play.clock.monotonic", lambda: now[0])
    match = Match(ball_game("* R"), [Person()])
    match.show(True)
    now[0] += 2
    match.submit(0, "R")
    for _ in range(3):
        now[0] += 1
        match.tick()
    assert match.session.seconds == 2
