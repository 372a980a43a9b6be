"""The dialog with text to copy. It shows the text too, since the clipboard often fails over SSH.

In a browser, the page covers it with a dialog of its own, which can really copy.
"""

from collections.abc import Callable, Sequence
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static, Tab, Tabs

from app.screens import clipboard
from app.screens.dialogs import Dialog
from app.sharing import Shareable
from widgets.lines import EMPTY_LINE, line
from widgets.text import content, text

ASKED_TO_COPY = "Your terminal was asked to copy it. If it did not, hold Shift and select it."
"""A terminal never says whether it has copied something."""
COPIED = "Copied."
COPIED_TO_TMUX = "Copied to tmux. If it does not paste elsewhere, hold Shift and select it."


def copy_text(screen: Screen[Any], words: str, tell: Callable[[str], object]) -> None:
    """Copy by every means that there is. `tell` gets a sentence on how it is going."""
    app = screen.app
    app.copy_to_clipboard(words)
    tell(ASKED_TO_COPY)
    if app.is_web or app.is_headless:  # the player is not at this computer's desktop
        return

    async def copy() -> None:
        copied = await clipboard.copy(words)
        if screen.is_attached:
            tell(COPIED if copied.system else COPIED_TO_TMUX if copied.tmux else ASKED_TO_COPY)

    # The worker is the app's, so that closing the screen does not cancel it.
    app.run_worker(copy, group="clipboard", exclusive=True)  # type: ignore[arg-type]


class CopyScreen(Dialog[None]):
    DEFAULT_CSS = """
    CopyScreen {
        Vertical.dialog { width: 80; padding: 0 1; }
        .dialog > VerticalScroll { height: auto; max-height: 14; }
    }
    """
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [
        Binding("tab,right", "switch(1)", "Another tab", show=False, priority=True),
        Binding("left", "switch(-1)", "Another tab", show=False, priority=True),
        Binding("enter", "close", "Close this", show=False),
    ]

    def __init__(self, heading: str, offers: Sequence[Shareable]) -> None:
        super().__init__()
        self.heading, self.offers = heading, offers
        self._by_tab = {f"offer-{index}": offer for index, offer in enumerate(offers)}

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = text(self.heading)
            yield Tabs(*(Tab(text(offer.title), id=tab) for tab, offer in self._by_tab.items()))
            yield VerticalScroll(Static(self._page(self.offers[0]), id="code"))
            yield from self.compose_close(box)

    def action_switch(self, by: int) -> None:
        tabs = self.query_one(Tabs)
        (tabs.action_next_tab if by > 0 else tabs.action_previous_tab)()

    @on(Tabs.TabActivated)
    def _show_offer(self, event: Tabs.TabActivated) -> None:
        offer = self._by_tab[str(event.tab.id)]
        page = self.query_one("#code", Static)
        if self.app.is_web:
            page.update(self._page(offer))
        else:
            copy_text(self, offer.text, lambda said: page.update(self._page(offer, said)))

    def _page(self, offer: Shareable, outcome: str = ASKED_TO_COPY) -> Content:
        shown = (line((row, "$info")) for row in offer.text.splitlines())
        copied = [] if self.app.is_web else [line((outcome, "$muted"))]
        return content(line(offer.about), *copied, EMPTY_LINE, *shown)
