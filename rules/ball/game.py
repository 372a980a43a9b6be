"""Ball Collision move by move, as it is played on screen."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from rules.ball.board import (
    HOLE,
    POINTS,
    STEPS,
    TARGETS,
    WAYS,
    WHITE,
    Board,
    find_white,
    landing,
    left_behind,
    reachable_targets,
)
from rules.ball.endless import endless
from rules.ball.files import read_board
from rules.ball.hand import Hand, read_hand, write_hand
from rules.ball.setup import BallSetup, write_setup
from rules.books import book, line_of_day, pool
from rules.game import (
    Cell,
    Extras,
    IllegalMove,
    Json,
    MalformedMove,
    Outcome,
    Summary,
    field,
)
from rules.words import MAX_TITLE

# The move that ends the game and keeps the score.
BANK = "!"


class Ending(StrEnum):
    """Why a game ended, as in `Outcome.reason`."""

    CLEARED = "cleared"  # no red or yellow is within reach
    BANKED = "banked"
    SPENT = "spent"  # the hand is empty
    FELL = "fell"


class BallState(NamedTuple):
    """A position in a game of Ball Collision."""

    board: Board
    white: Cell
    targets: int  # how many reds and yellows are still within reach
    score: int = 0
    played: int = 0  # the number of moves made
    ending: Ending | None = None  # set by a fall, or by banking
    hand: Hand | None = None  # the moves left, if they are limited


class Roll(NamedTuple):
    """What one move did.

    `hit` is the letter that was in the `target` cell, and `score` is the total after the move.
    `revealed` and `failed` are required by `Event`, and are always false in this game.
    """

    move: str
    origin: Cell
    target: Cell
    hit: str
    score: int
    bounced: bool = False
    revealed: bool = False
    failed: bool = False

    @property
    def points(self) -> int:
        """The points that this move gained or lost."""
        return POINTS.get(self.hit, 0)


class BallCollision(Extras):
    """The rules of Ball Collision. `Game` and `Extras` describe the methods."""

    key = "ball"
    title = "Ball Collision"
    score_name = "score"

    def start(self, setup: BallSetup) -> BallState:
        targets = len(reachable_targets(setup.board))
        return BallState(setup.board, find_white(setup.board), targets, hand=setup.hand)

    def legal_moves(self, state: BallState) -> list[str]:
        held = [move for move in STEPS if not state.hand or state.hand.holds(move)]
        return [] if self.outcome(state) else [*held, BANK]

    def play(self, state: BallState, move: str) -> tuple[BallState, Roll]:
        if move not in (*STEPS, BANK):
            raise MalformedMove(f"{move[:10]!r} is not a move: use L, R, U or D")
        if self.outcome(state):
            raise IllegalMove("the game is over")
        origin = state.white
        if move == BANK:
            roll = Roll(move, origin, origin, WHITE, state.score)
            return state._replace(ending=Ending.BANKED), roll
        if state.hand and not state.hand.holds(move):
            raise IllegalMove(f"your hand has no more {WAYS[move]}s")
        target, bounced = landing(state.board, origin, move)
        hit = state.board[target[0]][target[1]]
        board = _with_letter(state.board, origin, left_behind(hit))
        following = BallState(
            board if hit == HOLE else _with_letter(board, target, WHITE),
            target,
            state.targets - (hit in TARGETS),
            state.score + POINTS.get(hit, 0),
            state.played + 1,
            Ending.FELL if hit == HOLE else None,
            state.hand and state.hand.without(move),
        )
        return following, Roll(move, origin, target, hit, following.score, bounced)

    def outcome(self, state: BallState) -> Outcome | None:
        spent = state.hand is not None and not any(state.hand)
        if state.targets and not state.ending and not spent:
            return None
        won = state.ending is not Ending.FELL and state.score > 0
        reason = state.ending or (Ending.SPENT if state.targets else Ending.CLEARED)
        return Outcome(reason, 0 if won else None)

    def view(self, state: BallState) -> BallState:
        return state

    def board_text(self, setup: BallSetup) -> str:
        return write_setup(setup._replace(title=""))

    def puzzle_of_day(self, day: date) -> BallSetup:
        return self.puzzle_from(line_of_day(self.key, day))._replace(title=f"Trick shot of {day}")

    def puzzle_from(self, fields: Sequence[str]) -> BallSetup:
        rows, hand, _ = fields
        return BallSetup(tuple(rows.split()), "Training", hand=read_hand(hand))

    def state_bytes(self, state: BallState) -> int:
        return 8 * len(state.board) + 2 * len(state.board[0])

    def summarise(self, setup: BallSetup, state: BallState, failures: int) -> Summary:
        ending = self.outcome(state)
        result = ending.result_for(0) if ending else "unfinished"
        return Summary(setup.setting, result, state.played, state.score, state.score)

    def challenge(self, seed: str) -> BallSetup:
        return endless(seed, "medium")

    def write_setup(self, setup: BallSetup) -> Json:
        data = {"board": "\n".join(setup.board), "title": setup.title, "generated": setup.generated}
        return {**data, "hand": write_hand(setup.hand)} if setup.hand else data

    def read_setup(self, data: Json) -> BallSetup:
        board = read_board(field(data, "board", str))
        title = field(data, "title", str)[:MAX_TITLE]
        hand = read_hand(field(data, "hand", str)) if "hand" in data else None
        return BallSetup(board, title, field(data, "generated", bool), hand)


def best_in_book(setup: BallSetup) -> int | None:
    """Return the best score of a trick shot of Today or of Training, or None for any other board.

    The fields of both are the board, with spaces between its rows, the hand, and the best score.
    """
    if not setup.hand:
        return None
    wanted = [" ".join(setup.board), write_hand(setup.hand)]
    lines = chain(book(GAME.key), (it.fields for it in pool(GAME.key).values()))
    return next((int(best) for *trick, best in lines if trick == wanted), None)


def _with_letter(board: Board, cell: Cell, letter: str) -> Board:
    y, x = cell
    return (*board[:y], board[y][:x] + letter + board[y][x + 1 :], *board[y + 1 :])


GAME = BallCollision()
