"""`GameSpec`: all that the shared code knows of a game, apart from how it is shown."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from types import ModuleType
from typing import Any, Generic, NamedTuple

from app.help import Help
from app.play.credit import Terms
from app.play.match import Match
from app.play.report import Report
from app.play.saved import SavedGame
from app.play.seats import Person, Seat
from app.progress.levels import Level
from app.search.process import SearchProcess
from app.store import Store
from app.store.players import DEFAULT_NAME
from rules.explanation import Explanation
from rules.game import Game, Json, SetupT, StateT, TercetError
from rules.session import EventT, Session

PUZZLE_LETTERS = "wkdefg"
"""The keys that the menu keeps for opening puzzles."""


class Hint(NamedTuple):
    """A hint's message, and data in `shown` for the game's screen to draw, such as a route."""

    text: str
    shown: Any = None
    marks: Sequence[Any] = ()  # what the text points at, as in an `Explanation`
    back_to: int | None = None
    """In a lost position, the cursor of the last one that could still win. The hint is for that."""


@dataclass(frozen=True, kw_only=True)
class Puzzles:
    """A game's puzzles, which get a row on the menu. Give either `campaign` and `help`, or `deal`.

    They are in Today too if the game's rules have a `puzzle_of_day`, and in Training if they have
    `themes`, and a pool as `rules.books.pool` describes.
    """

    title: str  # such as "Trick shots"
    name_of_one: str  # such as "Trick shot"
    letter: str  # the key that opens them from the menu: a free one of `PUZZLE_LETTERS`
    tagline: str
    campaign: Callable[[], Sequence[Level]] = tuple
    help: Help | None = None  # for the campaign's map
    deal: Callable[[str], Any] | None = None  # makes a puzzle's set-up from a seed
    as_json: Callable[[Any], object] = lambda setup: None  # a set-up, for `tercet today --json`
    themes: Mapping[str, str] = field(default_factory=dict)  # the pool's, each with a sentence
    fails_a_part: Callable[[Any], bool] = lambda event: False
    """Says whether a move failed a part of the puzzle, without ending the try."""


class GameSpec(Generic[SetupT, StateT, EventT]):
    """Says how one game is run. Its folder's `spec` has an instance, named `SPEC`.

    A game sets `rules`, `tagline` and `help`, and implements `report`. The other methods have
    defaults that suit a game for one player.
    """

    rules: Game[SetupT, StateT, EventT]
    tagline: str
    """One sentence about the game, for the menu."""
    help: Help
    puzzles: Puzzles | None = None
    has_hints = False
    """Set this if the game implements `hint`."""
    give_up_moves: Sequence[str] = ()
    """The move by which each seat gives up, if the game has one."""
    keys: Sequence[str] = ()
    """The actions that players can remap, in this game's section of keys.toml."""

    @property
    def key(self) -> str:
        """The game's short name, as in commands and saved games."""
        return self.rules.key

    def part(self, name: str) -> ModuleType:
        """Import and return another part of the game's folder, such as `ui`."""
        return import_module(f"..{name}", type(self).__module__)

    # Set-ups

    def terms(self, setup: SetupT) -> Terms:
        """Return what a game with this set-up means for the records."""
        return Terms(self.setting_name(setup))

    def setting_name(self, setup: SetupT) -> str:
        """Return a short name for a set-up, such as `11x15 v hard`, for lists of games."""
        return self.rules.summarise(setup, self.rules.start(setup), 0).setting

    def help_for(self, setup: SetupT) -> Help:
        """Return the goal and the rules of a set-up, if they differ from `help`."""
        return self.help

    def without_claims(self, setup: SetupT) -> SetupT:
        """Return a share code's set-up without the fields it could fake, such as a level title."""
        return setup

    async def rematch(self, search: SearchProcess, setup: SetupT) -> SetupT:
        """Return the set-up for playing again. May raise `SearchDied`."""
        return setup

    def levels(self) -> Sequence[Level]:
        """Return the levels of all the game's campaigns."""
        return self.puzzles.campaign() if self.puzzles else ()

    def level_of(self, setup: SetupT) -> Level | None:
        """Return the level that has a set-up's category, whatever its title."""
        category = self.terms(setup).category
        return next((level for level in self.levels() if level.category == category), None)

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

    # During and after a game

    async def hint(
        self, search: SearchProcess, session: Session[SetupT, StateT, EventT], given: int
    ) -> Hint:
        """Return advice for the player to move, who has had `given` hints in this position."""
        raise NotImplementedError

    def has_solution(self, setup: SetupT) -> bool:
        """Return whether a report should offer `solution`."""
        return False

    async def solution(self, search: SearchProcess, setup: SetupT) -> Explanation:
        """Return a game that solves a set-up, with its idea and its key move."""
        raise TercetError("this game has no solution to show")

    async def explain(
        self, search: SearchProcess, session: Session[SetupT, StateT, EventT]
    ) -> Explanation | None:
        """Say why a puzzle or its last part was missed, or give the idea of a solved one.

        After a miss this must not give the answer, since seeing it is not assistance.
        """
        return None

    def report(self, match: Match[SetupT, StateT, EventT], player: str) -> Report:
        """Return the report of a finished match. `player` is the name of whoever played it."""
        raise NotImplementedError


class HostedSpec(GameSpec[SetupT, StateT, EventT]):
    """The spec of a game for two that can also be played with a friend elsewhere."""

    draw_move: str
    """The move that ends a game as an agreed draw. Only the host makes it."""
    forfeit_moves: Sequence[str]
    """The move by which each seat loses for being away. Only the host makes these too."""

    def deal(self, setup: SetupT, seed: str) -> SetupT:
        """Return the host's set-up for a table, with its hidden contents drawn from `seed`."""
        raise NotImplementedError

    def next_round(self, setup: SetupT, seed: str) -> SetupT:
        """Return the set-up for a rematch, before it is dealt."""
        raise NotImplementedError

    def public_setup(self, session: Session[SetupT, StateT, EventT]) -> Json:
        """Return the set-up as a record has it, with only the secrets that play has revealed."""
        raise NotImplementedError

    def seen_from(self, setup: SetupT, seat: int, names: list[str]) -> SetupT:
        """Return the set-up for the player in `seat`, with the other seats held by friends."""
        raise NotImplementedError


AnySpec = GameSpec[Any, Any, Any]
AnyHostedSpec = HostedSpec[Any, Any, Any]


def hosted_game(games: Mapping[str, AnySpec]) -> AnyHostedSpec:
    """Return the game that is played with friends. The protocol has room for only one."""
    return next(game for game in games.values() if isinstance(game, HostedSpec))
