"""How one cell of a Ball Collision board is drawn."""

import re
from functools import lru_cache

from rules.ball.board import COLOURS, FALLEN, HOLE, SPENT, WALL, WHITE
from widgets.lines import Line, Span

Size = tuple[int, int]

ARROWS = {"L": "←", "R": "→", "U": "↑", "D": "↓"}
# A ball at each cell size, smallest first. `@` is its letter.
SPRITES: dict[Size, tuple[str, ...]] = {
    (3, 1): ("▐@▌",),
    (5, 2): (" ▟@█▙", " ▜██▛"),
    (7, 3): (" ▗▄▄▄▖ ", " ██@██ ", " ▝▀▀▀▘ "),
    (8, 4): ("  ▄▄▄▄▄ ", " ███@███", " ███████", "  ▀▀▀▀▀ "),
    (9, 4): ("  ▄▄▄▄▄  ", " ███@███ ", " ███████ ", "  ▀▀▀▀▀  "),
    (11, 5): ("   ▄▄▄▄▄   ", " ▗███████▖ ", " ████@████ ", " ▝███████▘ ", "   ▀▀▀▀▀   "),
}
SMALLEST: Size = (3, 1)
_LIGHT_BALLS = "*YPLOG"


def ball_ink(letter: str) -> str:
    return "white" if letter == WHITE else COLOURS[letter].replace(" ", "-")


@lru_cache(maxsize=2048)
def draw_cell(letter: str, size: Size, mark: str = "", ink: str = "") -> tuple[Line, ...]:
    """`mark` is an arrow drawn over the cell in `ink`. With no mark, an ink makes a ball flash."""
    sprite = _outline(size) if letter == HOLE else SPRITES[size]
    rows = [_cell_row(row, letter, "" if mark else ink) for row in sprite]
    if mark:
        middle = (size[1] - 1) // 2
        (left, left_ink), *rest = rows[middle]
        if letter in (SPENT, FALLEN):
            rows[middle] = (left, left_ink), (mark, f"bold {ink} on felt"), *rest[1:]
        elif left:
            rows[middle] = (mark, f"bold {ink} on felt"), (left[1:], left_ink), *rest
    return tuple(rows)


def _cell_row(row: str, letter: str, flash: str) -> Line:
    if letter == WALL:
        return (("█" * len(row), "wall on felt"),)
    if letter == HOLE:
        return _around(row, "loss on felt", (HOLE, "bold loss on felt"))
    if letter in (SPENT, FALLEN):
        return _around(blank_around(row), "on felt", (letter, "faint on felt"))
    ink = flash or ball_ink(letter)
    text = "black" if letter in _LIGHT_BALLS or flash else "white"
    # The solid middle is drawn as background, so that the letter sits on it without a seam.
    left, middle, right = re.split("([█@]+)", row) if re.search("[█@]", row) else (row, "", "")
    middle = middle.replace("█", " ").replace("@", letter)
    return (left, f"{ink} on felt"), (middle, f"bold {text} on {ink}"), (right, f"{ink} on felt")


def _outline(size: Size) -> list[str]:
    width, height = size
    if height < 3:
        return [["(@)"], [" ╭@─╮", " ╰──╯"]][height - 1]
    inside = (width - 4) | 1
    rows = [f"╭{'─' * inside}╮", *[f"│{' ' * inside}│"] * (height - 2), f"╰{'─' * inside}╯"]
    rows[(height - 1) // 2] = f"│{'@':^{inside}}│"
    return [f" {row}".ljust(width) for row in rows]


def blank_around(row: str) -> str:
    return re.sub("[^@]", " ", row)


def _around(row: str, ink: str, middle: Span) -> Line:
    left, found, right = row.partition("@")
    return ((left, ink), middle, (right, ink)) if found else ((row, ink),)
