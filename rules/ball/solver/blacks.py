"""Which black balls to take for the highest score.

A black costs 5 once and is free to cross after, so the score depends only on the set taken.
Blacks split the board into pockets, and the task is to join the right ones to the white ball's.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from rules.ball.board import BLACK, POINTS
from rules.ball.solver.grid import Grid, TimeLeft

_PRICE = -POINTS[BLACK]


class BlackChoice(NamedTuple):
    """Each set in `options` gives `score`. If `complete`, no other set gives as much."""

    score: int
    options: list[frozenset[int]]
    complete: bool


class _Partial(NamedTuple):
    """Some parts joined, with a chain of blacks perhaps under way from `tips` to `aim`."""

    joined: frozenset[int]
    score: int
    undecided: frozenset[int]
    aim: int | None = None
    tips: frozenset[int] = frozenset()


class _Pockets:
    """The board with each pocket shrunk to a part. Each black is a part too."""

    def __init__(self, grid: Grid) -> None:
        letters, part_of = grid.letters, dict[int, int]()
        cells = grid.spread(grid.start)
        self.blacks = {cell for cell in cells if letters[cell] == BLACK}
        self.worth: dict[int, int] = {}
        for cell in cells:
            if cell not in part_of:
                part_of[cell], members = cell, [cell]
                for member in members if cell not in self.blacks else ():
                    for beside in grid.exits[member]:
                        if beside not in part_of and beside not in self.blacks:
                            part_of[beside] = cell
                            members.append(beside)
                self.worth[cell] = sum(POINTS.get(letters[member], 0) for member in members)
        self.links: dict[int, set[int]] = {part: set() for part in self.worth}
        for black in self.blacks:
            for beside in grid.exits[black]:
                self.links[black].add(part_of[beside])
                self.links[part_of[beside]].add(black)
        self._tolls: dict[int, dict[int, int]] = {}

    def tolls(self, sources: frozenset[int]) -> dict[int, int]:
        """The fewest points paid for blacks between `sources` and each part, itself included."""
        paid, queue = dict.fromkeys(sources, 0), deque(sources)
        while queue:
            part = queue.popleft()
            for other in self.links[part]:
                if other not in paid:
                    paid[other] = paid[part] + _PRICE * (other in self.blacks)
                    (queue.append if other in self.blacks else queue.appendleft)(other)
        return paid

    def first_guess(self, start: int) -> set[int]:
        """Join every part by its cheapest way, then cut off the branches that don't pay."""
        order = {part: index for index, part in enumerate(self.tolls(frozenset([start])))}
        parent = {part: min(self.links[part], key=order.__getitem__) for part in list(order)[1:]}
        branch = self.worth.copy()
        for part in reversed(parent):
            branch[parent[part]] += max(0, branch[part])
        kept = {start}
        for part in parent:
            if parent[part] in kept and branch[part] > 0:
                kept.add(part)
        return kept

    def choices(self, partial: _Partial, to_match: int) -> Iterator[_Partial]:
        """The ways to go on that could still score `to_match`, the most promising last."""
        joined, score, undecided, aim, tips = partial
        spare = score + sum(self.worth[part] for part in undecided) - to_match
        if spare < 0:
            return
        if aim is None:
            paid = self.tolls(joined)
            aim = max(undecided, key=lambda part: (self.worth[part] - paid[part], part))
            leave = _Partial(joined, score, undecided - {aim})
            take = _Partial(joined, score, undecided, aim, joined)
            yield from (leave, take) if self.worth[aim] >= paid[aim] else (take, leave)
            return
        if aim not in self._tolls:
            self._tolls[aim] = self.tolls(frozenset([aim]))
        toll = self._tolls[aim]
        ahead = {black for tip in tips for black in self.links[tip]} - joined
        for black in sorted(ahead, key=lambda black: (-toll[black], black)):
            if toll[black] <= spare:
                opened = frozenset(self.links[black] - self.blacks - joined | {black})
                gain = sum(self.worth[part] for part in opened)
                still = None if aim in opened else aim
                yield _Partial(joined | opened, score + gain, undecided - opened, still, opened)


def choose_blacks(grid: Grid, time_left: TimeLeft) -> BlackChoice:
    pockets = _Pockets(grid)
    prizes = frozenset(part for part, worth in pockets.worth.items() if worth > 0) - {grid.start}
    stack = [_Partial(frozenset([grid.start]), pockets.worth[grid.start], prizes)]
    guess = pockets.first_guess(grid.start)
    best, options = sum(map(pockets.worth.__getitem__, guess)), {frozenset(guess & pockets.blacks)}
    seen = set[object]()
    while stack and time_left() > 0:
        partial = stack.pop()
        if partial.score > best:
            best, options = partial.score, set()
        if partial.score == best:
            options.add(partial.joined & pockets.blacks)
        if partial.aim is None:
            if partial[:3] in seen or not partial.undecided:
                continue
            seen.add(partial[:3])
        stack += pockets.choices(partial, best)
    return BlackChoice(
        best, sorted(options, key=lambda blacks: (len(blacks), sorted(blacks))), not stack
    )
