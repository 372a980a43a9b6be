"""Ball Collision's `GameCore`, and its help text."""

from app.games.ball import coach
from app.games.ball.campaign import (
    BallLevel,
    all_levels,
    built_in,
    endless_difficulty,
    level_of,
)
from app.games.ball.puzzles import TrickShots
from app.games.ball.referee import REFEREE
from app.games.ball.sentences import describe_aim
from app.match.core import GameCore
from app.match.help_text import Help
from app.match.hint import Hint
from app.match.saved import SavedGame
from app.match.seats import MoveFile
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from rules.ball import GAME, BallSetup, BallState, Roll

_HELP = Help(
    GAME.title,
    "Score as much as you can, in few moves. Par is the fewest moves for the best score.",
    [
        "Opposite edges join: leave by one and you come back by the other.",
        "Roll onto a red, yellow or black to take it. Other balls only swap places with you.",
        "Roll into a wall, and you bounce to the cell behind you. "
        "Between two walls you stay put. A hole ends the game.",
        "The game ends when no red or yellow is in reach, or when you finish it yourself.",
        "A trick shot gives you a hand: a few moves each way. A bounce spends one too. "
        "So a move right into a wall takes you left. The game ends when the hand is empty.",
    ],
)


class BallCore(GameCore[BallSetup, BallState, Roll]):
    rules = GAME
    referee = REFEREE
    tagline = "Steer the white ball to every red and yellow, by the shortest way."
    help = _HELP
    offers_hints = True
    puzzles = TrickShots()

    def help_for(self, setup: BallSetup) -> Help:
        return _HELP._replace(goal=describe_aim(GAME.start(setup))) if setup.hand else _HELP

    def levels(self) -> tuple[BallLevel, ...]:
        return all_levels()

    def level_of(self, setup: BallSetup) -> BallLevel | None:
        return level_of(setup)

    def setting_name(self, setup: BallSetup) -> str:
        known = setup if setup.generated else built_in(setup)
        return known.title if known else f"{setup.title}, custom"

    def seats(self, saved: SavedGame, search: SearchProcess) -> list[MoveFile]:
        return [MoveFile(saved.script)]

    async def rematch(self, search: SearchProcess, setup: BallSetup) -> BallSetup:
        if difficulty := endless_difficulty(setup):
            return await coach.endless(search, fresh_seed(), difficulty, trick=bool(setup.hand))
        return setup

    async def hint(self, search: SearchProcess, session: coach.BallSession, again: bool) -> Hint:
        view = session.view
        if view.hand and view.played:  # only the best score wins, so a lesser route is no help
            best = await coach.best_from(search, session.view_at(0))
            rest = await coach.best_from(search, view)
            if rest.score_proven and view.score + rest.score < best.score:
                return Hint("Hint: the best score is out of reach. Undo a move, or restart.", "")
        return await coach.hint(search, view, whole_route=again)
