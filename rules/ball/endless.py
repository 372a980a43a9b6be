"""The generator of endless boards: random boards that the solver finds hard enough."""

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
    """The requirements for an endless board."""

    rows: int
    columns: int
    pieces: str  # a letter for each red, yellow, black, wall and hole
    least_par: int  # boards with a shorter par are rejected


# These must never change: a daily challenge needs each seed to give the same board in every
# release.
RECIPES = {
    "easy": Recipe(5, 6, "RRRYY" + "B" + "W" * 4 + "H", 8),
    "medium": Recipe(5, 8, "RRRRYYYY" + "B" * 3 + "W" * 8 + "H" * 3, 15),
    "hard": Recipe(8, 10, "RRRRRRYYYYYY" + "B" * 9 + "W" * 20 + "H" * 7, 28),
}


def endless(seed: int | str, difficulty: str) -> BallSetup:
    """Return the endless board for a seed and a difficulty.

    On medium and hard boards, always going to the nearest ball misses par.
    """
    boards = candidates(Dice("ball", seed, difficulty), RECIPES[difficulty])
    board = next(board for board in boards if _meets_difficulty(board, difficulty))
    return BallSetup(board, f"Endless {difficulty}", generated=True)


def difficulty_of(setup: BallSetup) -> str | None:
    """Return a generated board's difficulty, judged by its size, or None."""
    size = len(setup.board), len(setup.board[0])
    return next((name for name, it in RECIPES.items() if setup.generated and it[:2] == size), None)


def candidates(dice: Dice, recipe: Recipe) -> Iterator[Board]:
    """Yield random boards, without end, on which every red and yellow can be reached."""
    rows, columns, pieces, _ = recipe
    for _ in count():
        spare = rows * columns - len(pieces) - 1
        filler = [dice.pick(PLAIN + SPENT * 9) for _ in range(spare)]
        letters = "".join(dice.shuffled(["*", *pieces, *filler]))
        board = tuple(letters[start : start + columns] for start in range(0, len(letters), columns))
        if len(reachable_targets(board)) == sum(map(pieces.count, TARGETS)):
            yield board


def nearest_makes_par(board: Board, par: Par) -> bool:
    """Return whether always going to a nearest ball makes par, for some way of breaking ties.

    Two players are tried: one goes around the blacks where possible, and one goes through them.
    """
    grid = Grid(board)
    letters = grid.letters
    blacks = frozenset(cell for cell, letter in enumerate(letters) if letter == BLACK)
    targets = frozenset(grid.targets())

    @cache
    def succeeds(here: int, taken: frozenset[int], moves: int, avoid_blacks: bool) -> bool:
        """Return whether the player can reach the best score from `here` within `moves`."""
        if sum(POINTS[letters[cell]] for cell in taken) == par.score:
            return True
        left = targets - taken
        ends = nearest_targets(here, left, blacks - taken, moves) if avoid_blacks else []
        return any(
            succeeds(cell, taken | crossed | {cell}, moves - steps, avoid_blacks)
            for cell, crossed, steps in ends or nearest_targets(here, left, frozenset(), moves)
        )

    def nearest_targets(
        here: int, left: frozenset[int], avoid: frozenset[int], most: int
    ) -> list[tuple[int, frozenset[int], int]]:
        """Return (cell, blacks crossed, steps) for each shortest path to a nearest target.

        Paths longer than `most` steps are not searched.
        """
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


def _meets_difficulty(board: Board, difficulty: str) -> bool:
    """Return whether a board is hard enough for the difficulty.

    Only the par's score and length are used, not its route, so a change of solver cannot change
    which board a seed gives.
    """
    everything = sum(POINTS[letter] for letter in "".join(board) if letter in TARGETS)
    if difficulty == "hard":
        # Some balls, worth at most 30% of the points, must be reachable only through a black.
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
