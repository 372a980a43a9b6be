"""An exact depth-first search for the best order of a few targets.

On a small problem, this finishes in less time than it takes to import the HiGHS optimiser.
"""

from functools import cache

from rules.ball.solver.grid import Distances

# A board with more targets than this is solved by branch and cut instead.
MAX_TARGETS = 15


def best_order(distance: Distances, shorter_than: int) -> list[int] | None:
    """Return the shortest order of the stops, or None if none is shorter than `shorter_than`."""
    stops = range(1, len(distance))
    nearest = [sorted(stops, key=row.__getitem__) for row in distance]
    # The shortest length seen for each pair of a next stop and a set of unvisited stops.
    reached: dict[tuple[int, int], int] = {}
    best: list[int] | None = None

    @cache
    def spanning_tree_length(unvisited: int) -> int:
        """Return the length of a minimum spanning tree of the stops in the bit set `unvisited`.

        No path through those stops can be shorter. This is Prim's algorithm.
        """
        first, *others = (stop for stop in stops if unvisited >> stop & 1)
        gaps = {stop: distance[first][stop] for stop in others}
        total = 0
        while gaps:
            joined = min(gaps, key=gaps.__getitem__)
            total += gaps.pop(joined)
            row = distance[joined]
            for stop, gap in gaps.items():
                if row[stop] < gap:
                    gaps[stop] = row[stop]
        return total

    def extend(order: list[int], unvisited: int, length: int) -> None:
        """Try each way to continue `order`, except those that cannot beat the best so far."""
        nonlocal best, shorter_than
        if not unvisited:
            best, shorter_than = order, length
            return
        rest = spanning_tree_length(unvisited)
        for stop in nearest[order[-1]]:
            if unvisited >> stop & 1:
                new_length = length + distance[order[-1]][stop]
                if new_length + rest >= shorter_than:
                    return
                if new_length < reached.get((stop, unvisited), shorter_than):
                    reached[stop, unvisited] = new_length
                    extend([*order, stop], unvisited ^ 1 << stop, new_length)

    if shorter_than > 0:
        extend([0], (1 << len(distance)) - 2, 0)
    return best
