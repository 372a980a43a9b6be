"""Ball Collision's `GamePlugin`, and its help text."""

from textual.screen import Screen

from app.games.ball import coach
from app.games.ball.book import best_in_book
from app.games.ball.campaign import (
    BallLevel,
    all_levels,
    built_in,
    endless_difficulty,
    example,
    level_of,
)
from app.games.ball.puzzles import TrickShots
from app.games.ball.referee import REFEREE
from app.match.hint import Hint
from app.match.match import Match
from app.match.saved import SavedGame
from app.match.seats import MoveFile
from app.screens.plugin import GamePlugin, Help
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from rules.ball import GAME, BallSetup, BallState, Roll
from rules.ball.board import COLOURS, PLAIN
from rules.ball.game import DAILY_DIFFICULTY
from rules.record import record_of, write_record
from rules.session import Session
from widgets.ball.board import SIZES, TILES, BallBoard, BallFrame
from widgets.ball.hand import HandView
from widgets.ball.panels import BallScore, roll_line
from widgets.frame import Frame
from widgets.text import Line, line
from widgets.tiles import draw_row


def _tiles(letters: str) -> Line:
    return draw_row(tuple(TILES[each] for each in letters), SIZES[0])[0]


_LEGEND = {
    "*": "you, the white ball",
    "R": "red: +10",
    "Y": "yellow: +5",
    "B": "black: -5",
    PLAIN[:4]: ", ".join(COLOURS[letter] for letter in PLAIN[:4]),
    PLAIN[4:]: ", ".join(COLOURS[letter] for letter in PLAIN[4:]),
    "X": "empty",
    "W": "a wall: you bounce",
    "H": "a hole: the game ends",
}
_HELP = Help(
    GAME.title,
    "Get the best score in the fewest moves. That number of moves is par.",
    [
        "Opposite edges join: leave by one and you come back by the other.",
        "Click a cell next to the ball, or an arrow on the edge, to roll there.",
        "Roll onto a red, yellow or black to take it. Other balls only swap places with you.",
        "Roll into a wall, and you bounce to the cell behind you. "
        "Between two walls you stay put. A hole ends the game.",
        "The game ends when no red or yellow is in reach, or when you choose Finish.",
        "A trick shot gives you a hand: a few moves each way. A bounce spends one too. "
        "So Right against a wall is a step left. The game ends when the hand is empty.",
    ],
    [
        *((_tiles(letters), meaning) for letters, meaning in _LEGEND.items()),
        (line(("↔ ↕", "$info")), "an edge that you can cross"),
    ],
)


class BallPlugin(GamePlugin[BallSetup, BallState, Roll]):
    rules = GAME
    referee = REFEREE
    tagline = "Steer the white ball to every red and yellow, by the shortest way."
    help = _HELP
    keys = ("left", "right", "up", "down", "bank", "open", "watch", "save")
    offers_hints = True
    puzzles = TrickShots()

    def setup_screen(self) -> Screen[None]:
        from app.games.ball.setup import BallSetupScreen

        return BallSetupScreen()

    def play_screen(self, match: Match[BallSetup, BallState, Roll]) -> Screen[None]:
        from app.games.ball.play import BallPlayScreen

        return BallPlayScreen(match)

    def report_screen(self, match: Match[BallSetup, BallState, Roll]) -> Screen[None]:
        from app.games.ball.report import BallReportScreen

        return BallReportScreen(match)

    def board(self) -> BallBoard:
        return BallBoard()

    def score(self) -> BallScore:
        return BallScore()

    def history_line(self, event: Roll, number: int, width: int) -> Line:
        return roll_line(event, number, width)

    def sample(self) -> BallFrame:
        return Frame(GAME.start(example("ten colours")))

    def levels(self) -> tuple[BallLevel, ...]:
        return all_levels()

    def extra_panels(self, setup: BallSetup) -> list[HandView]:
        return [HandView()] if setup.hand else []

    def board_title(self, setup: BallSetup) -> str:
        level = level_of(setup)
        size = f"{len(setup.board)} x {len(setup.board[0])}"
        return f"{setup.title} · {level.name if level else size}"

    def setting_name(self, setup: BallSetup) -> str:
        known = setup if setup.generated or best_in_book(setup) else built_in(setup)
        return known.title if known else f"{setup.title}, custom"

    def seats(self, saved: SavedGame, search: SearchProcess) -> list[MoveFile]:
        return [MoveFile(saved.script)]

    async def rematch(self, search: SearchProcess, setup: BallSetup) -> BallSetup:
        if difficulty := endless_difficulty(setup):
            return await coach.endless(search, fresh_seed(), difficulty, trick=bool(setup.hand))
        return setup

    async def hint(self, search: SearchProcess, view: BallState, again: bool) -> Hint:
        return await coach.hint(search, view, whole_route=again)

    async def challenge(self, search: SearchProcess, seed: str) -> BallSetup:
        return await coach.endless(search, seed, DAILY_DIFFICULTY)

    async def daily_result(
        self,
        search: SearchProcess,
        session: Session[BallSetup, BallState, Roll],
        streak: int,
        ascii_only: bool,
    ) -> str:
        record = write_record(record_of(session))
        return str(await search.ask("daily_result", record, streak, ascii_only))


BALL = BallPlugin()
