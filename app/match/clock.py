"""The time that a game has been played for."""

from time import monotonic

_LONGEST_GAP = 3.0


class Clock:
    """It is read every second. A longer gap means that the process was stopped, or slept."""

    def __init__(self) -> None:
        self._last_read: float | None = None

    def read(self, *, running: bool) -> float:
        """The seconds played since the last reading. `running` is for the time from now on."""
        now = monotonic()
        elapsed = 0.0 if self._last_read is None else now - self._last_read
        self._last_read = now if running else None
        return elapsed if elapsed <= _LONGEST_GAP else 0.0
