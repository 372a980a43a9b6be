"""The sentences that say where things are in a maze, for a player who cannot see it."""

from collections.abc import Sequence

from app.plain.rows import place
from rules.game import Cell
from rules.maze import Position
from rules.maze.position import DIRECTIONS, MYSTERY, distances, key_between
from rules.maze.routes import way_to
from rules.words import YOU, counted, listed


def nearest_bonuses(view: Position, seat: int) -> list[Cell]:
    """Return the cells of the bonuses that a seat can reach, the nearest first."""
    bonuses = view.bonus_cells()
    return [cell for cell in distances(view.maze, view.players[seat]) if cell in bonuses]


def describe_bonus(view: Position, names: Sequence[str], cell: Cell) -> str:
    """Say what a bonus is, which way it lies, and how far it is for both players."""
    seat, way = view.turn, way_to(view, view.turn, cell)
    first = DIRECTIONS[key_between(view.players[seat], way[0])]
    theirs = distances(view.maze, view.players[1 - seat]).get(cell)
    rival = f" {names[1 - seat]} needs {theirs}." if theirs else ""
    bonus = _name(view.bonuses[cell[0]][cell[1]])
    return f"{bonus}, {counted(len(way), 'step')} away, starting {first}.{rival}"


def describe_player(view: Position, seat: int, name: str) -> str:
    """Say where a player is, with their points and the steps to their goal."""
    steps, points = view.steps_to_go(seat), counted(view.points[seat], "point")
    verb, goal = ("are", "your goal") if name == YOU else ("is", "their goal")
    to_go = f"{counted(steps, 'step')} from {goal}" if steps else f"on {goal}"
    to_go = f"with no way to {goal}" if steps is None else to_go
    return f"{name} {verb} at {place(view.players[seat])}, with {points}, {to_go}."


def describe_race(view: Position, names: Sequence[str]) -> str:
    """Say how far each player has to go, starting with the one to move."""
    own, theirs = (view.steps_to_go(seat) for seat in (view.turn, 1 - view.turn))
    if own is None or theirs is None:
        return ""
    return (
        f"Your goal is {counted(own, 'step')} away. {names[1 - view.turn]} is {theirs} from theirs."
    )


def describe_exits(view: Position, names: Sequence[str]) -> str:
    """Say which ways the player to move can step, and what is there."""
    seat, ways, blocked = view.turn, [], ""
    for cell in view.maze.exits(view.players[seat]):
        way = DIRECTIONS[key_between(view.players[seat], cell)]
        if cell == view.players[1 - seat]:
            blocked = f" {names[1 - seat]} blocks the way {way}."
        elif cell == view.maze.goal(seat):
            ways.append(f"{way} (your goal)")
        else:
            bonus = view.bonuses[cell[0]][cell[1]]
            ways.append(f"{way} ({_name(bonus)})" if bonus else way)
    return (f"You can go {listed(ways, 'or')}." if ways else "No way is open.") + blocked


def cell_names(view: Position, names: Sequence[str]) -> list[list[str]]:
    """Return what is in each cell, for `describe_rows`."""
    cells = [[_name(bonus) for bonus in row] for row in view.bonuses]
    for y, x in view.maze.walls:
        cells[y][x] = "wall"
    for seat, name in enumerate(names):
        y, x = view.maze.goal(seat)
        cells[y][x] = "your goal" if name == YOU else f"{name}'s goal"
    for (y, x), name in zip(view.players, names, strict=True):
        beneath = cells[y][x] and f", on {cells[y][x]},"
        cells[y][x] = ("you" if name == YOU else name) + beneath
    return cells


def _name(bonus: str) -> str:
    return "a mystery" if bonus == MYSTERY else bonus
