"""The rules of Final Number.

Each level hides a Random Number. A try is a pair, a Final Number and a Subtractor, and it hits if
the Random Number minus the Subtractor equals the Final Number. Running out of tries is a Game Over,
which starts a new run from level 1. In Dealt, each level has a hand of Subtractors, and a try
spends one.
"""

import re
from datetime import date
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from rules.books import line_of_day
from rules.game import (
    Extras,
    FormatError,
    IllegalMove,
    Json,
    MalformedMove,
    Outcome,
    Summary,
    field,
)

LEVELS = 5
# The highest possible Random Number at level 1.
FIRST_MAX = 10
# For each mode, how much that maximum rises with each level.
JUMPS = {"casual": 2, "extreme": 10}
# For each difficulty, the tries allowed at each level.
TRIES = {"easy": 5, "normal": 3, "hard": 2, "very-hard": 1}
GIVE_UP = "r"
HIT, MISS = "hit", "miss"
# The clues after a miss. The Random Number minus the Subtractor was: below 1, under the Final
# Number, over the Final Number, or above the level's maximum.
BELOW, UNDER, OVER, ABOVE = "below", "under", "over", "above"
HAND_SIZES = range(3, 6)

Hand = tuple[int, ...]
"""The Subtractors that may be played, in Dealt."""


class Ending(StrEnum):
    """The `reason` of a game's `Outcome`."""

    CLEARED = "cleared"
    GAVE_UP = "gave up"


class Settings(NamedTuple):
    """The options for a game. Without `clues`, a wrong try is told only that it missed.

    Dealt has no options, so its settings are always `DEALT`.
    """

    mode: str = "casual"
    difficulty: str = "normal"
    clues: bool = True

    @property
    def tries(self) -> int:
        """The most tries that any level has."""
        return self.tries_at(LEVELS)

    @property
    def name(self) -> str:
        """A short name for these settings. Personal bests are stored under it, so it must stay."""
        if self == DEALT:
            return "dealt"
        return f"{self.mode}, {self.difficulty}, {'clues' if self.clues else 'classic'}"

    def tries_at(self, level: int) -> int:
        if self == DEALT:
            return 3 if self.maximum(level) <= 12 else 4
        return TRIES[self.difficulty]

    def maximum(self, level: int) -> int:
        """Return the highest possible Random Number at a level."""
        return FIRST_MAX + JUMPS[self.mode] * (level - 1)


DEALT = Settings("casual", "dealt", True)


class NumberSetup(NamedTuple):
    """The settings of a game, and the seed from which its Random Numbers come."""

    settings: Settings
    seed: str
    hands: tuple[Hand, ...] = ()  # in Dealt, the hand for each level


class Guess(NamedTuple):
    """What one try did. `number` is the Random Number after a hit or a Game Over, or else None."""

    level: int
    final: int
    subtractor: int
    clue: str
    number: int | None = None

    @property
    def failed(self) -> bool:
        return self.clue not in (HIT, GIVE_UP)

    @property
    def revealed(self) -> bool:
        return self.clue != GIVE_UP

    @property
    def game_over(self) -> bool:
        """Whether this try missed and left no way to try again."""
        return self.failed and self.number is not None


class NumberState(NamedTuple):
    """A position in a game of Final Number.

    `seed` determines the Random Numbers, so it is None in a player's view. `candidates` are the
    numbers that the clues at this level have not ruled out.
    """

    settings: Settings
    seed: str | None
    candidates: tuple[int, ...]
    level: int = 1
    guesses: tuple[Guess, ...] = ()  # at this level
    cleared: tuple[tuple[int, int], ...] = ()  # (number, tries used) for each level of this run
    game_overs: int = 0
    played: int = 0
    gave_up: bool = False
    hands: tuple[Hand, ...] = ()  # in Dealt, the hand that each level starts with

    @property
    def maximum(self) -> int:
        return self.settings.maximum(self.level)

    @property
    def tries_left(self) -> int:
        return self.settings.tries_at(self.level) - len(self.guesses)

    @property
    def hand(self) -> Hand:
        """The cards not yet spent at this level. Outside Dealt there are none."""
        spent = {guess.subtractor for guess in self.guesses}
        return (
            tuple(it for it in self.hands[self.level - 1] if it not in spent) if self.hands else ()
        )

    def aims_of(self, subtractor: int) -> tuple[int, ...]:
        """Return the candidates that some Final Number would test with this Subtractor."""
        return tuple(it for it in self.candidates if 1 <= it - subtractor <= self.maximum)


def random_number(state: NumberState) -> int:
    """Return the Random Number of the current level and run.

    This formula is part of the record format and must not change: a record stores only the seed,
    because a game can have any number of runs.
    """
    if state.seed is None:
        raise IllegalMove("a view has no Random Number, so it cannot be played")
    digest = sha256(f"{state.seed}/{state.game_overs}/{state.level}".encode()).digest()
    return int.from_bytes(digest) % state.maximum + 1


def clue_for(number: int, final: int, subtractor: int, settings: Settings, level: int) -> str:
    """Return the clue that a pair gets if the Random Number is `number`."""
    result = number - subtractor
    if result == final:
        return HIT
    if not settings.clues:
        return MISS
    if result < final:
        return BELOW if result < 1 else UNDER
    return ABOVE if result > settings.maximum(level) else OVER


def read_integer(text: str, name: str) -> int:
    """Parse an integer, or raise `MalformedMove` with a message that calls it `name`."""
    if not re.fullmatch(r"[+-]?[0-9]{1,30}", text):
        raise MalformedMove(f"the {name} must be a whole number")
    return int(text)


