"""The rules of Final Number.

Each level hides a Random Number. A try is a pair, a Final Number and a Subtractor, and it hits if
the Random Number minus the Subtractor equals the Final Number. Running out of tries is a Game Over,
which starts a new run from level 1.

In Dealt, each level has a hand of Subtractors, and a try spends one. Nothing is hidden there: the
number dodges into the group that is worst for the player, and a failed level alone starts again.
"""

import re
from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from rules.books import line_of_day
from rules.final_number.solver import Hand, Problem, dodge, is_sure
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
# What a game of one hand may have
HAND_MAXIMA, HAND_TRIES = range(3, 31), range(2, 5)


class Ending(StrEnum):
    """The `reason` of a game's `Outcome`."""

    CLEARED = "cleared"
    GAVE_UP = "gave up"
    FAILED = "failed"  # only a game of one hand ends in this way


class Settings(NamedTuple):
    """The options for a game. Without `clues`, a wrong try is told only that it missed.

    Dealt has no options. Its settings are `DEALT`, with the last two fields set for a single hand.
    """

    mode: str = "casual"
    difficulty: str = "normal"
    clues: bool = True
    hand_maximum: int = 0
    hand_tries: int = 0

    @property
    def dodges(self) -> bool:
        """Whether the number dodges, and so there is no Random Number."""
        return self.difficulty == DEALT.difficulty

    @property
    def is_dealt(self) -> bool:
        return self.dodges or self == DEALT_WITH_SECRET

    @property
    def levels(self) -> int:
        return 1 if self.hand_maximum else LEVELS

    @property
    def tries(self) -> int:
        """The most tries that any level has."""
        return self.tries_at(LEVELS)

    @property
    def name(self) -> str:
        """A short name for these settings. Personal bests are stored under it, so it must stay."""
        if self.is_dealt:
            return "dealt"
        return f"{self.mode}, {self.difficulty}, {'clues' if self.clues else 'classic'}"

    def tries_at(self, level: int) -> int:
        if self.is_dealt:
            return self.hand_tries or (3 if self.maximum(level) <= 12 else 4)
        return TRIES[self.difficulty]

    def maximum(self, level: int) -> int:
        """Return the highest possible Random Number at a level."""
        return self.hand_maximum or FIRST_MAX + JUMPS[self.mode] * (level - 1)


DEALT = Settings("casual", "dodging", True)
DEALT_WITH_SECRET = Settings("casual", "dealt", True)
"""Dealt as earlier releases stored it: with a Random Number, and a Game Over back to level 1."""


class NumberSetup(NamedTuple):
    """The settings of a game, and the seed from which its Random Numbers come."""

    settings: Settings
    seed: str
    hands: tuple[Hand, ...] = ()  # in Dealt, the hand for each level


class Guess(NamedTuple):
    """What one try did. `number` is the one that a hit found or a Game Over showed, if any."""

    level: int
    final: int
    subtractor: int
    clue: str
    number: int | None = None
    left: tuple[int, ...] = ()  # if the number dodges, those that are possible after this try
    game_over: bool = False  # whether it missed, and left no way to try again

    @property
    def tested(self) -> int:
        return self.final + self.subtractor

    @property
    def failed(self) -> bool:
        """Whether it missed. Where the number dodges, only a failed level is a failure."""
        return self.game_over if self.left else self.clue not in (HIT, GIVE_UP)

    @property
    def revealed(self) -> bool:
        return self.clue != GIVE_UP and not self.left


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
    game_overs: int = 0  # in Dealt, the failed levels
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

    @property
    def problem(self) -> Problem:
        """What is left of a level of Dealt, for the solver."""
        low, high = self.candidates[0], self.candidates[-1]
        return Problem(low, high, self.hand, self.tries_left, self.maximum)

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


