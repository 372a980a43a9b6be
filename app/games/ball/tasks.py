"""What Ball Collision asks of the search process. Arguments and answers travel as JSON."""

from app.search.tasks import countdown
from rules.ball import GAME, Hand
from rules.ball.endless import endless
from rules.ball.reasons import tries
from rules.ball.solver import find_par
from rules.ball.solver.hands import solve_hand
from rules.ball.tricks import endless_trick
from rules.game import Json


def par(board: list[str], hand: list[int] | None, seconds: float) -> object:
    return find_par(tuple(board), countdown(seconds), Hand(*hand) if hand else None)


def answers(board: list[str], hand: list[int], seconds: float) -> object:
    return solve_hand(tuple(board), Hand(*hand), countdown(seconds))


def explain(setup: Json, moves: str, seconds: float) -> object:
    return tries.explain(GAME.read_setup(setup), moves, countdown(seconds))


def advice(setup: Json, moves: str, seconds: float) -> object:
    return tries.advice(GAME.read_setup(setup), moves, countdown(seconds))


def new_board(seed: str, difficulty: str, trick: bool) -> object:
    return GAME.write_setup((endless_trick if trick else endless)(seed, difficulty))
