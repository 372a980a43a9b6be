"""Offer maze puzzles, one JSON line each.

python -m tests.tools.compose.mazes FIRST_SEED LAST_SEED [IDEA]

Each seed gives a random position with one winning first move. Small changes then make it harder,
and every wall and bonus without a purpose is removed. `study` says which ideas a puzzle holds.
`tests/rules/test_maze_puzzles.py` checks the ones that were chosen.
"""

import json
import sys
from typing import NamedTuple

from app.games.maze.spec.campaign import puzzle_text
from rules.dice import Dice
from rules.maze import legal_moves, outcome, play, read_position
from rules.maze.defence import best_line, defend
from rules.maze.moves import Ending
from rules.maze.opponent import Opponent
from rules.maze.position import WASTE, distances
from rules.maze.solver import Solver, solve
from rules.maze.teaching.needs import Means, is_needed

LONGEST = 9
SIZES = (3, 4), (3, 5), (3, 5), (4, 4), (4, 5), (4, 5), (3, 6)
BONUSES = ["+2", "+3", "+4", "+5", "+6", "+7", "+8", "x2", "x2", "x3"]
IDEAS = "order", "deny", "block", "outwait", "chase", "box", "chaser", "order", "chase"


class Study(NamedTuple):
    position: str
    moves: int
    line: str  # both sides' best play, with P2's moves in capitals
    ideas: list[str]
    only_moves: int  # the turns at which just one move wins
    surprises: int  # the turns at which none of the HABITS wins
    fooled: list[str]  # the HABITS that fail it


def changed(position, cell, token):
    """Put a wall, a bonus or nothing on a cell."""
    bonuses = [list(row) for row in position.bonuses]
    bonuses[cell[0]][cell[1]] = "" if token in ".#" else token
    walls = position.maze.walls | {cell} if token == "#" else position.maze.walls - {cell}
    return position._replace(
        maze=position.maze._replace(walls=walls), bonuses=tuple(map(tuple, bonuses))
    )


def clutter(position, proof):
    """Return a wall or bonus without which the answer is the same, or None."""
    for cell in sorted({*position.maze.walls, *position.bonus_cells()}):
        if solve(changed(position, cell, "."), proof.moves) == proof:
            return cell
    return None


# What a player would try first


def toward(view, targets):
    def steps(move):
        far = distances(view.maze, play(view, move)[0].players[0])
        return min(far.get(cell, 99) for cell in targets)

    return min(legal_moves(view), key=steps)


def runner(view):
    return toward(view, [view.maze.goal(0)])


def collector(view):
    """Take the nearest bonus until ahead, and then run."""
    behind = view.points[0] <= view.points[1]
    return toward(view, view.bonus_cells()) if behind and view.bonus_cells() else runner(view)


def medium(view):
    return Opponent("medium").choose(view, lambda _: False).move


HABITS = runner, collector, medium


def solves(habit, position, solver):
    while not outcome(position):
        if solver.moves_to_win(position, position.moves_left) is None:
            return False
        move = defend(position, solver=solver) if position.turn else habit(position)
        position = play(position, move)[0]
    return outcome(position).winner == 0


def is_straight(position, moves):
    """Whether the win is only a shortest walk to the goal."""
    view = position._replace(moves_left=moves)
    for move in best_line(view):
        view, _ = play(view, move)
    return view.arrived(0) and position.steps_to_go(0) == moves


# The ideas


def ideas_in(views, steps):
    start, moves = views[0], views[0].moves_left
    own = [(view, step) for view, step in zip(views, steps, strict=False) if step.seat == 0]
    taken = [step for _, step in own if step.bonus]
    near = distances(start.maze, start.players[0])
    if any(
        add.bonus[0] == "+" and times.bonus[0] == "x" and near[times.target] <= near[add.target]
        for at, add in enumerate(taken)
        for times in taken[at + 1 :]
    ):
        yield "order"
    if any(solve(changed(start, step.target, "."), moves - 1).moves for step in taken):
        yield "deny"
    if outcome(views[-1]).reason == Ending.NO_MOVE:
        yield "box"
        return
    blocks = [it for it in views[:-1] if it.turn and not it.chasing and it.is_blocked(1)]
    if start.steps_to_go(1) < moves and len(blocks) >= 2 and blocks[0].points[1] > 0:
        yield "block"
    if is_needed(start, Means.WASTING):
        yield "waste"
        if any(step.move == WASTE and view.is_blocked(0) for view, step in own):
            yield "outwait"
    chase = next((view for view in views if view.chasing), None)
    if chase and chase.arrived(0) and chase.points[0] < chase.points[1]:
        yield "chase"
    if chase and chase.arrived(1):
        yield "chaser"


