"""A campaign's map: a row of levels for each chapter, with the player's stars."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.coordinate import Coordinate
from textual.reactive import var
from textual.widgets import DataTable, Static

from app.help import Help
from app.progress.levels import Level
from app.screens.page import Bookmark, Page, titled
from app.screens.preview import Preview, Previewed
from app.screens.ui import ui_of
from app.store import Store
from rules.game import Json
from rules.session import Session
from widgets.lines import Line, line, stars
from widgets.text import content, text
from widgets.thumbs import is_upright, row_lines

_CELL_WIDTH = 6
_HELPED = "solved with help"
_SELECT = Binding.Group("Select", compact=True)


def level_details(level: Level, store: Store) -> list[Line]:
    """Return three lines: the level's name and stars, its goal, and its chapter's idea."""
    is_helped = level.is_solved(store) and not level.stars_earned(store)
    return [
        line((f"{level.name} ", "bold"), *level.marks(store), f" {_HELPED}" if is_helped else ""),
        line((f"{level.title}: {level.goal}", "$info")),
        line((level.idea, "$muted")),
    ]


class LevelMapScreen(Page):
    """Shows `levels` of the game with that `key`, with the cursor on `level`.

    `opened_by` is the action that opens this map from the screen beneath.
    """

    DEFAULT_CSS = """
    LevelMapScreen {
        #body { layout: grid; grid-size: 2; grid-columns: 73 1fr; grid-rows: auto 1fr; }
        #map { height: auto; max-height: 70vh; }
        #level { padding: 0 1; }
        Preview { row-span: 2; }
        /* Too narrow for the preview beside the map, so it goes under it. */
        &.-narrow #body, &.-slim #body { grid-columns: 1fr; }
        &.-narrow #map, &.-slim #map { column-span: 2; max-height: 55vh; }
        &.-narrow Preview, &.-slim Preview { row-span: 1; }
        &.-phone #body { grid-size: 1; grid-rows: auto 1fr 6; }
        &.-phone #body #map { max-height: 18; column-span: 1; }
    }
    """
    AUTO_FOCUS = "DataTable"
    BINDINGS = [
        Binding("left", "step(-1)", "The level before", group=_SELECT, priority=True),
        Binding("right", "step(1)", "The next level", group=_SELECT, priority=True),
        Binding("enter", "play", "Play", tooltip="Play this level", priority=True),
    ]

    index = var(0, init=False)
    """The index of the level under the cursor."""
    stars: var[list[int]] = var(list, init=False, always_update=True)
    previewed: var[Previewed | None] = var(None)

    def __init__(
        self,
        key: str,
        levels: Sequence[Level],
        level: Level,
        *,
        help: Help,
        opened_by: str,
    ) -> None:
        self._game, self._levels = self.app.games[key], levels
        super().__init__(f"{self._game.rules.title} · {help.title}")
        self.set_reactive(LevelMapScreen.index, levels.index(level))
        self._help, self._opened_by = help, opened_by
        self._is_playing_unsolved = self._is_upright = False
        self._chapters = [list(run) for _, run in groupby(levels, lambda level: level.chapter)]

    def compose_body(self) -> ComposeResult:
        table = DataTable[Text](
            id="map", show_header=False, cell_padding=0, cursor_foreground_priority="renderable"
        )
        yield titled(table, self._help.title)
        yield Preview().data_bind(LevelMapScreen.previewed)
        yield titled(Static(id="level"), "Selected")

    def help(self) -> Help:
        legend = [*self._help.legend, (stars(0, 1, is_solved=True), _HELPED)]
        return self._help._replace(legend=legend)

    def bookmark(self) -> Bookmark:
        return Bookmark(self._opened_by, {"level": self.index})

    def restore(self, values: Json) -> None:
        self.index = values["level"]

    def on_mount(self) -> None:
        self._lay_out()

    def on_resize(self, event: events.Resize) -> None:
        if is_upright(self.app.size) != self._is_upright:
            self._lay_out()

    def _lay_out(self) -> None:
        """Make the table. A phone has no room for the chapters' titles, and needs taller rows."""
        self._is_upright, columns = is_upright(self.app.size), max(map(len, self._chapters))
        width = min(7, (self.app.size.width - 3) // columns) if self._is_upright else _CELL_WIDTH
        self.set_reactive(LevelMapScreen.stars, [])
        self._map.clear(columns=True)
        for _ in range(columns):
            self._map.add_column("", width=width)
        colours, campaigns = self.app.theme_variables, 0
        for first, *_ in self._chapters:
            campaigns += first.number == 1  # a second campaign has another colour
            title = Text(f"{first.chapter} ", colours["info" if campaigns == 1 else "mystery"])
            label = None if self._is_upright else title
            self._map.add_row(*[Text()] * columns, label=label, height=row_lines(self.app))
        self.stars = [level.stars_earned(self.store) for level in self._levels]

    def on_screen_resume(self) -> None:
        if not self.is_active:
            return
        if self._is_playing_unsolved:  # move on past the levels that were solved meanwhile
            ahead = range(self.index, len(self._levels))
            unsolved = (at for at in ahead if not self._levels[at].is_solved(self.store))
            self._is_playing_unsolved, self.index = False, next(unsolved, self.index)
        self.stars = [level.stars_earned(self.store) for level in self._levels]

    def watch_stars(self, stars: list[int]) -> None:
        colours = self.app.theme_variables
        for row, chapter in enumerate(self._chapters):
            for column, level in enumerate(chapter):
                marks = [(it, colours[style[1:]]) for it, style in level.marks(self.store)]
                number = f"{level.number:>2}" + "\n" * self._is_upright
                cell = Text.assemble(number, *marks, " ")
                self._map.update_cell_at(Coordinate(row, column), cell)
        most = sum(level.most_stars for level in self._levels)
        self._map.border_subtitle = text(f"{sum(stars)} of {most} stars")
        self.mutate_reactive(LevelMapScreen.index)  # refresh the details, which show stars

    def watch_index(self, index: int) -> None:
        level = self._levels[index]
        row = next(row for row, chapter in enumerate(self._chapters) if level in chapter)
        self._map.cursor_coordinate = Coordinate(row, self._chapters[row].index(level))
        self.query_one("#level", Static).update(content(*level_details(level, self.store)))
        ui = ui_of(self._game)
        frame = ui.frame_of(Session(self._game.rules, level.setup), self.player)
        self.previewed = Previewed(ui, frame, level.name)

    def action_step(self, by: int) -> None:
        self.index = (self.index + by) % len(self._levels)

    @on(DataTable.CellHighlighted)
    def _cell_highlighted(self) -> None:
        """Select the level under the cursor, or the row's last level if the cell is empty."""
        if self.stars:  # the table starts with its first cell highlighted
            chapter = self._chapters[self._map.cursor_row]
            column = min(self._map.cursor_column, len(chapter) - 1)
            self.index = self._levels.index(chapter[column])
            self._map.move_cursor(column=column)

    @on(DataTable.CellSelected)
    async def action_play(self) -> None:
        level = self._levels[self.index]
        self._is_playing_unsolved = not level.is_solved(self.store)
        await self.app.go_to(partial(self.app.opener.level, self._game.key, level.setup))

    @property
    def _map(self) -> DataTable[Text]:
        return self.query_one(DataTable)
