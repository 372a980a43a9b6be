"""The base classes of all screens: `TercetScreen`, and `Page` for those that fill the window."""

from typing import TYPE_CHECKING, NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.containers import Container
from textual.geometry import Size
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from app.keyboard.bindings import fit_to_footer
from app.match.help_text import Help
from app.store import Store
from app.store.players import DEFAULT_NAME
from rules.game import Json
from rules.lines import EMPTY_LINE, Line, line
from widgets.bars import MessageLine, TitleBar
from widgets.text import text
from widgets.upright import SLIM_BELOW, TALL_FROM, is_upright

if TYPE_CHECKING:
    from app.tercet import Tercet

ResultT = TypeVar("ResultT")
WidgetT = TypeVar("WidgetT", bound=Widget)
_LEAST_SIZES = (60, 18), (48, 34)  # for panels beside the board, and under it
_TOO_SMALL = "Too small. Needs {}x{}, or {}x{}.".format(*_LEAST_SIZES[0], *_LEAST_SIZES[1])


def is_too_small(window: Size) -> bool:
    return all(window.width < width or window.height < height for width, height in _LEAST_SIZES)


class Bookmark(NamedTuple):
    """How to open a screen again in a new process, as for a browser guest who comes back."""

    action: str  # opens the screen, when it is run on the screen beneath
    values: Json = {}  # for the screen's `restore`


class TercetScreen(Screen[ResultT], inherit_bindings=False):
    """The base class of every screen.

    It sets CSS classes for the window's width and height, and covers itself with a notice while the
    window is too small.
    """

    DEFAULT_CSS = """
    TercetScreen {
        overflow: hidden hidden;
        layers: base note;
        .buttons { height: auto; align-horizontal: center; }
        #too-small {
            layer: note;
            dock: top;
            height: 100%;
            content-align: center middle;
            text-align: center;
            color: $prompt;
            background: $paper;
        }
    }
    """
    HORIZONTAL_BREAKPOINTS = [
        (0, "-slim"),
        (SLIM_BELOW, "-narrow"),
        (104, "-medium"),
        (150, "-wide"),
    ]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (28, "-usual"), (TALL_FROM, "-tall")]
    BINDINGS = [
        Binding("tab", "app.focus_next", show=False),
        Binding("shift+tab", "app.focus_previous", show=False),
    ]
    OPENING_PAUSE = 0.0
    """A repeat, within this many seconds, of the key that opened this screen is ignored."""

    if TYPE_CHECKING:

        @property
        def app(self) -> "Tercet": ...  # type: ignore[override]

    def __init__(self) -> None:
        super().__init__()
        # Textual sets these classes only after the first layout, which would show the wrong one.
        both = self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS
        for length, breakpoints in zip(self.app.size, both, strict=True):
            self.add_class(max(each for each in breakpoints if each[0] <= length)[1], update=False)

    @property
    def store(self) -> Store:
        return self.app.store

    @property
    def selection_holder(self) -> Widget | None:
        """The widget with the selection, where the terminal's cursor goes."""
        return self.focused

    def bookmark(self) -> Bookmark | None:
        """Return how to open this screen again, or None to come back to the screen beneath."""
        return None

    def restore(self, values: Json) -> None:
        """Take up the values of this screen's bookmark, just after its action has opened it."""

    async def finish_motion(self, event: Message) -> bool:
        """End any motion, because a key or a click has come. Return whether that used it up."""
        return False

    def on_resize(self, event: events.Resize) -> None:
        small = is_too_small(event.size)
        if notes := self.query("#too-small"):
            notes.first().display = small
        elif small:
            self.mount(Static(text(_TOO_SMALL), id="too-small"))


class Body(Container):
    """The part of a page between its title bar and its message line."""

    DEFAULT_CSS = "Body { layout: horizontal; align: center middle; }"
    BLANK = True  # it has no content of its own, so Textual can skip drawing it


class GridFooter(Footer):
    """A `Footer` that has four columns when CSS lays it out as a grid, as on a phone."""

    _shown: object = None

    async def recompose(self) -> None:
        """Rebuild the keys only if they have changed, since Textual asks for this often."""
        if self.is_attached and self.screen.is_active:
            shown = self.app.size, [it[1:] for it in self.screen.active_bindings.values()]
            if shown != self._shown:
                self._shown = shown
                await super().recompose()

    def compose(self) -> ComposeResult:
        yield from super().compose()
        self.styles.grid_size_columns = 4  # `Footer` sets this inline, so CSS cannot


