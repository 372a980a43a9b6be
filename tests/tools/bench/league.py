"""Rivals with styles of their own, as engines: python -m tests.tools.bench.league STYLE

They share nothing with the computer player but the rules, so they are a fair test of it.
"""

import random
import sys
from math import prod

from rules.maze import legal_moves, read_position
from rules.maze.position import MYSTERY, key_between


def ways(view, start, closed=()):
    found, queue = {start: ()}, [start]
    for cell in queue:
        for beside in view.maze.exits(cell):
            if beside not in found and beside not in closed:
                found[beside] = (*found[cell], beside)
                queue.append(beside)
    return found


def gain(bonus, points, gamble):
    if bonus == MYSTERY:
        return gamble * max(points, 4)
    return int(bonus[1]) if bonus[0] == "+" else points * (int(bonus[1]) - 1)


def sweeper(view, mine, theirs, bonuses, reach):
    """The nearest visible bonus, until none is left."""
    return min(
        (it for it in bonuses if bonuses[it] != MYSTERY),
        key=lambda it: len(reach[it]),
        default=None,
    )


def gambler(view, mine, theirs, bonuses, reach):
    """The most gain a step, and any mystery while it is not well ahead."""
    gamble = 0.4 if mine < 1.5 * theirs else 0
    worth = {it: gain(bonus, mine, gamble) / len(reach[it]) for it, bonus in bonuses.items()}
    return max((it for it in worth if worth[it] > 0), key=worth.get, default=None)


def spoiler(view, mine, theirs, bonuses, reach):
    """What both would gain, among the bonuses that it can reach first."""
    rival = ways(view, view.players[1 - view.turn])
    worth = {
        it: gain(bonus, mine + theirs, 0) / len(reach[it]) ** 1.5
        for it, bonus in bonuses.items()
        if len(reach[it]) <= len(rival.get(it, reach[it]))
    }
    return max((it for it in worth if worth[it] > 0), key=worth.get, default=None)


def planner(view, mine, theirs, bonuses, reach):
    """The best of 150 random tours of four bonuses, with no thought for the rival."""
    prizes = sorted(
        (it for it in bonuses if bonuses[it] != MYSTERY), key=lambda it: len(reach[it])
    )[:8]
    between = {it: ways(view, it) for it in prizes}
    chance, tours = random.Random(len(bonuses)), []
    for _ in range(150 if prizes else 0):
        tour = chance.sample(sorted(prizes), min(4, len(prizes)))
        points, steps, table = mine, 0, reach
        for cell in tour:
            points, steps = points + gain(bonuses[cell], points, 0), steps + len(table[cell])
            table = between[cell]
        tours.append(((points + 3) * 0.94**steps, tour[0]))
    return max(tours)[1] if tours else None


STYLES = {style.__name__: style for style in (sweeper, gambler, spoiler, planner)}


def move(style, view):
    here, rival = view.players[view.turn], view.players[1 - view.turn]
    mine, theirs = view.points[view.turn], view.points[1 - view.turn]
    goal, reach = view.maze.goal(view.turn), ways(view, here, {rival})
    bonuses = {cell: bonus for cell, bonus in view.bonus_cells().items() if cell in reach}
    multipliers = prod(int(bonus[1]) for bonus in bonuses.values() if bonus[0] == "x")
    safe = mine > (theirs + 10) * min(multipliers, 4) or view.quiet > 60
    target = None if safe else style(view, mine, theirs, bonuses, reach)
    if way := reach.get(target or goal):
        return key_between(here, way[0])
    return "x" if mine > max(theirs, 0) else legal_moves(view)[0]


if __name__ == "__main__":
    position = ""
    for line in sys.stdin:
        position += line
        if not line.strip() and position.strip():
            print(move(STYLES[sys.argv[1]], read_position(position)), flush=True)
            position = ""
