"""The help of MazeApolis and its puzzles."""

from app.help import Help
from rules.maze import GAME
from rules.words import counted
from widgets.lines import stars

HELP = Help(
    GAME.title,
    "Reach your goal, the far corner, with more points than your rival.",
    [
        "Both start with 1 point and take turns to step, never onto a wall or each other.",
        "A bonus applies when you step on it. Add first and multiply later.",
        "A waste skips your turn and costs 1 point. Use it to wait when you are blocked.",
        "When anyone reaches their goal, the bonuses vanish. If they have more points, they win. "
        "If not, the other player moves alone, pays 1 point a move, and must arrive with more. "
        "That is the chase.",
        "A player who can neither step nor waste loses. If nobody's points change for very long, "
        "you get a warning, and then it is a draw.",
    ],
)


_PUZZLE_RULES = [
    "You are P1, and your goal is the bottom right corner. The rival defends as well as it can.",
    "Only your own moves count, and a waste is one of them. A draw is no win.",
    "Exactly one first move wins in time. After it, any move that still wins in time is right.",
    "Hints come in steps: the idea, then the cell that matters, in brackets, and then the move.",
    'After a miss, the report draws the move that lost. If it says "even at best", it also draws '
    "the best moves that could have followed, which may not be yours.",
]
PUZZLES_HELP = Help(
    "Maze puzzles",
    "Win each position within its number of moves, whatever your rival does.",
    [
        *_PUZZLE_RULES,
        "Every puzzle is open from the start. Puzzles do not change your rating.",
        "To draw your own, choose MazeApolis on the menu, and then Editor.",
    ],
    [(stars(1, 1), "solved without help")],
)


def puzzle_help(moves: int) -> Help:
    goal = f"Win within {counted(moves, 'move')}, whatever your rival does."
    return HELP._replace(goal=goal, rules=[*_PUZZLE_RULES, HELP.goal, *HELP.rules[1:]])
