"""Measure how long a game has been played."""

from time import monotonic


class Clock:
    """A stopwatch. A gap of over `longest_gap` seconds between two readings is not counted.

    A screen reads it every second, so there a gap means a suspended process.
    """

    def __init__(self, longest_gap: float = 3.0) -> None:
        self._longest_gap = longest_gap
        self._last_read: float | None = None

    def read(self, *, running: bool) -> float:
        """Return the seconds played since the last call. `running=False` stops the clock."""
        now = monotonic()
        elapsed = 0.0 if self._last_read is None else now - self._last_read
        self._last_read = now if running else None
        return elapsed if elapsed <= self._longest_gap else 0.0
