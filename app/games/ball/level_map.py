"""The campaign's map: a row of levels for each chapter, with the player's stars."""

from collections.abc import Iterable
from itertools import groupby

from textual import events
from textual.containers import Vertical
from textual.widget import Widget

from app.games.ball.about import ABOUT
from app.games.ball.campaign import Level, levels
from app.keys import bind
from app.match.saved import SavedGame
from app.screens.base import Help, Page
from app.screens.preview import Preview
from app.store import Store
from rules.ball import GAME
from rules.session import Session
from widgets.chrome import Drawing
from widgets.frame import Frame
from widgets.lines import BLANK, Line, line, wrap

_TILE = 7


def stars(count: int, ink: str = "") -> Line:
    return line(("★" * count, f"prompt {ink}"), ("☆" * (3 - count), f"faint {ink}"))


def level_details(level: Level, store: Store) -> list[Line]:
    return [
        line((f"{level.name} ", "bold")) + stars(level.stars_earned(store)),
        line((f"Best {level.best}, par {level.par}", "info")),
        line((level.idea, "muted")),
    ]


class LevelMapScreen(Page):
    HEADING = "Ball Collision · campaign"
    BINDINGS = [
        bind("left", "step(-1)", "Select", "Choose a level"),
        bind("up", "chapter(-1)", "Select", "Choose a chapter"),
        bind("down", "chapter(1)", "Select", "Choose a chapter"),
        bind("right", "step(1)", "Select", "Choose a level"),
        bind("enter", "choose", "Play", "Play this level"),
    ]

    def __init__(self, number: int) -> None:
        super().__init__()
        self._level = levels()[number - 1]
        self._chapters = [list(run) for _, run in groupby(levels(), lambda level: level.chapter)]
        self._stars: dict[int, int] = {}
        self._rows: dict[int, list[Level]] = {}  # where each chapter was drawn, for the mouse
        self._map = Drawing(self._draw_map, id="map", title="Levels")
        self._preview = Preview()

    def body(self) -> Iterable[Widget]:
        yield self._map
        yield Vertical(self._preview, Drawing(self._draw_details, id="level", title="Level"))

    def help(self) -> Help:
        meanings = "finished with points", "the best score", "the best score in par"
        rules = [
            "Every level is open from the start.",
            "A fall or an assisted game earns no stars.",
        ]
        legend = [(stars(count), meaning) for count, meaning in enumerate(meanings, 1)]
        return Help("Campaign", "Earn three stars on each of the levels.", rules, legend)

    def come_back(self) -> None:
        self._stars = {level.number: level.stars_earned(self.store) for level in levels()}
        self._map.border_subtitle = f"{sum(self._stars.values())} of {3 * len(levels())} stars"
        self._select(self._level)

    def action_step(self, by: int) -> None:
        self._select(levels()[(self._level.number - 1 + by) % len(levels())])

    def action_chapter(self, by: int) -> None:
        row = next(index for index, each in enumerate(self._chapters) if self._level in each)
        chapter = self._chapters[(row + by) % len(self._chapters)]
        self._select(chapter[min(self._chapters[row].index(self._level), len(chapter) - 1)])

    async def action_choose(self) -> None:
        await self.tercet.open(SavedGame(self.store, Session(GAME, self._level.setup)))

    def on_click(self, event: events.Click) -> None:
        if place := event.get_content_offset(self._map):
            for level in self._rows.get(place.y, [])[place.x // _TILE :][:1]:
                if level == self._level:
                    self.app.simulate_key("enter")
                self._select(level)

    def _select(self, level: Level) -> None:
        self._level = level
        self._preview.show(ABOUT, Frame(GAME.start(level.setup)))
        self.redraw()

    def _draw_map(self, width: int, height: int) -> list[Line]:
        gap = [BLANK] * min(2, (height + 1) // len(self._chapters) - 2)
        lines: list[Line] = [BLANK] * (
            (height + len(gap) - (2 + len(gap)) * len(self._chapters)) // 2
        )
        self._rows = {}
        for chapter in self._chapters:
            tiles = BLANK
            for level in chapter:
                lit = "on tile" * (level == self._level)
                number = (
                    f"{'▶' if lit else ' '}{level.number:>2} ",
                    f"bold {'prompt ' * bool(lit)}{lit}",
                )
                tiles += line(number) + stars(self._stars.get(level.number, 0), lit)
            self._rows[len(lines) + 1] = chapter
            lines += [line((f" {chapter[0].chapter}", "bold info")), tiles, *gap]
        return lines

    def _draw_details(self, width: int, height: int) -> list[Line]:
        return [row for each in level_details(self._level, self.store) for row in wrap(each, width)]