def finishing_move(view: NumberState, card: int | None = None) -> str:
    """Return a move of Dealt that tests the one number left, with `card` if that can."""
    cards = view.problem.cards_for(last := view.candidates[0])
    card = card if card is not None and card in cards else cards[0]
    return write_move(last - card, card)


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

        settings = state.settings
        if settings.dodges:  # any number of the worst group gives that group's clue
            group = dodge(state.problem, subtractor, final + subtractor)
            number = group.low if group else final + subtractor
        else:
            number = random_number(state)
        clue = clue_if(number)
        left = tuple(each for each in state.candidates if clue_if(each) == clue)
        guess = Guess(state.level, final, subtractor, clue, left=left if settings.dodges else ())
        state = state._replace(
            guesses=(*state.guesses, guess), candidates=left, played=state.played + 1
        )
        is_stuck = bool(state.hands) and not any(map(state.aims_of, state.hand))
        if clue == HIT:
            guess = guess._replace(number=number)
        elif is_stuck or not state.tries_left:
            guess = guess._replace(number=None if settings.dodges else number, game_over=True)
        return _after(state._replace(guesses=(*state.guesses[:-1], guess)), guess), guess

    def outcome(self, state: NumberState) -> Outcome | None:
        if len(state.cleared) == state.settings.levels:
            return Outcome(Ending.CLEARED, 0)
        if state.game_overs and state.settings.levels == 1:
            return Outcome(Ending.FAILED, None)
        return Outcome(Ending.GAVE_UP, None) if state.gave_up else None

    def view(self, state: NumberState) -> NumberState:
        return state._replace(seed=None)

    def board_text(self, setup: NumberSetup) -> str:
        if setup.settings.levels == 1:
            return f"{setup.settings.hand_maximum}/{setup.settings.hand_tries}/{setup.hands}"
        return str(setup.hands) if setup.hands else f"{setup.settings.mode}/{setup.seed}"

    def puzzle_of_day(self, day: date) -> NumberSetup:
        """A line of the book has the hand for each level."""
        hands = tuple(tuple(map(int, cards.split())) for cards in line_of_day(self.key, day))
        return NumberSetup(DEALT, f"today/{day}", hands)

    def puzzle_from(self, fields: Sequence[str]) -> NumberSetup:
        """A line of the pool has one hand: its MAX, its tries and its cards."""
        maximum, tries, cards = fields
        settings = DEALT._replace(hand_maximum=int(maximum), hand_tries=int(tries))
        return NumberSetup(settings, "", (tuple(map(int, cards.split())),))

    def summarise(self, setup: NumberSetup, state: NumberState, failures: int) -> Summary:
        ending = self.outcome(state)
        result = ending.result_for(0) if ending else "unfinished"
        return Summary(setup.settings.name, result, state.played, failures, -failures)

    def challenge(self, seed: str) -> NumberSetup:
        return NumberSetup(Settings(), seed)

    def write_setup(self, setup: NumberSetup) -> Json:
        mode, difficulty, clues, maximum, tries = setup.settings
        data = {"mode": mode, "difficulty": difficulty, "clues": clues, "seed": setup.seed}
        if maximum:
            data |= {"max": maximum, "tries": tries}
        return {**data, "hands": [list(it) for it in setup.hands]} if setup.hands else data

    def read_setup(self, data: Json) -> NumberSetup:
        mode, difficulty, seed = (field(data, name, str) for name in ("mode", "difficulty", "seed"))
        settings = Settings(mode, difficulty, field(data, "clues", bool))
        is_known = settings in (DEALT, DEALT_WITH_SECRET) or (mode in JUMPS and difficulty in TRIES)
        if not is_known or not seed.isascii():
            raise FormatError("the mode, the difficulty or the seed is not one of this game's")
        if settings.dodges and "max" in data:
            maximum, tries = field(data, "max", int), field(data, "tries", int)
            if maximum not in HAND_MAXIMA or tries not in HAND_TRIES:
                raise FormatError("a single hand has a MAX from 3 to 30, and two to four tries")
            settings = settings._replace(hand_maximum=maximum, hand_tries=tries)
        setup = NumberSetup(
            settings, seed, _read_hands(data, settings) if settings.is_dealt else ()
        )
        if settings.dodges and not all(map(is_sure, problems_of(setup))):
            raise FormatError("a hand has no plan that is sure to find the number")
        return setup


def problems_of(setup: NumberSetup) -> list[Problem]:
    """Return each level of a game of Dealt, as it starts."""
    maximum, tries_at = setup.settings.maximum, setup.settings.tries_at
    return [
        Problem(1, maximum(level), hand, tries_at(level), maximum(level))
        for level, hand in enumerate(setup.hands, 1)
    ]


def _read_hands(data: Json, settings: Settings) -> tuple[Hand, ...]:
    def is_hand(level: int, cards: object) -> bool:
        top = settings.maximum(level)
        return (
            isinstance(cards, list)
            and all(type(card) is int and -top < card < top for card in cards)
            and len(cards) == len(set(cards)) in HAND_SIZES
        )

    hands = field(data, "hands", list)
    if len(hands) != settings.levels or not all(is_hand(*it) for it in enumerate(hands, 1)):
        raise FormatError("each level has a hand of three to five Subtractors")
    return tuple(map(tuple, hands))


def _after(state: NumberState, guess: Guess) -> NumberState:
    """Return the state from which play goes on, which differs if a try has ended its level."""
    if guess.clue == HIT:
        state = state._replace(cleared=(*state.cleared, (guess.tested, len(state.guesses))))
        return state if state.level == state.settings.levels else _at_level(state, state.level + 1)
    if not guess.game_over:
        return state
    state = state._replace(game_overs=state.game_overs + 1)
    if not state.settings.dodges:
        return _at_level(state._replace(cleared=()), 1)
    return state if state.settings.levels == 1 else _at_level(state, state.level)


def _at_level(state: NumberState, level: int) -> NumberState:
    """Return the state at the start of a level, with no guesses and every number possible."""
    everything = tuple(range(1, state.settings.maximum(level) + 1))
    return state._replace(level=level, guesses=(), candidates=everything)


GAME = FinalNumber()
