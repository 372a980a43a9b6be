"""Dealt's place on the menu and in Today."""

from datetime import date

from app.match.opener import GameOpener
from app.match.puzzle_kind import PuzzleKind
from app.match.saved import SavedGame
from app.seeds import fresh_seed
from app.store import Store
from rules.final_number import GAME, Guess, NumberSetup, NumberState, deal
from rules.final_number.game import DEALT
from rules.session import Session


class DealtRuns(PuzzleKind[NumberSetup]):
    title, name_of_one, letter = "Dealt", "Dealt", "d"
    tagline = "Final Number with cards to spend. The right plan never needs luck."

    def progress(self, store: Store) -> str:
        return f"{store.records.wins(store.player_id, GAME.key, DEALT.name)} solved"

    def sample(self, store: Store) -> NumberSetup:
        return GAME.puzzle_of_day(date.min)

    def open(self, store: Store, opener: GameOpener) -> SavedGame:
        """Return the player's last run if it is unfinished and not Today's, or else a new one."""
        for entry in store.games.in_category(store.player_id, GAME.key, DEALT.name, 1):
            if entry.result == "unfinished" and not entry.today:
                return opener.saved(GAME.key, entry.id)
        return opener.new_game(Session(GAME, deal(fresh_seed())))

    def goal(self, setup: NumberSetup) -> str:
        return "Find five hidden numbers, with a few cards to spend on each."

    def failures(self, session: Session[NumberSetup, NumberState, Guess]) -> list[int]:
        return [at for at, guess in enumerate(session.events) if guess.game_over]
