"""Proves that a puzzle needs something, by solving it again without that."""

from collections.abc import Collection
from enum import Enum, auto

from rules.game import Cell
from rules.maze.position import Position
from rules.maze.solver import Solver
from rules.time_limit import TimeLeft, no_limit

_NOWHERE = -1, -1


class Means(Enum):
    """Something that P1 can use in order to win."""

    WASTING = auto()
    TRAPPING = auto()  # without it, a rival with no move passes for free
    BLOCKING = auto()  # without it, the rival can step onto P1's cell
    ARRIVING_BEHIND = auto()  # or level
    ARRIVING_SECOND = auto()
    TAKING = auto()  # certain bonuses
    GAINING = auto()  # without it, P1 can take certain bonuses, but gets nothing for them


def is_needed(
    view: Position, means: Means, cells: Collection[Cell] = (), time_left: TimeLeft = no_limit
) -> bool:
    """Return whether P1 has no win in `moves_left` without a means. `cells` hold its bonuses.

    P1 must be to move, and nobody may have arrived. Raises `OutOfTime`.
    """
    return _Without(view, time_left, means, cells).moves_to_win(view, view.moves_left or 0) is None


class _Without(Solver):
    """A solver under rules that deny P1 one means."""

    def __init__(
        self, start: Position, time_left: TimeLeft, means: Means, cells: Collection[Cell]
    ) -> None:
        super().__init__(start, time_left)
        self._means, self._cells = means, cells

    def _turns(
        self, seat: int, origin: Cell, other: Cell, points: int, taken: int, quiet: int
    ) -> list[tuple[Cell, int, int, int]]:
        is_ghost = seat and self._means is Means.BLOCKING
        turns = super()._turns(seat, origin, _NOWHERE if is_ghost else other, points, taken, quiet)
        match seat, self._means:
            case 1, Means.TRAPPING:
                return turns or [(origin, points, taken, quiet)]
            case 0, Means.WASTING:
                return [it for it in turns if it[0] != origin]
            case 0, Means.TAKING:
                return [it for it in turns if it[0] not in self._cells or it[2] == taken]
            case 0, Means.GAINING:
                return [
                    (it[0], points, *it[2:]) if it[0] in self._cells and it[2] != taken else it
                    for it in turns
                ]
        return turns

    def _chaser_escapes(self, cell: Cell, points: int, to_beat: int) -> bool:
        if self._means is Means.ARRIVING_BEHIND:
            return points >= to_beat
        return super()._chaser_escapes(cell, points, to_beat)

    def _steps_to_win_chase(self, cell: Cell, points: int, to_beat: int) -> int | None:
        if self._means is Means.ARRIVING_SECOND:
            return None
        return super()._steps_to_win_chase(cell, points, to_beat)
