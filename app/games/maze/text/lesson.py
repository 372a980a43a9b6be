"""The lesson in a player's first maze: one thing to do at a time, with the way there drawn."""

from app.games.maze.text import CORNERS
from app.play.spec import Hint
from rules.maze import MazeSetup, Position, Step
from rules.maze.moves import legal_moves
from rules.maze.opponent import Opponent
from rules.maze.position import MYSTERY
from rules.maze.routes import Cells, way_to
from rules.session import Session
from rules.words import short

_TASKS = {
    "+": "Follow the line to the {}, which adds to your points.",
    "x": "Now take the {}, which multiplies your points. The more you have, the more it gives.",
    MYSTERY: "Now try a mystery, marked ?. It may add, subtract, multiply or divide.",
}
_BY_KEYS = "Move with the arrow keys, or click a cell", "press x", "press g"
_BY_TOUCH = "Swipe to move, or tap a cell", "tap Waste", "tap More"
_START = "You are P{}. {}. {}"
_BLOCKED = "Your rival is in the way. Go round, or {} to waste a turn, which costs 1 point."
_MORE = "To win, reach your goal with more points. First build a safe lead: follow the line."
_ARRIVE = "Go to your goal, {}. Arrive ahead, and you win. If not, a chase decides it."
_CHASED = "You arrived, but not ahead. The chase! Your rival pays 1 a move, and must beat your {}."
_CUT_OFF = "Your rival has arrived, and blocks your only way. You cannot win: {} to give up."
_CHASING = "Your rival arrived, but not ahead. The chase! Pay 1 a move, and arrive with over {}."


def lesson_for(
    session: Session[MazeSetup, Position, Step], seat: int, *, is_touch: bool = False
) -> Hint | None:
    """Return the player's next task, with the cells that lead to it, or None after the end."""
    move, waste, give_up = _BY_TOUCH if is_touch else _BY_KEYS
    view, own = session.view, [step for step in session.events if step.seat == seat]
    goal = view.maze.goal(seat)
    if session.outcome:
        return None
    if view.arrived(seat):
        return Hint(_CHASED.format(short(view.points[seat])), ())
    if view.chasing:
        if view.players[1 - seat] in (way := way_to(view, seat, goal)):
            return Hint(_CUT_OFF.format(give_up), ())
        return Hint(_CHASING.format(short(view.points[1 - seat])), way)
    if view.is_blocked(seat) and view.players[1 - seat] in view.maze.exits(view.players[seat]):
        return Hint(_BLOCKED.format(waste), ())
    bonuses = view.bonus_cells()
    done = {MYSTERY if step.revealed else step.bonus[:1] for step in own}
    for kind in (it for it in _TASKS if it not in done):
        targets = {cell: it for cell, it in bonuses.items() if it[0] == kind}
        if ways := [way for cell in targets if (way := way_to(view, seat, cell))]:
            way = min(ways, key=lambda it: (sum(cell in bonuses for cell in it), len(it)))
            task = _TASKS[kind].format(targets[way[-1]])
            return Hint(task if own else _START.format(seat + 1, move, task), way)
    # Going straight to the goal would leave the bonuses to the rival, so medium says when to go.
    plan = _medium_route(view._replace(turn=seat))
    if plan and plan[-1] in bonuses:
        return Hint(_MORE, plan)
    return Hint(_ARRIVE.format(CORNERS[seat]), way_to(view, seat, goal))


def _medium_route(view: Position) -> Cells:
    return Opponent("medium").choose(view, lambda _: False).route if legal_moves(view) else ()
