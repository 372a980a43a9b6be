"""The rules of Final Number."""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from rules.game import (
    Extras,
    FormatError,
    IllegalMove,
    Json,
    MalformedMove,
    Outcome,
    Row,
    Square,
    Summary,
    field,
)
from rules.words import counted

LEVELS = 5
FIRST_MAX = 10
JUMPS = {"casual": 2, "extreme": 10}
TRIES = {"easy": 5, "normal": 3, "hard": 2, "very-hard": 1}
GIVE_UP = "r"
HIT, MISS = "hit", "miss"
BELOW, UNDER, OVER, ABOVE = "below", "under", "over", "above"


class Settings(NamedTuple):
    mode: str = "casual"
    difficulty: str = "normal"
    clues: bool = True

    @property
    def tries(self) -> int:
        return TRIES[self.difficulty]

    def maximum(self, level: int) -> int:
        return FIRST_MAX + JUMPS[self.mode] * (level - 1)


class NumberSetup(NamedTuple):
    settings: Settings
    seed: str


class Guess(NamedTuple):
    """What one try did. `number` is told only after a hit or a Game Over."""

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
        return self.failed and self.number is not None


class NumberState(NamedTuple):
    """`seed` is the secret: the Random Numbers come from it, and a view has None."""

    settings: Settings
    seed: str | None
    candidates: tuple[int, ...]
    level: int = 1
    guesses: tuple[Guess, ...] = ()  # at this level
    cleared: tuple[tuple[int, int], ...] = ()  # this run's levels: the number, and the tries
    game_overs: int = 0
    played: int = 0
    gave_up: bool = False

    @property
    def maximum(self) -> int:
        return self.settings.maximum(self.level)

    @property
    def tries_left(self) -> int:
        return self.settings.tries - len(self.guesses)


def random_number(state: NumberState) -> int:
    """Part of the record format: there is no end to the runs, so a record cannot list them."""
    if state.seed is None:
        raise IllegalMove("a view has no Random Number, so it cannot be played")
    digest = sha256(f"{state.seed}/{state.game_overs}/{state.level}".encode()).digest()
    return int.from_bytes(digest) % state.maximum + 1


def clue_for(number: int, final: int, subtractor: int, settings: Settings, level: int) -> str:
    result = number - subtractor
    if result == final:
        return HIT
    if not settings.clues:
        return MISS
    if result < final:
        return BELOW if result < 1 else UNDER
    return ABOVE if result > settings.maximum(level) else OVER


def read_integer(text: str, name: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,30}", text):
        raise MalformedMove(f"the {name} must be a whole number")
    return int(text)


def read_final(state: NumberState, text: str) -> int:
    final = read_integer(text, "Final Number")
    if not 1 <= final <= state.maximum:
        raise IllegalMove(f"the Final Number must be from 1 to {state.maximum}")
    return final


def write_move(final: int | str, subtractor: int | str) -> str:
    return f"{final},{subtractor}"


class FinalNumber(Extras):
    key = "number"
    title = "Final Number"
    score_name = "failures"

    def start(self, setup: NumberSetup) -> NumberState:
        return _at_level(NumberState(setup.settings, setup.seed, ()), 1)

    def legal_moves(self, state: NumberState) -> list[str]:
        if self.outcome(state):
            return []
        finals = range(1, state.maximum + 1)
        return [write_move(final, aim - final) for aim in state.candidates for final in finals]

    def play(self, state: NumberState, move: str) -> tuple[NumberState, Guess]:
        """A move is the Final Number and the Subtractor, such as `3,-1`, or `r` to give up."""
        if self.outcome(state):
            raise IllegalMove("the game is over")
        number = random_number(state)
        if move == GIVE_UP:
            return state._replace(gave_up=True), Guess(state.level, 0, 0, GIVE_UP)
        first, _, second = move.partition(",")
        final, subtractor = read_final(state, first), read_integer(second, "Subtractor")
        if final + subtractor not in state.candidates:
            raise IllegalMove(f"that pair needs {final + subtractor}, which is ruled out")

        def clue_if(candidate: int) -> str:
            return clue_for(candidate, final, subtractor, state.settings, state.level)

        clue = clue_if(number)
        told = clue == HIT or state.tries_left == 1
        guess = Guess(state.level, final, subtractor, clue, number if told else None)
        state = state._replace(
            guesses=(*state.guesses, guess),
            candidates=tuple(each for each in state.candidates if clue_if(each) == clue),
            played=state.played + 1,
        )
        if clue == HIT:
            state = state._replace(cleared=(*state.cleared, (number, len(state.guesses))))
            return state if state.level == LEVELS else _at_level(state, state.level + 1), guess
        if guess.game_over:
            return _at_level(state._replace(cleared=(), game_overs=state.game_overs + 1), 1), guess
        return state, guess

    def outcome(self, state: NumberState) -> Outcome | None:
        if len(state.cleared) == LEVELS:
            return Outcome("cleared", 0)
        return Outcome("gave up", None) if state.gave_up else None

    def view(self, state: NumberState) -> NumberState:
        return state._replace(seed=None)

    def board_text(self, setup: NumberSetup) -> str:
        return f"{setup.settings.mode}/{setup.seed}"  # these alone decide the numbers

    def result_grid(
        self, setup: NumberSetup, views: Sequence[NumberState], guesses: Sequence[Guess]
    ) -> list[Row]:
        """The tries at each level of the last run."""
        end, most = views[-1], setup.settings.tries
        rows: list[Row] = [
            ([*[Square.NEAR] * (tries - 1), Square.GOOD, *[Square.EMPTY] * (most - tries)], "")
            for _, tries in end.cleared
        ]
        if end.gave_up:
            rows.append(([Square.BAD] * most, ""))
        return (
            [*rows, ([], f"after {counted(end.game_overs, 'Game Over')}")]
            if end.game_overs
            else rows
        )

    def summarise(self, setup: NumberSetup, state: NumberState, failures: int) -> Summary:
        mode, difficulty, clues = setup.settings
        ending = self.outcome(state)
        result = ending.result_for(0) if ending else "unfinished"
        setting = f"{mode}, {difficulty}, {'clues' if clues else 'classic'}"
        return Summary(setting, result, state.played, failures, -failures)

    def challenge(self, seed: str) -> NumberSetup:
        return NumberSetup(Settings(), seed)

    def write_setup(self, setup: NumberSetup) -> Json:
        return {**setup.settings._asdict(), "seed": setup.seed}

    def read_setup(self, data: Json) -> NumberSetup:
        mode, difficulty, seed = (field(data, name, str) for name in ("mode", "difficulty", "seed"))
        if mode not in JUMPS or difficulty not in TRIES or not seed.isascii():
            raise FormatError("the mode, the difficulty or the seed is not one of this game's")
        return NumberSetup(Settings(mode, difficulty, field(data, "clues", bool)), seed)


def _at_level(state: NumberState, level: int) -> NumberState:
    everything = tuple(range(1, state.settings.maximum(level) + 1))
    return state._replace(level=level, guesses=(), candidates=everything)


GAME = FinalNumber()
