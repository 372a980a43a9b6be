"""How a solver is told when to stop. The rules never read a clock themselves."""

from collections.abc import Callable

TimeLeft = Callable[[], float]
"""A function that returns the seconds left to search."""


def no_limit() -> float:
    """Return infinity. This is the `TimeLeft` for a search with no time limit."""
    return float("inf")
