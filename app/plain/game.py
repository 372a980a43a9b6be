"""Plays one game in lines: the words that every game shares, and the report."""

from collections.abc import Callable

from app.match.clock import Clock
from app.match.credit import Origin
from app.match.match import Match
from app.match.report import describe_giving_up, effect_on_records, has_star
from app.match.saved import SavedGame
from app.match.sharing import things_to_share
from app.plain.console import BACK, HELP, QUIT, BackToMenu
from app.plain.context import Context
from app.plain.narrator import AnyNarrator
from app.store.credit import Aid
from rules.game import TercetError
from rules.lines import unstyled
from rules.words import counted, listed, sentence

_LONGEST_PAUSE = 300  # seconds; after more, the player was away, and that time is not counted
_COMMANDS = (
    "look says where you are, score says how it stands, and board prints the whole position.",
    "undo takes a move back, redo makes it again, and restart goes back to the start.",
    "hint gives advice. share prints a code for a friend.",
    "rules explains the game. menu leaves it, and quit leaves Tercet. Every move is saved.",
)


class PlainGame:
    """Reads lines and acts on them, until the player goes on to another game or leaves."""

    def __init__(self, context: Context, narrator: type[AnyNarrator], saved: SavedGame) -> None:
        if saved.origin is Origin.HOSTED:
            raise TercetError("A game with a friend needs the full screen.")
        self._context, self._saved, self._session = context, saved, saved.session
        self._game, self._console, self._say = narrator.game, context.console, context.console.say
        seats = self._game.seats(saved, context.search)
        for seat in seats:
            seat.is_paced = False
        self._match = Match(saved.session, seats, saved, Clock(_LONGEST_PAUSE))
        self._match.on_refusal = self._refuse
        self._narrator = narrator(context, self._match, saved)
        self._hinted = False  # in this position
        self._match.watchers.append(lambda _: setattr(self, "_hinted", False))
        self._next_game: SavedGame | None = None

    def play(self) -> SavedGame:
        """Return the game to play next. Raises `BackToMenu` or `Quit` if there is none."""
        try:
            self._match.tick()
            self._introduce()
            while not self._next_game:
                self._take_line(self._console.read())
            return self._next_game
        finally:
            self._match.close()

    def _introduce(self) -> None:
        narrator, session = self._narrator, self._session
        title, *aims = narrator.introduce()
        self._say(title, *() if session.player else aims)
        if session.player:
            self._say("This game came finished in a share code.")
            self._say(*narrator.describe(session.events))
        elif not session.outcome:
            moves = self._game.referee.moves_made(session)
            self._say(f"The game goes on, after {counted(moves, 'move')}." if moves else "")
            self._tell_note()
            self._say(*narrator.commands[: narrator.opening_lines], "Type help for more commands.")
            narrator.play_replies(session.cursor)
        self._say(*self._report() if session.outcome else narrator.look())

    def _take_line(self, line: str) -> None:
        words, session = line.lower().replace(",", " ").split(), self._session
        before = session.cursor, session.state
        try:
            if command := self._commands().get(" ".join(words)):
                command()
            elif session.outcome:
                self._say(f"The game is over. {self._choices()}")
            elif words:
                self._narrator.obey(words)
            else:
                self._say(self._narrator.prompt())
        except TercetError as error:
            self._refuse(error)
        self._tell_note()
        if session.cursor != before[0] or session.state is not before[1]:
            self._say(*self._report() if session.outcome else [self._narrator.prompt()])

    def _commands(self) -> dict[str, Callable[[], object]]:
        """Return the words that do something just now, other than the game's own."""
        narrator, is_over = self._narrator, self._session.outcome
        commands: dict[str, Callable[[], object]] = {
            **dict.fromkeys(HELP, self._help),
            **dict.fromkeys(QUIT, self._console.ask_to_quit),
            **dict.fromkeys(BACK, self._back_to_menu),
            "rules": self._rules,
            "look": lambda: self._say(*self._report() if is_over else narrator.look()),
            "score": lambda: self._say(narrator.score()),
            "board": lambda: self._console.quote(narrator.board()),
            "share": self._share,
        }
        if self._match.people and self._saved.origin is not Origin.WATCHED:
            commands |= {
                "undo": self._undo,
                "redo": self._redo,
                "restart": self._restart,
            }
        if not is_over:
            return commands | {"hint": self._hint, "give up": self._give_up}
        commands["again"] = self._again
        if self._saved.today or self._game.level_after(self._session.setup):
            commands["next"] = self._next
        if narrator.has_solution:
            commands["solution"] = lambda: self._say(*narrator.solution())
        return commands

    def _refuse(self, error: TercetError) -> None:
        self._say(sentence(str(error)))

    def _tell_note(self) -> None:
        self._say(self._saved.note)
        self._saved.note = ""

    # The report

    def _report(self) -> list[str]:
        report = self._narrator.report()
        stars = "" if report.stars is None else f"{report.stars} of 3 stars."
        if has_star(self._saved):
            stars = "You have its star."
        remarks = [*report.remarks, *effect_on_records(self._saved)]
        return [
            "GAME REPORT",
            f"{unstyled(report.headline).strip()} {stars}".strip(),
            *map(unstyled, remarks),
            *(f"{label}: {unstyled(value)}." for label, value in report.facts),
            self._choices(),
        ]

    def _choices(self) -> str:
        known, words = (
            self._commands(),
            ("next", "again", "solution", "share", "undo", "menu", "quit"),
        )
        named = (it for it in words if it in known)
        return f"Type {listed(named, 'or')}."

    # The commands

    def _help(self) -> None:
        if self._session.outcome:
            self._say("again starts a new try. undo goes back a move, and plays on from there.")
            self._say(self._choices())
            return
        ends = "this try" if self._saved.terms.is_puzzle else "the game as a loss"
        give_up = f"give up ends {ends}." if self._game.resignation(0) else ""
        goal = self._game.help_for(self._session.setup).goal
        self._say(goal, *self._narrator.commands, give_up, *_COMMANDS)

    def _rules(self) -> None:
        _, goal, rules, _ = self._game.help_for(self._session.setup)
        self._say(goal, *rules)

    def _back_to_menu(self) -> None:
        raise BackToMenu

    def _undo(self) -> None:
        if self._narrator.cancel_entry():
            self._say(self._narrator.prompt())
        else:
            self._seek(self._match.undo, "Undone.", "There is nothing to undo.")

    def _redo(self) -> None:
        self._seek(self._match.redo, "Redone.", "There is nothing to redo.")

    def _restart(self) -> None:
        self._seek(self._match.restart, "Back at the start.", "This is the start.")

    def _seek(self, seek: Callable[[], bool], done: str, refused: str) -> None:
        was_practice = self._saved.is_practice
        if not seek():
            raise TercetError(refused)
        self._narrator.cancel_entry()
        self._say(f"{done} {self._narrator.score()}")
        if self._saved.is_practice and not was_practice:
            self._say("This is practice, so it will not count.")
        self._narrator.play_replies(self._session.cursor)

    def _hint(self) -> None:
        context = self._context
        if not self._game.offers_hints:
            raise TercetError("this game has no hints")
        hint = context.wait_for(self._game.hint(context.search, self._session, self._hinted))
        self._saved.note_aid(Aid.HINT)
        self._say(self._narrator.describe_hint(hint))
        self._hinted = True

    def _give_up(self) -> None:
        seat = self._session.turn
        if not (move := self._game.resignation(seat)):
            raise TercetError("this game has no giving up, but you can type restart or menu")
        if not self._console.confirm(f"Give up? {describe_giving_up(self._saved)}"):
            raise TercetError("the game goes on")
        self._match.submit(seat, move)

    def _share(self) -> None:
        result = self._context.today_result(day) if (day := self._saved.today) else ""
        for name, about, text in things_to_share(self._session, self._saved.player_name, result):
            self._say(f"{name}. {about}")
            self._console.quote(text)

    def _again(self) -> None:
        is_retry = self._saved.origin is Origin.WATCHED or self._game.is_miss(self._match)
        rematch = self._context.opener.rematch(self._match, is_retry=is_retry)
        self._next_game = self._context.wait_for(rematch)

    def _next(self) -> None:
        opener, key = self._context.opener, self._game.key
        if not (day := self._saved.today):
            level = self._game.level_after(self._session.setup)
            self._next_game = opener.level(key, level.setup) if level else None
        elif following := opener.today_record().next_unsolved(day, after=key):
            self._next_game = opener.puzzle_of_day(following, day)
        else:
            self._say("No other puzzle is left for this day. Here is its result to paste.")
            self._console.quote(self._context.today_result(day))