class Page(TercetScreen[None]):
    """A screen with a title bar, a message line and a footer, around what `compose_body` yields."""

    DEFAULT_CSS = """
    Page {
        .panel {
            width: 1fr;
            height: 1fr;
            border: round $faint;
            border-title-color: $info;
            border-title-style: bold;
            border-subtitle-color: $muted;
            background: $paper;
        }
        .panel:focus { border: round $muted; background-tint: $paper 0%; }
        OptionList.panel { padding: 0 0 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
        .panel > .option-list--option-highlighted, .panel:focus > .option-list--option-highlighted,
        .panel > .datatable--cursor, .panel:focus > .datatable--cursor {
            color: $plain;
            background: $goal1;
            text-style: bold underline;
        }
        /* A phone's rows have two lines, and an underline would cross them. */
        &.-slim.-tall .panel > .option-list--option-highlighted,
        &.-slim.-tall .panel:focus > .option-list--option-highlighted { text-style: bold; }
        .panel > .datatable--header, .panel:focus > .datatable--header {
            color: $muted;
            background: $paper;
            background-tint: $paper 0%;
        }
    }
    """
    BINDINGS = [
        Binding("p", "app.players", "Change the player", show=False, id="app.players"),
        Binding("escape", "back", "Back", tooltip="Back one screen", id="app.back"),
    ]
    BLANK = True
    FORBIDS_PLAYER_SWAP = False
    """Set this to forbid swapping the player while this page is open."""

    heading = var("")
    """The text on the left of the title bar."""
    status: var[Line] = var(EMPTY_LINE)
    """The text on the right of the title bar: usually who is playing."""
    caution = var("")
    """A word or two before the status, such as "assisted"."""
    is_saving = var(True)
    message: var[Line] = var(EMPTY_LINE)

    def __init__(self, heading: str = "") -> None:
        super().__init__()
        self.set_reactive(Page.heading, heading)
        self.has_own_notice = False
        """Whether it has shown a notice that would be untrue on another page."""

    @property
    def player(self) -> str:
        """The name of the player whom this page is about."""
        return self.app.player.name

    @property
    def own_name(self) -> str:
        """The name by which to address the player, or "" if they have not chosen one."""
        return "" if self.player == DEFAULT_NAME else self.player

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return fit_to_footer(self, super().active_bindings, as_grid=is_upright(self.app.size))

    def compose(self) -> ComposeResult:
        yield TitleBar().data_bind(Page.heading, Page.status, Page.caution, Page.is_saving)
        with Body(id="body"):
            yield from self.compose_body()
        yield from self.compose_below()
        yield MessageLine(id="message").data_bind(Page.message)
        yield GridFooter(compact=True)

    def compose_body(self) -> ComposeResult:
        """Yield the widgets that fill the page, from left to right."""
        raise NotImplementedError

    def compose_below(self) -> ComposeResult:
        """Yield any widgets that go across the page, under its body."""
        yield from ()

    def help(self) -> Help:
        """Return the text of this page's help."""
        raise NotImplementedError

    def say(self, words: str, style: str = "$info") -> None:
        """Put a message about a move, or about the selection, on the message line."""
        self.message = line((words, style))

    def on_mount(self) -> None:
        self.watch(self.app, "player", self.player_changed)
        self.watch(self.app, "is_saving", self._saving_changed)
        self._room = self.app.size.width, is_upright(self.app.size)

    def on_resize(self, event: events.Resize) -> None:
        if (room := (event.size.width, is_upright(event.size))) != self._room:
            self._room = room
            self.refresh_bindings()  # the footer has room for more keys, or for fewer

    def player_changed(self) -> None:
        """Update the page for the app's current `player`. Called on mount and on each change."""
        self.status = line((self.own_name, "bold")) if self.own_name else EMPTY_LINE

    def action_back(self) -> None:
        if self.is_active and len(self.app.screen_stack) > 1:
            self.dismiss()

    def _saving_changed(self, is_saving: bool) -> None:
        self.is_saving = is_saving


def titled(widget: WidgetT, title: str) -> WidgetT:
    """Give a widget a panel's border and a title, and return it."""
    widget.add_class("panel", update=False)
    widget.border_title = text(title)
    return widget
