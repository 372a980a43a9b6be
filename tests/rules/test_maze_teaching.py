"""What is said about a maze puzzle is true.

The claims are checked by playing the rules themselves, or by the solver on a changed board.
"""

import re
from functools import cache
from types import SimpleNamespace

import pytest

from app.games.maze.text.report import puzzle_report
from rules.books import pool
from rules.dice import Dice
from rules.maze import GAME, legal_moves, outcome, play
from rules.maze.defence import best_line, defend
from rules.maze.game import puzzle
from rules.maze.moves import RESIGN, Ending
from rules.maze.position import WASTE
from rules.maze.solver import OutOfTime, Solver
from rules.maze.teaching.ideas import ideas_in
from rules.maze.teaching.lines import FAR, Line
from rules.maze.teaching.misses import Fate, Fault, margin, miss_in
from rules.maze.teaching.themes import Kind
from rules.maze.teaching.words import ROOM, explain_miss, explain_win, hints
from rules.session import Session
from tests.playing import against_defence
from tests.tools.bench.maze_reasons import random_miss
from tests.tools.compose.maze_pool import campaign_and_book, start_of

POOL = list(pool(GAME.key).values())
KNOWN = campaign_and_book()
STARTS = [*KNOWN[:48], *KNOWN[48::19], *(start_of(it.fields) for it in POOL[::50])]


@cache
def misses():
    tries = (random_miss(start, Dice("miss", at)) for at, start in enumerate(STARTS))
    return [(played, miss_in(played)) for played in tries if played]


@cache
def wins():
    lines = (Line.of(start, best_line(start)) for start in STARTS)
    return [(line, ideas_in(line)) for line in lines]


def can_win(view):
    return Solver(view).moves_to_win(view, view.moves_left) is not None


def walk(maze, origin, target, closed=()):
    """Count the steps of a shortest way, by flooding."""
    reached = {origin}
    for steps in range(maze.rows * maze.columns):
        if target in reached:
            return steps
        reached |= {it for cell in reached for it in maze.exits(cell) if it not in closed}
    return 999


def numbers_in(text):
    return [int(it) for it in re.findall(r"(?<![+x\d])\d+", re.sub(r"row \d, column \d", "", text))]


def wins_without(start, is_banned):
    """Whether P1 wins by the rules themselves, if it may make no step that `is_banned`."""
    solver = Solver(start)

    @cache
    def search(key):
        view = start._replace(**dict(key))
        if solver.moves_to_win(view, view.moves_left) is None:
            return False
        results = (
            not is_banned(after, step) and search(key_of(after))
            for after, step in (play(view, move) for move in legal_moves(view))
        )
        return bool(outcome(view)) or (all if view.turn else any)(results)

    def key_of(view):
        names = "bonuses", "players", "points", "turn", "moves_left"
        return tuple((name, getattr(view, name)) for name in names)

    return search(key_of(start))


def test_a_miss_blames_the_move_that_lost_and_shows_a_line_that_fails():
    for played, miss in misses():
        why = explain_miss(miss)
        line = Line.of(played.views[0], why.line)
        assert why.line[: why.at + 1] == played.moves
        assert len(why.text) <= (ROOM if miss.fault else 200)  # three lines of a report
        assert can_win(line.views[why.at]) and not can_win(line.views[why.at + 1])
        assert outcome(miss.line.views[-1]).winner != 0
        goes_on = any(it.seat == 0 for it in line.steps[why.at + 1 :])
        assert "at best" in why.text or not goes_on
        assert numbers_in(why.text)[0] == sum(it.seat == 0 for it in played.steps)


def every_margin(view):
    """Yield how each way of playing on ends, if anyone arrives."""
    if view.chasing:
        yield margin(view)
    elif not outcome(view):
        for move in [defend(view)] if view.turn else legal_moves(view):
            yield from every_margin(play(view, move)[0])


def test_no_way_of_playing_on_ends_closer_than_the_best():
    short = [it for _, it in misses() if it.line.views[it.at].moves_left <= 4]
    for miss in short:
        later = miss.line.views[miss.at + 1 :]
        shown = next((margin(it) for it in later if it.chasing), -FAR)
        assert shown == max(every_margin(later[0]), default=-FAR) <= 0
        if all(it.arrived(0) for it in later[-1:]) and not later[0].chasing:
            assert shown == later[-1].points[0] - later[-1].points[1]
    assert len(short) > 20


