"""What every screen has: a note when the window is too small, and on a page, the bars."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from app.keys import bind, footer_hints
from widgets.canvas import Canvas
from widgets.chrome import Backing, Drawing, KeyBar, Message
from widgets.lines import Line, centre, line, spread, wrap
from widgets.picker import Picker

if TYPE_CHECKING:
    from app.store import Store
    from app.tercet import Tercet

_LEAST_SIZE = (60, 18)


class Help(NamedTuple):
    title: str
    goal: str
    rules: Sequence[str] = ()
    legend: Sequence[tuple[Line, str]] = ()

    def digest(self, width: int, height: int) -> list[Line]:
        """The goal, and then as many whole rules as there is room for."""
        rows: list[Line] = []
        for text, ink in ((self.goal, "info"), *((rule, "muted") for rule in self.rules)):
            paragraph = wrap(line((text, ink)), width)
            if len(rows) + len(paragraph) > height:
                break
            rows += [*paragraph, ()]
        return rows


class TercetScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (104, "-medium"), (150, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]

    @property
    def tercet(self) -> "Tercet":
        return cast("Tercet", self.app)

    @property
    def store(self) -> "Store":
        return self.tercet.store

    def in_background(self, work: Callable[[], Awaitable[None]], group: str = "default") -> None:
        """Run `work` until it ends, its group is cancelled, or this screen closes."""
        self.run_worker(cast(Any, work), group=group)

    def redraw(self) -> None:
        for canvas in self.query(Canvas):
            canvas.redraw()

    def on_resize(self, event: events.Resize) -> None:
        small = is_too_small(event.size)
        if notes := self.query("#too-small"):
            notes.first().display = small
        elif small:
            self.mount(Drawing(_too_small, id="too-small"))


def is_too_small(window: Size) -> bool:
    return window.width < _LEAST_SIZE[0] or window.height < _LEAST_SIZE[1]


def _too_small(width: int, height: int) -> list[Line]:
    note = line(("Too small. ", "bold prompt"), "Needs {}x{}.".format(*_LEAST_SIZE))
    rows = [centre(row, width) for row in wrap(note, width)]
    return [()] * ((height - len(rows)) // 2) + rows


class Page(TercetScreen):
    """A full screen. Subclasses fill the space between the bars with `body`."""

    HEADING = ""
    BINDINGS = [
        bind("escape", "back", "Back", "Back one screen", "app.back"),
        bind("p", "players", "", "Swap the player", "app.players"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.heading = self.HEADING
        self.title_bar = Drawing(self._draw_title, id="title")
        self.message = Message()
        self.key_bar = KeyBar(lambda: footer_hints(self))

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield (Backing if self.BLANK else Container)(*self.body(), id="body")
        yield from self.below()
        yield self.message
        yield self.key_bar

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def below(self) -> Iterable[Widget]:
        return ()

    def help(self) -> Help:
        raise NotImplementedError

    def corner(self) -> Line:
        """The right of the title bar."""
        return line((self.store.players.current.name, "bold"))

    def say(self, text: str, ink: str = "info") -> None:
        self.message.show(line((text, ink)))

    def on_screen_resume(self) -> None:
        if self.is_active:
            self.come_back()
            self.redraw()
            self.tell_notices()

    def come_back(self) -> None:
        """Catch up with whatever other screens changed. Also called on first being shown."""

    def tell_notices(self) -> None:
        if notices := self.store.database.notices:
            self.say(" ".join(notices), "prompt")
            self.call_after_refresh(self._forget_notices)

    def action_back(self) -> None:
        if len(self.app.screen_stack) > 1:
            self.app.pop_screen()

    async def action_players(self) -> None:
        from app.screens.players import PlayersScreen

        await self.app.push_screen(PlayersScreen())

    def _forget_notices(self) -> None:
        if self.is_active:  # or a game opened over this page, and has yet to show them
            self.store.database.notices.clear()

    def _draw_title(self, width: int, height: int) -> list[Line]:
        heading = f" · {self.heading}" * bool(self.heading)
        warning = line(("not saving  ", "bold loss")) if self.store.database.problem else ()
        right = (*warning, *self.corner(), (" ", ""))
        return [spread(line((" Tercet", "bold info"), (heading, "bold")), right, width)]


class ListPage(Page):
    """A page built round a `Picker`, which the arrows and the mouse move."""

    BINDINGS = [
        bind("up", "move(-1)", "Select", "Move the cursor"),
        bind("down", "move(1)", "Select", "Move the cursor"),
        bind("pageup", "move(-10)", "", "Move by ten"),
        bind("pagedown", "move(10)", "", "Move by ten"),
    ]
    picker: Picker

    def highlighted(self) -> None:
        """The cursor has moved."""

    async def action_choose(self) -> None:
        raise NotImplementedError

    def action_move(self, by: int) -> None:
        self.picker.move(by)
        self.highlighted()

    def on_picker_clicked(self, click: Picker.Clicked) -> None:
        self.highlighted()
        if click.again:
            self.app.simulate_key("enter")
