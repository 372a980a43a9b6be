"""How players behave in a playout when they have no plan."""

from collections.abc import Iterator

from rules.maze.opponent.roads import FAR, NOBODY, UNREACHABLE, Roads

Bonuses = dict[int, int]
"""By cell: n for an addition, -n for a multiplier, and 0 for a mystery."""

NO_ROUTE: Iterator[int] = iter(())


class Runner:
    """A player inside a playout. `variance` is how unsure its points are."""

    __slots__ = ("cell", "goal", "points", "route", "target", "to_goal", "variance")

    def __init__(self, cell: int, points: float, goal: int, to_goal: list[int]) -> None:
        self.cell, self.points, self.goal, self.to_goal = cell, points, goal, to_goal
        self.variance = 0.0
        self.route = NO_ROUTE
        self.target = NOBODY


def next_target(
    roads: Roads, mover: Runner, other: Runner, left: Bonuses, prizes: Bonuses, endless: bool
) -> int:
    """Home with a safe lead, else the most gain a step, else a gamble if the race would be lost.

    In an `endless` playout more bonuses lie out of sight, so no lead is safe.
    """
    points, home = mover.points, mover.to_goal[mover.cell]
    if points > other.points * (1 + home / 8) + 8 and home < UNREACHABLE and not endless:
        return mover.goal
    steps = roads.nearby(mover.cell)
    # A multiplier taken is also one denied, but that is never worth multiplying a debt for.
    stake = points + other.points / 2 if points >= 0 else points
    lost = other.target if other.target in prizes else NOBODY
    if lost != NOBODY and roads.nearby(lost)[other.cell] >= steps[lost]:
        lost = NOBODY
    best, target = 0.0, mover.goal
    for cell, bonus in prizes.items():
        worth = (bonus if bonus > 0 else stake * (-1 - bonus)) / steps[cell]
        if worth > best and cell != lost:
            best, target = worth, cell
    if not best and left and points + other.to_goal[other.cell] <= other.points:
        hopes = left if points >= 0 else [cell for cell in left if cell not in prizes]
        return min(hopes, key=steps.__getitem__, default=mover.goal)
    return target


def wary_step(roads: Roads, mover: Runner, other: Runner, prizes: Bonuses) -> int:
    """Look again at every step, keep clear of where the other stands, and never gamble."""
    points, exits = mover.points, roads.exits[mover.cell]
    steps, first = roads.survey(mover.cell, other.cell)
    home = steps[mover.goal]
    target = mover.goal if home < FAR else NOBODY
    if home == FAR or points <= other.points * (1 + home / 4):
        best = 0.0
        for cell, bonus in prizes.items():
            worth = (bonus if bonus > 0 else points * (-1 - bonus)) / steps[cell]
            if worth > best and steps[cell] < FAR:
                best, target = worth, cell
    mover.target = target
    if target != NOBODY:
        return exits[first[target]]
    return mover.cell if points > other.points else step_aside(roads, mover, other)


def get_past(roads: Roads, mover: Runner, other: Runner, in_a_hurry: bool) -> int:
    """Where to go when the other is in the way. The mover's own cell means wasting the turn.

    Only the leader wastes: the other must then give way, or pay as well and run out first.
    """
    around = roads.route(mover.cell, mover.target, other.cell)
    direct = roads.route(mover.cell, mover.target)
    leading = mover.points > max(other.points, 0)
    if around and (in_a_hurry or not leading or len(around) <= len(direct) + 2):
        mover.route = iter(around)
        return next(mover.route)
    mover.route = iter(direct)
    return mover.cell if leading else step_aside(roads, mover, other)


def step_aside(roads: Roads, mover: Runner, other: Runner) -> int:
    """The free cell that is least on the other's way."""
    mover.route = NO_ROUTE
    free = (cell for cell in roads.exits[mover.cell] if cell != other.cell)
    return max(free, key=other.to_goal.__getitem__, default=mover.cell)
