"""Random boards that the solver has checked are worth playing."""

from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import NamedTuple

from rules.ball.board import BLACK, PLAIN, POINTS, SPENT, TARGETS, Board, reachable_targets
from rules.ball.setup import BallSetup
from rules.ball.solver import Par, find_par
from rules.ball.solver.grid import Grid
from rules.dice import Dice


class Recipe(NamedTuple):
    rows: int
    columns: int
    pieces: str
    least_par: int


# A seed's board is a promise to the daily challenge, so these must never change.
RECIPES = {
    "easy": Recipe(5, 6, "RRRYY" + "B" + "W" * 4 + "H", 8),
    "medium": Recipe(5, 8, "RRRRYYYY" + "B" * 3 + "W" * 8 + "H" * 3, 15),
    "hard": Recipe(8, 10, "RRRRRRYYYYYY" + "B" * 9 + "W" * 20 + "H" * 7, 28),
}


def endless(seed: int | str, difficulty: str) -> BallSetup:
    """The one board for a seed. Past easy, going to the nearest ball misses par on it."""
    boards = candidates(Dice("ball", seed, difficulty), RECIPES[difficulty])
    board = next(board for board in boards if _suits(board, difficulty))
    return BallSetup(board, f"Endless {difficulty}", generated=True)


def difficulty_of(setup: BallSetup) -> str | None:
    """The recipe that a generated board was made to, known by its size."""
    size = len(setup.board), len(setup.board[0])
    return next((name for name, it in RECIPES.items() if setup.generated and it[:2] == size), None)


def candidates(dice: Dice, recipe: Recipe) -> Iterator[Board]:
    """Random boards on which every red and yellow can be reached."""
    rows, columns, pieces, _ = recipe
    for _ in count():
        spare = rows * columns - len(pieces) - 1
        filler = [dice.pick(PLAIN + SPENT * 9) for _ in range(spare)]
        letters = "".join(dice.shuffled(["*", *pieces, *filler]))
        board = tuple(letters[start : start + columns] for start in range(0, len(letters), columns))
        if len(reachable_targets(board)) == sum(map(pieces.count, TARGETS)):
            yield board


def nearest_makes_par(board: Board, par: Par) -> bool:
    """Whether always going to a nearest ball can make par, however ties are broken.

    A player may count steps round the blacks where there is a way, or straight through them.
    """
    grid = Grid(board)
    letters = grid.letters
    blacks = frozenset(cell for cell, letter in enumerate(letters) if letter == BLACK)
    targets = frozenset(grid.targets())

    @cache
    def succeeds(here: int, taken: frozenset[int], moves: int, careful: bool) -> bool:
        if sum(POINTS[letters[cell]] for cell in taken) == par.score:
            return True
        left = targets - taken
        ends = arrivals(here, left, blacks - taken, moves) if careful else []
        return any(
            succeeds(cell, taken | crossed | {cell}, moves - steps, careful)
            for cell, crossed, steps in ends or arrivals(here, left, frozenset(), moves)
        )

    def arrivals(
        here: int, left: frozenset[int], avoid: frozenset[int], most: int
    ) -> list[tuple[int, frozenset[int], int]]:
        """Each nearest target, with the blacks that a shortest way to it crosses."""
        seen, layer = {here, *avoid}, {(here, frozenset[int]())}
        for steps in range(1, most + 1):
            layer = {
                (beside, crossed | (blacks & {beside}))
                for cell, crossed in layer
                for beside in grid.exits[cell]
                if beside not in seen
            }
            seen.update(cell for cell, _ in layer)
            if found := [(cell, crossed, steps) for cell, crossed in layer if cell in left]:
                return found
        return []

    return any(succeeds(grid.start, frozenset(), len(par.moves), way) for way in (True, False))


def _suits(board: Board, difficulty: str) -> bool:
    """Judged by the par's score and length alone, which no change of solver can alter."""
    everything = sum(POINTS[letter] for letter in "".join(board) if letter in TARGETS)
    if difficulty == "hard":
        # Some ball must lie behind a black, so that there is a price to weigh.
        blacks = {cell for cell, letter in enumerate("".join(board)) if letter == BLACK}
        free = Grid(board, blacks)
        if (
            not 0.7 * everything
            <= sum(POINTS[free.letters[c]] for c in free.targets())
            < everything
        ):
            return False
    par = find_par(board)
    if len(par.moves) < RECIPES[difficulty].least_par:
        return False
    return difficulty == "easy" or not nearest_makes_par(board, par)
