"""`GameCore`, the part of a game that the full screen and plain mode share."""

from collections.abc import Sequence
from typing import Any, Generic

from app.match.help_text import Help
from app.match.hint import Hint
from app.match.levels import Level
from app.match.match import Match
from app.match.puzzle_kind import PuzzleKind
from app.match.referee import Referee
from app.match.saved import SavedGame
from app.match.seats import Person, Seat
from app.search.process import SearchProcess
from app.store import Store
from app.store.games import Entry
from app.store.players import DEFAULT_NAME
from rules.game import Game, SetupT, StateT, TercetError
from rules.session import EventT, Session


class GameCore(Generic[SetupT, StateT, EventT]):
    """Says how one game is run: its seats, hints, levels and names.

    A game sets `rules`, `tagline` and `help`. The methods have defaults that suit a game for one
    player.
    """

    rules: Game[SetupT, StateT, EventT]
    tagline: str
    """One sentence about the game, for the menu."""
    help: Help
    offers_hints = False
    """Set this if the game implements `hint`."""
    puzzles: PuzzleKind[SetupT] | None = None
    """Set this to give the game puzzles, with a row on the menu and a place in Today."""

    @property
    def key(self) -> str:
        """The game's short name, as in commands and saved games."""
        return self.rules.key

    @property
    def referee(self) -> Referee[SetupT]:
        """The `Referee` that decides how this game's set-ups count in the records."""
        return Referee(self.rules)

    def help_for(self, setup: SetupT) -> Help:
        """Return the goal and the rules of a set-up, if they differ from `help`."""
        return self.help

    def setting_name(self, setup: SetupT) -> str:
        """Return a short name for a set-up, such as `11x15 v hard`, for lists of games."""
        return self.rules.summarise(setup, self.rules.start(setup), 0).setting

    # Campaigns

    def levels(self) -> Sequence[Level[SetupT]]:
        """Return the levels of the game's campaigns, for the stars in the records."""
        return ()

    def level_of(self, setup: SetupT) -> Level[SetupT] | None:
        """Return the level that is played with a set-up, if there is one."""
        return None

    def level_after(self, setup: SetupT) -> Level[SetupT] | None:
        """Return the next level of the same campaign, if a set-up is a level and not the last."""
        levels, level = self.levels(), self.level_of(setup)
        following = levels[levels.index(level) + 1 :] if level else ()
        return following[0] if following and following[0].number > 1 else None

    # Players

    def seats(self, saved: SavedGame, search: SearchProcess) -> Sequence[Seat]:
        """Return who makes the moves for each side: a person, the computer or a file."""
        return [Person()]

    def names(self, setup: SetupT, player: str) -> tuple[str, ...]:
        """Return the name to show for each seat. `player` is the current player's name."""
        return ("" if player == DEFAULT_NAME else player,)

    def ratings(self, store: Store) -> list[int]:
        """Return the player's first rating and the one after each rated game; [] if unrated."""
        return []

    # Playing

    async def rematch(self, search: SearchProcess, setup: SetupT) -> SetupT:
        """Return the set-up for playing again. May raise `SearchDied`."""
        return setup

    async def hint(
        self, search: SearchProcess, session: Session[SetupT, StateT, EventT], again: bool
    ) -> Hint:
        """Return advice for the player to move. May raise `SearchDied`.

        `again` is true if they have already had a hint in this position.
        """
        raise NotImplementedError

    def resignation(self, seat: int) -> str | None:
        """Return the move by which a seat gives up, or None if the game has no such move."""
        return None

    # Built on the methods above. A game does not override these.

    def is_miss(self, match: Match[SetupT, StateT, EventT]) -> bool:
        """Return whether a finished match is a puzzle that is not known to be solved."""
        return self.referee.terms(match.session.setup).is_puzzle and match.result != "won"

    def name_of_saved(self, store: Store, game_id: int) -> str:
        """Return a stored game's label for lists, such as `11x15 v hard`, or "unreadable"."""
        try:
            return self.setting_name(self.rules.read_setup(store.games.setup_of(game_id)))
        except TercetError:
            return "unreadable"

    def name_of_entry(self, store: Store, entry: Entry) -> str:
        """Return a listed game's label, with its day if it has one."""
        if entry.today and self.puzzles:
            return f"{self.puzzles.name_of_one} of {entry.today}"
        if entry.daily:
            return f"Daily challenge of {entry.daily}"
        return self.name_of_saved(store, entry.id)


AnyCore = GameCore[Any, Any, Any]
