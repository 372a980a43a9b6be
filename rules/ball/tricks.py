"""Trick shots: boards with a hand and exactly one answer.

A walk is laid first, then balls on it, then holes until no other sequence does as well. Last,
every wall, hole and black that the answer does not need is taken off again.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rules.ball.board import (
    BLACK,
    HOLE,
    POINTS,
    SPENT,
    STEPS,
    WALL,
    WHITE,
    Board,
    find_white,
    landing,
)
from rules.ball.hand import Hand, hand_of
from rules.ball.setup import BallSetup
from rules.ball.solver.hands import solve_hand
from rules.dice import Dice
from rules.game import Cell

_Grid = list[list[str]]


class Recipe(NamedTuple):
    """`bounces` and `crossings` are the least that the answer has; None forbids them."""

    rows: int
    columns: int
    par: int
    balls: int
    walls: int = 0
    bounces: int | None = None
    crossings: int | None = None
    bounces_across: int = 0
    blacks: int = 0
    letters: int = 4


class Step(NamedTuple):
    cell: Cell
    bounced: bool
    crossed: bool


RECIPES = {
    "easy": Recipe(4, 5, 6, 2, walls=4, bounces=1, crossings=0, letters=3),
    "medium": Recipe(5, 6, 9, 3, walls=7, bounces=2, crossings=1),
    "hard": Recipe(5, 6, 11, 4, walls=8, bounces=3, crossings=1),
}


def endless_trick(seed: int | str, difficulty: str) -> BallSetup:
    setup = next(compose(Dice("tricks", seed, difficulty), RECIPES[difficulty]))
    return setup._replace(title=f"Endless {difficulty} trick", generated=True)


def difficulty_of(setup: BallSetup) -> str | None:
    """The recipe that a generated trick shot was made to, known by the size of its hand."""
    moves = sum(setup.hand or ()) if setup.generated else 0
    return next((name for name, recipe in RECIPES.items() if recipe.par == moves), None)


def compose(dice: Dice, recipe: Recipe) -> Iterator[BallSetup]:
    while True:
        grid, answer = _lay_walk(dice, recipe)
        if _shows_idea(trace(_board(grid), answer), recipe) and _single_out(
            dice, grid, answer, recipe
        ):
            while spare := clutter(_board(grid), answer):
                grid[spare[0]][spare[1]] = SPENT
            board, hand = _board(grid), hand_of(answer)
            has_blacks = "".join(board).count(BLACK) >= recipe.blacks
            if has_blacks and (not recipe.bounces or needs_bounce(board, hand)):
                yield BallSetup(board, hand=hand)


def trace(board: Board, moves: str) -> list[Step]:
    steps, cell = [], find_white(board)
    for move in moves:
        target, bounced = landing(board, cell, move)
        steps.append(Step(target, bounced, abs(target[0] - cell[0]) + abs(target[1] - cell[1]) > 1))
        cell = target
    return steps


def clutter(board: Board, answer: str) -> Cell | None:
    """A wall, hole or black without which `answer` would still be the only one."""
    for y, row in enumerate(board):
        for x, letter in enumerate(row):
            if letter in (WALL, HOLE, BLACK):
                bare = (*board[:y], row[:x] + SPENT + row[x + 1 :], *board[y + 1 :])
                paid = letter == BLACK and (y, x) in [step.cell for step in trace(board, answer)]
                if (
                    not paid
                    and trace(bare, answer) == trace(board, answer)
                    and _is_only(bare, answer)
                ):
                    return y, x
    return None


def needs_bounce(board: Board, hand: Hand) -> bool:
    """Whether the reds and yellows cannot all be taken without one."""
    free = tuple(row.replace(BLACK, SPENT) for row in board)
    everything = sum(POINTS.get(letter, 0) for letter in "".join(free))
    return solve_hand(free, hand, bounces=False).score < everything


def odds_against(board: Board, hand: Hand, answer: str) -> int:
    """One try in this many finds the answer, for a player who moves at random, but never into
    a hole or to where the ball is.
    """
    odds, cell = 1, find_white(board)
    for move in answer:
        ends = [landing(board, cell, each)[0] for each in STEPS if hand.holds(each)]
        odds *= sum(board[y][x] != HOLE and (y, x) != cell for y, x in ends)
        cell, hand = landing(board, cell, move)[0], hand.without(move)
    return odds


def _board(grid: _Grid) -> Board:
    return tuple(map("".join, grid))


def _is_only(board: Board, answer: str) -> bool:
    found = solve_hand(board, hand_of(answer))
    return (found.moves, found.ways) == (answer, 1)


def _lay_walk(dice: Dice, recipe: Recipe) -> tuple[_Grid, str]:
    cells = dice.shuffled((y, x) for y in range(recipe.rows) for x in range(recipe.columns))
    grid = [[SPENT] * recipe.columns for _ in range(recipe.rows)]
    for (y, x), letter in zip(cells, WHITE + WALL * recipe.walls, strict=False):
        grid[y][x] = letter
    letters, walk, answer = dice.shuffled(STEPS)[: recipe.letters], [cells[0]], ""
    for _ in range(recipe.par):
        choices = []
        for move in letters:
            target, bounced = landing(grid, walk[-1], move)
            if target != walk[-1]:
                choices += [(move, target)] * (1 if target in walk else 12 if bounced else 6)
        if not choices:
            return grid, ""
        move, target = dice.pick(choices)
        answer, walk = answer + move, [*walk, target]
    if walk[-1] in walk[:-1] or len(set(answer)) < recipe.letters:
        return grid, ""
    visited = dice.shuffled(dict.fromkeys(cell for cell in walk[1:-1] if cell != walk[0]))
    balls = [dice.pick("RRY") for _ in range(recipe.balls)] + [BLACK] * (recipe.blacks // 2)
    for (y, x), letter in zip([walk[-1], *visited], balls, strict=False):
        grid[y][x] = letter
    return grid, answer


def _shows_idea(steps: list[Step], recipe: Recipe) -> bool:
    bounces, crossings = sum(it.bounced for it in steps), sum(it.crossed for it in steps)
    for count, least in ((bounces, recipe.bounces), (crossings, recipe.crossings)):
        if count > 0 if least is None else count < least:
            return False
    across = sum(step.bounced and step.crossed for step in steps)
    return len(steps) == recipe.par and across >= recipe.bounces_across


def _single_out(dice: Dice, grid: _Grid, answer: str, recipe: Recipe) -> bool:
    """Spoil each rival sequence with a hole or a black. False if one keeps to the walk's cells."""
    walked = {step.cell for step in trace(_board(grid), answer)}
    while True:
        board = _board(grid)
        found = solve_hand(board, hand_of(answer))
        if (found.moves, found.ways) == (answer, 1):
            return True
        rival = found.other if found.moves == answer else found.moves
        cells = (step.cell for step in trace(board, rival))
        stray = [(y, x) for y, x in cells if (y, x) not in walked and grid[y][x] in (SPENT, BLACK)]
        if not stray:
            return False
        y, x = dice.pick(stray)
        tempting = grid[y][x] == SPENT and "".join(board).count(BLACK) <= recipe.blacks > 0
        grid[y][x] = BLACK if tempting else HOLE
