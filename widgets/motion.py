"""`Motion`, a move that a board is still showing, and the times that all motion uses."""

from dataclasses import dataclass
from typing import Generic, TypeVar

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")

TICK_MS = 25
"""The time from one picture of a motion to the next."""
STEP_MS = 100
"""The time that a piece takes to travel one cell."""


@dataclass(frozen=True)
class Motion(Generic[ViewT, EventT]):
    """A move's event, the view before it, and the milliseconds for which it has been shown.

    It starts one tick in, so that the first picture already shows a change.
    """

    event: EventT
    before: ViewT
    elapsed: int = TICK_MS
