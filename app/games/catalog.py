"""The games that the app offers, in the menu's order."""

from app.games.ball.plugin import BALL
from app.games.final_number.plugin import NUMBER
from app.games.maze.plugin import MAZE
from app.screens.plugin import AnyPlugin

GAMES: list[AnyPlugin] = [MAZE, BALL, NUMBER]
