"""The share dialog. It copies a code, and shows it too: the clipboard often fails over SSH."""

from typing import Any, NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static, Tab, Tabs

from app.screens.dialogs import CLOSE_LINK, Dialog
from rules.record import record_of, write_record
from rules.session import Session
from rules.share import MAX_UNPACKED_BYTES, write_code
from widgets.text import EMPTY_LINE, content, line, text

_HOW_TO_OPEN = "Paste it into the menu, or run: tercet open CODE"
_COPIED = "Copied, if your terminal allows it. If not, hold Shift and select it."


class _Offer(NamedTuple):
    """One tab of the dialog. `copied` is the text that it puts on the clipboard."""

    title: str
    about: str
    copied: str

    @property
    def page(self) -> Content:
        shown = (line((row, "$info")) for row in self.copied.splitlines())
        return content(line(self.about), line((_COPIED, "$muted")), EMPTY_LINE, *shown)


class ShareScreen(Dialog[None]):
    """Has tabs to share the whole game, its set-up alone, and `daily_result` if there is one."""

    DEFAULT_CSS = """
    ShareScreen {
        Vertical.dialog { width: 80; padding: 0 1; }
        .dialog > VerticalScroll { height: auto; max-height: 14; }
    }
    """
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [
        Binding("tab,right", "switch(1)", "Another kind", show=False, priority=True),
        Binding("left", "switch(-1)", "Another kind", show=False, priority=True),
        Binding("enter", "close", "Close this", show=False),
    ]

    def __init__(self, session: Session[Any, Any, Any], daily_result: str = "") -> None:
        super().__init__()
        record, offers = record_of(session), dict[str, _Offer]()
        if daily_result:
            offers["daily"] = _Offer("Daily result", "It gives nothing away.", daily_result)
        if record.moves and len(write_record(record)) <= MAX_UNPACKED_BYTES:
            about = f"The set-up and every move. {_HOW_TO_OPEN}"
            offers["whole"] = _Offer("Whole game", about, write_code(record))
        about = f"The set-up alone. {_HOW_TO_OPEN}"
        offers["challenge"] = _Offer("Challenge", about, write_code(record.challenge()))
        self._offers = offers

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title, box.border_subtitle = text("Share"), CLOSE_LINK
            yield Tabs(*(Tab(text(offer.title), id=name) for name, offer in self._offers.items()))
            yield VerticalScroll(Static(next(iter(self._offers.values())).page, id="code"))

    def action_switch(self, by: int) -> None:
        tabs = self.query_one(Tabs)
        (tabs.action_next_tab if by > 0 else tabs.action_previous_tab)()

    @on(Tabs.TabActivated)
    def _show_offer(self, event: Tabs.TabActivated) -> None:
        offer = self._offers[str(event.tab.id)]
        self.app.copy_to_clipboard(offer.copied)
        self.query_one("#code", Static).update(offer.page)