def read_final(state: NumberState, text: str) -> int:
    """Parse a Final Number. Raises `MalformedMove`, or `IllegalMove` if it is out of range."""
    final = read_integer(text, "Final Number")
    if not 1 <= final <= state.maximum:
        raise IllegalMove(f"the Final Number must be from 1 to {state.maximum}")
    return final


def write_move(final: int | str, subtractor: int | str) -> str:
    return f"{final},{subtractor}"


class FinalNumber(Extras):
    """The rules of Final Number. `Game` and `Extras` describe the methods."""

    key = "number"
    title = "Final Number"
    score_name = "failures"

    def start(self, setup: NumberSetup) -> NumberState:
        return _at_level(NumberState(setup.settings, setup.seed, (), hands=setup.hands), 1)

    def legal_moves(self, state: NumberState) -> list[str]:
        if self.outcome(state):
            return []
        if state.hands:
            return [write_move(aim - it, it) for it in state.hand for aim in state.aims_of(it)]
        finals = range(1, state.maximum + 1)
        return [write_move(final, aim - final) for aim in state.candidates for final in finals]

    def play(self, state: NumberState, move: str) -> tuple[NumberState, Guess]:
        """Play a Final Number and a Subtractor, such as `3,-1`, or `r` to give up."""
        if self.outcome(state):
            raise IllegalMove("the game is over")
        number = random_number(state)
        if move == GIVE_UP:
            return state._replace(gave_up=True), Guess(state.level, 0, 0, GIVE_UP)
        first, _, second = move.partition(",")
        final, subtractor = read_final(state, first), read_integer(second, "Subtractor")
        if state.hands and subtractor not in state.hand:
            cards = ", ".join(map(str, state.hand))
            raise IllegalMove(f"{subtractor} is not in your hand, which has {cards}")
        if final + subtractor not in state.candidates:
            raise IllegalMove(f"that pair tests {final + subtractor}, which is ruled out")

        def clue_if(candidate: int) -> str:
            return clue_for(candidate, final, subtractor, state.settings, state.level)

        clue = clue_if(number)
        guess = Guess(state.level, final, subtractor, clue)
        state = state._replace(
            guesses=(*state.guesses, guess),
            candidates=tuple(each for each in state.candidates if clue_if(each) == clue),
            played=state.played + 1,
        )
        is_stuck = bool(state.hands) and not any(map(state.aims_of, state.hand))
        if clue == HIT or not state.tries_left or is_stuck:
            guess = guess._replace(number=number)
            state = state._replace(guesses=(*state.guesses[:-1], guess))
        if clue == HIT:
            state = state._replace(cleared=(*state.cleared, (number, len(state.guesses))))
            return state if state.level == LEVELS else _at_level(state, state.level + 1), guess
        if guess.game_over:
            return _at_level(state._replace(cleared=(), game_overs=state.game_overs + 1), 1), guess
        return state, guess

    def outcome(self, state: NumberState) -> Outcome | None:
        if len(state.cleared) == LEVELS:
            return Outcome(Ending.CLEARED, 0)
        return Outcome(Ending.GAVE_UP, None) if state.gave_up else None

    def view(self, state: NumberState) -> NumberState:
        return state._replace(seed=None)

    def board_text(self, setup: NumberSetup) -> str:
        return str(setup.hands) if setup.hands else f"{setup.settings.mode}/{setup.seed}"

    def puzzle_of_day(self, day: date) -> NumberSetup:
        """A line of the book has the hand for each level."""
        hands = tuple(tuple(map(int, cards.split())) for cards in line_of_day(self.key, day))
        return NumberSetup(DEALT, f"today/{day}", hands)

    def summarise(self, setup: NumberSetup, state: NumberState, failures: int) -> Summary:
        ending = self.outcome(state)
        result = ending.result_for(0) if ending else "unfinished"
        return Summary(setup.settings.name, result, state.played, failures, -failures)

    def challenge(self, seed: str) -> NumberSetup:
        return NumberSetup(Settings(), seed)

    def write_setup(self, setup: NumberSetup) -> Json:
        data = {**setup.settings._asdict(), "seed": setup.seed}
        return {**data, "hands": [list(it) for it in setup.hands]} if setup.hands else data

    def read_setup(self, data: Json) -> NumberSetup:
        mode, difficulty, seed = (field(data, name, str) for name in ("mode", "difficulty", "seed"))
        settings = Settings(mode, difficulty, field(data, "clues", bool))
        is_known = settings == DEALT or (mode in JUMPS and difficulty in TRIES)
        if not is_known or not seed.isascii():
            raise FormatError("the mode, the difficulty or the seed is not one of this game's")
        return NumberSetup(settings, seed, _read_hands(data) if settings == DEALT else ())


def _read_hands(data: Json) -> tuple[Hand, ...]:
    def is_hand(cards: object, level: int) -> bool:
        top = DEALT.maximum(level)
        return (
            isinstance(cards, list)
            and all(type(card) is int and -top < card < top for card in cards)
            and len(cards) == len(set(cards)) in HAND_SIZES
        )

    hands = field(data, "hands", list)
    if len(hands) != LEVELS or not all(map(is_hand, hands, range(1, LEVELS + 1))):
        raise FormatError("each of the five levels has a hand of three to five Subtractors")
    return tuple(map(tuple, hands))


def _at_level(state: NumberState, level: int) -> NumberState:
    """Return the state at the start of a level, with no guesses and every number possible."""
    everything = tuple(range(1, state.settings.maximum(level) + 1))
    return state._replace(level=level, guesses=(), candidates=everything)


GAME = FinalNumber()
