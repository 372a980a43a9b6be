"""A page of text that scrolls."""

from collections.abc import Callable

from widgets.canvas import Canvas
from widgets.lines import Line, centre, line


class Sheet(Canvas):
    """`page(width)` lays out the whole text."""

    def __init__(self, page: Callable[[int], list[Line]], title: str) -> None:
        super().__init__(classes="dialog")
        self.border_title = title
        self.top = 0
        self._page = page

    def get_content_height(self, container: object, viewport: object, width: int) -> int:
        return len(self._page(width))

    def scroll_by(self, lines: int) -> None:
        self.top += lines
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        page = self._page(width)
        self.top = max(0, min(self.top, len(page) - height))
        shown = page[self.top : self.top + height]
        if self.top + height < len(page):
            shown[-1] = centre(line(("↓ more ↓", "prompt")), width)
        return shown

    def on_mouse_scroll_down(self) -> None:
        self.scroll_by(2)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_by(-2)
