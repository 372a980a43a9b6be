"""The exact solver for Dealt, where each try spends a Subtractor from a hand.

The clues always leave a range of numbers, so a position is that range, the cards and the tries.
A choice is a card and its aim, which is the number that it tests.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

Hand = tuple[int, ...]
"""The Subtractors that may be played."""
Choice = tuple[int, int]


class Problem(NamedTuple):
    """What is left of a level: the number is from `low` to `high`."""

    low: int
    high: int
    hand: Hand
    tries: int
    maximum: int

    @property
    def size(self) -> int:
        return self.high - self.low + 1

    @property
    def numbers(self) -> range:
        return range(self.low, self.high + 1)

    def cards_for(self, number: int) -> Hand:
        """Return the cards that can test a number."""
        return tuple(card for card in self.hand if card < number <= card + self.maximum)

    def choices(self) -> Iterator[Choice]:
        """Yield each card, with each possible number that it can aim at."""
        for card in self.hand:
            for aim in range(max(self.low, card + 1), min(self.high, card + self.maximum) + 1):
                yield card, aim

    def after_miss(self, card: int, aim: int) -> list["Problem"]:
        """Return the group that each clue of a miss would leave, from the lowest."""
        low, high, hand, tries, maximum = self
        at, top = hand.index(card), card + maximum
        rest = hand[:at] + hand[at + 1 :]
        ranges = (
            (low, card),
            (max(low, card + 1), aim - 1),
            (aim + 1, min(high, top)),
            (top + 1, high),
        )
        return [Problem(a, b, rest, tries - 1, maximum) for a, b in ranges if a <= b]


def most_found(tries: int) -> int:
    """Return the most numbers that any cards could find in that many tries."""
    return int(3**tries - 1) // 2


@lru_cache(maxsize=50_000)
def is_sure(problem: Problem) -> bool:
    """Return whether best play finds the number, whichever it is."""
    low, high, hand, tries, maximum = problem
    if problem.size > most_found(tries):
        return False
    if not (problem.cards_for(low) and problem.cards_for(high)):
        return False
    part = most_found(tries - 1)
    for card in hand:
        first, last = max(low, card + 1), min(high, card + maximum)
        if max(first - low, high - last) <= part:  # the numbers out of its reach
            aims = range(max(first, last - part), min(last, first + part) + 1)
            if any(is_sure_with(problem, card, aim) for aim in aims):
                return True
    return False


def is_sure_with(problem: Problem, card: int, aim: int) -> bool:
    return all(map(is_sure, problem.after_miss(card, aim)))


def sure_choices(problem: Problem) -> list[Choice]:
    """Return each choice after which best play is sure to find the number."""
    return [it for it in problem.choices() if is_sure_with(problem, *it)]


def tries_needed(problem: Problem) -> int:
    """Return the fewest tries that are sure to find the number, or one more than there are."""
    enough = (n for n in range(1, problem.tries + 1) if is_sure(problem._replace(tries=n)))
    return next(enough, problem.tries + 1)


def dodge(problem: Problem, card: int, aim: int) -> Problem | None:
    """Return the group that is worst for the player, or None if the aim is the last number.

    This is part of the record format and must not change: a record stores no clues.
    """
    groups = problem.after_miss(card, aim)
    return max(groups, key=lambda it: (tries_needed(it), it.size, -it.low), default=None)


def largest_group(problem: Problem, card: int, aim: int) -> int:
    return max((group.size for group in problem.after_miss(card, aim)), default=0)


def spread(problem: Problem, card: int, aim: int) -> int:
    """Return a measure of how uneven a choice's groups are."""
    return sum(group.size**2 for group in problem.after_miss(card, aim))


def even_choices(problem: Problem) -> list[Choice]:
    """Return the tries that split the numbers most evenly, by either usual measure of that."""
    choices, even = list(problem.choices()), set[Choice]()
    for measure in (largest_group, spread):
        values = [measure(problem, *it) for it in choices]
        least = min(values)
        even.update(it for it, value in zip(choices, values, strict=True) if value == least)
    return sorted(even)


def best_choice(problem: Problem) -> Choice:
    """Return the most even of the sure choices, or else of those that find the most numbers."""
    if sure := sure_choices(problem):
        return min(sure, key=lambda it: spread(problem, *it))
    return max(problem.choices(), key=lambda it: (caught_with(problem, *it), -spread(problem, *it)))


@lru_cache(maxsize=20_000)
def caught(problem: Problem) -> int:
    """Return how many of the possible numbers best play finds, if the number does not dodge."""
    if not problem.tries:
        return 0
    best, most = 0, min(problem.size, most_found(problem.tries))
    for choice in problem.choices():
        if (best := max(best, caught_with(problem, *choice))) == most:
            break
    return best


def caught_with(problem: Problem, card: int, aim: int) -> int:
    """Return how many of the possible numbers are found by this try, followed by best play."""
    return 1 + sum(map(caught, problem.after_miss(card, aim)))
