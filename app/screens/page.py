"""`Page`, the base class of every screen that fills the window."""

from typing import TYPE_CHECKING, NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.containers import Container
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer

from app.help import Help
from app.keyboard.bindings import fit_to_footer, key_for
from app.screens.window import follow_window, size_classes
from app.store import Store
from app.store.players import DEFAULT_NAME
from rules.game import Json
from widgets.bars import MessageLine, TitleBar
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import text
from widgets.thumbs import is_for_thumbs, is_upright

if TYPE_CHECKING:
    from app.tercet import Tercet

ResultT = TypeVar("ResultT")
WidgetT = TypeVar("WidgetT", bound=Widget)


FOCUS_KEYS = [
    Binding("tab", "app.focus_next", show=False),
    Binding("shift+tab", "app.focus_previous", show=False),
]


class Bookmark(NamedTuple):
    """How to open a screen again in a new process, as for a browser guest who comes back."""

    action: str  # opens the screen, when it is run on the screen beneath
    values: Json = {}  # for the screen's `restore`


class Body(Container):
    """The part of a page between its title bar and its message line."""

    DEFAULT_CSS = "Body { layout: horizontal; align: center middle; }"
    BLANK = True  # it has no content of its own, so Textual can skip drawing it


class GridFooter(Footer):
    """A `Footer` that CSS can lay out as a grid: of four columns on a phone, and one sideways."""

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
        # `Footer` sets this inline, so CSS cannot.
        self.styles.grid_size_columns = 4 if is_upright(self.app.size) else 1


class Page(Screen[None], inherit_bindings=False):
    """A screen with a title bar, a message line and a footer, around what `compose_body` yields."""

    DEFAULT_CSS = """
    Page {
        overflow: hidden hidden;
        layers: base note;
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
        &.-thumbs .panel > .option-list--option-highlighted, &.-thumbs .panel > .datatable--cursor,
        &.-thumbs .panel:focus > .option-list--option-highlighted,
        &.-thumbs .panel:focus > .datatable--cursor { text-style: bold; }
        .panel > .datatable--header, .panel:focus > .datatable--header {
            color: $muted;
            background: $paper;
            background-tint: $paper 0%;
        }
    }
    """
    BINDINGS = [
        *FOCUS_KEYS,
        Binding("p", "app.players", "Players", show=False, id="app.players"),
        Binding("escape", "back", "Back", tooltip="Back one screen", id="app.back"),
    ]
    BLANK = True
    OPENING_PAUSE = 0.0
    """A repeat, within this many seconds, of the key that opened this screen is ignored."""
    FORBIDS_PLAYER_SWAP = False
    """Set this to forbid swapping the player while this page is open."""
    TAKES_SWIPES = False
    """Set this to make a swipe over the board, on a touch screen, press an arrow key."""

    heading = var("")
    """The text on the left of the title bar."""
    status: var[Line] = var(EMPTY_LINE)
    """The text on the right of the title bar: usually who is playing."""
    caution = var("")
    """A label before the status, such as "assisted". It is only shown, and never compared."""
    is_saving = var(True)
    message: var[Line] = var(EMPTY_LINE)

    if TYPE_CHECKING:

        @property
        def app(self) -> "Tercet": ...  # type: ignore[override]

    def __init__(self, heading: str = "") -> None:
        super().__init__(classes=size_classes(self.app))
        self.set_reactive(Page.heading, heading)
        self.has_own_notice = False
        """Whether it has shown a notice that would be untrue on another page."""

    @property
    def store(self) -> Store:
        return self.app.store

    @property
    def selection_holder(self) -> Widget | None:
        """The widget with the selection, where the terminal's cursor goes."""
        return self.focused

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
        bindings = super().active_bindings
        if self.app.is_touch:  # closing the tab quits, and the footer has few buttons
            bindings = {key: it for key, it in bindings.items() if it.binding.id != "app.quit"}
        return fit_to_footer(self, bindings, as_grid=is_for_thumbs(self.app))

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

    def bookmark(self) -> Bookmark | None:
        """Return how to open this screen again, or None to come back to the screen beneath."""
        return None

    def restore(self, values: Json) -> None:
        """Take up the values of this screen's bookmark, just after its action has opened it."""

    async def finish_motion(self, event: Message) -> bool:
        """End any motion, because a key or a click has come. Return whether that used it up."""
        return False

    def say(self, words: str, style: str = "$info") -> None:
        """Put a message about a move, or about the selection, on the message line."""
        self.message = line((words, style))

    def how_to(self, action: str) -> str:
        """Return the words for running an action on this device: `Press z`, or `Tap Undo`."""
        if not self.app.is_touch:
            return f"Press {key_for(self, action)}"
        bindings = (it.binding for it in self.active_bindings.values())
        return f"Tap {next((it.description for it in bindings if it.action == action), 'More')}"

    def on_mount(self) -> None:
        self.watch(self.app, "player", self.player_changed)
        self.watch(self.app, "is_saving", self._saving_changed)
        self._room = self.app.size.width, is_upright(self.app.size)

    def on_resize(self, event: events.Resize) -> None:
        follow_window(self, event.size)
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
