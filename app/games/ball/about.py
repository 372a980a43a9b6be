"""Ball Collision, as the shared screens know it."""

from functools import cache
from itertools import chain

from app.games import About
from app.games.ball.campaign import example, level_of
from app.screens.base import Help
from rules.ball import GAME, BallSetup
from rules.ball.board import COLOURS, PLAIN
from widgets.ball.board import BallBoard, BallFrame
from widgets.ball.cells import SMALLEST, draw_cell
from widgets.ball.panels import BallHistory, BallScore
from widgets.frame import Frame
from widgets.lines import line

_LEGEND = {
    "*": "you, the white ball",
    "R": "red: +10",
    "Y": "yellow: +5",
    "B": "black: -5",
    PLAIN[:4]: ", ".join(COLOURS[letter] for letter in PLAIN[:4]),
    PLAIN[4:]: ", ".join(COLOURS[letter] for letter in PLAIN[4:]),
    "X": "empty",
    "W": "a wall, W in a file",
    "H": "a hole",
}
_HELP = Help(
    GAME.title,
    "Score as much as the board allows, in as few moves as you can. That many moves is par.",
    [
        "Opposite edges join: leave by one and you come back by the other.",
        "Reds, yellows and blacks are taken. Any other ball swaps places with you.",
        "A wall bounces you one cell back from where you stood, and that cell takes effect. "
        "Between two walls you stay put. A hole ends the game.",
        "The game ends when no red or yellow is in reach, or when you bank your score.",
    ],
    [
        *(
            (tuple(chain.from_iterable(draw_cell(each, SMALLEST)[0] for each in letters)), meaning)
            for letters, meaning in _LEGEND.items()
        ),
        (line(("↔ ↕", "info")), "an open, joined edge"),
    ],
)


def _board_title(setup: BallSetup) -> str:
    level = level_of(setup)
    size = f"{len(setup.board)} x {len(setup.board[0])}"
    return f"{setup.title} · {level.name if level else size}"


@cache
def _sample() -> BallFrame:
    return Frame(GAME.start(example("ten colours")))


ABOUT = About(
    GAME,
    "Steer the white ball to every red and yellow, by the shortest way.",
    _HELP,
    BallBoard,
    BallScore,
    BallHistory,
    _sample,
    _board_title,
)
