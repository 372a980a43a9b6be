"""The rules of MazeApolis: what a move does, and when the game is over."""

from enum import StrEnum
from typing import NamedTuple, TypeVar

from rules.game import Cell, IllegalMove, MalformedMove, Outcome
from rules.maze.position import DIRECTIONS, MYSTERY, STEPS, WASTE, Position, no_bonuses

T = TypeVar("T")

# These moves say which player makes them, because a player may give up during the other's turn.
RESIGN = ("r1", "r2")
FORFEIT = ("f1", "f2")
DRAW = "draw"  # ends the game by agreement. Whoever runs the game must get both players' consent.


class Ending(StrEnum):
    """The `reason` of an `Outcome`."""

    ARRIVED_AHEAD = "arrived ahead"
    BOTH_ARRIVED = "both arrived"
    LEVEL = "level"
    CHASER_SPENT = "chaser spent"
    NO_MOVE = "no move"
    STALLED = "stalled"
    AGREED = "agreed"
    RESIGNED = "resigned"
    FORFEITED = "forfeited"
    OUT_OF_MOVES = "out of moves"


class Step(NamedTuple):
    """What one move did."""

    seat: int
    move: str
    origin: Cell
    target: Cell
    before: int  # the mover's points before the move
    after: int  # and after it
    bonus: str = ""  # the bonus applied; for a mystery, its content
    revealed: bool = False  # whether the bonus was a mystery
    arrived: bool = False
    failed: bool = False  # required by `Event`, and always false in this game


def apply_bonus(points: int, bonus: str) -> int:
    """Return the points after a bonus such as `+4` or `/2`. Division rounds toward zero."""
    amount = int(bonus[1:])
    match bonus[0]:
        case "+":
            return points + amount
        case "-":
            return points - amount
        case "x":
            return points * amount
    return abs(points) // amount * (-1 if points < 0 else 1)  # `//` alone would round down


def legal_moves(position: Position) -> list[str]:
    """Return the moves open to the player whose turn it is, apart from giving up."""
    return [] if outcome(position) else _allowed_moves(position)


def outcome(position: Position) -> Outcome | None:
    """Return how the game ended, or None if it is not over."""
    if position.conceded:
        return position.conceded
    points = position.points
    if position.arrived(0) and position.arrived(1):
        if points[0] == points[1]:
            return Outcome(Ending.LEVEL, None, drawn=True)
        return Outcome(Ending.BOTH_ARRIVED, int(points[1] > points[0]))
    if position.chasing:
        finisher = int(position.arrived(1))
        if points[finisher] > points[1 - finisher]:
            return Outcome(Ending.ARRIVED_AHEAD, finisher)
        if points[1 - finisher] <= 0:
            return Outcome(Ending.CHASER_SPENT, finisher)
    if position.quiet >= position.stall_limit:
        return Outcome(Ending.STALLED, None, drawn=True)
    if points[position.turn] <= 0 and not _allowed_moves(position):
        return Outcome(Ending.NO_MOVE, 1 - position.turn)
    if position.moves_left == 0 and not position.arrived(0):
        return Outcome(Ending.OUT_OF_MOVES, 1)
    return None


def play(position: Position, move: str) -> tuple[Position, Step]:
    """Return the position after `move`, and a `Step` that describes what the move did.

    The move is `w`, `a`, `s`, `d` or `x` for the player whose turn it is, or `DRAW`, or one of
    `RESIGN` or `FORFEIT`. Raises `MalformedMove` or `IllegalMove` if it is refused.
    """
    if move not in (*STEPS, WASTE, *RESIGN, *FORFEIT, DRAW):
        raise MalformedMove(f"{move[:10]!r} is not a move: use w, a, s, d or x")
    if outcome(position):
        raise IllegalMove("the game is over")
    if move in (*RESIGN, *FORFEIT, DRAW):
        return _concede(position, move)
    if reason := _refusal_reason(position, move):
        raise IllegalMove(reason)

    seat = position.turn
    origin, target = position.players[seat], _target(position, move)
    bonus = position.bonuses[target[0]][target[1]]
    revealed = bonus == MYSTERY
    if revealed and target not in position.secrets:
        raise IllegalMove("this mystery's content is withheld: call draw_mysteries first")
    if revealed:
        bonus = position.secrets[target]
    paid = move == WASTE or position.chasing
    before = position.points[seat]
    after = apply_bonus(before, bonus) if bonus else before - paid
    arrived = target == position.maze.goal(seat)

    bonuses = position.bonuses
    if arrived:
        bonuses = no_bonuses(position.maze)
    elif bonus:
        row = _replaced(bonuses[target[0]], target[1], "")
        bonuses = _replaced(bonuses, target[0], row)
    following = position._replace(
        bonuses=bonuses,
        players=_for_seat(position.players, seat, target),
        points=_for_seat(position.points, seat, after),
        turn=seat if position.chasing else 1 - seat,
        quiet=0 if bonus or paid or arrived else position.quiet + 1,
        played=position.played + 1,
        moves_left=position.moves_left and position.moves_left - (seat == 0),
    )
    return following, Step(seat, move, origin, target, before, after, bonus, revealed, arrived)


def _concede(position: Position, move: str) -> tuple[Position, Step]:
    """Play a resignation, a forfeit or an agreed draw."""
    seat = position.turn if move == DRAW else int(move[1]) - 1
    cell, points = position.players[seat], position.points[seat]
    if move == DRAW:
        ending = Outcome(Ending.AGREED, None, drawn=True)
    else:
        ending = Outcome(Ending.RESIGNED if move in RESIGN else Ending.FORFEITED, 1 - seat)
    return position._replace(conceded=ending), Step(seat, move, cell, cell, points, points)


def _allowed_moves(position: Position) -> list[str]:
    """Return the moves that the player could make, without checking whether the game is over."""
    return [move for move in (*STEPS, WASTE) if not _refusal_reason(position, move)]


def _refusal_reason(position: Position, move: str) -> str:
    """Return why a move is not allowed, or `""` if it is."""
    if move == WASTE:
        return "" if position.points[position.turn] > 0 else "wasting a turn needs a point to pay"
    target = _target(position, move)
    if not position.maze.holds(target):
        return f"the edge of the board is to the {DIRECTIONS[move]}"
    if target in position.maze.walls:
        return f"a wall is to the {DIRECTIONS[move]}"
    if target == position.players[1 - position.turn]:
        return f"the other player is to the {DIRECTIONS[move]}"
    return ""


def _target(position: Position, move: str) -> Cell:
    row, column = position.players[position.turn]
    down, right = STEPS.get(move, (0, 0))
    return row + down, column + right


def _replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _for_seat(pair: tuple[T, T], seat: int, item: T) -> tuple[T, T]:
    """Return `pair` with that seat's entry replaced by `item`."""
    return (pair[0], item) if seat else (item, pair[1])
