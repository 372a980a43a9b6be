"""A Ball Collision board, whose opposite edges join, and where a move lands on it."""

from collections.abc import Iterator, Sequence

from rules.game import Cell

Board = tuple[str, ...]
"""A string for each row, with a letter for each cell."""

STEPS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}
OPPOSITE = {"L": "R", "R": "L", "U": "D", "D": "U"}
# The name of each move's direction.
WAYS = {"L": "left", "R": "right", "U": "up", "D": "down"}
# `SPENT` is an empty cell, as left when a ball is taken. `FALLEN` is the cell left before a fall.
WHITE, WALL, HOLE, BLACK, SPENT, FALLEN = "*", "W", "H", "B", "X", " "
POINTS = {"R": 10, "Y": 5, BLACK: -5}
# The balls that gain points: red and yellow.
TARGETS = "RY"
# The balls that score nothing, and just swap places with the white ball.
PLAIN = "GPODLFN"
COLOURS = {
    "R": "red",
    "Y": "yellow",
    "B": "black",
    "G": "gray",
    "P": "pink",
    "O": "orange",
    "D": "dark blue",
    "L": "light blue",
    "F": "fuchsia",
    "N": "navy",
}
LETTERS = "".join(COLOURS) + WHITE + WALL + HOLE + SPENT


def find_white(board: Board) -> Cell:
    return next((y, row.index(WHITE)) for y, row in enumerate(board) if WHITE in row)


def landing(grid: Sequence[Sequence[str]], cell: Cell, move: str) -> tuple[Cell, bool]:
    """Return the cell that a move takes effect on, and whether the ball bounced off a wall."""
    (y, x), (down, right) = cell, STEPS[move]
    rows, columns = len(grid), len(grid[0])
    ahead = (y + down) % rows, (x + right) % columns
    if grid[ahead[0]][ahead[1]] != WALL:
        return ahead, False
    behind = (y - down) % rows, (x - right) % columns
    return cell if grid[behind[0]][behind[1]] == WALL else behind, True


def move_toward(board: Board, cell: Cell, beside: Cell) -> str:
    """Return the move from `cell` to its neighbour `beside`, or `""` if they are not adjacent.

    `beside` may be on the opposite edge, or just outside the board.
    """
    rows, columns = len(board), len(board[0])
    down, right = beside[0] - cell[0], beside[1] - cell[1]
    wrapped = (
        move
        for move, step in STEPS.items()
        if (down - step[0]) % rows == 0 == (right - step[1]) % columns and beside != cell
    )
    return next((move for move, step in STEPS.items() if step == (down, right)), next(wrapped, ""))


def left_behind(hit: str) -> str:
    """Return the letter left in the white ball's old cell when it moves onto `hit`."""
    return SPENT if hit in POINTS else FALLEN if hit == HOLE else hit


def safe_steps(board: Board, cell: Cell) -> Iterator[tuple[str, Cell]]:
    """Yield each move from `cell` that neither falls nor bounces, with the cell it reaches.

    A bounce lands where the opposite move would, so leaving bounces out loses no cell.
    """
    for move, (down, right) in STEPS.items():
        y, x = (cell[0] + down) % len(board), (cell[1] + right) % len(board[0])
        if board[y][x] not in (WALL, HOLE):
            yield move, (y, x)


def reachable(board: Board, origin: Cell) -> list[Cell]:
    """Return every cell that the white ball can reach from `origin`, nearest first."""
    seen, queue = {origin}, [origin]
    for cell in queue:
        for _, beside in safe_steps(board, cell):
            if beside not in seen:
                seen.add(beside)
                queue.append(beside)
    return queue


def reachable_targets(board: Board) -> list[Cell]:
    """Return the cells of the reds and yellows that the white ball can reach, nearest first."""
    return [(y, x) for y, x in reachable(board, find_white(board)) if board[y][x] in TARGETS]
