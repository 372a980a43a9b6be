"""The sentences that say where things are in a maze, for a player who cannot see it."""

from collections.abc import Iterator, Sequence

from app.plain.rows import place
from rules.game import Cell
from rules.maze import Position
from rules.maze.position import DIRECTIONS, MYSTERY, distances, key_between
from rules.words import YOU, counted, listed


def nearest_bonuses(view: Position, seat: int) -> list[Cell]:
    """Return the cells of the bonuses that a seat can reach, the nearest first."""
    bonuses = view.bonus_cells()
    return [cell for cell in distances(view.maze, view.players[seat]) if cell in bonuses]


def describe_bonuses(view: Position, names: Sequence[str], cells: Sequence[Cell]) -> Iterator[str]:
    """Yield a numbered sentence for each bonus, with its distance from both players."""
    seat = view.turn
    own, theirs = (distances(view.maze, view.players[it]) for it in (seat, 1 - seat))
    for number, cell in enumerate(cells, 1):
        rival = f"{theirs[cell]} from {names[1 - seat]}" if cell in theirs else "only for you"
        away = f"{counted(own[cell], 'step')} away, and {rival}"
        yield f"Bonus {number}: {_name(view.bonuses[cell[0]][cell[1]])}, {away}."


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
        goal = "your goal" if name == YOU else f"{name}'s goal"
        for (y, x), thing in (
            (view.players[seat], "you" if name == YOU else name),
            (view.maze.goal(seat), goal),
        ):
            cells[y][x] = listed(filter(None, [cells[y][x], thing]))
    return cells


def _name(bonus: str) -> str:
    return "a mystery" if bonus == MYSTERY else bonus
