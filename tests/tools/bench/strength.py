"""MazeApolis playing strength.

python -m tests.tools.bench.strength [levels] [league] [--rival SIDE]
"""

import argparse
import json
import shlex
import sys
from itertools import combinations
from statistics import fmean

from rules.maze.game import LEVELS
from tests.terminal import TERCET
from tests.tools.bench.league import STYLES
from tests.tools.bench.measuring import timed


def match(a, b, arguments, name=""):
    options = ["--time", arguments.time, "--games", arguments.games, "--seed", arguments.seed]
    result = json.loads(timed(*TERCET, "maze", "match", a, b, *options, "--json")[1])
    figures = "{score:.1%} ({interval[0]:.1%} to {interval[1]:.1%}), {stalls} of {games} stalled"
    print(f"{a} against {name or b}: {figures.format(**result)}", flush=True)
    return result["score"]


def ratings(scores):
    """The ratings that fit a round robin best, with medium at 1000."""
    rated = dict.fromkeys(LEVELS, 0.0)
    for _ in range(2000):
        for (a, b), score in scores.items():
            surprise = score - 1 / (1 + 10 ** ((rated[b] - rated[a]) / 400))
            rated[a], rated[b] = rated[a] + 5 * surprise, rated[b] - 5 * surprise
    return {level: round(1000 + rating - rated["medium"]) for level, rating in rated.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["levels", "league"])
    parser.add_argument("--level", default="expert", help="the one to play the league")
    parser.add_argument("--rival", action="append", default=[], metavar="SIDE")
    parser.add_argument("--time", default=100)
    parser.add_argument("--games", default=200)
    parser.add_argument("--seed", default=2026)
    arguments = parser.parse_args()
    if "levels" in arguments.parts:
        pairs = combinations(reversed(LEVELS), 2)
        print(ratings({pair: match(*pair, arguments) for pair in pairs}))
    if "league" in arguments.parts:
        engine = f"exec:{shlex.quote(sys.executable)} -m tests.tools.bench.league"
        rivals = {style: f"{engine} {style}" for style in STYLES} | {
            it: it for it in arguments.rival
        }
        scores = [match(arguments.level, side, arguments, name) for name, side in rivals.items()]
        print(f"{arguments.level} against the league: {fmean(scores):.1%}")


if __name__ == "__main__":
    main()
