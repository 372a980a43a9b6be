"""How Ball Collision is run: its levels, hints and trick shots, and what a result counts for."""

from functools import partial

from app.games.ball.spec import coach, teacher
from app.games.ball.spec.campaign import (
    TRICKS,
    all_levels,
    built_in,
    built_in_boards,
    category_of,
    endless_difficulty,
    level_of,
    levels,
)
from app.games.ball.text.help import HELP, TRICKS_HELP
from app.games.ball.text.report import BallMatch, ball_report
from app.help import Help
from app.play.credit import Terms
from app.play.report import Report
from app.play.saved import SavedGame
from app.play.seats import MoveFile
from app.play.spec import GameSpec, Hint, Puzzles
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from rules.ball import GAME, BallSetup, BallState, Roll, write_board
from rules.ball.board import POINTS
from rules.ball.game import best_in_book
from rules.ball.hand import spell_hand
from rules.ball.reasons.ideas import THEMES
from rules.explanation import Explanation


class BallSpec(GameSpec[BallSetup, BallState, Roll]):
    rules = GAME
    tagline = "Steer the white ball to every red and yellow, by the shortest way."
    help = HELP
    puzzles = Puzzles(
        title="Trick shots",
        name_of_one="Trick shot",
        letter="k",
        tagline="Take every red and yellow with a few given moves. Only one order works.",
        campaign=partial(levels, TRICKS),
        help=TRICKS_HELP,
        as_json=lambda it: {"board": write_board(it.board), "hand": it.hand._asdict()},
        themes=THEMES,
    )
    has_hints = True
    keys = ("left", "right", "up", "down", "bank", "open", "watch", "save")

    levels = staticmethod(all_levels)
    level_of = staticmethod(level_of)

    def terms(self, setup: BallSetup) -> Terms:
        if not setup.hand:
            return Terms(category_of(setup))
        level = level_of(setup)
        best = level.best if level else best_in_book(setup)
        if setup.generated:  # an endless trick shot's answer takes every ball
            best = sum(POINTS.get(letter, 0) for letter in "".join(setup.board))
        return Terms(category_of(setup), is_puzzle=True, only_best_wins=True, best=best)

    def setting_name(self, setup: BallSetup) -> str:
        known = setup if setup.generated else built_in(setup)
        return known.title if known else f"{setup.title}, custom"

    def help_for(self, setup: BallSetup) -> Help:
        if not setup.hand:
            return HELP
        return HELP._replace(goal=f"Get the best score with these moves: {spell_hand(setup.hand)}.")

    def without_claims(self, setup: BallSetup) -> BallSetup:
        """Remove the `generated` flag, and prefix a generated or built-in title with "Shared:".

        A board that really is a built-in one is replaced by the built-in set-up.
        """
        ours = [each.title for each in built_in_boards()]
        taken = setup.generated or setup.title.casefold() in map(str.casefold, ours)
        title = f"Shared: {setup.title}" if taken else setup.title
        return built_in(setup) or setup._replace(title=title, generated=False)

    async def rematch(self, search: SearchProcess, setup: BallSetup) -> BallSetup:
        if difficulty := endless_difficulty(setup):
            return await coach.endless(search, fresh_seed(), difficulty, trick=bool(setup.hand))
        return setup

    def seats(self, saved: SavedGame, search: SearchProcess) -> list[MoveFile]:
        return [MoveFile(saved.script)]

    async def hint(self, search: SearchProcess, session: coach.BallSession, given: int) -> Hint:
        if session.setup.hand:
            return await teacher.hint(search, session, given)
        return await coach.hint(search, session.view, whole_route=given > 0)

    async def explain(
        self, search: SearchProcess, session: coach.BallSession
    ) -> Explanation | None:
        return await teacher.explain(search, session.setup, coach.moves_made(session))

    def has_solution(self, setup: BallSetup) -> bool:
        return True

    async def solution(self, search: SearchProcess, setup: BallSetup) -> Explanation:
        par = await coach.best_from(search, GAME.start(setup))
        if setup.hand and par.proven and (why := await teacher.explain(search, setup, par.moves)):
            return why
        about = "The best route." if par.proven else "The best route found."
        return Explanation(about, par.moves, 0)

    def report(self, match: BallMatch, player: str) -> Report:
        return ball_report(match, coach.known_analysis(match.session))


SPEC = BallSpec()
