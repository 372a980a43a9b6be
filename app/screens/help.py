"""The help dialog: a screen's goal, rules and legend, and its current key bindings."""

from collections.abc import Sequence
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.geometry import Size
from textual.reactive import var
from textual.screen import Screen
from textual.widgets import Static

from app.help import Help
from app.keyboard.bindings import help_rows
from app.screens.dialogs import Dialog
from app.screens.page import Bookmark
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import beside, content, fit, text, width_of, wrap

_WIDEST, _TWO_COLUMNS_FROM = 116, 64
_CHROME = 5  # the border, the padding and the scrollbar


class HelpScreen(Dialog[None]):
    DEFAULT_CSS = """
    HelpScreen {
        VerticalScroll.dialog { width: 116; padding: 0 1; }
        #close { dock: bottom; }
    }
    """
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [Binding("space", "page_down", show=False)]

    text_width = var(0, init=False)

    def __init__(self, beneath: Screen[Any], help: Help) -> None:
        super().__init__()
        self._help, self._keys = help, [] if self.app.is_touch else help_rows(beneath)
        self.set_reactive(HelpScreen.text_width, _text_width(self.app.size))

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog") as sheet:
            sheet.border_title = text(f"Help · {self._help.title}")
            yield Static(content(*self._page(self.text_width)), id="page")
            yield from self.compose_close(sheet)

    def bookmark(self) -> Bookmark:
        return Bookmark("app.help")

    def on_resize(self, event: events.Resize) -> None:
        self.text_width = _text_width(event.size)

    def watch_text_width(self, width: int) -> None:
        self.query_one("#page", Static).update(content(*self._page(width)))

    def action_page_down(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down(animate=False)

    def _page(self, width: int) -> list[Line]:
        column = width if width < _TWO_COLUMNS_FROM else width // 2
        keys = _table(
            [(line((key, "bold $prompt")), about) for key, about in self._keys], column - 2
        )
        lists = [_section("Legend", _table(self._help.legend, column - 2)), _section("Keys", keys)]
        if column == width:
            lists = [lists[0] + lists[1]]
        elif keys and not self._help.legend:
            middle = (len(keys) + 1) // 2
            lists = [_section("Keys", keys[:middle]), [EMPTY_LINE, EMPTY_LINE, *keys[middle:]]]
        bullets = (line(("• ", "$info"), rule) for rule in self._help.rules)
        rules = [row for bullet in bullets for row in wrap(bullet, width, 2)]
        goal = _section("Goal", wrap(line(self._help.goal), width))
        return [*goal, *_section("Rules", rules), *beside(lists, column)][1:]


def _text_width(window: Size) -> int:
    return max(20, min(window.width, _WIDEST) - _CHROME)


def _section(title: str, rows: list[Line]) -> list[Line]:
    return [EMPTY_LINE, line((title, "bold $info")), *rows] if rows else []


def _table(rows: Sequence[tuple[Line, str]], width: int) -> list[Line]:
    margin = min(12, max((width_of(first) for first, _ in rows), default=0)) + 1
    table = []
    for first, words in rows:
        lead = fit(first, max(margin, width_of(first) + 1))
        for index, row in enumerate(wrap(line(words), width - width_of(lead))):
            table.append((fit(EMPTY_LINE, margin) if index else lead) + row)
    return table
