"""Plain mode's menu, from which every game is opened."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, suppress
from datetime import date
from functools import partial

from app import menu_items as items
from app.net.links import find_link
from app.plain.console import BackToMenu, Quit
from app.plain.context import Context
from app.plain.game import PlainGame
from app.plain.levels import choose_level
from app.plain.narrator import AnyNarrator
from app.plain.records import browse_records
from app.plain.transfer import move_progress
from app.play.listing import moves_of_entry, name_among_games, puzzles_done
from app.play.saved import SavedGame
from app.play.spec import AnySpec
from app.play.training_choices import HELP as TRAINING_HELP
from app.play.training_choices import Choice, choices
from app.progress.today import Standing
from app.store import Store
from app.store.games import Entry
from app.store.players import DEFAULT_NAME
from app.store.training import Focus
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
    def __init__(self, store: Store, games: Mapping[str, AnySpec], *, ascii_only: bool) -> None:
        self._games = games
        self._narrators: dict[str, type[AnyNarrator]] = {
            key: game.part("plain").NARRATOR for key, game in games.items()
        }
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
        record, kinds = self.opener.today_record(), self.opener.puzzles
        options = {
            key: f"{kinds[key].name_of_one}: {_STANDINGS[record.standing(day, key)]}."
            for key in record.keys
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
        self._store.players.refresh()
        actions = dict(self._items())

        def read(answer: str) -> Callable[[], Found]:
            typed = answer.lower()
            for item, action in actions.items():
                if typed == item.key or (len(typed) > 2 and item.name.lower().startswith(typed)):
                    return action
            raise TercetError("type a choice's letter, number or name, or help to hear them again")

        name = self._store.players.current.name
        playing = "" if name == DEFAULT_NAME else f", playing as {name}"
        is_known, self._has_been_read = self._has_been_read, True
        how = "Type a letter or number" + (", or help to hear the choices." if is_known else ".")
        lines = [*(f"{it.key}. {it.name}. {it.note}" for it in actions), "q. Quit."]
        return self._console.ask(f"Tercet's menu{playing}. {how}", read, *lines, brief=is_known)

    def _items(self) -> Iterator[tuple[items.Item, Callable[[], Found]]]:
        """Yield the choices with their actions, with the full screen's keys and in its order."""
        store, today, record = self._store, date.today(), self.opener.today_record()
        note = f"{record.solved(today)} of {len(record.keys)}. {items.TODAY.note}"
        yield items.TODAY._replace(note=note), partial(self.today, today)
        if self.opener.trained:
            yield items.TRAINING, self._training
        for number, (key, game) in enumerate(self._games.items(), 1):
            new_game = partial(self._narrators[key].new_game, self._context)
            yield items.Item(str(number), game.rules.title, game.tagline), new_game
            if kind := game.puzzles:
                note = f"{puzzles_done(store, game)}. {kind.tagline}"
                yield items.Item(kind.letter, kind.title, note), partial(self._puzzle, key)
        if self._unfinished():
            yield items.CONTINUE, self._continue
        yield items.OPEN, self._open_code
        yield items.RECORDS, partial(browse_records, self._context)
        yield items.SETTINGS, partial(move_progress, self._context)
        if items.is_unnamed(store):
            yield items.CHOOSE_NAME._replace(key=items.PLAYERS.key), self._choose_name
        else:
            yield items.PLAYERS, self._change_player

    def _training(self) -> Found:
        def ask(question: str, listed: list[Choice], more: dict[Focus | None, str]) -> Focus | None:
            options: dict[Focus | None, str] = {
                it.focus: f"{it.name}{it.figure and ', '}{it.figure}. {it.note}" for it in listed
            }
            return self._console.choose(question, {**options, **more}, listed[0].focus)

        known = list(choices(self.opener))
        kinds, themes = ([it for it in known if bool(it.focus.theme) == yes] for yes in (0, 1))
        question = f"{TRAINING_HELP.goal} {TRAINING_HELP.rules[1]} What do you want to train?"
        focus = ask(question, kinds, {None: "One theme."}) or ask("Which theme?", themes, {})
        return self.opener.train(focus)

    def _puzzle(self, key: str) -> Found:
        kind = self.opener.puzzles[key]
        if levels := kind.campaign():
            return choose_level(self._context, key, levels)
        return self.opener.dealt_puzzle(key)

    def _unfinished(self) -> list[Entry]:
        """Return the games to continue, the latest first."""
        stored, player = self._store.games, self._store.player_id
        entries = (
            it for key in self._games for it in stored.to_continue(player, key, _MOST_TO_CONTINUE)
        )
        return sorted(entries, key=lambda it: -it.updated)

    def _continue(self) -> Found:
        options = {}
        for entry in self._unfinished():
            game = self._games[entry.game]
            name = name_among_games(self._store, game, entry)
            moves = moves_of_entry(self._store, game, entry)
            options[entry] = f"{name}: {counted(moves, 'move')}."
        if not options:  # another window has finished it
            raise TercetError("you have no unfinished game")
        chosen = self._console.choose("Which game?", options, next(iter(options)))
        return self.opener.saved(chosen.game, chosen.id)

    def _open_code(self) -> Found:
        def read(text: str) -> Found:
            if find_link(text):
                raise TercetError("joining a friend needs the full screen")
            return self.opener.shared(self.opener.session_of(read_code(text)))

        return self._console.ask("Paste the code on one line, or type menu.", read)

    def _choose_name(self) -> Found:
        players = self._store.players
        self._console.ask("Type your name.", partial(players.rename, players.current))
        return None

    def _change_player(self) -> Found:
        names = ", ".join(it.name for it in self._store.players.all())
        question = f"Type a new name, or one of these: {names}."
        self._console.ask(question, self._store.players.switch)
        return None
