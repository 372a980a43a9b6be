"""What every screen has: a note when the window is too small, and on a page, the bars."""

from collections.abc import Iterable
from typing import TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from app.keyboard.bindings import bind, footer_hints
from app.screens.plugin import Help
from app.screens.shell import Shell
from app.store import Store
from widgets.bars import KeyBar, KeyHint, MessageLine, TitleBar
from widgets.text import Line, line, text

ResultT = TypeVar("ResultT")
WidgetT = TypeVar("WidgetT", bound=Widget)
_LEAST_SIZE = (60, 18)


def is_too_small(window: Size) -> bool:
    return window.width < _LEAST_SIZE[0] or window.height < _LEAST_SIZE[1]


class TercetScreen(Screen[ResultT], inherit_bindings=False):
    HORIZONTAL_BREAKPOINTS = [(0, "-slim"), (76, "-narrow"), (104, "-medium"), (150, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (28, "-usual"), (34, "-tall")]
    BINDINGS = [("tab", "app.focus_next"), ("shift+tab", "app.focus_previous")]

    OPENING_PAUSE = 0.0
    """How long the key that opened this screen must rest before it acts here."""

    def __init__(self) -> None:
        super().__init__()
        # Textual sets these only after a first layout, and then styles and draws it all again.
        both = self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS
        for length, breakpoints in zip(self.app.size, both, strict=True):
            self.add_class(max(each for each in breakpoints if each[0] <= length)[1], update=False)

    @property
    def shell(self) -> Shell:
        return cast(Shell, self.app)

    @property
    def store(self) -> Store:
        return self.shell.store

    @property
    def player(self) -> str:
        return self.store.players.current.name

    def intercept(self, key: str) -> bool:
        """See a key before any binding does. True keeps it from them."""
        return False

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # mounting has just applied them

    def on_resize(self, event: events.Resize) -> None:
        small = is_too_small(event.size)
        if notes := self.query("#too-small"):
            notes.first().display = small
        elif small:
            self.mount(Static("Too small. Needs {}x{}.".format(*_LEAST_SIZE), id="too-small"))


class Backing(Container):
    """A container that its children cover whole. Being blank saves drawing it on every key."""

    BLANK = True


class Page(TercetScreen[None]):
    """A full screen. Subclasses fill the space between the bars with `compose_body`."""

    HEADING = ""
    KEEPS_PLAYER = False  # while it is open, the list of players cannot be opened
    BINDINGS = [
        bind("p", "app.players", "", "Swap the player", "app.players"),
        bind("escape", "back", "Back", "Back one screen", "app.back"),
    ]

    def __init__(self, heading: str = "") -> None:
        super().__init__()
        self.heading = heading or self.HEADING
        self.title_bar = TitleBar()
        self.key_bar = KeyBar(more=KeyHint("^p", "More", "app.command_palette"))
        self.message_lines = [MessageLine(id="message")]

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield (Backing if self.BLANK else Container)(*self.compose_body(), id="body")
        yield from self.compose_below()
        yield self.message_lines[0]
        yield self.key_bar

    def compose_body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose_below(self) -> Iterable[Widget]:
        return ()

    def help(self) -> Help:
        raise NotImplementedError

    def status(self) -> Line:
        """The right of the title bar."""
        return line((self.player, "bold"))

    def reload(self) -> None:
        """Read again whatever other screens or windows may have changed."""

    def say(self, words: str, style: str = "$info") -> None:
        for message_line in self.message_lines:
            message_line.say(words, style)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self.is_active:
            self.store.players.refresh()
            self.reload()
            self.update_bars()
            self.tell_notices()

    def on_descendant_focus(self) -> None:
        self.update_bars()

    def update_bars(self) -> None:
        warning = line(("not saving  ", "bold $loss")) if self.store.database.problem else ()
        self.title_bar.heading = self.heading
        self.title_bar.status = warning + self.status()
        self.key_bar.hints = footer_hints(self)

    def tell_notices(self) -> None:
        if notices := self.store.database.notices:
            self.say(" ".join(notices), "$prompt")
            self.update_bars()
            self.call_after_refresh(self._forget_notices)

    def action_back(self) -> None:
        if self.is_active and len(self.app.screen_stack) > 1:
            self.dismiss()

    def _forget_notices(self) -> None:
        if self.is_active:  # or a game opened over this page, and has yet to show them
            self.store.database.notices.clear()


def titled(widget: WidgetT, title: str) -> WidgetT:
    """Make a widget a panel."""
    widget.add_class("panel", update=False)
    widget.border_title = text(title)
    return widget
