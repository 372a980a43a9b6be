"""The lesson in a player's first maze: one thing to do at a time, with the way there drawn."""

from app.games.maze.sentences import CORNERS
from app.match.hint import Hint
from rules.maze import MazeSetup, Position, Step
from rules.maze.position import MYSTERY
from rules.maze.routes import way_to
from rules.session import Session

_TASKS = {
    "+": "Follow the line to the {}, which adds to your points.",
    "x": "Now take the {}, which multiplies your points. The more you have, the more it gives.",
    MYSTERY: "Now try a mystery, marked ?. It may add, subtract, multiply or divide.",
}
_START = "You are P{}. Move with the arrow keys, or click a cell to walk there. {}"
_BLOCKED = "Your rival is in the way. Go round, or press x to waste a turn, which costs 1 point."
_AHEAD = "You lead, but keep taking bonuses. To win, reach the {} corner with more points."
_BEHIND = "Get more points than your rival, and then reach your goal, the {} corner, to win."


def lesson_for(session: Session[MazeSetup, Position, Step], seat: int) -> Hint:
    """Return the player's next task, with the cells that lead to it."""
    view, own = session.view, [step for step in session.events if step.seat == seat]
    if view.is_blocked(seat) and view.players[1 - seat] in view.maze.exits(view.players[seat]):
        return Hint(_BLOCKED, ())
    bonuses = view.bonus_cells()
    done = {MYSTERY if step.revealed else step.bonus[:1] for step in own}
    for kind in (it for it in _TASKS if it not in done):
        targets = {cell: it for cell, it in bonuses.items() if it[0] == kind}
        if ways := [way for cell in targets if (way := way_to(view, seat, cell))]:
            way = min(ways, key=lambda it: (sum(cell in bonuses for cell in it), len(it)))
            task = _TASKS[kind].format(targets[way[-1]])
            return Hint(task if own else _START.format(seat + 1, task), way)
    # No line is drawn to the goal: following it would leave the bonuses to the rival.
    advice = _AHEAD if view.points[seat] > view.points[1 - seat] else _BEHIND
    return Hint(advice.format(CORNERS[seat]), ())
