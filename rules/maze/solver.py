"""An exact solver for MazeApolis puzzles: the fewest moves in which P1 wins against any defence.

Only P1's moves are counted, a waste among them. A draw is no win.
"""

from typing import NamedTuple

from rules.game import Cell, TercetError
from rules.maze.moves import apply_bonus, legal_moves, outcome, play
from rules.maze.position import MYSTERY, Position, distances
from rules.time_limit import TimeLeft, no_limit

__all__ = ["Proof", "solve"]

USUAL_LIMIT = 12
MAX_LIMIT = 99
_MAX_STATES = 1_500_000  # this bounds the memory of one search, at about 300 MB
_STATES_BETWEEN_CHECKS = 2000  # how often the search reads the clock

# P1's cell, P2's cell, their points, a bit for each bonus taken, and the count of quiet moves.
_State = tuple[Cell, Cell, int, int, int, int]


class Proof(NamedTuple):
    """The fewest `moves` in which P1 can force a win, and each `first` move that does it.

    `moves` is None if there is no such win within the limit. Unless `complete`, the search stopped
    early, and there may be one.
    """

    moves: int | None
    first: tuple[str, ...] = ()
    complete: bool = True


class OutOfTime(Exception):
    """A search has used up its time or its memory."""


def solve(position: Position, limit: int = USUAL_LIMIT, time_left: TimeLeft = no_limit) -> Proof:
    """Return the shortest forced win for P1 in at most `limit` moves, which is up to 99.

    Raises `TercetError` if the position has a mystery, is over, or has P2 to move.
    """
    position = position._replace(moves_left=None)
    if reason := why_no_puzzle(position):
        raise TercetError(reason)
    solver = Solver(position, time_left)
    try:
        if (moves := solver.moves_to_win(position, min(limit, MAX_LIMIT))) is None:
            return Proof(None)
        return Proof(moves, solver.winning_moves(position, moves))
    except OutOfTime:
        return Proof(None, complete=False)


def why_no_puzzle(position: Position) -> str:
    """Return the reason that a position cannot be solved, or "" if it can."""
    if any(MYSTERY in row for row in position.bonuses):
        return "a mystery leaves the result to luck, so no win can be proven"
    if outcome(position):
        return "the game is already over"
    return "it is P2's turn, and a puzzle has P1 to move" if position.turn else ""


