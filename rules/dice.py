"""Seeded random numbers that are the same on every Python version and system."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """A random number generator, seeded by all of its arguments together.

    It uses only `Random.random`, the one method whose sequence Python promises not to change.
    `fraction()` returns a float from 0 up to, but not including, 1.
    """

    def __init__(self, *seed: int | str) -> None:
        source = Random()
        source.seed("/".join(map(str, seed)), version=2)
        self.fraction = source.random

    def between(self, low: int, high: int) -> int:
        """Return a random integer from `low` to `high`, inclusive."""
        return low + int(self.fraction() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        """Return one of the options at random."""
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Return the items as a new list, in random order."""
        return sorted(items, key=lambda _: self.fraction())
