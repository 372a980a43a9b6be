"""`Help`, the explanation of a game or a screen."""

from collections.abc import Sequence
from typing import NamedTuple

from widgets.lines import Line


class Help(NamedTuple):
    """The text of a help page. `legend` pairs each symbol with its meaning."""

    title: str
    goal: str
    rules: Sequence[str] = ()
    legend: Sequence[tuple[Line, str]] = ()
