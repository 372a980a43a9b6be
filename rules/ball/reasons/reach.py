"""What it takes for the white ball to reach some cells, under the real rules for bounces and edges.

Taking a ball or swapping with one never changes where a move lands, so one graph serves a game.
"""

from collections import deque
from collections.abc import Collection
from functools import cache

from rules.ball.board import HOLE, STEPS, Board, find_white, landing
from rules.ball.hand import Hand
from rules.game import Cell
from rules.time_limit import TimeLeft, no_limit

_NEVER = 10**6


class OutOfTime(Exception):
    """A search was stopped before it could prove anything."""


class Reach:
    """Routes from the white ball that never land on a cell whose letter is in `closed`."""

    def __init__(self, board: Board, closed: str = HOLE, time_left: TimeLeft = no_limit) -> None:
        self.start, self._board, self._closed = find_white(board), board, closed
        self._time_left = time_left
        self.exits = cache(self._exits)
        self.distances = cache(self._distances)
        self._tour = cache(self._shortest_tour)

    def cheapest(self, cells: Collection[Cell], letters: str) -> str | None:
        """Return the route to all of `cells` with the fewest of `letters`, ignoring any hand."""
        queue, seen = deque([(self.start, frozenset(cells), "")]), set()
        later: deque[tuple[Cell, frozenset[Cell], str]] = deque()  # these cost one more
        while queue or later:
            if not queue:
                self._check_time()
                queue, later = later, queue
            cell, wanted, moves = queue.popleft()
            if not wanted:
                return moves
            if (cell, wanted) not in seen:
                seen.add((cell, wanted))
                for move, to in self.exits(cell):
                    (later if move in letters else queue).append((to, wanted - {to}, moves + move))
        return None

    def within(self, cells: Collection[Cell], hand: Hand) -> str | None:
        """Return a short route to all of `cells` that the hand pays for, or None if none does."""
        seen = set()
        stack = [(self.start, frozenset(cells), hand, "")]
        while stack:
            cell, wanted, held, moves = stack.pop()
            if not wanted:
                return moves
            if (cell, wanted, held) in seen:
                continue
            seen.add((cell, wanted, held))
            self._check_time()
            options = [
                (least, to, rest, move)
                for move, to in self.exits(cell)
                if held.holds(move) and (least := self._tour(to, rest := wanted - {to})) < sum(held)
            ]
            for _, to, rest, move in sorted(options, reverse=True):
                stack.append((to, rest, held.without(move), moves + move))
        return None

    def fewest_on_shortest(self, origin: Cell, goal: Cell, letter: str) -> int:
        """Return the fewest of `letter` in any shortest route between two connected cells."""
        away, fewest = self.distances(origin), {origin: 0}
        for cell in away:
            for move, to in self.exits(cell):
                if away[to] > away[cell]:
                    fewest[to] = min(fewest.get(to, _NEVER), fewest[cell] + (move == letter))
        return fewest[goal]

    def _exits(self, cell: Cell) -> list[tuple[str, Cell]]:
        """Return each move that gets the ball somewhere, and where it lands. Bounces come last."""
        ends = sorted((*landing(self._board, cell, move)[::-1], move) for move in STEPS)
        return [
            (move, (y, x))
            for _, (y, x), move in ends
            if self._board[y][x] not in self._closed and (y, x) != cell
        ]

    def _distances(self, origin: Cell) -> dict[Cell, int]:
        """Return the fewest moves between `origin` and each cell, which is the same both ways."""
        found, queue = {origin: 0}, [origin]
        for cell in queue:
            for _, to in self.exits(cell):
                if to not in found:
                    found[to] = found[cell] + 1
                    queue.append(to)
        return found

    def _shortest_tour(self, cell: Cell, wanted: frozenset[Cell]) -> int:
        legs = (
            self.distances(it).get(cell, _NEVER) + self._tour(it, wanted - {it}) for it in wanted
        )
        return min(legs, default=0)

    def _check_time(self) -> None:
        if self._time_left() <= 0:
            raise OutOfTime
