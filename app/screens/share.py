"""Share codes, copied and shown: the clipboard often fails over SSH."""

from typing import Any

from app.keys import bind
from app.screens.dialogs import Reader
from rules.catalog import daily_result
from rules.record import record_of, write_record
from rules.session import Session
from rules.share import MAX_UNPACKED_BYTES, write_code
from widgets.lines import BLANK, Line, line, wrap
from widgets.sheet import Sheet

_ABOUT = {
    "Daily result": "It gives nothing away.",
    "Whole game": "The set-up and every move. Paste it into the menu, or run: tercet open CODE",
    "Challenge": "The set-up alone. Paste it into the menu, or run: tercet open CODE",
}


class ShareScreen(Reader):
    BINDINGS = [
        bind("tab,right", "switch(1)", "", "Another kind"),
        bind("left", "switch(-1)", "", "Another kind"),
        bind("enter", "close", "", "Close this"),
    ]

    def __init__(self, session: Session[Any, Any, Any]) -> None:
        super().__init__()
        record = record_of(session)
        self._texts: dict[str, str] = {}
        if session.daily and session.outcome:
            streak = self.store.records.daily_streak(self.store.players.current.id, record.game)
            self._texts["Daily result"] = daily_result(session, streak)
        if record.moves and len(write_record(record)) <= MAX_UNPACKED_BYTES:
            self._texts["Whole game"] = write_code(record)
        self._texts["Challenge"] = write_code(record.challenge())
        self._kind = next(iter(self._texts))
        self.sheet = Sheet(self._page, "Share")
        self.sheet.border_subtitle = "Tab switches · " * (len(self._texts) > 1) + "Esc closes"

    def on_mount(self) -> None:
        self.action_switch(0)

    def action_switch(self, by: int) -> None:
        kinds = list(self._texts)
        self._kind = kinds[(kinds.index(self._kind) + by) % len(kinds)]
        self.app.copy_to_clipboard(self._texts[self._kind])
        self.sheet.redraw()
        self.sheet.refresh(layout=True)

    def _page(self, width: int) -> list[Line]:
        tabs = line(
            *(
                (f"[{kind}] ", "bold prompt") if kind == self._kind else (f" {kind}  ", "muted")
                for kind in self._texts
            )
        )
        copied = "Copied, if your terminal allows it. If not, hold Shift and select it."
        text = wrap(line((self._texts[self._kind], "info")), width)
        notes = [row for note in (_ABOUT[self._kind], copied) for row in wrap(line(note), width)]
        return [tabs, BLANK, *notes, BLANK, *text]
