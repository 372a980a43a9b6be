"""Iterated local search, which finds a short order of the stops quickly but proves nothing."""

from heapq import nsmallest
from itertools import pairwise
from random import Random

from rules.ball.solver.grid import Distances
from rules.time_limit import TimeLeft

# A move is tried only between a stop and this many of its nearest stops.
_NEIGHBOURS = 8


class LocalSearch:
    """Improves orders by 2-opt and Or-opt moves. `best` is the shortest seen, of `length` moves."""

    def __init__(self, distance: Distances, order: list[int], time_left: TimeLeft) -> None:
        self.distance = distance
        self.best, self.length = order, self._length_of(order)
        self._time_left = time_left
        self._neighbours: list[list[int] | None] = [None] * len(distance)
        self._random = Random(0)

    def neighbours(self, stop: int) -> list[int]:
        """Return the stops nearest to `stop`, nearest first."""
        found = self._neighbours[stop]
        if found is None:
            row = self.distance[stop]
            itself_first = nsmallest(_NEIGHBOURS + 1, range(len(row)), row.__getitem__)
            found = self._neighbours[stop] = itself_first[1:]
        return found

    def offer(self, order: list[int], changed: list[int] | None = None) -> None:
        """Improve `order` in place, and make it the best unless it is longer.

        The search starts from the stops in `changed`, or from every stop if that is None.
        """
        self._improve(order, set(order if changed is None else changed))
        length = self._length_of(order)
        if length <= self.length:
            self.best, self.length = order, length

    def kick(self, times: int) -> None:
        """Try `times` double-bridge moves on the best order, to escape a local optimum.

        Each swaps two adjacent segments at random, and then improves the result.
        """
        size, random = len(self.best), self._random
        for _ in range(times):
            if self._time_left() <= 0:
                return
            order, start = self.best, random.randrange(1, size - 2)
            a, b, c = sorted(random.sample(range(start, min(size, start + 50) + 1), 3))
            changed = order[a - 1 : a + 1] + order[b - 1 : b + 1] + order[c - 1 : c + 1]
            self.offer(order[:a] + order[b:c] + order[a:b] + order[c:], changed)

    def _length_of(self, order: list[int]) -> int:
        distance = self.distance
        return sum([distance[a][b] for a, b in pairwise(order)])

    def _improve(self, order: list[int], todo: set[int]) -> None:
        """Apply improving moves to `order` in place, until no stop in `todo` has one.

        The stops next to each change are added to `todo`.
        """
        index_of = {stop: index for index, stop in enumerate(order)}
        while todo and self._time_left() > 0:
            stop = todo.pop()
            if span := self._two_opt(order, index_of, stop) or self._or_opt(order, index_of, stop):
                for index in range(min(span), min(max(span) + 1, len(order))):
                    index_of[order[index]] = index
                todo.add(stop)
                for index in span:
                    todo.update(order[index - 1 : index + 1])

    def _two_opt(self, order: list[int], index_of: dict[int, int], stop: int) -> tuple[int, ...]:
        """Reverse a segment to link `stop` to a neighbour, if that shortens the order.

        Return the indices where links changed, or `()` if nothing did.
        """
        distance, size, here = self.distance, len(order), index_of[stop]
        for other in self.neighbours(stop):
            there = index_of[other]
            low, high = (here, there) if here < there else (there, here)
            for start, end in ((low + 1, high + 1), (low, high)):
                if start == 0:
                    continue
                before, first, last = distance[order[start - 1]], order[start], order[end - 1]
                gain = before[first] - before[last]
                if end < size:
                    after = distance[order[end]]
                    gain += after[last] - after[first]
                if gain > 0:
                    order[start:end] = order[start:end][::-1]
                    return start, end
        return ()

    def _or_opt(self, order: list[int], index_of: dict[int, int], stop: int) -> tuple[int, ...]:
        """Move up to three stops, from `stop` on, next to a neighbour if that shortens the order.

        Return the indices where links changed, or `()` if nothing did.
        """
        distance, size, start = self.distance, len(order), index_of[stop]
        if start == 0:
            return ()
        before = distance[order[start - 1]]
        for end in range(start + 1, min(start + 3, size) + 1):
            last = distance[order[end - 1]]
            saved = before[stop] + (last[order[end]] - before[order[end]] if end < size else 0)
            for other in self.neighbours(stop):
                link = distance[stop][other]
                if link > saved:
                    break
                there = index_of[other]
                for gap, beyond in ((there + 1, there + 1), (there, there - 1)):
                    if gap == 0 or start <= gap <= end:
                        continue
                    cost = link
                    if beyond < size:
                        cost += last[order[beyond]] - distance[other][order[beyond]]
                    if cost < saved:
                        piece = order[start:end] if gap > there else order[start:end][::-1]
                        del order[start:end]
                        at = gap if gap < start else gap - len(piece)
                        order[at:at] = piece
                        return at, at + len(piece), start if gap > start else end
        return ()
