"""A page of choices, and the set-up step that every game builds on it."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Select, Static
from textual.widgets._select import SelectCurrent

from app.keyboard.bindings import bind
from app.screens.dialogs import KeyButton
from app.screens.page import Backing, Page, titled
from app.screens.plugin import Help
from app.screens.preview import Preview
from app.seeds import fresh_seed
from rules.session import Session
from widgets.text import BLANK, Line, content, line, spread, text

_OTHER = "\0"  # no typed value can be this


@dataclass(eq=False)
class Field:
    """A choice between `options`. With `ask`, a dialog can supply one more."""

    label: str
    options: list[str]
    value: str
    ask: Callable[[], Screen[str]] | None = None

    def take(self, value: str) -> None:
        if value not in self.options:
            self.options = [*self.options, value]
        self.value = value


class _Current(SelectCurrent):
    """The closed part of a `Select`, in one widget. Its usual four make a form slow to open."""

    def compose(self) -> ComposeResult:
        return ()

    def update(self, label: object) -> None:
        self.placeholder = str(label)
        self.refresh()

    def render(self) -> Content:
        style = "underline" if self.query_ancestor(Choice).has_focus else ""
        value, arrow = line((self.placeholder, style)), line((" ▼", "$muted"))
        return content(spread(value, arrow, self.size.width))


class Choice(Select[str], inherit_bindings=False):
    """A `Select` that leaves the arrows and Enter to its form."""

    def __init__(self, field: Field) -> None:
        self.field, self._offered = field, field.options
        # Made compact in the stylesheet: `compact=True` would style each one three times over.
        super().__init__(self._listed(), value=field.value, allow_blank=False, type_to_search=False)

    def compose(self) -> ComposeResult:
        _, overlay = super().compose()
        yield from (_Current(""), overlay)

    def follow_field(self) -> None:
        if self.value != self.field.value or self._offered != self.field.options:
            self._offered = self.field.options
            with self.prevent(Select.Changed):
                self.set_options(self._listed())
                self.value = self.field.value

    def _listed(self) -> list[tuple[Any, str]]:
        options = [(text(option), option) for option in self.field.options]
        return [*options, (text(("other…", "$info")), _OTHER)] if self.field.ask else options


class FormPage(Page):
    AUTO_FOCUS = "Choice"
    BLANK = True  # the panels and the preview cover it
    BUTTON = ("Start", "screen.start")
    BINDINGS = [
        bind("left", "change(-1)", "Change", "Change the choice"),
        bind("right", "change(1)", "Change", "Change the choice"),
        bind("up", "app.focus_previous", "Select", "Move the cursor"),
        bind("down", "app.focus_next", "Select", "Move the cursor"),
        bind("space", "choose", "", "List the choices, or type one"),
    ]

    def __init__(self, game_key: str, title: str) -> None:
        super().__init__()
        self.game = self.shell.games[game_key]
        self.preview = Preview(self.game)
        self._title = title
        self._details = Static()

    def fields(self) -> Sequence[Field]:
        """Those to show now. A field may decide which ones follow it."""
        raise NotImplementedError

    def details(self) -> Iterable[Line]:
        """Paragraphs on the present choices."""
        raise NotImplementedError

    def show_choices(self) -> None:
        self._details.update(content(*self.details(), BLANK, line((self.help().goal, "$info"))))

    @property
    def field(self) -> Field:
        """The one with the cursor."""
        return self.focused.field if isinstance(self.focused, Choice) else self.fields()[0]

    @property
    def focus_chain(self) -> list[Widget]:
        # Textual goes by place, and a row that the last key brought may not have one yet.
        return sorted(super().focus_chain, key=list(self.query("*")).index)

    def compose_body(self) -> Iterable[Widget]:
        fields = self.fields()
        self._labels = Static(_labels(fields), id="labels")
        self._form = Vertical(self._labels, *map(Choice, fields), id="fields")
        form = Vertical(self._form, KeyButton("Enter", *self.BUTTON), id="form")
        details = VerticalScroll(self._details, id="details", can_focus=False)
        yield Backing(titled(form, self._title), titled(details, "About"), id="choices")
        yield self.preview

    def reload(self) -> None:
        self.show_choices()

    def on_descendant_focus(self) -> None:
        if isinstance(self.focused, Choice):
            self.show_choices()

    async def action_change(self, by: int) -> None:
        field, options = self.field, self.field.options
        await self.choose(field, options[(options.index(field.value) + by) % len(options)])

    async def action_choose(self) -> None:
        if self.field.ask:
            await self.ask(self.field)
        elif isinstance(self.focused, Choice):
            self.focused.action_show_overlay()

    async def ask(self, field: Field) -> None:
        async def answered(value: str | None) -> None:
            await self.choose(field, value or field.value)

        if field.ask:
            await self.app.push_screen(field.ask(), answered)

    async def choose(self, field: Field, value: str) -> None:
        field.take(value)
        wanted, shown = self.fields(), list(self._form.query(Choice))
        kept = 0
        while kept < min(len(wanted), len(shown)) and shown[kept].field is wanted[kept]:
            shown[kept].follow_field()
            kept += 1
        async with self._form.batch():
            await self._form.remove_children(shown[kept:])
            await self._form.mount_all(map(Choice, wanted[kept:]))
            self._labels.update(_labels(wanted))
        self.show_choices()
        self.update_bars()

    @on(Select.Changed)
    async def _selected(self, event: Select.Changed) -> None:
        choice = event.select
        if isinstance(choice, Choice) and event.value == choice.value != choice.field.value:
            if event.value == _OTHER:
                await self.ask(choice.field)
            else:
                await self.choose(choice.field, str(event.value))


class SetupPage(FormPage):
    """The preview shows the very game that Enter starts."""

    BINDINGS = [bind("enter", "start", "Start", "Start the game")]

    def __init__(self, game_key: str) -> None:
        super().__init__(game_key, "New game")
        self.heading = self.game.rules.title
        self.seed = fresh_seed()
        self._remembered: Sequence[Field] = ()

    def setup(self) -> Any:
        raise NotImplementedError

    def remember(self, *fields: Field) -> None:
        """These start as the player last left them."""
        self._remembered = fields
        with suppress(ValueError, AttributeError):
            last = self.store.setup_choices.get(self.game.key)
            for field in fields:
                value = last.get(field.label)
                if value and (value in field.options or field.ask):
                    field.take(value)

    def help(self) -> Help:
        return self.game.help

    def show_choices(self) -> None:
        super().show_choices()
        session = Session(self.game.rules, self.setup())
        frame = self.game.frame_of(session, self.player)
        self.preview.show(self.game, frame, self.game.board_title(session.setup))

    def keep_choices(self) -> None:
        chosen = {field.label: field.value for field in self._remembered}
        self.store.setup_choices.keep(self.game.key, chosen)

    async def action_start(self, script: str = "") -> None:
        self.keep_choices()
        await self.shell.start(self.game.rules, self.setup(), replacing=1, script=script)


def _labels(fields: Iterable[Field]) -> Content:
    return content(*(line(field.label) for field in fields))