def test_each_fault_is_true():
    for _, miss in misses():
        (before, after), step = miss.line.views[miss.at : miss.at + 2], miss.line.steps[miss.at]
        maze, goal, said = after.maze, after.maze.goal(0), numbers_in(explain_miss(miss).text)
        closed = [after.players[1]] * before.chasing
        match miss.fault:
            case Fault.LETS_OUT:
                assert set(legal_moves(before._replace(turn=1))) <= {WASTE}
                assert set(legal_moves(after._replace(moves_left=None))) - {WASTE}
            case Fault.OUT_OF_REACH:
                assert walk(maze, step.target, goal, closed) > after.moves_left
                assert (
                    outcome(Line.of(before, best_line(before)).views[-1]).reason == Ending.NO_MOVE
                )
            case Fault.TOO_FAR:
                steps, had = walk(maze, step.origin, goal, closed), before.moves_left
                assert walk(maze, step.target, goal, closed) > after.moves_left
                assert said[1 + (step.move != WASTE) :] == [had, steps, *[1] * (had - steps)]
            case Fault.LURED:
                steps = walk(maze, step.origin, miss.cell, [goal])
                assert walk(maze, step.target, miss.cell, [goal]) < steps
                assert said[1:] == [steps + walk(maze, miss.cell, goal), before.moves_left]
                assert said[1] > said[2] and miss.cell in before.bonus_cells()
            case Fault.MULTIPLIES_FIRST:
                assert step.bonus[0] == "x" and said[1] == step.before
                assert any(it[0] == "+" for it in after.bonus_cells().values())
            case Fault.NO_TIME:
                steps = walk(maze, step.target, miss.cell, [goal]) + walk(maze, miss.cell, goal)
                assert steps > after.moves_left and miss.cell in after.bonus_cells()
            case Fault.OPENS_THE_WAY:
                assert before.is_blocked(1) and miss.line.steps[miss.at + 1].target == miss.cell
    assert len({miss.fault for _, miss in misses()}) >= len(Fault)


def test_each_fate_is_what_happens_in_the_line():
    for _, miss in misses():
        view, end = miss.line.views[miss.shown_at], miss.line.views[-1]
        (own, rival), maze, text = view.points, view.maze, explain_miss(miss).text
        match miss.fate:
            case Fate.TOO_FEW:
                assert view.arrived(0) and end.arrived(1) and own <= end.points[1]
                cost = walk(maze, view.players[1], maze.goal(1), [maze.goal(0)])
                assert miss.fault or numbers_in(text)[1:] == [own, rival, cost]
                assert miss.fault or ("draw" in text) == outcome(end).drawn
            case Fate.OUTSCORED:
                assert view.arrived(1) and own <= rival
                assert miss.fault or numbers_in(text)[1:] == [rival, own]
            case Fate.CANNOT_PAY:
                cost = walk(maze, view.players[0], maze.goal(0), [maze.goal(1)])
                assert view.arrived(1) and own - cost <= rival < own
                assert miss.fault or numbers_in(text)[1:] == [rival, own, cost]
            case Fate.BLOCKED:
                way = maze, view.players[0], maze.goal(0)
                assert walk(*way, [view.players[1]]) > walk(*way)
                assert outcome(end).reason == Ending.OUT_OF_MOVES
        if not miss.fault:
            later = miss.line.steps[miss.at :]
            assert re.findall(r"[+x]\d", text) == [it.bonus for it in later if it.seat and it.bonus]
    unexplained = [it for _, it in misses() if not it.fault and it.fate is Fate.UNEXPLAINED]
    assert len(unexplained) < len(misses()) / 20


def test_no_win_does_without_an_idea_that_is_named():
    short = [(line.views[0], ideas) for line, ideas in wins() if line.views[0].moves_left <= 5]
    quick = (start_of(it.fields) for it in POOL[::5] if int(it.fields[1]) <= 4)
    short += [(start, ideas_in(Line.of(start, best_line(start)))) for start in quick]
    for start, ideas in short:
        for kind, _, cells in ideas:
            if is_banned := bans(cells).get(kind):
                assert not wins_without(start, is_banned), (kind, start)
    assert {it.kind for _, ideas in short for it in ideas} == set(Kind)
    assert wins_without(STARTS[0], lambda after, step: False)


def bans(cells):
    """What P1 has to avoid in order to win without each idea."""
    return {
        Kind.WAIT: lambda _, step: step.seat == 0 and step.move == WASTE,
        Kind.DENY: lambda _, step: step.seat == 0 and step.bonus and step.target in cells,
        Kind.COLLECT: lambda _, step: step.seat == 0 and step.bonus,
        Kind.ORDER: lambda _, step: step.seat == 0 and step.bonus[:1] == "x",
        Kind.TRAP: lambda after, _: outcome(after) and outcome(after).reason == Ending.NO_MOVE,
        Kind.SECOND: lambda after, _: after.arrived(1),
        Kind.BEHIND: lambda after, _: after.arrived(0) and after.points[0] <= after.points[1],
    }


