"""The presses that routes save in a maze: python -m tests.tools.bench.routes

A stand-in for a player picks targets as hard does, clicks one, and clicks again only once the
route has ended or stopped. Without routes, each of its steps would be a press.
"""

from rules.maze import GAME, MazeSetup, generate
from rules.maze.opponent import Opponent
from rules.maze.routes import Route, way_to
from tests.playing import played


def presses(number):
    session = played(GAME, MazeSetup(generate(f"routes/{number}")))
    player, rival = Opponent("hard", number), Opponent("medium", number)
    route, steps, clicks = None, 0, 0
    while not session.outcome:
        view = session.view
        if view.turn:
            session.play(rival.choose(view, bool).move)
            continue
        move = route and route.next_move(view)
        if not move:
            choice, clicks = player.choose(view, lambda _: True), clicks + 1
            cells = way_to(view, 0, choice.route[-1]) if choice.route else ()
            route = cells and Route(view, 0, cells)
            move = (route and route.next_move(view)) or choice.move
        session.play(move)
        steps += 1
    return steps, clicks


if __name__ == "__main__":
    steps, clicks = (sum(each) / 100 for each in zip(*map(presses, range(100)), strict=True))
    print(f"A game takes {steps:.1f} presses by steps, and {clicks:.1f} by routes")
    print(f"Routes against steps: {clicks / steps:.2f} x")
