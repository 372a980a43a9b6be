"""How true the review's chances and the resignations are: python -m tests.tools.bench.review"""

import argparse
import time
from statistics import fmean, median

from rules.maze import GAME, MazeSetup, generate
from rules.maze.opponent import Opponent
from rules.maze.opponent.player import is_hopeless
from rules.maze.opponent.review import review
from tests.playing import played


def game(number, playouts):
    session = played(GAME, MazeSetup(generate(f"review/{number}")))
    players = [Opponent("expert", f"{number}/{seat}") for seat in (0, 1)]
    while not session.outcome:
        session.play(players[session.turn].choose(session.view, lambda n: n < playouts).move)
    return session


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--first", type=int, default=0, help="the first game's number")
    parser.add_argument("--playouts", type=int, default=60, help="for each of the players' moves")
    arguments = parser.parse_args()
    pairs, seconds, wobble, resigned, wrongly = [], [], [], 0, 0
    for number in range(arguments.first, arguments.first + arguments.games):
        session = game(number, arguments.playouts)
        views = [session.view_at(cursor) for cursor in range(session.cursor + 1)]
        started = time.process_time()
        chances = review(views, session.events).chances
        seconds.append(time.process_time() - started)
        pairs += [(chance, chances[-1]) for chance in chances[:-1]]
        quiet = (at for at, step in enumerate(session.events) if not step.revealed)
        wobble += [abs(chances[at + 1] - chances[at]) for at in quiet]
        if lost := next((view for view in views[:-1] if is_hopeless(view)), None):
            resigned += 1
            wrongly += session.outcome.winner != 1 - lost.turn
    print(f"Brier score {fmean((chance - result) ** 2 for chance, result in pairs):.3f}")
    # Each position counts from both seats, so the bands below a half mirror these.
    folded = [(c, r) if c >= 0.5 else (1 - c, 1 - r) for c, r in pairs]
    for tenth in range(5, 10):
        band = [pair for pair in folded if min(9, int(pair[0] * 10)) == tenth]
        said, came = (fmean(each) for each in zip(*band, strict=True))
        print(f"{tenth}0% and up: said {said:.1%}, came true {came:.1%}, in {len(band)} positions")
    print(f"A move without a mystery changes the line by {fmean(wobble):.1%}")
    print(f"A review takes {median(seconds):.1f} s of CPU, and at most {max(seconds):.1f} s")
    print(f"A side would have resigned in {resigned} games, {wrongly} of them wrongly")


if __name__ == "__main__":
    main()
