"""The text format of a position, used by board files, the batch commands and engines."""

import re
from difflib import get_close_matches
from itertools import islice

from rules.game import Cell, FormatError
from rules.maze.position import MYSTERY, Maze, Position, no_bonuses
from rules.text import (
    Token,
    count_titles,
    filled_lines,
    has_title_word,
    read_grid,
    take_header,
    tokens,
)
from rules.words import clean_title, read_whole, whole

MAX_SIDE = 99
# The most digits allowed in a player's points.
MAX_DIGITS = 10_000
_MAX_LINES = MAX_SIDE + 20

_CELL = re.compile(r"[.#?]|p[12]|\+[1-9]|x[23]|\?([+-][1-9]|[x/][23])")
_HEADER = re.compile(r"\W*([a-z]+)[\s\"']*[:=](.*)", re.IGNORECASE)
# For each header: a pattern for its value, and a description for error messages. `result` is
# accepted but ignored, because the result follows from the position.
_HEADERS = {
    "turn": ("p[12]", "P1 or P2"),
    "points": (f"[+-]?[0-9]{{1,{MAX_DIGITS}}} [+-]?[0-9]{{1,{MAX_DIGITS}}}", "two whole numbers"),
    "quiet": ("[0-9]{1,9}", "a whole number from 0"),
    "result": ("p[12]|draw|playing", "P1, P2, draw or playing"),
}
_LOOK_ALIKES = str.maketrans("×÷−–", "x/--")


def read_position(text: str) -> Position:
    """Parse the text of a position.

    Raises `FormatError`, with the line and column, unless the text is exactly one valid position.
    """
    headers: dict[str, str] = {}
    lines = list(islice(filled_lines(text), _MAX_LINES))
    take_header(lines, "title")
    lines = [line for line in lines if not _read_header(line, headers)]
    titles = count_titles(lines, lambda line: _is_title(line, lines[-1].text))
    rows = read_grid(lines[titles:], tokens, MAX_SIDE)
    grid = [[_read_cell(token) for token in row] for row in rows]
    cells = {(y, x): cell for y, row in enumerate(grid) for x, cell in enumerate(row)}
    maze = Maze(len(grid), len(grid[0]), frozenset(at for at in cells if cells[at] == "#"))

    players = (_find_player("p1", cells, rows), _find_player("p2", cells, rows))
    for y, x in (maze.goal(1), maze.goal(0)):
        if cells[y, x] not in (".", "p1", "p2"):
            raise rows[y][x].error("this corner is an endpoint, so it holds '.', P1 or P2")
    first, second = headers.get("points", "1 1").split()
    position = Position(
        maze,
        tuple(tuple(_visible_bonus(cell) for cell in row) for row in grid),
        players,
        {at: cell[1:] for at, cell in cells.items() if cell[0] == MYSTERY and cell[1:]},
        (read_whole(first), read_whole(second)),
        int(headers.get("turn") == "p2"),
        int(headers.get("quiet", 0)),
    )
    if position.chasing:
        position = position._replace(turn=int(position.arrived(0)))
    if position.arrived(0) or position.arrived(1):
        position = position._replace(bonuses=no_bonuses(maze))
    return position


def read_title(text: str) -> str:
    """Return the value of a board file's `title:` line, or `""` if it has none."""
    title = take_header(list(islice(filled_lines(text), _MAX_LINES)), "title")
    return clean_title(title.text) if title else ""


def write_position(position: Position, *, headers: bool = True) -> str:
    """Return a position as text, with or without the header lines.

    A mystery's content is written only if it is in `position.secrets`, so writing a view reveals
    nothing.
    """
    lines = [
        f"turn: P{position.turn + 1}",
        f"points: {whole(position.points[0])} {whole(position.points[1])}",
        f"quiet: {position.quiet}",
    ]
    grid = [[bonus or "." for bonus in row] for row in position.bonuses]
    for y, x in position.maze.walls:
        grid[y][x] = "#"
    for (y, x), secret in position.secrets.items():
        if grid[y][x] == MYSTERY:
            grid[y][x] += secret
    for seat, (y, x) in enumerate(position.players):
        grid[y][x] = f"P{seat + 1}"
    rows = [" ".join(cell.ljust(3) for cell in row).rstrip() for row in grid]
    return "\n".join(lines + rows if headers else rows) + "\n"


