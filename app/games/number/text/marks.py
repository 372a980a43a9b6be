"""What a hint or an explanation of Dealt points at."""

from typing import Literal, NamedTuple


class Mark(NamedTuple):
    kind: Literal["card", "number"]
    value: int
