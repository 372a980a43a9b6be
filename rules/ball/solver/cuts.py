"""Inequalities that every tour obeys and a fractional solution breaks."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

Edge = tuple[int, int]
EPSILON = 1e-6
_WORTHWHILE = 1e-3


class Cut(NamedTuple):
    """The edges inside `stops`, and the `teeth`, add up to at most `limit`."""

    stops: frozenset[int]
    teeth: tuple[Edge, ...]
    limit: int


def broken_cuts(size: int, weights: dict[Edge, float]) -> set[Cut]:
    everyone = frozenset(range(size))

    def smaller_side(stops: list[int]) -> frozenset[int]:
        return frozenset(stops) if 2 * len(stops) <= size else everyone.difference(stops)

    sides = map(smaller_side, _weakly_joined(size, weights))
    subtours = {Cut(side, (), len(side) - 1) for side in sides if len(side) > 1}
    return subtours | set(_blossoms(size, weights))


def _graph(size: int, weights: dict[Edge, float]) -> dict[int, dict[int, float]]:
    graph: dict[int, dict[int, float]] = {stop: {} for stop in range(size)}
    for (a, b), weight in weights.items():
        graph[a][b] = graph[b][a] = weight
    return graph


def _components(graph: dict[int, dict[int, float]]) -> Iterator[list[int]]:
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


def _weakly_joined(size: int, weights: dict[Edge, float]) -> Iterator[list[int]]:
    """Sets of stops that are joined to the rest by less than 2: Stoer and Wagner's minimum cut."""
    graph = _graph(size, weights)
    components = list(_components(graph))
    if len(components) > 1:
        yield from components
        return
    members = {stop: [stop] for stop in graph}
    # Two groups joined by a whole edge can be merged without hiding every broken cut.
    whole = [edge for edge, weight in weights.items() if weight > 1 - EPSILON]
    while len(graph) > 2:
        keep, drop = whole.pop() if whole else _last_two(graph)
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
        if sum(graph[keep].values()) < 2 - _WORTHWHILE:
            yield members[keep][:]


def _last_two(graph: dict[int, dict[int, float]]) -> Edge:
    """The end of a maximum adjacency order: no cut between them is less than the last one's."""
    pull = dict.fromkeys(graph, 0.0)
    heap, order = [(0.0, next(iter(graph)))], []
    while heap:
        _, stop = heappop(heap)
        if stop in pull:
            del pull[stop]
            order.append(stop)
            for other, weight in graph[stop].items():
                if other in pull:
                    pull[other] += weight
                    heappush(heap, (-pull[other], other))
    return order[-2], order[-1]


def _blossoms(size: int, weights: dict[Edge, float]) -> Iterator[Cut]:
    """A knot of fractional edges with an odd number of whole edges leaving it."""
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
            if len(teeth) % 2 and total > limit + 10 * _WORTHWHILE:
                yield Cut(handle, tuple(sorted(teeth)), limit)
