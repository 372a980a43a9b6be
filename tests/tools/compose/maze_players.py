"""Two simulated players of maze puzzles. The first gives the ratings, and the second checks them.

Both meet the positions of a puzzle's main line, and must find a winning move in each.
"""

from math import exp, prod

from rules.dice import Dice
from rules.maze import legal_moves, outcome, play
from rules.maze.defence import best_line
from rules.maze.position import WASTE
from rules.maze.solver import Solver
from rules.maze.teaching.lines import Line, chase_cost, hauls


def decisions(start):
    """Return each of P1's positions in the main line, with the moves that win there."""
    solver, views = Solver(start), Line.of(start, best_line(start)).views[:-1]
    return [(it, solver.winning_moves(it, it.moves_left)) for it in views if not it.turn]


# The first player is drawn to moves that look good, and then may see that one fails.


def appeal(view, move):
    """How good a move looks to a player who has not yet thought about the replies."""
    after, step = play(view, move)
    nearer = view.steps_to_go(0) - after.steps_to_go(0)
    if view.chasing:
        return 3 * nearer
    found = hauls(after).values()
    is_enough = any(points > view.points[1] - chase_cost(view, 1) for points in found)
    leads = any(points > view.points[1] for points in found)
    waits = (0.5 if view.is_blocked(0) else -1) * (move == WASTE)
    return 1.5 * bool(found) + is_enough + leads + bool(step.bonus) + nearer / 2 + waits


def chance_of_right_move(view, looks, right, skill):
    """The more moves and bonuses there are left, the more skill it takes to see a move fail."""
    needed = 430 + 85 * view.moves_left + 25 * len(view.bonus_cells())
    overlooks = 1 / (1 + 10 ** ((skill - needed) / 340))
    care = min(1, skill / 1050) ** 3  # a beginner has little feel for what looks good
    weights = {it: exp(care * looks[it]) * (1 if it in right else overlooks) for it in looks}
    return sum(weights[move] for move in right) / sum(weights.values())


def rating(start):
    """Return the skill at which the first player solves a puzzle half of the time."""
    turns = [
        (view, {move: appeal(view, move) for move in legal_moves(view)}, right)
        for view, right in decisions(start)
    ]
    low, high = 0, 3000
    while high - low > 1:
        skill = (low + high) // 2
        solves = prod(chance_of_right_move(*turn, skill) for turn in turns) >= 0.5
        low, high = (low, skill) if solves else (skill, high)
    return high


# The second player searches a few moves ahead for both sides, and misjudges where it stops.


def game_tree(view, plies):
    """Return a position's worth to P1, with its seat to move and its subtree for each move."""
    if ending := outcome(view):
        return (30 if ending.winner == 0 else -30), view.turn, {}
    lead = max(-10, min(10, view.points[0] - view.points[1]))
    moves = legal_moves(view) if plies else ()
    below = {move: game_tree(play(view, move)[0], plies - 1) for move in moves}
    return lead + view.steps_to_go(1) - 2 * view.steps_to_go(0), view.turn, below


def judge(tree, plies, dice):
    worth, seat, below = tree
    if not (plies and below):
        return worth + 8 * (dice.fraction() - 0.5)
    return (min if seat else max)(judge(it, plies - 1, dice) for it in below.values())


def searchers_chance(start, tries=30):
    """Return the second player's chance of a solve, when it looks 1 to 5 plies ahead."""
    dice, chance = Dice("maze searcher"), 1
    for view, right in decisions(start):
        below, found = game_tree(view, 5)[2], 0
        for each in range(tries):
            found += max(below, key=lambda it: judge(below[it], each % 5, dice)) in right
        chance *= (found + 0.5) / (tries + 0.5)
    return chance
