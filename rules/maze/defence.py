"""P2's play in a puzzle, and the line that follows when both sides play their best."""

from contextlib import suppress

from rules.maze.moves import legal_moves, outcome, play
from rules.maze.position import WASTE, Maze, Position
from rules.maze.solver import OutOfTime, Solver
from rules.time_limit import TimeLeft, no_limit

_LOOK_AHEAD = 6  # once it has escaped, P2 looks for a win of its own in this many moves


def defend(position: Position, time_left: TimeLeft = no_limit, solver: Solver | None = None) -> str:
    """Return a move for P2 that escapes the win in `moves_left`, or else holds out longest.

    Of several escapes it takes the one that wins soonest. If time runs out, it plays the best move
    found so far. `solver` is one to reuse.
    """
    after = {move: play(position, move)[0] for move in legal_moves(position)}
    # Among equals, play the move that looks most natural: gain points, or else head for the goal.
    moves = sorted(after, key=lambda it: (it == WASTE, -after[it].points[1], _to_go(after[it])))
    limit, solver = position.moves_left or 0, solver or Solver(position, time_left)
    with suppress(OutOfTime):
        needed = {move: solver.moves_to_win(after[move], limit) for move in moves}
        if None not in needed.values():
            return max(moves, key=lambda move: needed[move] or 0)
        moves = [move for move in moves if needed[move] is None]
        own_solver = Solver(_from_p2s_side(position), time_left)
        wins_in = {
            it: own_solver.moves_to_win(_from_p2s_side(after[it]), _LOOK_AHEAD) for it in moves
        }
        if winning := [move for move in moves if wins_in[move] is not None]:
            return min(winning, key=lambda move: wins_in[move] or 0)
    return moves[0]


def best_line(position: Position, time_left: TimeLeft = no_limit) -> list[str]:
    """Return both sides' moves to P1's win within `moves_left`, or [] if P2 can escape.

    Raises `OutOfTime`.
    """
    solver, line = Solver(position, time_left), list[str]()
    if solver.moves_to_win(position, position.moves_left or 0) is None:
        return []
    while not outcome(position):
        if position.turn:
            line.append(defend(position, time_left, solver))
        else:
            needed = solver.moves_to_win(position, position.moves_left or 0) or 0
            line.append(solver.winning_moves(position, needed)[0])
        position = play(position, line[-1])[0]
    return line


def _to_go(position: Position) -> int:
    return position.steps_to_go(1) or 0


def _from_p2s_side(position: Position) -> Position:
    """Return the position turned half round with the players swapped, so that P2 becomes P1."""
    rows, columns, walls = position.maze
    first, second = ((rows - 1 - y, columns - 1 - x) for y, x in reversed(position.players))
    return Position(
        Maze(rows, columns, frozenset((rows - 1 - y, columns - 1 - x) for y, x in walls)),
        tuple(row[::-1] for row in reversed(position.bonuses)),
        (first, second),
        points=position.points[::-1],
        turn=1 - position.turn,
        quiet=position.quiet,
    )
