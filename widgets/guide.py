"""The panel that keeps a game's goal and legend beside its board."""

from collections.abc import Sequence

from textual.geometry import Size

from widgets.canvas import Canvas
from widgets.lines import Line, line
from widgets.text import wrap


class Guide(Canvas):
    """It is one `Canvas`, since a scrolling container and its bar would slow every move's paint."""

    BORDER_TITLE = "How to play"

    def __init__(self, goal: str, legend: Sequence[tuple[Line, str]]) -> None:
        super().__init__(id="guide", classes="panel")
        self._goal = line((goal, "$info"))
        self._legend = [symbol + line(" ", (meaning, "$muted")) for symbol, meaning in legend]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return sum(map(len, self._entries(width)))

    def draw(self, width: int, height: int) -> list[Line]:
        """Draw as many whole entries as fit. The help has them all."""
        rows: list[Line] = []
        for entry in self._entries(width):
            if len(rows) + len(entry) > height:
                break
            rows += entry
        return rows

    def _entries(self, width: int) -> list[list[Line]]:
        return [wrap(self._goal, width), *(wrap(it, width, 2) for it in self._legend)]
