"""The campaign's map: a row of levels for each chapter, with the player's stars."""

from collections.abc import Iterable
from itertools import groupby

from rich.text import Text
from textual import on
from textual.containers import Vertical
from textual.coordinate import Coordinate
from textual.widget import Widget
from textual.widgets import DataTable, Static

from app.games.ball.campaign import Level, all_levels
from app.keyboard.bindings import bind
from app.screens.page import Page, titled
from app.screens.plugin import Help
from app.screens.preview import Preview
from app.store import Store
from rules.ball import GAME
from widgets.frame import Frame
from widgets.text import Line, content, line, stars

_CELL_WIDTH = 6
_HELPED = line(("✓", "$gain"), ("☆☆", "$faint"))


def progress(level: Level, store: Store) -> Line:
    earned = level.stars_earned(store)
    return _HELPED if not earned and level.is_solved(store) else stars(earned)


def level_details(level: Level, store: Store) -> list[Line]:
    marks = progress(level, store)
    return [
        line(
            (f"{level.name} ", "bold"), *marks, " solved, without stars" if marks is _HELPED else ""
        ),
        line((f"{level.title}: best {level.best}, par {level.par}", "$info")),
        line((level.idea, "$muted")),
    ]


class LevelMapScreen(Page):
    HEADING = "Ball Collision · levels"
    AUTO_FOCUS = "DataTable"
    BINDINGS = [
        bind("left", "step(-1)", "Select", "The level before", priority=True),
        bind("right", "step(1)", "Select", "The next level", priority=True),
        bind("enter", "play", "Play", "Play this level", priority=True),
    ]

    def __init__(self, level: Level) -> None:
        super().__init__()
        self._level = level
        runs = groupby(all_levels(), lambda level: (level.campaign, level.chapter))
        self._chapters = [list(run) for _, run in runs]
        table = DataTable[Text](
            id="map", show_header=False, cell_padding=0, cursor_foreground_priority="renderable"
        )
        self._map = titled(table, "Levels")
        self._details = titled(Static(id="level"), "Level")
        self._preview = Preview(self.shell.games[GAME.key])

    def compose_body(self) -> Iterable[Widget]:
        yield Vertical(self._map, self._details, id="levels")
        yield self._preview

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

    def on_mount(self) -> None:
        for _ in range(max(map(len, self._chapters))):
            self._map.add_column("", width=_CELL_WIDTH)
        for first, *_ in self._chapters:
            colour = self.app.theme_variables["mystery" if first.setup.hand else "info"]
            blanks = [Text()] * len(self._map.columns)
            self._map.add_row(*blanks, label=Text(f"{first.chapter} ", colour))

    def reload(self) -> None:
        colours, earned = self.app.theme_variables, 0
        for row, chapter in enumerate(self._chapters):
            for column, level in enumerate(chapter):
                marks = [(it, colours[style[1:]]) for it, style in progress(level, self.store)]
                cell = Text.assemble(f"{level.number:>2}", *marks, " ")
                self._map.update_cell_at(Coordinate(row, column), cell)
                earned += cell.plain.count("★")
        self._map.border_subtitle = f"{earned} of {3 * len(all_levels())} stars"
        self.action_step(0)

    def action_step(self, by: int) -> None:
        level = all_levels()[(all_levels().index(self._level) + by) % len(all_levels())]
        row = next(index for index, chapter in enumerate(self._chapters) if level in chapter)
        self._map.cursor_coordinate = Coordinate(row, self._chapters[row].index(level))
        self._show_level()

    @on(DataTable.CellHighlighted)
    def _show_level(self) -> None:
        chapter = self._chapters[self._map.cursor_row]
        level = self._level = chapter[min(self._map.cursor_column, len(chapter) - 1)]
        self._map.cursor_coordinate = Coordinate(self._map.cursor_row, chapter.index(level))
        self._details.update(content(*level_details(level, self.store)))
        self._preview.show(self.shell.games[GAME.key], Frame(GAME.start(level.setup)), level.name)

    @on(DataTable.CellSelected)
    async def action_play(self) -> None:
        await self.shell.start(GAME, self._level.setup)
