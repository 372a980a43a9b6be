"""Sentences that explain the computer's choices, for hints and for the review."""

from collections.abc import Sequence
from functools import reduce

from rules.game import Cell
from rules.maze.moves import Step, apply_bonus
from rules.maze.opponent.player import Choice
from rules.maze.position import DIRECTIONS, MYSTERY, WASTE, Position
from rules.words import counted, short


def explain(view: Position, choice: Choice) -> str:
    """Return the text of a hint: the move to make, and what it gains."""
    if choice.move != WASTE:
        return f"Go {DIRECTIONS[choice.move]}. {_reason(view, choice)}"
    if view.points[view.turn] > view.points[1 - view.turn]:
        return "Waste a turn. You lead, so you can pay to wait for longer than your rival can."
    return "Waste a turn. No step is open to you."


def _reason(view: Position, choice: Choice) -> str:
    """Return the sentences of a hint that say where the chosen route leads."""
    me, bonuses, route = view.turn, view.bonus_cells(), choice.route
    own, rival, steps = view.points[me], view.points[1 - me], counted(len(route), "step")
    if route and route[-1] == view.maze.goal(me):
        if view.chasing:
            left = short(own - len(route))
            return f"Your goal is {steps} away, so you would arrive with {left} to {short(rival)}."
        return f"Your goal is {steps} away, and you have {short(own)} to {short(rival)}."
    if not route or route[-1] not in bonuses:
        target = choice.later[0] if choice.later else view.maze.goal(me)
        return f"This is the way round to {_name(view, target)}."
    bonus = bonuses[route[-1]]
    if bonus == MYSTERY:
        behind = " You are behind, so it is worth the risk." if own < rival else ""
        return f"A mystery is {steps} away.{behind or ' It lies on the best route.'}"
    for cell in route[:-1]:  # the route may cross other bonuses first
        if bonuses.get(cell) == MYSTERY:
            return f"The {bonus} is {steps} away, past a mystery."
        own = apply_bonus(own, bonuses[cell]) if cell in bonuses else own
    gain = f"The {bonus} is {steps} away, and takes you to {short(apply_bonus(own, bonus))} points."
    later = (bonuses[cell] for cell in choice.later if bonuses[cell][0] == "x")
    multiplier = next(later, "") if bonus[0] == "+" else ""
    return f"{gain} Then the {multiplier} can multiply them." if multiplier else gain


def why_better(
    views: Sequence[Position],
    steps: Sequence[Step],
    ply: int,
    played: Sequence[Cell],
    better: Sequence[Cell],
) -> str:
    """Say what a player did on the route `played`, and how the route `better` differs from it.

    Both routes start from the position after `ply` moves. The text follows the player's name. If
    neither points nor steps favour `better`, it says only that `better` won more playouts.
    """
    view, target = views[ply], better[-1]
    bonuses, other = view.bonus_cells(), _name(view, target)
    taken, missed = bonuses.get(played[-1], ""), bonuses.get(target, "")
    if played[-1] == target and len(played) > len(better):
        saved = counted(len(played) - len(better), "step")
        return f"took the long way to {other}. The short way saves {saved}."
    if played[-1] == target:
        return f"took one way to {other}. Another way won more often in trial games."
    if taken[:1] == "x" and missed[:1] == "+" and taker_of(steps[ply:], target) == view.turn:
        gain = counted(int(missed[1:]) * (int(taken[1:]) - 1), "more point")
        return f"took the {taken} before {other}. The other order gives {gain}."
    did = "went where there was no bonus"
    if taken or played[-1] == view.maze.goal(view.turn):
        did = f"went for {_name(view, played[-1])}"
    if advantage := _advantage(view, played, better):
        return f"{did}. Better was {other}, {advantage}."
    return f"{did}. Going for {other} won more often in trial games."


def taker_of(steps: Sequence[Step], cell: Cell) -> int | None:
    """Return the seat that took the bonus on a cell, or None if neither did."""
    return next((step.seat for step in steps if step.target == cell and step.bonus), None)


def _advantage(view: Position, played: Sequence[Cell], better: Sequence[Cell]) -> str:
    """Return what can be counted in favour of `better`, which ends elsewhere than `played`."""
    bonuses, away = view.bonus_cells(), f"{counted(len(better), 'step')} away"
    own, rival = view.points[view.turn], view.points[1 - view.turn]
    if better[-1] == view.maze.goal(view.turn):
        return f"{away}, with {counted(own, 'point')} to {short(rival)}" if own > rival else ""
    if better[-1] not in bonuses:
        return ""
    got, offered = _gain(view, played), _gain(view, better)
    if offered is not None and offered > (got or 0):
        if got is None:
            return f"{away} and worth a sure {counted(offered, 'point')}"
        instead = f", not {short(got)}" if got else ""
        return f"{away} and worth {counted(offered, 'point')}{instead}"
    if offered == got and played[-1] in bonuses and len(better) < len(played):
        return f"{counted(len(played) - len(better), 'step')} nearer"
    return ""


def _gain(view: Position, route: Sequence[Cell]) -> int | None:
    """Return the points that a route gains, by all its bonuses, or None if one is a mystery."""
    bonuses, own = view.bonus_cells(), view.points[view.turn]
    crossed = [bonuses[cell] for cell in route if cell in bonuses]
    return None if MYSTERY in crossed else reduce(apply_bonus, crossed, own) - own


def _name(view: Position, cell: Cell) -> str:
    """Return the name of a route's target, such as `the +8 at row 3, column 5`."""
    if cell == view.maze.goal(view.turn):
        return "the goal"
    bonus = view.bonuses[cell[0]][cell[1]].replace(MYSTERY, "mystery")
    return f"the {bonus or 'cell'} at row {cell[0] + 1}, column {cell[1] + 1}"
