"""The base class for a form: a column of choices, a description, and a preview of a board."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Select, Static

from app.screens.buttons import KeyButton
from app.screens.page import Page, titled
from app.screens.preview import Choices, Preview, Previewed
from widgets.fields import FieldList, Row
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import content

_CHANGE = Binding.Group("Change", compact=True)
_SELECT = Binding.Group("Select", compact=True)


class Field(NamedTuple):
    """One choice on a form."""

    name: str  # its key in `FormPage.choices`, and in the store if it is remembered
    label: str
    options: Mapping[str, str]  # a label for each value
    default: str = ""  # the first option, if this is empty
    ask: Callable[[], Screen[str]] | None = None  # makes a dialog for a value not in `options`


def same_labels(values: Iterable[str]) -> dict[str, str]:
    """Return options whose labels are the values themselves."""
    return {value: value for value in values}


class FormPage(Page):
    """A form. A subclass lists its `fields`, and reads their values with `chosen`."""

    DEFAULT_CSS = """
    FormPage {
        #form { height: auto; padding: 0 1; }
        &.-phone #body { layout: vertical; }
    }
    """
    AUTO_FOCUS = "Select"
    # These have priority, or the focused `Select` would take the keys to open its list.
    BINDINGS = [
        Binding("left", "change(-1)", "Change the choice", group=_CHANGE, priority=True),
        Binding("right", "change(1)", "Change the choice", group=_CHANGE, priority=True),
        Binding("up", "move_cursor(-1)", "Move the cursor", group=_SELECT, priority=True),
        Binding("down", "move_cursor(1)", "Move the cursor", group=_SELECT, priority=True),
        Binding("space", "choose", "List the choices, or type one", show=False, priority=True),
    ]
    FORM_TITLE = ""
    BUTTON_LABEL = ""
    """The label of the button that runs `action_accept`, as Enter does."""

    choices: var[Mapping[str, str]] = var(dict, init=False, always_update=True)
    """The value picked in each field, by the field's name. A field not in it has its default."""
    previewed: var[Previewed | None] = var(None)
    focused_field = var("", init=False)
    """The name of the field that has the cursor."""

    def __init__(self, heading: str) -> None:
        super().__init__(heading)
        self._typed: dict[str, dict[str, str]] = {}  # values from dialogs, kept as extra options
        self._was_covered = False

    # What a subclass supplies

    def fields(self) -> Sequence[Field]:
        """Return every field that the form can show."""
        raise NotImplementedError

    def shown_fields(self) -> Sequence[str]:
        """Return the names of the fields to show now. One choice may decide which follow it."""
        return [field.name for field in self.fields()]

    def details(self) -> Iterable[Line]:
        """Return the paragraphs that describe the current choices, for the About panel."""
        return ()

    def preview(self) -> Previewed:
        """Return the board to show for the current choices."""
        raise NotImplementedError

    async def action_accept(self) -> None:
        """Act on the choices. Enter and the form's button run this."""
        raise NotImplementedError

    # Reading and setting choices

    def chosen(self, name: str) -> str:
        """Return the value of a field."""
        field, value = self._field(name), self.choices.get(name, "")
        if value in field.options or (value and field.ask):
            return value
        return field.default or next(iter(field.options))

    def choose(self, name: str, value: str) -> None:
        """Set the value of a field."""
        self.choices = {**self.choices, name: value}

    async def ask_for(self, name: str) -> None:
        """Open a field's `ask` dialog, and set the field to its result."""
        if ask := self._field(name).ask:
            await self.app.ask(ask(), lambda value: self.choose(name, value))

    # Showing the form

    def compose_body(self) -> ComposeResult:
        with Choices(id="choices"):
            with titled(Vertical(id="form"), self.FORM_TITLE):
                yield FieldList(self._rows())
                yield KeyButton("Enter", self.BUTTON_LABEL, "screen.accept")
            with titled(VerticalScroll(id="details", can_focus=False), "About"):
                yield Static(id="about")
        yield Preview().data_bind(FormPage.previewed)

    def on_mount(self) -> None:
        self.set_reactive(FormPage.focused_field, self.shown_fields()[0])
        self.follow_choices()

    def on_screen_suspend(self) -> None:
        self._was_covered = True

    def on_screen_resume(self) -> None:
        # A screen above may have changed the player, the stars or the boards.
        if self.is_active and self._was_covered:
            self.follow_choices()

    def watch_choices(self) -> None:
        self.follow_choices()

    def watch_focused_field(self) -> None:
        self._show_details()

    def follow_choices(self) -> None:
        """Update the rows, preview and details. Call it when anything they depend on changes."""
        self.query_one(FieldList).rows = self._rows()
        self.previewed = self.preview()
        self._show_details()

    def on_descendant_focus(self) -> None:
        if isinstance(self.focused, Select):
            self.focused_field = str(self.focused.name)

    @property
    def focus_chain(self) -> list[Widget]:
        # Use DOM order. Textual sorts by screen position, which a newly mounted row may not have.
        return sorted(super().focus_chain, key=list(self.query("*")).index)

    # Keys and clicks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("change", "move_cursor", "choose", "accept"):
            # An open `Select` needs these keys for its list.
            return not any(select.expanded for select in self.query(Select))
        return True

    def action_change(self, by: int) -> None:
        row = self._focused_row()
        values = list(row.options)
        self.choose(row.name, values[(values.index(row.value) + by) % len(values)])

    def action_move_cursor(self, by: int) -> None:
        (self.focus_next if by > 0 else self.focus_previous)()

    async def action_choose(self) -> None:
        if (row := self._focused_row()).has_other:
            await self.ask_for(row.name)
        elif isinstance(self.focused, Select):
            self.focused.action_show_overlay()

    @on(FieldList.Chosen)
    def _picked(self, event: FieldList.Chosen) -> None:
        self.choose(event.name, event.value)

    @on(FieldList.OtherChosen)
    async def _picked_other(self, event: FieldList.OtherChosen) -> None:
        await self.ask_for(event.name)

    def _field(self, name: str) -> Field:
        return next(field for field in self.fields() if field.name == name)

    def _focused_row(self) -> Row:
        """Return the row that has the cursor, or the first if the button has it."""
        rows, name = self._rows(), self.focused and self.focused.name
        return next((row for row in rows if row.name == name), rows[0])

    def _rows(self) -> tuple[Row, ...]:
        rows = []
        for field in map(self._field, self.shown_fields()):
            value, typed = self.chosen(field.name), self._typed.setdefault(field.name, {})
            if value not in field.options:
                typed[value] = value
            options = {**field.options, **typed}
            rows.append(Row(field.name, field.label, options, value, field.ask is not None))
        return tuple(rows)

    def _show_details(self) -> None:
        about = content(*self.details(), EMPTY_LINE, line((self.help().goal, "$info")))
        self.query_one("#about", Static).update(about)
