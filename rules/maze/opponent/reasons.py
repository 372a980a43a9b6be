"""Sentences that explain the computer's choices, for hints and for the review."""

from collections.abc import Sequence

from rules.game import Cell
from rules.maze.moves import Step
from rules.maze.opponent.player import Choice
from rules.maze.position import DIRECTIONS, MYSTERY, WASTE, Position, distances
from rules.words import counted


def explain(view: Position, choice: Choice) -> str:
    """Return the text of a hint: the move to make, and why."""
    if choice.move == WASTE:
        ahead = view.points[view.turn] > view.points[1 - view.turn]
        return "Waste a turn: " + (
            "you lead, so they must give way." if ahead else "you are shut in."
        )
    return f"Go {DIRECTIONS[choice.move]}: {_reason(view, choice)}."


def _reason(view: Position, choice: Choice) -> str:
    """Return the clause of a hint that says why the chosen route is good."""
    me, rival = view.turn, 1 - view.turn
    bonuses = view.bonus_cells()
    steps = counted(len(choice.route), "step")
    margin = view.points[me] + (view.steps_to_go(rival) or 0) - view.points[rival]
    if not choice.route or (len(choice.route) == 1 and choice.route[0] not in bonuses):
        return "this arrives" if choice.route == (view.maze.goal(me),) else "it keeps your way open"
    if choice.route[-1] == view.maze.goal(me):
        if view.chasing:
            return f"the chase is {steps} long, at a point each"
        return f"{steps} to the goal, and " + (
            "arriving wins as things stand" if margin > 0 else "nothing better is left"
        )
    bonus = bonuses.get(choice.route[-1])
    if bonus is None:
        following = (
            f"the {bonuses[choice.later[0]].replace('?', 'next mystery')}"
            if choice.later
            else "the goal"
        )
        return f"this is the better way round to {following}"
    if bonus == MYSTERY:
        why = "you are behind, so gamble on" if margin <= 0 else "the best route leads over"
        return f"{why} the mystery, {steps} away"
    multiplier = next((bonuses[cell] for cell in choice.later if bonuses[cell][0] == "x"), None)
    if bonus[0] == "+" and multiplier:
        return f"add the {bonus}, {steps} away, before the {multiplier} multiplies"
    if bonus[0] == "x":
        return f"take the {bonus}, {steps} away, and your rival cannot"
    return f"the {bonus}, {steps} away, starts the best route"


def why_better(
    views: Sequence[Position],
    steps: Sequence[Step],
    ply: int,
    played: Sequence[Cell],
    better: Sequence[Cell],
) -> str:
    """Return a phrase that names the target of the route `better`, and why it beats `played`.

    Both routes start from the position after `ply` moves.
    """
    view = views[ply]
    me, bonuses = view.turn, view.bonus_cells()
    taken, missed = bonuses.get(played[-1], ""), bonuses.get(better[-1], "")
    behind = view.points[me] < view.points[1 - me]
    if not taken and played[-1] != view.maze.goal(me):
        target = f"the {missed}".replace(MYSTERY, "mystery") if missed else "going home"
        return f"{target}: the way taken reached no bonus"
    if not missed:
        if not taken:
            return "the other way home: this one risked more"
        if behind:
            return "going home: the rival would have paid a point a step to follow"
        return f"going home: the lead {'needed no gamble' if taken == MYSTERY else 'was enough'}"
    name = "the mystery" if missed == MYSTERY else f"the {missed}"
    if played[-1] == better[-1]:
        return f"{name} by the short way: {counted(len(played) - len(better), 'step')} were lost"
    lost = next((at for at in range(ply, len(steps)) if steps[at].target == better[-1]), None)
    if lost is not None and steps[lost].seat != me and missed != MYSTERY:
        sooner = distances(view.maze, better[-1]).get(views[lost].players[me], 0)
        return f"{name} first: the rival got there {counted(sooner, 'step')} sooner"
    if missed == taken:
        return f"the other {name[4:]} first: it lay on a better way"
    if missed == MYSTERY and behind:
        return "the mystery: from behind, a gamble was the best hope"
    if not taken:
        return f"{name} first: it was too soon to go home"
    if missed[0] == "+" and taken[0] == "x":
        return f"{name} first: the {taken} would have multiplied it"
    if taken == MYSTERY:
        return f"{name} first: a sure gain beat the gamble"
    return f"{name} first: {counted(len(better), 'step')} away, it led on to more"
