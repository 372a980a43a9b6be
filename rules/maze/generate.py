"""The maze generator. For fairness, walls and visible bonuses are the same after a half turn."""

from rules.dice import Dice
from rules.game import Cell, FormatError
from rules.maze.position import MYSTERY, Maze, Position
from rules.maze.text import MAX_SIDE
from rules.words import read_pair

MIN_SIDE = 7
USUAL_SIZES = "7x9", "11x15", "15x21", "21x41"
DEFAULT_SIZE = (11, 15)
# The share of the open cells that hold a bonus.
_BONUS_SHARE = 0.3
# Once all rooms are connected, this share of the doors still shut is opened to make loops.
_LOOP_SHARE = 0.12


def read_size(text: str) -> tuple[tuple[int, int], str]:
    """Parse a size such as `11x15`, rounding even sides up.

    Return the size and a note for the user, which is empty unless a side was rounded. Raises
    `FormatError` if the size is not valid.
    """
    asked = read_pair(text)
    size = _odd_size(*asked)
    return size, "" if size == asked else f"Sides are odd: rounded up to {size[0]}x{size[1]}."


def generate(seed: int | str, rows: int = 11, columns: int = 15) -> Position:
    """Return the starting position for a seed and a size. An even side is rounded up."""
    rows, columns = _odd_size(rows, columns)
    dice = Dice("maze", seed, rows, columns)
    cells = [(y, x) for y in range(rows) for x in range(columns)]
    opened = _carve(dice, rows, columns)
    maze = Maze(rows, columns, frozenset(cells) - opened)

    # Each bonus goes on a cell in the first half of the board, and on the opposite cell.
    half = dice.shuffled(cell for cell in cells[1 : len(cells) // 2] if cell in opened)
    count = round(len(opened) * _BONUS_SHARE / 2)
    mysteries = round(count / 3)
    multipliers = round((count - mysteries) / 4)
    kinds = [MYSTERY] * mysteries + [f"x{dice.between(2, 3)}" for _ in range(multipliers)]
    kinds += [f"+{dice.between(1, 9)}" for _ in range(count - len(kinds))]
    grid = [[""] * columns for _ in range(rows)]
    for (y, x), bonus in zip(half, kinds, strict=False):
        grid[y][x] = grid[-1 - y][-1 - x] = bonus
    position = Position(maze, tuple(map(tuple, grid)), (maze.goal(1), maze.goal(0)))
    return draw_mysteries(position, seed)


def draw_mysteries(position: Position, seed: int | str) -> Position:
    """Return the position with a random content for each mystery that has none."""
    dice = Dice("mysteries", seed, position.maze.rows, position.maze.columns)
    secrets = dict(position.secrets)
    for cell, bonus in position.bonus_cells().items():
        if bonus == MYSTERY and cell not in secrets:
            kind = dice.pick("+-x/")
            secrets[cell] = f"{kind}{dice.between(1, 9) if kind in '+-' else dice.between(2, 3)}"
    return position._replace(secrets=secrets)


def _odd_size(rows: int, columns: int) -> tuple[int, int]:
    """Round each side up to an odd number. Raises `FormatError` if one is out of range."""
    if not (MIN_SIDE <= rows <= MAX_SIDE and MIN_SIDE <= columns <= MAX_SIDE):
        raise FormatError(
            f"each side must be {MIN_SIDE} to {MAX_SIDE}, but the size is {rows}x{columns}"
        )
    return rows | 1, columns | 1


def _carve(dice: Dice, rows: int, columns: int) -> set[Cell]:
    """Return the open cells of a random maze, made by Kruskal's algorithm with some loops added.

    Rooms are the cells at an even row and column, and a door is the cell between two rooms.
    """
    rooms = [(y, x) for y in range(0, rows, 2) for x in range(0, columns, 2)]
    doors = [(y, x) for y in range(rows) for x in range(columns) if (y + x) % 2]
    opened = set(rooms)
    parent = {room: room for room in rooms}

    def find_root(room: Cell) -> Cell:
        """Return the room that represents all those connected to `room` (union-find)."""
        while parent[room] != room:
            parent[room] = parent[parent[room]]
            room = parent[room]
        return room

    def sides(door: Cell) -> tuple[Cell, Cell]:
        """Return the two rooms that a door joins."""
        y, x = door
        return (y - y % 2, x - x % 2), (y + y % 2, x + x % 2)

    def open_with_twin(door: Cell) -> None:
        """Open a door, and the door opposite it after a half turn."""
        for cell in (door, (rows - 1 - door[0], columns - 1 - door[1])):
            opened.add(cell)
            one, other = sides(cell)
            parent[find_root(one)] = find_root(other)

    def is_dead_end(room: Cell) -> bool:
        y, x = room
        return len(opened & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}) == 1

    open_with_twin((0, 1))
    open_with_twin((1, 0))
    for door in dice.shuffled(doors):
        one, other = sides(door)
        if find_root(one) != find_root(other):
            open_with_twin(door)
    shut = dice.shuffled(door for door in doors[: len(doors) // 2] if door not in opened)
    # Make loops first where they remove a dead end.
    shut.sort(key=lambda door: not any(map(is_dead_end, sides(door))))
    for door in shut[: 1 + round(len(shut) * _LOOP_SHARE)]:
        open_with_twin(door)
    return opened
