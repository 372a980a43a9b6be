"""Good paths quickly, by local search. An order lists every stop, beginning with stop 0."""

from heapq import nsmallest
from itertools import pairwise
from random import Random

from rules.ball.solver.grid import Distances, TimeLeft

_NEIGHBOURS = 8


class Tours:
    """Keeps the best order seen, from its own search or offered by the optimiser."""

    def __init__(self, distance: Distances, order: list[int], time_left: TimeLeft) -> None:
        self.distance = distance
        self.best, self.length = order, self._measure(order)
        self._time_left = time_left
        self._near: list[list[int] | None] = [None] * len(distance)
        self._random = Random(0)

    def near(self, stop: int) -> list[int]:
        found = self._near[stop]
        if found is None:
            row = self.distance[stop]
            itself_first = nsmallest(_NEIGHBOURS + 1, range(len(row)), row.__getitem__)
            found = self._near[stop] = itself_first[1:]
        return found

    def offer(self, order: list[int], changed: list[int] | None = None) -> None:
        """Polish an order around the stops in `changed`, and keep it unless it is worse."""
        self._polish(order, set(order if changed is None else changed))
        length = self._measure(order)
        if length <= self.length:
            self.best, self.length = order, length

    def kick(self, times: int) -> None:
        """Swap two neighbouring stretches and polish, to get out of a local optimum."""
        size, random = len(self.best), self._random
        for _ in range(times):
            if self._time_left() <= 0:
                return
            order, start = self.best, random.randrange(1, size - 2)
            a, b, c = sorted(random.sample(range(start, min(size, start + 50) + 1), 3))
            changed = order[a - 1 : a + 1] + order[b - 1 : b + 1] + order[c - 1 : c + 1]
            self.offer(order[:a] + order[b:c] + order[a:b] + order[c:], changed)

    def _measure(self, order: list[int]) -> int:
        distance = self.distance
        return sum([distance[a][b] for a, b in pairwise(order)])

    def _polish(self, order: list[int], todo: set[int]) -> None:
        place = {stop: index for index, stop in enumerate(order)}
        while todo and self._time_left() > 0:
            stop = todo.pop()
            if span := self._reverse(order, place, stop) or self._shift(order, place, stop):
                for index in range(min(span), min(max(span) + 1, len(order))):
                    place[order[index]] = index
                todo.add(stop)
                for index in span:
                    todo.update(order[index - 1 : index + 1])

    def _reverse(self, order: list[int], place: dict[int, int], stop: int) -> tuple[int, ...]:
        """2-opt: turn a stretch round. Returns the places where links changed."""
        distance, size, here = self.distance, len(order), place[stop]
        for other in self.near(stop):
            there = place[other]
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

    def _shift(self, order: list[int], place: dict[int, int], stop: int) -> tuple[int, ...]:
        """Or-opt: move up to three stops, beginning with `stop`, next to a neighbour of it."""
        distance, size, start = self.distance, len(order), place[stop]
        if start == 0:
            return ()
        before = distance[order[start - 1]]
        for end in range(start + 1, min(start + 3, size) + 1):
            last = distance[order[end - 1]]
            saved = before[stop] + (last[order[end]] - before[order[end]] if end < size else 0)
            for other in self.near(stop):
                link = distance[stop][other]
                if link > saved:
                    break
                there = place[other]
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
