"""How Final Number is run: its hints, Dealt, and what a result counts for."""

from app.games.number.spec import teaching
from app.games.number.spec.furthest import furthest_level
from app.games.number.text import NumberSession, describe_hint
from app.games.number.text.dealt import THEMES
from app.games.number.text.help import DEALT_HELP, HAND_HELP, HELP, SECRET_HELP
from app.games.number.text.report import number_report
from app.help import Help
from app.play.credit import Terms
from app.play.match import Match
from app.play.report import Report
from app.play.spec import GameSpec, Hint, Puzzles
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from app.store.players import DEFAULT_NAME
from rules.explanation import Explanation
from rules.final_number import GAME, Guess, NumberSetup, NumberState, deal
from rules.final_number.game import GIVE_UP, problems_of
from rules.final_number.wording import title_of


def _hands_as_json(setup: NumberSetup) -> object:
    return [{"max": it.maximum, "tries": it.tries, "hand": it.hand} for it in problems_of(setup)]


class NumberSpec(GameSpec[NumberSetup, NumberState, Guess]):
    rules = GAME
    tagline = "Find five hidden numbers, one at a time, by logic and a little luck."
    help = HELP
    puzzles = Puzzles(
        title="Dealt",
        name_of_one="Dealt",
        letter="d",
        tagline="Final Number with cards. The number dodges, so only a sure plan wins.",
        deal=deal,
        as_json=_hands_as_json,
        themes={theme.value: sentence for theme, sentence in THEMES.items()},
        fails_a_part=lambda guess: guess.game_over,
    )
    has_hints = True
    give_up_moves = (GIVE_UP,)

    def terms(self, setup: NumberSetup) -> Terms:
        if setup.settings.levels == 1:
            return Terms(f"#{GAME.board_text(setup)}", is_puzzle=True)
        is_dealt = bool(setup.hands)
        return Terms(setup.settings.name, is_puzzle=is_dealt, has_practice=not is_dealt)

    def setting_name(self, setup: NumberSetup) -> str:
        mode, difficulty, clues, *_ = setup.settings
        if setup.hands:
            return "Dealt"
        return f"{title_of(mode)}, {title_of(difficulty)}{'' if clues else ', Classic'}"

    def help_for(self, setup: NumberSetup) -> Help:
        if setup.settings.dodges:
            return HAND_HELP if setup.settings.levels == 1 else DEALT_HELP
        return SECRET_HELP if setup.hands else HELP

    async def rematch(self, search: SearchProcess, setup: NumberSetup) -> NumberSetup:
        if setup.settings.levels == 1:
            return setup
        return deal(fresh_seed()) if setup.hands else setup._replace(seed=fresh_seed())

    async def hint(self, search: SearchProcess, session: NumberSession, given: int) -> Hint:
        if session.setup.settings.dodges:
            return teaching.hint(session, given)
        return Hint(describe_hint(session.view))

    def has_solution(self, setup: NumberSetup) -> bool:
        return setup.settings.dodges

    async def solution(self, search: SearchProcess, setup: NumberSetup) -> Explanation:
        return teaching.solution(setup)

    async def explain(self, search: SearchProcess, session: NumberSession) -> Explanation | None:
        return teaching.explain(session) if session.setup.settings.dodges else None

    def report(self, match: Match[NumberSetup, NumberState, Guess], player: str) -> Report:
        session, saved = match.session, match.saved
        furthest = furthest_level(saved.store, session) if saved and not session.player else 0
        return number_report(session, "" if player == DEFAULT_NAME else player, furthest)


SPEC = NumberSpec()