class Solver:
    """Searches the positions that can follow `start`, and remembers what it has proven.

    Its methods ignore `Position.moves_left`, and raise `OutOfTime`.
    """

    def __init__(self, start: Position, time_left: TimeLeft = no_limit) -> None:
        maze = start.maze
        self._time_left, self._visited = time_left, 0
        self._goals, self._stall_limit = (maze.goal(0), maze.goal(1)), start.stall_limit
        self._to_goal = distances(maze, maze.goal(0))
        self._bonuses = {
            cell: (1 << index, bonus)
            for index, (cell, bonus) in enumerate(start.bonus_cells().items())
        }
        cells = {*distances(maze, start.players[0]), *distances(maze, start.players[1])}
        # For each seat, a cell's exits. Those nearest the goal come first, as they most often win.
        self._exits = [
            {cell: sorted(maze.exits(cell), key=lambda it: steps.get(it, 0)) for cell in cells}
            for steps in (self._to_goal, distances(maze, maze.goal(1)))
        ]
        self._has_dead_end = any(len(exits) <= 1 for exits in self._exits[0].values())
        self._chase_steps = [
            distances(maze._replace(walls=maze.walls | {maze.goal(1 - seat)}), maze.goal(seat))
            for seat in (0, 1)
        ]
        self._least_won: dict[_State, int] = {}  # the fewest moves known to be enough
        self._most_failed: dict[_State, int] = {}  # the most moves known not to be

    def moves_to_win(self, position: Position, limit: int) -> int | None:
        """Return the fewest moves, up to `limit`, in which P1 can force a win, or else None.

        Either player may be to move. It is 0 if P1 needs no further move.
        """
        position = position._replace(moves_left=None)
        (own, rival), (own_points, rival_points) = position.players, position.points
        if ending := outcome(position):
            return 0 if ending.winner == 0 else None
        if position.arrived(0):
            return None if self._chaser_escapes(rival, rival_points, own_points) else 0
        if position.arrived(1):
            steps = self._steps_to_win_chase(own, own_points, rival_points)
            return steps if steps is not None and steps <= limit else None
        if position.turn:
            longest = 0
            for reply in legal_moves(position):
                if (needed := self.moves_to_win(play(position, reply)[0], limit)) is None:
                    return None
                longest = max(longest, needed)
            return longest
        taken = sum(bit for (y, x), (bit, _) in self._bonuses.items() if not position.bonuses[y][x])
        state = own, rival, own_points, rival_points, taken, position.quiet
        return next((moves for moves in range(1, limit + 1) if self._wins(state, moves)), None)

    def winning_moves(self, position: Position, limit: int) -> tuple[str, ...]:
        """Return the moves with which P1, who is to move, still wins within `limit` moves."""
        position = position._replace(moves_left=None)
        return tuple(
            move
            for move in legal_moves(position)
            if self.moves_to_win(play(position, move)[0], limit - 1) is not None
        )

    # The search repeats the rules on bare tuples, which is many times faster than `play`.
    # tests/rules/test_maze_solver.py holds the two together.

    def _wins(self, state: _State, moves: int) -> bool:
        """Return whether P1, to move before anyone has arrived, can win within that many moves."""
        own, rival, own_points, rival_points, taken, quiet = state
        # Short of arriving, P1 can only trap P2 in a dead end until it has no point to waste.
        may_trap = self._has_dead_end and rival_points < moves
        if not may_trap and self._to_goal.get(own, MAX_LIMIT + 1) > moves:
            return False
        if quiet + 2 * moves < self._stall_limit:  # no stall in time, so the count is no matter
            state = own, rival, own_points, rival_points, taken, -1
        if moves <= self._most_failed.get(state, 0):
            return False
        if moves >= self._least_won.get(state, moves + 1):
            return True
        self._visited += 1
        if self._visited % _STATES_BETWEEN_CHECKS == 1 and (
            self._time_left() <= 0 or self._visited > _MAX_STATES
        ):
            raise OutOfTime
        for cell, points, now_taken, now_quiet in self._turns(
            0, own, rival, own_points, taken, quiet
        ):
            if cell == self._goals[0]:
                wins = not self._chaser_escapes(rival, rival_points, points)
            else:
                after = cell, rival, points, rival_points, now_taken, now_quiet
                wins = now_quiet < self._stall_limit and self._every_reply_loses(after, moves - 1)
            if wins:
                self._least_won[state] = moves
                return True
        self._most_failed[state] = moves
        return False

    def _every_reply_loses(self, state: _State, moves: int) -> bool:
        """Return whether P1 wins within that many moves, whatever P2 does now."""
        own, rival, own_points, rival_points, taken, quiet = state
        for cell, points, now_taken, now_quiet in self._turns(
            1, rival, own, rival_points, taken, quiet
        ):
            if cell == self._goals[1]:
                steps = self._steps_to_win_chase(own, own_points, points)
                if steps is None or steps > moves:
                    return False
            elif now_quiet >= self._stall_limit or not self._wins(
                (own, cell, own_points, points, now_taken, now_quiet), moves
            ):
                return False
        return True

    def _turns(
        self, seat: int, origin: Cell, other: Cell, points: int, taken: int, quiet: int
    ) -> list[tuple[Cell, int, int, int]]:
        """Return the cell, points, bonuses taken and quiet count after each of a seat's moves."""
        turns = []
        for cell in self._exits[seat][origin]:
            if cell != other:
                bit, bonus = self._bonuses.get(cell, (0, ""))
                if bit & ~taken:
                    turns.append((cell, apply_bonus(points, bonus), taken | bit, 0))
                else:
                    turns.append((cell, points, taken, quiet + 1))
        if points > 0:
            turns.append((origin, points - 1, taken, 0))
        return turns

    def _chaser_escapes(self, cell: Cell, points: int, to_beat: int) -> bool:
        """Return whether P2 can get home with at least a draw, once P1 has arrived."""
        steps = self._chase_steps[1].get(cell)
        return steps is not None and points - steps >= max(to_beat, 0)

    def _steps_to_win_chase(self, cell: Cell, points: int, to_beat: int) -> int | None:
        """Return the moves that P1 needs once P2 has arrived, or None if P1 cannot win."""
        steps = self._chase_steps[0].get(cell)
        return steps if steps is not None and points - steps >= max(to_beat + 1, 0) else None
