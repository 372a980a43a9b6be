"""`Controller` decides what undo, hint, give up and the other actions of any game do.

Each returns something to say, to ask or to open. The full screen and plain mode only show it.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from enum import Enum, auto
from typing import Any, Generic, NamedTuple

from app.play.credit import Origin
from app.play.match import Match
from app.play.numbering import move_numbers
from app.play.opener import Opener
from app.play.report import Report, effect_on_records, effect_on_training, has_star
from app.play.saved import SavedGame
from app.play.spec import GameSpec, Hint
from app.progress.levels import level_after
from app.search.process import SearchDied
from app.sharing import Shareable, things_to_share
from app.store.credit import Aid
from rules.explanation import Explanation
from rules.game import SetupT, StateT, TercetError
from rules.session import EventT, Session
from widgets.lines import line

PRACTICE = "This is practice, so it will not count."


class Tone(Enum):
    DONE = auto()  # it only confirms what a screen would show anyway
    NOTHING = auto()  # nothing has changed
    NOTE = auto()  # something has changed that the player should know of


class Say(NamedTuple):
    text: str
    tone: Tone


class Ask(NamedTuple):
    """A question. If the player agrees, call `then`. `verb` is for a button."""

    question: str
    detail: str
    verb: str
    then: Callable[[], None]


class Controller(Generic[SetupT, StateT, EventT]):
    """The actions on one match. Check `allows` first. The async ones may raise `TercetError`."""

    def __init__(self, match: Match[SetupT, StateT, EventT], opener: Opener) -> None:
        self.match, self.saved, self._opener = match, match.saved, opener
        self.game: GameSpec[SetupT, StateT, EventT] = opener.games[match.session.game.key]
        self.terms = self.game.terms(match.session.setup)
        self._hints_given = 0  # in this position
        self._one_hint_at_a_time = asyncio.Lock()
        self.explanation: Explanation | None = None
        """What `explain` has found for this position."""
        match.watchers.insert(0, self._forget_position)

    @property
    def session(self) -> Session[SetupT, StateT, EventT]:
        return self.match.session

    @property
    def player(self) -> str:
        """The name of whoever plays this game, or played it."""
        return self.saved.player_name if self.saved else self._opener.store.players.current.name

    @property
    def is_practice(self) -> bool:
        return self.saved is not None and self.saved.is_practice

    @property
    def is_miss(self) -> bool:
        """Whether this is a puzzle that has ended, and is not known to be solved."""
        return self.terms.is_puzzle and bool(self.session.outcome) and self.match.result != "won"

    @property
    def has_failed_a_part(self) -> bool:
        """Whether the last move failed a part of a puzzle, which goes on."""
        kind, events = self.game.puzzles, self.session.events
        is_open = self.terms.is_puzzle and not self.session.outcome
        return bool(is_open and kind and events and kind.fails_a_part(events[-1]))

    @property
    def losing_move(self) -> int:
        """The number of the move that `explanation` blames, as the player counts, or else 0."""
        why = self.explanation
        if not (why and (self.is_miss or self.has_failed_a_part)) or why.at >= self.session.cursor:
            return 0
        return self._number_of_move(why.at)

    def allows(self, action: str) -> bool:
        """Return whether the method of that name can be used now. Any other name is allowed."""
        match, is_over = self.match, self.session.outcome is not None
        is_playing = bool(match.people) and not is_over
        match action:
            case "undo" | "redo" | "restart":
                return match.is_local and not self._is_watched
            case "hint":
                return self.game.has_hints and is_playing and match.is_local
            case "give_up":
                return bool(self.game.give_up_moves) and is_playing
            case "again":
                return match.is_local
            case "next":
                return is_over and bool(self.next_label)
            case "solution":
                return is_over and self.game.has_solution(self.session.setup)
            case "share":  # the code of a game with a friend would have made-up secrets
                return match.is_local or is_over
        return True

    # During a game

    def undo(self) -> Say:
        """Take back the last move, or after a miss every move from the one that lost it."""
        if (number := self.losing_move) and self.explanation:
            self.match.go_to(self.explanation.at)
            return Say(f"Back to before move {number}.", Tone.NOTE)
        return self._seek(self.match.undo, "Undone.", "There is nothing to undo.")

    def redo(self) -> Say:
        return self._seek(self.match.redo, "Redone.", "There is nothing to redo.")

    def restart(self) -> Say:
        return self._seek(self.match.restart, "Back at the start.", "This is the start.")

    async def hint(self) -> Hint:
        """Return the next hint for this position. Cancel the call if the position changes."""
        if self.match.own_seat != self.session.turn:
            raise TercetError("wait for your turn")
        async with self._one_hint_at_a_time:
            try:
                hint = await self.game.hint(self._opener.search, self.session, self._hints_given)
            except SearchDied as error:
                raise TercetError(f"there is no hint: {error}") from error
            if hint.back_to is not None and self.match.go_to(hint.back_to):
                number = self._number_of_move(hint.back_to)
                hint = hint._replace(text=f"Move {number} lost it, so it is undone. {hint.text}")
            self._hints_given += 1
            self._note(Aid.HINT)
            return hint

    async def explain(self) -> Explanation | None:
        """Find and return `explanation`, if a puzzle has just ended or a part of it has failed."""
        if self.has_failed_a_part or (self.terms.is_puzzle and self.session.outcome):
            with suppress(SearchDied):
                self.explanation = await self.game.explain(self._opener.search, self.session)
        return self.explanation

    def give_up(self) -> Ask:
        seat = self.match.own_seat or 0

        def give_up() -> None:
            if not self.session.outcome:
                self.match.submit(seat, self.game.give_up_moves[seat])

        detail = "This is practice." if self.is_practice else "It counts as a loss."
        if self.terms.is_puzzle:
            detail = "You can play this puzzle again at any time."
        return Ask("Give up?", detail, "Give up", give_up)

    def share(self, *, ascii_only: bool) -> list[Shareable]:
        day = self.saved and self.saved.today
        result = self._opener.today_result(day, ascii_only=ascii_only) if day else ""
        return list(things_to_share(self.session, self.player, result))

    # After it

    def complete(self, report: Report) -> Report:
        """Add to a game's own report its explanation, the help it had, and what it has earned."""
        if self.explanation:
            report = report._replace(remarks=[line(self.explanation.text), *report.remarks])
        if not self.saved:
            return report
        remarks = [*report.remarks, *effect_on_records(self.saved)]
        if self.saved.training and (kind := self.game.puzzles):
            remarks += effect_on_training(self.saved, self._opener.training_record(), kind.title)
        return report._replace(remarks=remarks, has_star=has_star(self.saved))

    async def solution(self) -> Explanation:
        solution = await self.game.solution(self._opener.search, self.session.setup)
        self._note(Aid.SOLUTION)
        return solution

    @property
    def again_label(self) -> str:
        return "Retry" if self.is_miss else "Play again"

    async def again(self) -> SavedGame:
        """Return a new game with these settings. A miss, a day's or Training's stays the same."""
        is_given = bool(self._training or (self.saved and self.saved.today))
        is_same = self.is_miss or self._is_watched or is_given
        return self._new_game(self.session.setup) if is_same else await self._another()

    @property
    def next_label(self) -> str:
        """A few words on where `next` leads, or "" if nothing follows this game."""
        if day := self.saved and self.saved.today:
            record = self._opener.today_record()
            if key := record.next_unsolved(day, after=self.game.key):
                return f"Next: {self._opener.puzzles[key].name_of_one.lower()}"
            return "Back to Today" if record.next_unsolved(day) else "Today's result"
        if self._training:
            return "Next puzzle"
        if self._next_setup is not None:
            return "Next puzzle" if self.terms.is_puzzle else "Next level"
        return "New puzzle" if self.is_miss and not self.terms.is_one_board else ""

    async def next(self) -> SavedGame | date:
        """Return the game that follows this one, or the day if it has no other puzzle left."""
        if day := self.saved and self.saved.today:
            key = self._opener.today_record().next_unsolved(day, after=self.game.key)
            return self._opener.puzzle_of_day(key, day) if key else day
        if self._training:
            return self._opener.train()
        if (setup := self._next_setup) is not None:
            return self._opener.level(self.game.key, setup)
        return await self._another()

    @property
    def _is_watched(self) -> bool:
        return self.saved is not None and self.saved.origin is Origin.WATCHED

    @property
    def _training(self) -> str:
        return self.saved.training if self.saved else ""

    @property
    def _next_setup(self) -> Any:
        level = self.game.level_of(self.session.setup)
        following = level and level_after(self.game.levels(), level)
        return following.setup if following else None

    def _forget_position(self, event: object) -> None:
        self._hints_given, self.explanation = 0, None

    def _number_of_move(self, index: int) -> int:
        return move_numbers(self.session, is_puzzle=self.terms.is_puzzle)[index] + 1

    def _seek(self, seek: Callable[[], bool], done: str, refused: str) -> Say:
        was_practice = self.is_practice
        if not seek():
            return Say(refused, Tone.NOTHING)
        if self.is_practice and not was_practice:
            return Say(f"{done} {PRACTICE}", Tone.NOTE)
        return Say(done, Tone.DONE)

    def _note(self, aid: Aid) -> None:
        if self.saved:
            self.saved.note_aid(aid)

    async def _another(self) -> SavedGame:
        return self._new_game(await self.game.rematch(self._opener.search, self.session.setup))

    def _new_game(self, setup: SetupT) -> SavedGame:
        day = str((self.saved and self.saved.today) or "")
        session = Session(self.game.rules, setup, day)
        return self._opener.new_game(session, engine=self.match.engine, training=self._training)
