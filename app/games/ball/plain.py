"""Ball Collision in plain lines."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from app.games.ball.spec import SPEC, coach
from app.games.ball.spec.campaign import CLASSIC, level_of, levels
from app.games.ball.text import AT_BEST, describe_aim, describe_roll, what_happens
from app.games.ball.text.report import Analysis, ball_report
from app.plain.context import Context
from app.plain.levels import choose_level
from app.plain.narrator import Narrator, read_moves
from app.plain.rows import ROWS_HELP, describe_rows, place
from app.play.report import Report
from app.play.saved import SavedGame
from app.play.spec import Hint
from app.search.process import SearchDied
from app.seeds import fresh_seed
from rules.ball import BANK, GAME, BallSetup, BallState, Roll, write_setup
from rules.ball.board import COLOURS, HOLE, PLAIN, WALL, WAYS, WHITE, reachable_targets
from rules.ball.endless import RECIPES
from rules.ball.hand import spell_hand
from rules.ball.solver import Par
from rules.game import TercetError
from rules.session import Session
from rules.words import YOU, counted, listed, sentence, whose
from widgets.lines import line

_NEAREST = 8  # the reds and yellows that `look` lists
_MOST_ROWS = 8  # `look` describes every row of a board with up to this many
_MOVES = {move.lower(): way for move, way in WAYS.items()}
_NAMES = COLOURS | dict.fromkeys(PLAIN, "plain ball") | {WHITE: "you", WALL: "wall", HOLE: "hole"}
_SOURCES = {CLASSIC: "Levels.", "endless": "Endless."}


class BallNarrator(Narrator[BallSetup, BallState, Roll]):
    game = SPEC
    commands = (
        "Type l for left, r for right, u for up, or d for down. "
        "The edges join, a wall bounces you one cell back, and a hole ends the game.",
        "Several letters on a line, such as rrd, are played in order.",
        "A red is worth 10, a yellow 5 and a black -5. A plain ball only swaps places with you.",
        "finish ends the game with the score that you have.",
        ROWS_HELP,
    )

    @classmethod
    def new_game(cls, context: Context) -> SavedGame:
        source = context.console.choose("What will you play?", _SOURCES, CLASSIC)
        if source == CLASSIC:
            return choose_level(context, GAME.key, levels(source))
        options = {it: f"{it.title()}." for it in RECIPES}
        difficulty = context.console.choose("How hard?", options, "medium")
        made = coach.endless(context.search, fresh_seed(), difficulty)
        return context.opener.new_game(Session(GAME, context.wait_for(made)))

    def introduce(self) -> Iterator[str]:
        setup, level = self.session.setup, level_of(self.session.setup)
        size = f"{counted(len(setup.board), 'row')} by {counted(len(setup.board[0]), 'column')}"
        title = f"{setup.title}: {level.name}" if level else setup.title
        yield f"{GAME.title}, {title}. The board is {size}."
        yield f"You are the white ball. {describe_aim(self.session.view_at(0))} {self._aim()}"
        if level:
            yield (setup.hand and level.guidance) or level.idea  # other guidance speaks of keys

    def obey(self, words: list[str]) -> None:
        match words:
            case ["finish"]:
                self._finish()
            case ["rows" | "row", *wanted]:
                self.say(*self._rows(wanted))
            case _:
                self.play(*map(str.upper, read_moves(words, _MOVES)))

    def describe(self, events: Sequence[Roll]) -> Iterator[str]:
        return (describe_roll(it, self.session.player) for it in events)

    def prompt(self) -> str:
        view = self.session.view
        said = f"You are at {place(view.white)}."
        if view.hand:
            said += f" Moves in your hand: {spell_hand(view.hand)}."
        moves = (it for it in GAME.legal_moves(view) if it != BANK)
        if falls := [it.lower() for it in moves if GAME.play(view, it)[1].hit == HOLE]:
            said += f" With {listed(falls, 'or')}, you would fall into a hole."
        if self._par and view.score and view.score == self._par.score:
            said += f" {AT_BEST} Type finish."
        return said

    def look(self) -> Iterator[str]:
        view = self.session.view
        if view.played:
            yield f"Your score is {view.score}."
        if len(view.board) <= _MOST_ROWS:
            yield from self._rows()
        else:
            targets = reachable_targets(view.board)
            near = (
                f"{COLOURS[view.board[y][x]]} at {place((y, x))}" for y, x in targets[:_NEAREST]
            )
            yield f"The nearest of {counted(len(targets), 'ball')} to take: {'; '.join(near)}."
        for move in (it for it in GAME.legal_moves(view) if it != BANK):
            if (roll := GAME.play(view, move)[1]).hit != HOLE:  # the prompt warns of those
                yield f"With {move.lower()}, you {what_happens(roll)}."
        yield self.prompt()

    def score(self) -> str:
        view = self.session.view
        left = counted(view.targets, "red or yellow", "reds or yellows")
        score = f"{whose(self.session.player or YOU)} score is {view.score}"
        said = f"{score} after {counted(view.played, 'move')}, with {left} to take."
        return f"{said} {self._aim()}"

    def board(self) -> str:
        view = self.session.view
        return write_setup(BallSetup(view.board, "", hand=view.hand))

    def report(self) -> Report:
        async def analyse() -> Analysis:
            return [it async for it in coach.analyse(self.context.search, self.match)][-1]

        report = ball_report(self.match, self.context.wait_for(analyse()))
        route = line(_spell(coach.moves_made(self.session)) or "no moves")
        label = f"{whose(self.session.player or YOU)} route"
        return report._replace(facts=[*report.facts, (label, route)])

    def describe_hint(self, hint: Hint) -> str:
        return f"{hint.text}. That is {_spell(hint.shown)}." if len(hint.shown) > 1 else hint.text

    def describe_replay(self, session: coach.BallSession) -> Iterator[str]:
        yield sentence(_spell(coach.moves_made(session)) or "no moves")

    @cached_property
    def _par(self) -> Par | None:
        with suppress(SearchDied):  # the game goes on without a par
            start = self.session.view_at(0)
            par = self.context.wait_for(coach.best_from(self.context.search, start))
            self.saved.learn_best(par.score)
            return par
        return None

    def _aim(self) -> str:
        if not (par := self._par):
            return ""
        best = "The best possible score" if par.proven else "The best score found"
        moves = "" if self.session.setup.hand else f", in {counted(len(par.moves), 'move')}"
        return f"{best} is {par.score}{moves}."

    def _rows(self, wanted: Sequence[str] = ()) -> Iterator[str]:
        names = [[_NAMES.get(letter, "") for letter in row] for row in self.session.view.board]
        return describe_rows(names, wanted)

    def _finish(self) -> None:
        view = self.session.view
        if not view.played:
            raise TercetError("make a move first, or type menu to leave")
        is_best = self._par and view.score == self._par.score
        if not (
            is_best
            or self.context.console.confirm(f"Finish with {view.score}? There are balls left.")
        ):
            raise TercetError("the game goes on")
        self.play(BANK)


def _spell(moves: str) -> str:
    return ", ".join(WAYS[move] for move in moves)


NARRATOR = BallNarrator
