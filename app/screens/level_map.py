"""The campaign's map: a row of levels for each chapter, with the player's stars."""

from itertools import groupby

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.coordinate import Coordinate
from textual.reactive import var
from textual.widgets import DataTable, Static

from app.games.ball.campaign import Level, all_levels
from app.screens.page import Bookmark, Page, titled
from app.screens.plugin import Help
from app.screens.preview import Preview, Previewed
from app.store import Store
from rules.ball import GAME
from rules.game import Json
from widgets.frame import Frame
from widgets.text import Line, content, line, stars, text

_CELL_WIDTH = 6
_SELECT = Binding.Group("Select", compact=True)
_HELPED = line(("✓", "$gain"), ("☆☆", "$faint"))


def progress(level: Level, store: Store) -> Line:
    """Return a level's stars, or a tick if it was solved without earning any."""
    earned = level.stars_earned(store)
    return _HELPED if not earned and level.is_solved(store) else stars(earned)


def level_details(level: Level, store: Store) -> list[Line]:
    """Return three lines: the level's name and stars, its best result, and its chapter's idea."""
    marks = progress(level, store)
    return [
        line(
            (f"{level.name} ", "bold"), *marks, " solved, without stars" if marks is _HELPED else ""
        ),
        line((f"{level.title}: best {level.best}, par {level.par}", "$info")),
        line((level.idea, "$muted")),
    ]


class LevelMapScreen(Page):
    DEFAULT_CSS = """
    LevelMapScreen {
        #levels { width: 72; max-width: 100%; }
        #map { width: 100%; height: auto; max-height: 15; }
        #level { padding: 0 1; }
        &.-narrow Preview, &.-slim Preview { display: none; }
    }
    """
    AUTO_FOCUS = "DataTable"
    BINDINGS = [
        Binding("left", "step(-1)", "The level before", group=_SELECT, priority=True),
        Binding("right", "step(1)", "The next level", group=_SELECT, priority=True),
        Binding("enter", "play", "Play", tooltip="Play this level", priority=True),
    ]

    level: var[Level] = var(lambda: all_levels()[0], init=False)
    """The level under the cursor."""
    stars: var[dict[Level, int]] = var(dict, init=False, always_update=True)
    previewed: var[Previewed | None] = var(None)

    def __init__(self, level: Level) -> None:
        super().__init__("Ball Collision · levels")
        self.set_reactive(LevelMapScreen.level, level)
        runs = groupby(all_levels(), lambda level: (level.campaign, level.chapter))
        self._chapters = [list(run) for _, run in runs]

    def compose_body(self) -> ComposeResult:
        table = DataTable[Text](
            id="map", show_header=False, cell_padding=0, cursor_foreground_priority="renderable"
        )
        with Vertical(id="levels"):
            yield titled(table, "Levels")
            yield titled(Static(id="level"), "Level")
        yield Preview().data_bind(LevelMapScreen.previewed)

    def help(self) -> Help:
        meanings = "finished with points", "the best score", "the best score in par"
        legend = [(stars(count), meaning) for count, meaning in enumerate(meanings, 1)]
        rules = [
            "Every level is open from the start.",
            "A fall, an assisted game or practice earns no stars.",
            "A trick shot earns stars only with its best score.",
        ]
        legend.append((_HELPED, "solved with help, or in practice"))
        return Help("Levels", "Earn three stars on each of the levels.", rules, legend)

    def bookmark(self) -> Bookmark:
        return Bookmark("level_map", {"level": all_levels().index(self.level)})

    def restore(self, values: Json) -> None:
        self.level = all_levels()[values["level"]]

    def on_mount(self) -> None:
        for _ in range(max(map(len, self._chapters))):
            self._map.add_column("", width=_CELL_WIDTH)
        for first, *_ in self._chapters:
            colour = self.app.theme_variables["mystery" if first.setup.hand else "info"]
            blanks = [Text()] * len(self._map.columns)
            self._map.add_row(*blanks, label=Text(f"{first.chapter} ", colour))

    def on_screen_resume(self) -> None:
        if self.is_active:
            self.stars = {level: level.stars_earned(self.store) for level in all_levels()}

    def watch_stars(self, stars: dict[Level, int]) -> None:
        colours = self.app.theme_variables
        for row, chapter in enumerate(self._chapters):
            for column, level in enumerate(chapter):
                marks = [(it, colours[style[1:]]) for it, style in progress(level, self.store)]
                cell = Text.assemble(f"{level.number:>2}", *marks, " ")
                self._map.update_cell_at(Coordinate(row, column), cell)
        self._map.border_subtitle = text(f"{sum(stars.values())} of {3 * len(stars)} stars")
        self.mutate_reactive(LevelMapScreen.level)  # refresh the details, which show stars

    def watch_level(self, level: Level) -> None:
        row = next(index for index, chapter in enumerate(self._chapters) if level in chapter)
        self._map.cursor_coordinate = Coordinate(row, self._chapters[row].index(level))
        self.query_one("#level", Static).update(content(*level_details(level, self.store)))
        game = self.app.games[GAME.key]
        self.previewed = Previewed(game, Frame(GAME.start(level.setup)), level.name)

    def action_step(self, by: int) -> None:
        self.level = all_levels()[(all_levels().index(self.level) + by) % len(all_levels())]

    @on(DataTable.CellHighlighted)
    def _cell_highlighted(self) -> None:
        """Select the level under the cursor, or the row's last level if the cell is empty."""
        if self.stars:  # the table starts with its first cell highlighted
            chapter = self._chapters[self._map.cursor_row]
            self.level = chapter[min(self._map.cursor_column, len(chapter) - 1)]
            self._map.move_cursor(column=chapter.index(self.level))

    @on(DataTable.CellSelected)
    async def action_play(self) -> None:
        await self.app.start(GAME, self.level.setup)

    @property
    def _map(self) -> DataTable[Text]:
        return self.query_one(DataTable)