def study(position, moves):
    start = position._replace(moves_left=moves)
    solver, views, steps = Solver(start), [start], []
    for move in best_line(start):
        view, step = play(views[-1], move)
        views.append(view)
        steps.append(step)
    turns = [(it, solver.winning_moves(it, it.moves_left)) for it in views[:-1] if not it.turn]
    return Study(
        puzzle_text(position),
        moves,
        "".join(step.move.upper() if step.seat else step.move for step in steps),
        list(ideas_in(views, steps)),
        sum(len(right) == 1 for _, right in turns),
        sum(all(habit(view) not in right for habit in HABITS) for view, right in turns),
        [habit.__name__ for habit in HABITS if not solves(habit, start, solver)],
    )


# Composing


def open_cells(position):
    rows, columns, walls = position.maze
    return [(y, x) for y in range(rows) for x in range(columns) if (y, x) not in walls]


def as_puzzle(position):
    """Return the study of a position with its clutter removed, or None if it is no puzzle."""
    is_whole = len(distances(position.maze, position.players[0])) == len(open_cells(position))
    if not is_whole or position.arrived(0) or position.arrived(1) or outcome(position):
        return None
    proof = solve(position, LONGEST)
    if len(proof.first) != 1 or proof.moves < 3:
        return None
    while cell := clutter(position, proof):
        position = changed(position, cell, ".")
    return study(position, proof.moves)


def nudged(dice, position):
    """Return a position with one cell, one player or the points changed."""
    rows, columns, _ = position.maze
    cell = dice.between(0, rows - 1), dice.between(0, columns - 1)
    if cell in position.players or dice.fraction() < 0.12:
        return position._replace(points=(dice.between(1, 6), dice.between(1, 9)))
    if cell in ((0, 0), (rows - 1, columns - 1)) or dice.fraction() < 0.2:
        players = dice.pick([(cell, position.players[1]), (position.players[0], cell)])
        return changed(position, cell, ".")._replace(players=players)
    return changed(position, cell, dice.pick([*"####..", *BONUSES]))


def random_position(dice, bonuses):
    (rows, columns), tokens = dice.pick(SIZES), [*"." * 26, *"#" * 12, *bonuses]
    cells = [".", *(dice.pick(tokens) for _ in range(rows * columns - 2)), "."]
    for name, at in zip(("P1", "P2"), dice.shuffled(range(len(cells))), strict=False):
        cells[at] = name
    grid = "\n".join(" ".join(cells[at : at + columns]) for at in range(0, len(cells), columns))
    return read_position(f"points: {dice.between(1, 5)} {dice.between(1, 8)}\n{grid}")


def merit(puzzle, idea=""):
    """Surprises and only moves make a puzzle. Length does not, nor does a long wait."""
    wastes = puzzle.line.count(WASTE)
    found = 2 * puzzle.surprises + len(puzzle.fooled) + 3 * puzzle.only_moves / puzzle.moves
    return found + 5 * (idea in puzzle.ideas) - 1.5 * max(0, wastes - 2)


def compose(seed, wanted="", nudges=150):
    """Yield a seed's first puzzle, and then each better one that a small change gives.

    With `wanted`, the first puzzle already holds that idea. This is for the rare ones.
    """
    dice, best, idea = Dice("maze puzzles", seed), None, wanted or IDEAS[seed % len(IDEAS)]
    tokens = BONUSES * (3 if idea == "order" else 1) + ["#"] * (8 if wanted == "block" else 0)
    while not best or not best.fooled or (wanted and wanted not in best.ideas):
        best = as_puzzle(random_position(dice, tokens))
    yield best
    for _ in range(nudges):
        other = as_puzzle(nudged(dice, read_position(best.position)))
        if other and other != best and merit(other, idea) >= merit(best, idea):
            yield (best := other)


if __name__ == "__main__":
    for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        for puzzle in compose(seed, *sys.argv[3:]):
            print(json.dumps({"seed": seed, **puzzle._asdict()}), flush=True)
