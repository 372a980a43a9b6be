"""The best order for a few targets, by plain search: done before an optimiser has loaded."""

from functools import cache

from rules.ball.solver.grid import Distances

MOST_TARGETS = 15


def best_order(distance: Distances, shorter_than: int) -> list[int] | None:
    """The shortest path from stop 0 through all the others, if any is shorter than given."""
    stops = range(1, len(distance))
    nearest = [sorted(stops, key=row.__getitem__) for row in distance]
    reached: dict[tuple[int, int], int] = {}
    best: list[int] | None = None

    @cache
    def spanning(left: int) -> int:
        """The length of a minimum spanning tree, which no path through those stops can beat."""
        first, *others = (stop for stop in stops if left >> stop & 1)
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

    def extend(order: list[int], left: int, length: int) -> None:
        nonlocal best, shorter_than
        if not left:
            best, shorter_than = order, length
            return
        rest = spanning(left)
        for stop in nearest[order[-1]]:
            if left >> stop & 1:
                longer = length + distance[order[-1]][stop]
                if longer + rest >= shorter_than:
                    return
                if longer < reached.get((stop, left), shorter_than):
                    reached[stop, left] = longer
                    extend([*order, stop], left ^ 1 << stop, longer)

    if shorter_than > 0:
        extend([0], (1 << len(distance)) - 2, 0)
    return best
