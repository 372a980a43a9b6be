"""Measure how long a game has been played."""

from time import monotonic

_LONGEST_GAP = 3.0


class Clock:
    """A stopwatch, read every second. A long gap means a suspended process, and is not counted."""

    def __init__(self) -> None:
        self._last_read: float | None = None

    def read(self, *, running: bool) -> float:
        """Return the seconds played since the last call. `running=False` stops the clock."""
        now = monotonic()
        elapsed = 0.0 if self._last_read is None else now - self._last_read
        self._last_read = now if running else None
        return elapsed if elapsed <= _LONGEST_GAP else 0.0
