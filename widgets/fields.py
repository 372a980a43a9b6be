"""A column of labelled choices, each a stock `Select`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widgets import Select, Static

from widgets.lines import Line, line
from widgets.text import content
from widgets.thumbs import row_lines

_OTHER = "\0"  # the value of the option "other…". No typed value can be this.


class Row(NamedTuple):
    """One labelled choice. `options` maps values to labels. `has_other` adds "other…" to them."""

    name: str
    label: str
    options: Mapping[str, str]
    value: str
    has_other: bool = False


class FieldList(Vertical):
    """Shows `rows`, and posts a message when the player picks. Each `Select` has its row's name."""

    DEFAULT_CSS = """
    FieldList {
        height: auto;
        & > #labels { dock: left; width: auto; padding-right: 1; color: $muted; }
        & > Select.-textual-compact > SelectCurrent { padding: 0 1; }
        & > Select > SelectCurrent Static#label { text-wrap: nowrap; text-overflow: ellipsis; }
        & > Select > SelectCurrent .arrow { padding: 0 0 0 1; color: $muted; }
        & > Select:focus > SelectCurrent { background: $goal1; background-tint: $paper 0%; }
        & > Select:focus > SelectCurrent Static#label { text-style: bold underline; }
    }
    """

    @dataclass
    class Chosen(Message):
        name: str
        value: str

    @dataclass
    class OtherChosen(Message):
        name: str

    rows: var[tuple[Row, ...]] = var((), init=False)

    def __init__(self, rows: tuple[Row, ...]) -> None:
        super().__init__()
        self.set_reactive(FieldList.rows, rows)
        self._shown, self._row_lines = rows, row_lines(self.app)

    def compose(self) -> ComposeResult:
        yield Static(self._labels(), id="labels")
        yield from map(self._select, self.rows)

    async def watch_rows(self) -> None:
        """Update the leading rows in place, which keeps the focus, and replace the rest."""
        shown, rows = self._shown, self.rows
        selects: list[Select[str]] = list(self.query_children(Select))
        self._shown, kept = rows, 0
        for select, before, row in zip(selects, shown, rows, strict=False):
            if before.name != row.name:
                break
            with self.prevent(Select.Changed):
                if before.options != row.options:
                    select.set_options(self._options(row))
                select.value = row.value
            kept += 1
        if kept < max(len(shown), len(rows)):
            async with self.batch():
                await self.remove_children(selects[kept:])
                await self.mount_all(map(self._select, rows[kept:]))
                self.query_one("#labels", Static).update(self._labels())

    @on(Select.Changed)
    def _report_choice(self, event: Select.Changed) -> None:
        select = event.select
        row = next((each for each in self.rows if each.name == select.name), None)
        if not row or event.value != select.value or event.value == row.value:
            return  # the event is stale, or the `Select` is only taking its initial value
        if event.value == _OTHER:
            select.value = row.value  # type: ignore[assignment]
            self.post_message(self.OtherChosen(row.name))
        else:
            self.post_message(self.Chosen(row.name, str(event.value)))

    async def on_resize(self) -> None:
        if row_lines(self.app) != self._row_lines:  # a phone has been turned
            self._row_lines, self._shown = row_lines(self.app), ()
            await self.watch_rows()

    def _labels(self) -> Content:
        return Content("\n").join(self._padded(line(row.label)) for row in self.rows)

    def _select(self, row: Row) -> Select[str]:
        return Select(
            self._options(row),
            value=row.value,
            name=row.name,
            allow_blank=False,
            type_to_search=False,
            compact=True,
        )

    def _options(self, row: Row) -> list[tuple[Content, str]]:
        options = [(self._padded(line(label)), value) for value, label in row.options.items()]
        other = self._padded(line(("other…", "$info"))), _OTHER
        return [*options, other] if row.has_other else options

    def _padded(self, words: Line) -> Content:
        return content(words, *[line((" ", "not underline"))] * (self._row_lines - 1))
