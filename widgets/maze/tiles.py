"""How one cell of a maze is drawn."""

from functools import lru_cache

from rules.game import Cell
from rules.maze import Position, Step
from rules.maze.position import MYSTERY, WASTE
from widgets.frame import Frame
from widgets.lines import Line

Route = tuple[Cell, ...]
MazeFrame = Frame[Position, Step, Route]
Tile = tuple[str, str]
"""A label and its ink. Its background, if it has one, fills the cell."""

ARROWS = {"w": "↑", "a": "←", "s": "↓", "d": "→", WASTE: "x"}
SEAT_INKS = ("p1", "p2")
WALL: Tile = ("█", "wall on tile")
FLOOR: Tile = ("", "")


def bonus_ink(bonus: str) -> str:
    return {"+": "gain", "x": "prompt", MYSTERY: "mystery"}.get(bonus[0], "loss")


def bonus_tile(bonus: str) -> Tile:
    return ("????" if bonus == MYSTERY else bonus, f"bold {bonus_ink(bonus)}") if bonus else FLOOR


def player_tile(seat: int, flash: str = "") -> Tile:
    return f"P{seat + 1}", f"bold paper on {flash or SEAT_INKS[seat]}"


def goal_tile(seat: int) -> Tile:
    return f"◆{seat + 1}", f"bold {SEAT_INKS[seat]}"


@lru_cache(maxsize=1024)
def draw_tile(tile: Tile, width: int, height: int) -> tuple[Line, ...]:
    label, ink = tile
    ink = ink if "on " in ink else f"{ink} on tile"
    if tile == WALL:
        return (((label * width, ink),),) * height
    empty = ((" " * width, ink),)
    middle = (height - 1) // 2
    return (
        (empty,) * middle
        + (((label[:width].center(width), ink),),)
        + (empty,) * (height - middle - 1)
    )