def test_an_idea_happens_at_its_move_and_the_last_hint_wins():
    for line, ideas in wins():
        for kind, at, cells in ideas:
            step, after = line.steps[at], line.views[at + 1]
            assert step.seat == 0
            if kind is Kind.BLOCK:
                way = after.maze, after.players[1], cells[1]
                assert walk(*way, [step.target]) > walk(*way)
            if kind is Kind.DENY:
                assert step.bonus and walk(after.maze, after.players[1], step.target) == 1
            if kind is Kind.HURRY:
                before, home = line.views[at], after.maze.goal(1)
                assert step.bonus and walk(after.maze, after.players[1], home) == 1
                for other in (play(before, it)[0] for it in legal_moves(before) if it != step.move):
                    replies = (play(other, it)[0] for it in legal_moves(other))
                    assert any(it.arrived(1) and not can_win(it) for it in replies)
            if kind is Kind.TRAP:
                assert set(legal_moves(after)) <= {WASTE}
        assert len(explain_win(line, ideas).text) <= ROOM
        (_, no_marks), (_, marks), (_, target) = hints(line, ideas)
        assert not no_marks and marks and can_win(line.views[1])
        assert target == [line.views[1].players[0]]


def test_an_idea_is_told_in_the_order_of_play_and_a_mark_has_only_moves_that_it_names():
    for line, ideas in wins():
        why, own = explain_win(line, ideas), [it for it in line.steps if it.seat == 0]
        named = [int(it) for it in re.findall(r"[Mm]ove (\d)", why.text)]
        assert named == sorted(named)
        for cell, moves in why.marks:
            assert moves == ",".join(str(it) for it in named if own[it - 1].target == cell)
        earlier = own[: named[0] - 1] if named else ()
        assert all(it.bonus in why.text for it in earlier)


def test_a_bonus_that_is_too_far_and_one_that_cannot_wait_are_named():
    far = start_of(["points: 2 4 / . # . P2 # / . . P1 +3 . / +6 . . . . / . . . . .", 4])
    assert explain_miss(miss_in(Line.of(far, "a"))).text == (
        "Your move 1 heads for the +6, which is too far out of your way. "
        "Taking it and arriving needs 8 moves, and you had 4."
    )
    near = start_of(["points: 6 8 / . P2 +8 . / # x2 # +3 / . +6 x3 . / . . P1 .", 5])
    line = Line.of(near, best_line(near))
    assert explain_win(line, ideas_in(line)).text.startswith(
        "Move 1 takes the x3 at once, with no time to add first: "
        "the rival is one step from its goal. Move 2 takes the +6"
    )


def test_a_lost_trap_is_no_race_and_a_block_names_the_nearest_bonus():
    trap = start_of(["points: 5 1 / . # P1 # # / . . . # # / # # P2 . .", 4])
    played = against_defence(Session(GAME, puzzle(trap, 4)), "sx")
    assert miss_in(Line.of(trap, played.moves)).fault in (Fault.OUT_OF_REACH, Fault.LETS_OUT)
    start = start_of(["points: 3 7 / . # P2 . / x2 x2 +6 P1 / # . . .", 3])
    block = next(it for it in ideas_in(Line.of(start, best_line(start))) if it.kind is Kind.BLOCK)
    assert block.cells[-1] == (1, 1)


def test_no_reason_names_a_bonus_that_the_game_ends_too_soon_for():
    start = start_of(["points: 2 6 / . . # x2 . / # P1 . . # / P2 . # . # / . +3 . . .", 5])
    block = next(it for it in ideas_in(Line.of(start, best_line(start))) if it.kind is Kind.BLOCK)
    assert block.cells[-1] == start.maze.goal(1)
    start = start_of(["points: 2 5 / . +6 x2 # / P2 +8 . . / . P1 . .", 4])
    miss = miss_in(Line.of(start, "d"))
    assert (miss.fault, miss.fate) == (None, Fate.OUTSCORED)


@pytest.mark.parametrize(
    ("points", "moves", "win_in", "headline"),
    [
        ("12 1", "w", 1, "You ran out of moves."),
        ("1 5", "wa", 9, "The rival arrived, and had more points."),
        ("1 5", "da", 9, "Both arrived. The rival had more points."),
        ("4 5", "da", 9, "A draw. Both arrived with the same points."),
        ("1 0", "waw", 9, "You ran out of points in the chase."),
        ("1 1", "wssw" * 6, 20, "A draw. No points changed for too long."),
        ("1 1", RESIGN[:1], 9, "You gave up."),
    ],
)
def test_the_headline_of_a_miss_says_how_it_ended(points, moves, win_in, headline):
    board = f"points: {points} / . P2 . . / . . . . / . . P1 ."
    session = Session(GAME, GAME.puzzle_from([board, win_in]))
    for move in moves:
        session.play(move)
    assert puzzle_report(SimpleNamespace(session=session)).headline[0][0] == headline


def test_giving_up_is_not_blamed_and_a_search_can_be_stopped():
    assert miss_in(Line.of(STARTS[0], [RESIGN[0]])) is None
    with pytest.raises(OutOfTime):
        miss_in(misses()[0][0], lambda: 0)
