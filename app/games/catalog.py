"""The games that the app offers, in the menu's order."""

from app.games.ball.declaration import BALL
from app.games.final_number.declaration import NUMBER
from app.games.maze.declaration import MAZE
from app.screens.declaration import AnyDeclaration

GAMES: list[AnyDeclaration] = [MAZE, BALL, NUMBER]
