"""Cutting planes: inequalities that every tour satisfies but a solution of the LP may violate.

There are two kinds, subtour elimination constraints and blossom inequalities. Throughout, `size` is
the number of stops and `weights` has each edge's value in the LP's solution.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

Edge = tuple[int, int]
# An edge's value counts as 0 or 1 when it is within this much of it.
EPSILON = 1e-6
# A cut that is violated by less than this is not worth adding.
_MIN_VIOLATION = 1e-3


class Cut(NamedTuple):
    """An inequality: the edges within `stops`, plus the `teeth`, add up to at most `limit`.

    A subtour constraint has no teeth. In a blossom, `stops` is the handle and the teeth are edges
    that leave it.
    """

    stops: frozenset[int]
    teeth: tuple[Edge, ...]
    limit: int


def violated_cuts(size: int, weights: dict[Edge, float]) -> set[Cut]:
    """Return subtour constraints and blossom inequalities that `weights` violates."""
    all_stops = frozenset(range(size))

    def smaller_side(stops: list[int]) -> frozenset[int]:
        return frozenset(stops) if 2 * len(stops) <= size else all_stops.difference(stops)

    sides = map(smaller_side, _subtour_sets(size, weights))
    subtours = {Cut(side, (), len(side) - 1) for side in sides if len(side) > 1}
    return subtours | set(_blossoms(size, weights))


def _graph(size: int, weights: dict[Edge, float]) -> dict[int, dict[int, float]]:
    """Return, for each stop, its neighbours and the weights of the edges to them."""
    graph: dict[int, dict[int, float]] = {stop: {} for stop in range(size)}
    for (a, b), weight in weights.items():
        graph[a][b] = graph[b][a] = weight
    return graph


def _components(graph: dict[int, dict[int, float]]) -> Iterator[list[int]]:
    """Yield the connected components of a graph."""
    seen: set[int] = set()
    for stop in graph:
        if stop not in seen:
            seen.add(stop)
            component = [stop]
            for member in component:
                fresh = [other for other in graph[member] if other not in seen]
                seen.update(fresh)
                component += fresh
            yield component


def _subtour_sets(size: int, weights: dict[Edge, float]) -> Iterator[list[int]]:
    """Yield sets of stops whose edges to the other stops weigh less than 2 in total.

    A tour enters and leaves every set, so each of these violates a subtour constraint. They are
    found by merging stops, as in the Stoer-Wagner minimum cut algorithm.
    """
    graph = _graph(size, weights)
    components = list(_components(graph))
    if len(components) > 1:
        yield from components
        return
    members = {stop: [stop] for stop in graph}
    # Merge along edges of weight 1 first. If any cut is violated, one still is after such a merge.
    whole = [edge for edge, weight in weights.items() if weight > 1 - EPSILON]
    while len(graph) > 2:
        keep, drop = whole.pop() if whole else _min_cut_phase(graph)
        if keep not in graph or drop not in graph:
            continue
        members[keep] += members.pop(drop)
        for other, weight in graph.pop(drop).items():
            del graph[other][drop]
            if other != keep:
                weight = graph[keep][other] = graph[other][keep] = weight + graph[keep].get(
                    other, 0
                )
                if weight > 1 - EPSILON:
                    whole.append((keep, other))
        if sum(graph[keep].values()) < 2 - _MIN_VIOLATION:
            yield members[keep][:]


def _min_cut_phase(graph: dict[int, dict[int, float]]) -> Edge:
    """Return the last two stops of a maximum adjacency order: the next pair to merge.

    No cut between those two is lighter than the one around the last stop alone.
    """
    adjacency = dict.fromkeys(graph, 0.0)
    heap, order = [(0.0, next(iter(graph)))], []
    while heap:
        _, stop = heappop(heap)
        if stop in adjacency:
            del adjacency[stop]
            order.append(stop)
            for other, weight in graph[stop].items():
                if other in adjacency:
                    adjacency[other] += weight
                    heappush(heap, (-adjacency[other], other))
    return order[-2], order[-1]


def _blossoms(size: int, weights: dict[Edge, float]) -> Iterator[Cut]:
    """Yield violated blossom inequalities, found by the odd-component heuristic.

    The handle is a connected component of the fractional edges. The teeth are the edges above 0.5
    that leave it, and there must be an odd number of them.
    """
    graph = _graph(size, weights)
    for margin in (EPSILON, 0.3):
        fractional = {edge: x for edge, x in weights.items() if margin < x < 1 - margin}
        for component in _components(_graph(size, fractional)):
            if len(component) < 3:
                continue
            handle = frozenset(component)
            links = [(a, b, x) for a in component for b, x in graph[a].items()]
            teeth = {(min(a, b), max(a, b)): x for a, b, x in links if b not in handle and x > 0.5}
            limit = len(handle) + len(teeth) // 2
            total = sum(x for _, b, x in links if b in handle) / 2 + sum(teeth.values())
            if len(teeth) % 2 and total > limit + 10 * _MIN_VIOLATION:
                yield Cut(handle, tuple(sorted(teeth)), limit)
