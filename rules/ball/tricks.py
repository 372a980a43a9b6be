"""The generator of trick shots: boards with a hand and exactly one best sequence, the answer.

It starts from a random walk and places balls along it. It then adds holes and blacks until no other
sequence scores as much. Last, it removes every wall, hole and black that is not needed.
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
    """The requirements for a generated trick shot."""

    rows: int
    columns: int
    par: int  # the number of moves in the answer
    balls: int  # reds and yellows
    walls: int = 0  # placed at first; those that are not needed are then removed
    bounces: int | None = None  # the fewest bounces in the answer; None forbids them
    crossings: int | None = None  # the fewest moves across an edge; None forbids them
    bounces_across: int = 0  # the fewest moves that both bounce and cross an edge
    blacks: int = 0  # the fewest blacks on the board
    letters: int = 4  # how many of L, R, U and D the answer uses


class TracedMove(NamedTuple):
    """The cell where a move landed, whether it bounced, and whether it crossed an edge."""

    cell: Cell
    bounced: bool
    crossed: bool


RECIPES = {
    "easy": Recipe(4, 5, 6, 2, walls=4, bounces=1, crossings=0, letters=3),
    "medium": Recipe(5, 6, 9, 3, walls=7, bounces=2, crossings=1),
    "hard": Recipe(5, 6, 11, 4, walls=8, bounces=3, crossings=1),
}


def endless_trick(seed: int | str, difficulty: str) -> BallSetup:
    """Return the endless trick shot for a seed and a difficulty."""
    setup = next(compose(Dice("tricks", seed, difficulty), RECIPES[difficulty]))
    return setup._replace(title=f"Endless {difficulty} trick", generated=True)


def difficulty_of(setup: BallSetup) -> str | None:
    """Return a generated trick shot's difficulty, judged by the size of its hand, or None."""
    moves = sum(setup.hand or ()) if setup.generated else 0
    return next((name for name, recipe in RECIPES.items() if recipe.par == moves), None)


def compose(dice: Dice, recipe: Recipe) -> Iterator[BallSetup]:
    """Yield random trick shots that meet the recipe, without end."""
    while True:
        grid, answer = _random_walk(dice, recipe)
        if _meets_recipe(trace(_board(grid), answer), recipe) and _make_answer_unique(
            dice, grid, answer, recipe
        ):
            while obstacle := find_unneeded_obstacle(_board(grid), answer):
                grid[obstacle[0]][obstacle[1]] = SPENT
            board, hand = _board(grid), hand_of(answer)
            has_blacks = "".join(board).count(BLACK) >= recipe.blacks
            if has_blacks and (not recipe.bounces or needs_bounce(board, hand)):
                yield BallSetup(board, hand=hand)


def trace(board: Board, moves: str) -> list[TracedMove]:
    """Return where each of the moves lands, and how it gets there."""
    steps, cell = [], find_white(board)
    for move in moves:
        target, bounced = landing(board, cell, move)
        steps.append(
            TracedMove(target, bounced, abs(target[0] - cell[0]) + abs(target[1] - cell[1]) > 1)
        )
        cell = target
    return steps


def find_unneeded_obstacle(board: Board, answer: str) -> Cell | None:
    """Return a wall, hole or black that can be removed with `answer` still the only answer.

    Return None if there is none. A black that the answer takes is always needed.
    """
    for y, row in enumerate(board):
        for x, letter in enumerate(row):
            if letter in (WALL, HOLE, BLACK):
                bare = (*board[:y], row[:x] + SPENT + row[x + 1 :], *board[y + 1 :])
                paid = letter == BLACK and (y, x) in [step.cell for step in trace(board, answer)]
                if (
                    not paid
                    and trace(bare, answer) == trace(board, answer)
                    and _is_unique_answer(bare, answer)
                ):
                    return y, x
    return None


def needs_bounce(board: Board, hand: Hand) -> bool:
    """Return whether taking all the reds and yellows with this hand requires a bounce."""
    free = tuple(row.replace(BLACK, SPENT) for row in board)
    everything = sum(POINTS.get(letter, 0) for letter in "".join(free))
    return solve_hand(free, hand, bounces=False).score < everything


def odds_against(board: Board, hand: Hand, answer: str) -> int:
    """Return N such that a random player finds the answer once in N tries.

    That player chooses evenly among the moves in the hand, except those that fall into a hole or
    leave the ball where it is.
    """
    odds, cell = 1, find_white(board)
    for move in answer:
        ends = [landing(board, cell, each)[0] for each in STEPS if hand.holds(each)]
        odds *= sum(board[y][x] != HOLE and (y, x) != cell for y, x in ends)
        cell, hand = landing(board, cell, move)[0], hand.without(move)
    return odds


def _board(grid: _Grid) -> Board:
    return tuple(map("".join, grid))


def _is_unique_answer(board: Board, answer: str) -> bool:
    """Return whether `answer` is the only sequence of its letters that reaches the best score."""
    found = solve_hand(board, hand_of(answer))
    return (found.moves, found.ways) == (answer, 1)


def _random_walk(dice: Dice, recipe: Recipe) -> tuple[_Grid, str]:
    """Return a grid with random walls and with balls along a random walk, and the walk's moves.

    The walk favours new cells, and bounces most of all. The moves are empty if the walk gets stuck,
    ends on a cell that it has already visited, or uses too few letters.
    """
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


def _meets_recipe(steps: list[TracedMove], recipe: Recipe) -> bool:
    """Return whether a walk has the length, bounces and crossings that the recipe asks for."""
    bounces, crossings = sum(it.bounced for it in steps), sum(it.crossed for it in steps)
    for count, least in ((bounces, recipe.bounces), (crossings, recipe.crossings)):
        if count > 0 if least is None else count < least:
            return False
    across = sum(step.bounced and step.crossed for step in steps)
    return len(steps) == recipe.par and across >= recipe.bounces_across


def _make_answer_unique(dice: Dice, grid: _Grid, answer: str, recipe: Recipe) -> bool:
    """Add holes and blacks to `grid` until `answer` is the only best sequence.

    Return False if an alternative cannot be blocked, because it visits no free cell off the
    answer's walk.
    """
    walked = {step.cell for step in trace(_board(grid), answer)}
    while True:
        board = _board(grid)
        found = solve_hand(board, hand_of(answer))
        if (found.moves, found.ways) == (answer, 1):
            return True
        alternative = found.other if found.moves == answer else found.moves
        cells = (step.cell for step in trace(board, alternative))
        stray = [(y, x) for y, x in cells if (y, x) not in walked and grid[y][x] in (SPENT, BLACK)]
        if not stray:
            return False
        y, x = dice.pick(stray)
        use_black = grid[y][x] == SPENT and "".join(board).count(BLACK) <= recipe.blacks > 0
        grid[y][x] = BLACK if use_black else HOLE
