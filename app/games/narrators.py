"""The games that plain mode offers, in the menu's order."""

from app.games.ball.narrator import BallNarrator
from app.games.final_number.narrator import NumberNarrator
from app.games.maze.narrator import MazeNarrator
from app.plain.narrator import AnyNarrator

NARRATORS: list[type[AnyNarrator]] = [MazeNarrator, BallNarrator, NumberNarrator]
