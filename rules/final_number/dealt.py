"""The exact solver for Dealt, where each try spends a Subtractor from a hand, and the dealer.

The clues always leave a range of numbers, so a position is that range, the cards and the tries.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.dice import Dice
from rules.final_number.game import DEALT, HAND_SIZES, LEVELS, Hand, NumberSetup, NumberState


class Problem(NamedTuple):
    """What is left of a level: the Random Number is from `low` to `high`."""

    low: int
    high: int
    hand: Hand
    tries: int
    maximum: int

    @property
    def size(self) -> int:
        return self.high - self.low + 1

    def choices(self) -> Iterator[tuple[int, int]]:
        """Yield each card, with each possible number that it can aim at."""
        for card in self.hand:
            for aim in range(max(self.low, card + 1), min(self.high, card + self.maximum) + 1):
                yield card, aim

    def after_miss(self, card: int, aim: int) -> list["Problem"]:
        """Return what is left after each clue that a miss could give."""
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


def problem_of(view: NumberState) -> Problem:
    candidates = view.candidates
    return Problem(candidates[0], candidates[-1], view.hand, view.tries_left, view.maximum)


@lru_cache(maxsize=20_000)
def caught(problem: Problem) -> int:
    """Return how many of the possible numbers best play finds."""
    if not problem.tries:
        return 0
    best, most = 0, min(problem.size, _most_caught(problem.tries))
    for choice in problem.choices():
        if (best := max(best, caught_with(problem, *choice))) == most:
            break
    return best


def caught_with(problem: Problem, card: int, aim: int) -> int:
    """Return how many of the possible numbers are found by this try, followed by best play."""
    return 1 + sum(map(caught, problem.after_miss(card, aim)))


def best_choice(problem: Problem) -> tuple[int, int]:
    """Return the card and the aim with the best chance. The most even split decides a tie."""
    return max(
        problem.choices(), key=lambda it: (caught_with(problem, *it), -_spread(problem, *it))
    )


def certain_choices(problem: Problem) -> list[tuple[int, int]]:
    """Return each card and aim after which best play is sure to find the number."""
    return [it for it in problem.choices() if _is_certain_with(problem, *it)]


def even_choices(problem: Problem) -> list[tuple[int, int]]:
    """Return the tries that split the numbers most evenly, by either usual measure of that."""
    choices, even = list(problem.choices()), set[tuple[int, int]]()
    for measure in (_largest_part, _spread):
        values = [measure(problem, *it) for it in choices]
        least = min(values)
        even.update(it for it, value in zip(choices, values, strict=True) if value == least)
    return sorted(even)


def is_puzzle(problem: Problem) -> bool:
    """Return whether best play is sure to clear a level, and the most even first try is not.

    Three tries find twelve numbers only by an even split. So there, several even tries must tie,
    with just one that is sure, and it must not be the first that is met from either end.
    """
    if not _is_certain(problem):
        return False
    sure = [_is_certain_with(problem, *it) for it in even_choices(problem)]
    if (problem.size, problem.tries) == (12, 3):
        return sum(sure) == sum(sure[1:-1]) == 1
    return not any(sure)


def puzzles(dice: Dice, level: int) -> Iterator[Problem]:
    """Yield random hands for a level that pass `is_puzzle`, without end."""
    maximum, tries = DEALT.maximum(level), DEALT.tries_at(level)
    while True:
        cards = dice.shuffled(range(1 - maximum, maximum))[: dice.between(tries, HAND_SIZES[-1])]
        if is_puzzle(problem := Problem(1, maximum, tuple(sorted(cards)), tries, maximum)):
            yield problem


@lru_cache(maxsize=4)
def deal(seed: str) -> NumberSetup:
    """Return the set-up of a dealt run. The hands do not depend on the Random Numbers."""
    levels = range(1, LEVELS + 1)
    hands = (next(puzzles(Dice("dealt", seed, level), level)).hand for level in levels)
    return NumberSetup(DEALT, seed, tuple(hands))


@lru_cache(maxsize=20_000)
def _is_certain(problem: Problem) -> bool:
    """Return whether `caught` would be every number. This is much quicker to find out."""
    low, high, hand, tries, maximum = problem
    if low == high:
        return tries > 0 and any(card < low <= card + maximum for card in hand)
    if problem.size > _most_caught(tries):
        return False
    part = _most_caught(tries - 1)
    return any(
        _is_certain_with(problem, card, aim)
        for card, aim in problem.choices()
        if max(card + 1 - low, high - card - maximum) <= part  # the numbers out of its reach
    )


def _is_certain_with(problem: Problem, card: int, aim: int) -> bool:
    return all(map(_is_certain, problem.after_miss(card, aim)))


def _most_caught(tries: int) -> int:
    """Return the most numbers that any cards could find in that many tries."""
    return int(3**tries - 1) // 2


def _largest_part(problem: Problem, card: int, aim: int) -> int:
    return max((part.size for part in problem.after_miss(card, aim)), default=0)


def _spread(problem: Problem, card: int, aim: int) -> int:
    return sum(part.size**2 for part in problem.after_miss(card, aim))
