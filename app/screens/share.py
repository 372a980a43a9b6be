"""Share codes, copied and shown: the clipboard often fails over SSH."""

from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static, Tabs

from app.keyboard.bindings import bind
from app.screens.dialogs import Dialog
from rules.record import record_of, write_record
from rules.session import Session
from rules.share import MAX_UNPACKED_BYTES, write_code
from widgets.text import BLANK, content, line

_ABOUT = {
    "Daily result": "It gives nothing away.",
    "Whole game": "The set-up and every move. Paste it into the menu, or run: tercet open CODE",
    "Challenge": "The set-up alone. Paste it into the menu, or run: tercet open CODE",
}
_COPIED = "Copied, if your terminal allows it. If not, hold Shift and select it."


class ShareScreen(Dialog[None]):
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [
        bind("tab,right", "switch(1)", "", "Another kind", priority=True),
        bind("left", "switch(-1)", "", "Another kind", priority=True),
        bind("enter", "close", "", "Close this"),
    ]

    def __init__(self, session: Session[Any, Any, Any], daily_result: str = "") -> None:
        super().__init__()
        record = record_of(session)
        self._texts = {"Daily result": daily_result} if daily_result else {}
        if record.moves and len(write_record(record)) <= MAX_UNPACKED_BYTES:
            self._texts["Whole game"] = write_code(record)
        self._texts["Challenge"] = write_code(record.challenge())

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = "Share"
            box.border_subtitle = "[@click=screen.close]Esc closes[/]"
            yield Tabs(*self._texts)
            yield VerticalScroll(Static(self._page(next(iter(self._texts))), id="code"))

    def action_switch(self, by: int) -> None:
        tabs = self.query_one(Tabs)
        (tabs.action_next_tab if by > 0 else tabs.action_previous_tab)()

    @on(Tabs.TabActivated)
    def _show_kind(self, event: Tabs.TabActivated) -> None:
        kind = event.tab.label_text
        self.app.copy_to_clipboard(self._texts[kind])
        self.query_one("#code", Static).update(self._page(kind))

    def _page(self, kind: str) -> Content:
        shown = (line((row, "$info")) for row in self._texts[kind].splitlines())
        return content(line(_ABOUT[kind]), line((_COPIED, "$muted")), BLANK, *shown)
