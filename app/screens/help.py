"""The help overlay: a screen's goal, rules and legend, and its keys as they are really bound."""

from typing import Any

from textual.screen import Screen

from app.keys import help_rows
from app.screens.base import Help
from app.screens.dialogs import Reader
from widgets.lines import BLANK, Line, beside, fit, line, width_of, wrap
from widgets.sheet import Sheet


class HelpScreen(Reader):
    DEFAULT_CLASSES = "help"

    def __init__(self, beneath: Screen[Any], help: Help) -> None:
        super().__init__()
        self._help, self._keys = help, help_rows(beneath)
        self.sheet = Sheet(self._page, f"Help · {help.title}")
        self.sheet.border_subtitle = "Esc closes"

    def _page(self, width: int) -> list[Line]:
        half = width // 2
        keys = [(line((keys, "bold prompt")), about) for keys, about in self._keys]
        legend = _section("Legend", _table(list(self._help.legend), half - 2))
        lists = [legend, _section("Keys", _table(keys, half - 2))]
        if not legend:
            rows = _table(keys, half - 2)
            middle = (len(rows) + 1) // 2
            lists = [_section("Keys", rows[:middle]), [BLANK, BLANK, *rows[middle:]]]
        rules = [
            row for rule in self._help.rules for row in wrap(line(("• ", "info"), rule), width, 2)
        ]
        goal = _section("Goal", wrap(line(self._help.goal), width))
        return [*goal, *_section("Rules", rules), *beside(lists, half)][1:]


def _section(title: str, rows: list[Line]) -> list[Line]:
    return [BLANK, line((title, "bold info")), *rows] if rows else []


def _table(rows: list[tuple[Line, str]], width: int) -> list[Line]:
    margin = min(12, max((width_of(first) for first, _ in rows), default=0)) + 1
    table = []
    for first, text in rows:
        lead = fit(first, max(margin, width_of(first) + 1))
        for index, row in enumerate(wrap(line(text), width - width_of(lead))):
            table.append((fit(BLANK, margin) if index else lead) + row)
    return table
