"""Plays one game in lines: the words that every game shares, and the report."""

from collections.abc import Callable

from app.plain.console import BACK, HELP, QUIT, BackToMenu
from app.plain.context import Context
from app.plain.narrator import AnyNarrator
from app.plain.replay import PlainReplay
from app.play.clock import Clock
from app.play.controller import Ask, Controller, Say, Tone
from app.play.credit import Origin
from app.play.saved import SavedGame
from rules.game import TercetError
from rules.words import counted, listed, sentence
from widgets.lines import unstyled

_LONGEST_PAUSE = 300  # seconds; after more, the player was away, and that time is not counted
_COMMANDS = (
    "look says where you are, score says how it stands, and board prints the whole position.",
    "undo takes a move back, redo makes it again, and restart goes back to the start.",
    "hint gives advice. again starts a new game. share prints a code for a friend.",
    "rules explains the game. menu leaves it, and quit leaves Tercet. Every move is saved.",
)


class PlainGame:
    """Reads lines and acts on them, until the player goes on to another game or leaves."""

    def __init__(self, context: Context, narrator: type[AnyNarrator], saved: SavedGame) -> None:
        if saved.origin is Origin.HOSTED and not saved.has_ended:
            raise TercetError("A game with a friend needs the full screen.")
        self._context, self._saved, self._session = context, saved, saved.session
        self._game, self._console, self._say = narrator.game, context.console, context.console.say
        self._match = context.opener.match_of(saved, Clock(_LONGEST_PAUSE))
        for seat in self._match.seats:
            seat.is_paced = False
        self._controller = Controller(self._match, context.opener)
        self._match.on_refusal = self._refuse
        self._narrator = narrator(context, self._match, saved)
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
            moves = self._saved.moves_made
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
            elif words in (["hint"], ["give", "up"]) and not session.outcome:
                self._say("This game does not have that. Type help to hear what it has.")
            elif words in (["solution"], ["next"], ["replay"]) and not session.outcome:
                self._say(f"That comes after the game. {self._narrator.prompt()}")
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
            if session.cursor > before[0] and self._controller.has_failed_a_part:
                self._explain_failed_part()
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
        if is_over:
            commands |= {"replay": self._replay, **narrator.words_after_game()}
        controller = self._controller
        actions: dict[str, Callable[[], object]] = {
            "undo": self._undo,
            "redo": lambda: self._tell(controller.redo()),
            "restart": lambda: self._tell(controller.restart()),
            "hint": self._hint,
            "give up": lambda: self._ask(controller.give_up()),
            "again": self._again,
            "next": self._next,
            "solution": self._solution,
        }
        allowed = (word for word in actions if controller.allows(word.replace(" ", "_")))
        return commands | {word: actions[word] for word in allowed}

    def _refuse(self, error: TercetError) -> None:
        self._say(sentence(str(error)))

    def _tell_note(self) -> None:
        self._say(self._saved.note)
        self._saved.note = ""

    # The report

    def _explain_failed_part(self) -> None:
        if why := self._context.wait_for(self._controller.explain()):
            self._say(why.text, self._way_back())

    def _way_back(self) -> str:
        number = self._controller.losing_move
        return f"Type undo to try again from before move {number}." if number else ""

    def _report(self) -> list[str]:
        self._context.wait_for(self._controller.explain())
        report = self._controller.complete(self._narrator.report())
        stars = "" if report.stars is None else f"{report.stars} of 3 stars."
        stars = "You have its star." if report.has_star else stars
        return [
            "GAME REPORT",
            f"{unstyled(report.headline).strip()} {stars}".strip(),
            *map(unstyled, report.remarks),
            *(f"{label}: {unstyled(value)}." for label, value in report.facts),
            self._way_back(),
            self._choices(),
        ]

    def _choices(self) -> str:
        known, own = self._commands(), self._narrator.words_after_game()
        words = "next", "again", "solution", "replay", *own, "share", "undo", "menu", "quit"
        named = (it for it in words if it in known)
        return f"Type {listed(named, 'or')}."

    # The commands

    def _help(self) -> None:
        if self._session.outcome:
            self._say("again starts a new try. undo goes back a move, and plays on from there.")
            self._say(self._choices())
            return
        ends = "this try" if self._saved.terms.is_puzzle else "the game as a loss"
        give_up = f"give up ends {ends}." if self._game.give_up_moves else ""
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
            self._tell(self._controller.undo())

    def _tell(self, said: Say) -> None:
        """Say what an undo, a redo or a restart did, and let any other seat move."""
        if said.tone is Tone.NOTHING:
            self._say(said.text)
            return
        self._narrator.cancel_entry()
        self._say(f"{said.text} {self._narrator.score()}")
        self._narrator.play_replies(self._session.cursor)

    def _ask(self, ask: Ask) -> None:
        if not self._console.confirm(f"{ask.question} {ask.detail}"):
            raise TercetError("the game goes on")
        ask.then()

    def _hint(self) -> None:
        self._say(self._narrator.describe_hint(self._context.wait_for(self._controller.hint())))

    def _solution(self) -> None:
        why = self._context.wait_for(self._controller.solution())
        self._say(why.text, *self._narrator.describe_replay(self._session.with_moves(why.line)))

    def _replay(self) -> None:
        self._next_game = PlainReplay(self._context, self._narrator).run()
        self._say("" if self._next_game else self._choices())

    def _share(self) -> None:
        for name, about, text, _ in self._controller.share(ascii_only=self._context.ascii_only):
            self._say(f"{name}. {about}")
            self._console.quote(text)

    def _again(self) -> None:
        self._next_game = self._context.wait_for(self._controller.again())

    def _next(self) -> None:
        following = self._context.wait_for(self._controller.next())
        if isinstance(following, SavedGame):
            self._next_game = following
        else:
            self._say("No other puzzle is left for this day. Here is its result to paste.")
            self._console.quote(self._context.today_result(following))
