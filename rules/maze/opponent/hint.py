"""A hint: the hard level's move, and one line on why."""

from rules.maze.opponent.player import Choice
from rules.maze.position import DIRECTIONS, MYSTERY, WASTE, Position
from rules.words import counted


def explain(view: Position, choice: Choice) -> str:
    if choice.move == WASTE:
        ahead = view.points[view.turn] > view.points[1 - view.turn]
        return "Waste a turn: " + (
            "you lead, so they must give way." if ahead else "you are shut in."
        )
    return f"Go {DIRECTIONS[choice.move]}: {_reason(view, choice)}."


def _reason(view: Position, choice: Choice) -> str:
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
