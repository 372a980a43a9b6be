"""Steps through a finished game in lines, without changing it."""

from app.plain.console import HELP
from app.plain.context import Context
from app.plain.narrator import AnyNarrator
from app.plain.rows import read_number
from app.play.match import Match
from app.play.numbering import move_numbers, name_of_move
from app.play.saved import SavedGame
from app.play.seats import Seat
from rules.game import TercetError
from rules.words import sentence

_HOW = (
    "Press Enter for the next move. Or type previous, a move's number, all, look, score, board, "
    "play to take over from here, or done."
)


class PlainReplay:
    def __init__(self, context: Context, played: AnyNarrator) -> None:
        self._context, self._saved, self._say = context, played.saved, context.console.say
        self._session = session = played.session.branch(played.session.cursor)
        session.player = played.session.player
        self._numbers = move_numbers(session, is_puzzle=self._saved.terms.is_puzzle)
        seats = [
            it if at in played.match.people else Seat() for at, it in enumerate(played.match.seats)
        ]
        self._narrator = type(played)(context, Match(session, seats), self._saved)
        self._last = len(self._numbers) - 1

    def run(self) -> SavedGame | None:
        """Return a game that takes over from the replay, or None when the player is done."""
        self._go_to(0)
        ask = self._context.console.ask
        while (word := ask("", self._obey, _HOW, brief=True, asks_again=HELP)) != "done":
            if word == "play":
                saved, cursor = self._saved, self._session.cursor
                return self._context.opener.take_over(saved.session, cursor, saved)
        return None

    def _obey(self, answer: str) -> str:
        word, cursor, narrator = answer.lower(), self._session.cursor, self._narrator
        match word:
            case "" | "next" | "all":
                if cursor == self._last:
                    raise TercetError("that was the last move. Type previous, or done")
                for following in range(cursor + 1, self._last + 1 if word == "all" else cursor + 2):
                    self._go_to(following)
            case "previous":
                self._go_to(max(0, cursor - 1))
            case "look":
                self._say(*narrator.look())
            case "score":
                self._say(narrator.score())
            case "board":
                self._context.console.quote(narrator.board())
            case "play" if self._session.outcome:
                raise TercetError("the game is over here. Go back a move to take over")
            case "play" | "done":
                pass
            case _ if word.isdigit():
                self._go_to(self._numbers.index(read_number(word, self._numbers[-1], "move")))
            case _:
                raise TercetError(_HOW)
        return word

    def _go_to(self, cursor: int) -> None:
        self._session.seek(cursor)
        if not cursor:
            self._say(f"The replay is at the start. {_HOW}")
            return
        said = " ".join(filter(None, self._narrator.describe(self._session.events[-1:])))
        self._say(f"{sentence(name_of_move(self._numbers, cursor))} {said}")
