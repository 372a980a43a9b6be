"""The base class for a page with a list of rows to choose from, and a preview of each."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.reactive import var
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from app.play.saved import SavedGame
from app.play.spec import AnySpec
from app.screens.page import Page
from app.screens.preview import Choices, Preview, Previewed
from app.screens.ui import ui_of
from rules.game import TercetError
from rules.session import Session
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import content, spread, width_of
from widgets.thumbs import is_upright, row_lines


class Row(NamedTuple):
    """A row of a list. It runs `action`, or opens a stored game, or is a heading."""

    label: Line
    game: AnySpec | None = None
    action: str = ""
    game_id: int = 0  # the stored game to open
    note: str = ""  # shown on the message line while the row is highlighted
    remark: Line = EMPTY_LINE  # shown at the row's right edge
    setup: Any = None  # previewed in place of the game's sample
    key: str = ""  # shown before the label, where there is a keyboard

    def line(self, width: int, *, with_key: bool) -> Line:
        """Return the row's text. The remark is left out if the label needs its room."""
        label = line((self.key, "bold $prompt")) * (with_key and bool(self.key)) + self.label
        has_room = width_of(label + self.remark) < width  # with a space between them
        return spread(label, self.remark, width) if self.remark and has_room else label

    @property
    def is_heading(self) -> bool:
        return not (self.action or self.game_id)


class ListPage(Page):
    """A subclass implements `compose_choices` and `read_rows`."""

    DEFAULT_CSS = "ListPage.-phone #body { layout: vertical; }"
    AUTO_FOCUS = "OptionList"

    rows: var[tuple[Row, ...]] = var((), init=False)
    previewed: var[Previewed | None] = var(None)
    highlighted: var[Row | None] = var(None, init=False)

    def compose_body(self) -> ComposeResult:
        with Choices(id="choices"):
            yield from self.compose_choices()
        yield Preview().data_bind(ListPage.previewed)

    def compose_choices(self) -> ComposeResult:
        """Yield the widgets of the left column, of which one is an `OptionList`."""
        raise NotImplementedError

    def read_rows(self) -> Iterable[Row]:
        """Return the rows for the current player and date, from the top."""
        raise NotImplementedError

    @property
    def highlighted_game(self) -> AnySpec:
        """The highlighted row's game, or the first game if the row has none."""
        return (self.highlighted and self.highlighted.game) or next(iter(self.app.games.values()))

    def on_mount(self) -> None:
        self.watch(self.app, "today", self.follow_store, init=False)

    def on_screen_resume(self) -> None:
        if self.is_active:  # games may have been played meanwhile, here or in another window
            self.follow_store()

    def on_resize(self, event: events.Resize) -> None:
        self.watch_rows(self.rows)

    def player_changed(self) -> None:
        super().player_changed()
        self.follow_store()

    def follow_store(self) -> None:
        """Set `rows` from the store, which sends no events of its own."""
        self.rows = tuple(self.read_rows())

    def watch_rows(self, rows: tuple[Row, ...]) -> None:
        listed, window = self.query_one(OptionList), self.app.size
        width = (window.width if is_upright(window) else 31 if window.width < 104 else 40) - 5
        gap = [EMPTY_LINE] * (row_lines(self.app) - 1)
        cursor = min(listed.highlighted or 0, len(rows) - 1)
        listed.set_options(
            Option(
                content(
                    row.line(width, with_key=not self.app.is_touch),
                    *(() if row.is_heading else gap),
                ),
                disabled=row.is_heading,
            )
            for row in rows
        )
        listed.highlighted = cursor = 0 if rows[cursor].is_heading else cursor
        self.set_reactive(ListPage.highlighted, rows[cursor])
        self.mutate_reactive(ListPage.highlighted)  # the same row's game may have moved on

    async def _preview_game_of(self, row: Row) -> None:
        ui = ui_of(self.highlighted_game)
        try:
            saved = self._game_of(row)
            frame = ui.frame_of(saved.session, saved.player_name)
        except TercetError as error:
            frame = ui.sample()
            self.say(str(error), "$loss")
        if row == self.highlighted:
            self.previewed = Previewed(ui, frame)

    def watch_highlighted(self, row: Row) -> None:
        ui = ui_of(self.highlighted_game)
        self.say(row.note, "$muted")
        if row.game_id:
            self.run_worker(self._preview_game_of(row))
        elif row.setup:
            frame = ui.frame_of(Session(ui.game.rules, row.setup), self.player)
            self.previewed = Previewed(ui, frame, ui.board_title(row.setup))
        else:
            self.previewed = Previewed(ui, ui.sample())

    @on(OptionList.OptionHighlighted)
    def _row_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.highlighted = self.rows[event.option_list.highlighted or 0]

    @on(OptionList.OptionSelected)
    async def _row_chosen(self, event: OptionList.OptionSelected) -> None:
        row = self.rows[event.option_index]
        if row.game_id:
            await self.app.go_to(partial(self._game_of, row))
        else:
            await self.run_action(row.action)

    def _game_of(self, row: Row) -> SavedGame:
        return self.app.opener.saved((row.game or self.highlighted_game).key, row.game_id)