def split_positions(text: str) -> list[Position]:
    """Parse several positions that are separated by empty lines."""
    blocks: list[list[Token]] = []
    seen = set[str]()
    for line in filled_lines(text):
        # An empty line ends a position only once both players have been seen.
        if not blocks or (line.line > blocks[-1][-1].line + 1 and len(seen) == 2):
            blocks.append([])
            seen.clear()
        blocks[-1].append(line)
        if not _HEADER.match(line.text):
            seen.update(name for name in ("p1", "p2") if name in line.text.lower())
        if len(blocks[-1]) > _MAX_LINES:
            break  # too long for a position; `read_position` will report the error
    if not blocks:
        raise FormatError("there is no board in it", 1, 1)
    positions = []
    for block in blocks:
        try:
            positions.append(read_position("\n".join(line.text for line in block)))
        except FormatError as error:
            raise FormatError(error.cause, block[error.line - 1].line, error.column) from None
    return positions


def _read_header(line: Token, headers: dict[str, str]) -> bool:
    """If `line` is a header, store its value in `headers` and return True.

    Raises `FormatError` for a misspelt or repeated header, or a bad value.
    """
    found = _HEADER.match(line.text)
    if not found:
        return False
    name = found[1].lower()
    if name not in _HEADERS:
        if meant := get_close_matches(name, _HEADERS, 1, 0.7):
            raise line.error(f"'{name}' is not a header: did you mean '{meant[0]}'?")
        return False
    if name in headers:
        raise line.error(f"'{name}' is given twice")
    words = islice(tokens(line._replace(text=found[2])), 3)
    headers[name] = " ".join(word.text for word in words).lower().translate(_LOOK_ALIKES)
    pattern, wanted = _HEADERS[name]
    if not re.fullmatch(pattern, headers[name]):
        raise FormatError(f"'{name}' takes {wanted}", line.line, found.start(2) + 1)
    return True


def _is_title(line: str, last_row: str) -> bool:
    """Return whether a line at the top of a file is a title, and not a mistyped row or header."""
    words = _words(line)
    cells = sum(bool(_CELL.fullmatch(word)) for word in words[line.lstrip()[:1] == "#" :])
    if words[0] in _HEADERS or 2 * cells >= len(words):
        return False
    as_wide_as_a_row = cells and len(words) == len(_words(last_row))
    has_word = re.search(r"[^\W\d_x]{3}", line.lower())
    return has_title_word(line) or bool(has_word and not as_wide_as_a_row)


def _words(line: str) -> list[str]:
    return [token.text.lower() for token in islice(tokens(Token(line, 0, 0)), 2 * MAX_SIDE)]


def _read_cell(token: Token) -> str:
    """Return a cell's text in its standard form. Raises `FormatError` for an unknown cell."""
    cell = token.text.lower().translate(_LOOK_ALIKES)
    if cell == "????":
        return MYSTERY
    if len(cell) == 1 and cell in "123456789":  # a spreadsheet drops the plus
        return f"+{cell}"
    if not _CELL.fullmatch(cell):
        raise token.error(
            f"unknown cell {token.shown}: use . # P1 P2, +1 to +9, x2, x3, or a mystery like ?-4"
        )
    return cell


def _visible_bonus(cell: str) -> str:
    """Return the bonus that players see in a cell: `?` for any mystery, and `""` for none."""
    return MYSTERY if cell[0] == MYSTERY else cell if cell[0] in "+x" else ""


def _find_player(name: str, cells: dict[Cell, str], rows: list[list[Token]]) -> Cell:
    """Return a player's cell. Raises `FormatError` unless the player appears exactly once."""
    found = [at for at, cell in cells.items() if cell == name]
    if not found:
        raise rows[0][0].error(f"the board has no {name.upper()}")
    if len(found) > 1:
        raise rows[found[1][0]][found[1][1]].error(f"a second {name.upper()}: a board has one")
    return found[0]
