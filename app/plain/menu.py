"""Plain mode's numbered menu, from which every game is opened."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from datetime import date
from functools import partial

from app.match.numbering import moves_of_entry
from app.match.saved import SavedGame
from app.match.today import Standing
from app.net.links import find_link
from app.plain.console import BackToMenu, Quit
from app.plain.context import Context
from app.plain.game import PlainGame
from app.plain.levels import choose_level
from app.plain.narrator import AnyNarrator
from app.store import Store
from app.store.players import DEFAULT_NAME
from rules.game import TercetError
from rules.share import read_code
from rules.words import counted, sentence

Found = SavedGame | None
"""A game to play, or None to stay in the menu."""

_MOST_TO_CONTINUE = 5  # of each game
_STANDINGS = {
    Standing.NEW: "not begun",
    Standing.TRIED: "begun",
    Standing.HELPED: "solved, with help",
    Standing.SOLVED: "solved",
}


class PlainMenu:
    def __init__(
        self, store: Store, narrators: Sequence[type[AnyNarrator]], *, ascii_only: bool
    ) -> None:
        self._narrators = {it.game.key: it for it in narrators}
        self._games = {key: it.game for key, it in self._narrators.items()}
        self._context = context = Context(store, self._games, ascii_only=ascii_only)
        self._store, self._console, self.opener = store, context.console, context.opener
        self._has_been_read = False

    def run(self, opening: Callable[["PlainMenu"], Found] | None = None) -> None:
        """Run until the player quits. Raises `TercetError` if `opening` cannot be played."""
        with closing(self._context), suppress(Quit):
            if opening:
                with suppress(BackToMenu):
                    self._play(opening(self))
            while True:
                try:
                    with suppress(BackToMenu):
                        self._play(self._choose()())
                except TercetError as error:
                    self._console.say(sentence(str(error)))

    def today(self, day: date) -> Found:
        """Ask which of a day's puzzles to play."""
        record, kinds = self.opener.today_record(), self.opener.puzzle_kinds
        options = {
            key: f"{kind.name_of_one}: {_STANDINGS[record.standing(day, key)]}."
            for key, kind in kinds.items()
        }
        options[""] = "Share the result."
        question = (
            f"The puzzles for {day:%A} {day.day} {day:%B}. Your streak is "
            f"{record.streak(date.today())}, and a day adds to it if all are solved."
        )
        if key := self._console.choose(question, options, record.next_unsolved(day)):
            return self.opener.puzzle_of_day(key, day)
        self._console.quote(self._context.today_result(day))
        return None

    def _play(self, saved: Found) -> None:
        while saved:
            narrator = self._narrators[saved.session.game.key]
            saved = PlainGame(self._context, narrator, saved).play()

    def _choose(self) -> Callable[[], Found]:
        """Print the menu, and return the action that the player chooses."""
        store, context, kinds = self._store, self._context, self.opener.puzzle_kinds
        store.players.refresh()
        options: dict[Callable[[], Found], str] = {
            partial(
                narrator.new_game, context
            ): f"{narrator.game.rules.title}. {narrator.game.tagline}"
            for narrator in self._narrators.values()
        }
        solved = self.opener.today_record().solved(date.today())
        options[partial(self.today, date.today())] = f"Today's puzzles: {solved} of {len(kinds)}."
        for key, kind in kinds.items():
            options[partial(self._puzzle, key)] = (
                f"{kind.title}: {kind.progress(store)}. {kind.tagline}"
            )
        options |= {
            self._continue: "Continue a game.",
            self._open_code: "Open a friend's code.",
            self._change_player: "Change the player.",
            self._quit: "Quit.",
        }
        name = store.players.current.name
        playing = "" if name == DEFAULT_NAME else f", playing as {name}"
        is_known, self._has_been_read = self._has_been_read, True
        return self._console.choose(f"Tercet's menu{playing}.", options, brief=is_known)

    def _puzzle(self, key: str) -> Found:
        kind = self.opener.puzzle_kinds[key]
        if levels := kind.levels():
            return choose_level(self._context, key, levels)
        return kind.open(self._store, self.opener)

    def _continue(self) -> Found:
        store = self._store
        entries = [
            entry
            for key in self._games
            for entry in store.games.to_continue(store.player_id, key, _MOST_TO_CONTINUE)
        ]
        if not entries:
            raise TercetError("you have no unfinished game")
        options = {}
        for entry in sorted(entries, key=lambda it: -it.updated):
            game = self._games[entry.game]
            setting = game.name_of_entry(store, entry)
            moves = moves_of_entry(store, game.referee, entry)
            options[entry] = f"{game.rules.title}, {setting}: {counted(moves, 'move')}."
        chosen = self._console.choose("Which game?", options, next(iter(options)))
        return self.opener.saved(chosen.game, chosen.id)

    def _open_code(self) -> Found:
        def read(text: str) -> Found:
            if find_link(text):
                raise TercetError("joining a friend needs the full screen")
            return self.opener.shared(self.opener.session_of(read_code(text)))

        return self._console.ask("Paste the code on one line, or type menu.", read)

    def _change_player(self) -> Found:
        names = ", ".join(it.name for it in self._store.players.all())
        question = f"Type a new name, or one of these: {names}."
        self._console.ask(question, self._store.players.switch)
        return None

    def _quit(self) -> Found:
        raise Quit
