"""A page of choices, and the set-up step that every game builds on it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from textual.containers import Vertical
from textual.widget import Widget

from app.games import About
from app.keys import bind
from app.match.saved import SavedGame
from app.screens.base import Help, ListPage
from app.screens.preview import Preview
from app.screens.prompt import Prompt
from app.seeds import fresh_seed
from rules.session import Session
from widgets.chrome import Drawing
from widgets.lines import BLANK, Line, clip, line, pad, wrap
from widgets.picker import Picker

_LABEL_WIDTH = 11


@dataclass
class Field:
    """A choice between `options`. With `ask`, one more can be typed in."""

    label: str
    options: list[str]
    value: str
    ask: Callable[[], Prompt] | None = None

    def take(self, value: str) -> None:
        self.options = list(dict.fromkeys([*self.options, value]))
        self.value = value


class FormPage(ListPage):
    BINDINGS = [
        bind("left", "change(-1)", "Change", "Change the choice"),
        bind("right", "change(1)", "Change", "Change the choice"),
        bind("space", "type", "Type", "Type a value"),
    ]

    def __init__(self, about: About, title: str) -> None:
        super().__init__()
        self.about = about
        self.preview = Preview()
        self.picker = Picker(self._draw_field, lambda: len(self.fields()), title=title)
        self.picker.id = "fields"
        self._details = Drawing(self._draw_details, id="details", title="About")

    def fields(self) -> Sequence[Field]:
        raise NotImplementedError

    def details(self) -> Iterable[Line]:
        """Paragraphs on the present choices."""
        raise NotImplementedError

    def changed(self) -> None:
        self.redraw()

    @property
    def field(self) -> Field:
        return self.fields()[self.picker.cursor]

    def body(self) -> Iterable[Widget]:
        yield Vertical(self.picker, self._details, id="choices")
        yield self.preview

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "type" or self.field.ask is not None

    def highlighted(self) -> None:
        self.redraw()

    def on_picker_clicked(self, click: Picker.Clicked) -> None:
        click.prevent_default()
        if click.again:
            self.action_change(1)
        self.highlighted()

    def action_change(self, by: int) -> None:
        options = self.field.options
        self.field.value = options[(options.index(self.field.value) + by) % len(options)]
        self.changed()

    async def action_type(self) -> None:
        if self.field.ask:
            await self.app.push_screen(self.field.ask())

    def _draw_field(self, index: int, width: int) -> Line:
        field = self.fields()[index]
        left, right = ("‹ ", " ›") if len(field.options) > 1 and field is self.field else ("  ", "")
        value = clip(field.value, width - _LABEL_WIDTH - 4)
        return line(
            (pad(field.label, _LABEL_WIDTH), "muted"),
            (left, "prompt"),
            (value, "bold"),
            (right, "prompt"),
        )

    def _draw_details(self, width: int, height: int) -> list[Line]:
        details = [row for paragraph in self.details() for row in wrap(paragraph, width)]
        return [*details, BLANK, *self.help().digest(width, height - len(details) - 1)]


class SetupPage(FormPage):
    """The preview shows the very game that Enter starts."""

    BINDINGS = [bind("enter", "choose", "Start", "Start the game")]

    def __init__(self, about: About) -> None:
        super().__init__(about, "New game")
        self.heading = about.game.title
        self.seed = fresh_seed()

    def setup(self) -> Any:
        raise NotImplementedError

    def help(self) -> Help:
        return self.about.help

    def changed(self) -> None:
        session = Session(self.about.game, self.setup())
        self.preview.show(self.about, self.about.frame_of(session, self.store))
        super().changed()

    def come_back(self) -> None:
        self.changed()

    async def action_choose(self) -> None:
        await self.tercet.open(
            SavedGame(self.store, Session(self.about.game, self.setup())), replacing=1
        )
