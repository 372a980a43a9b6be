"""MazeApolis playing strength: python -m tests.bench.strength [--boards FILE] [--baseline SIDE]"""

import argparse
import json
from concurrent.futures import ThreadPoolExecutor

from tests.bench.measuring import timed
from tests.terminal import TERCET


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", metavar="FILE", help="default: generated boards")
    parser.add_argument("--baseline", metavar="SIDE", help="such as exec:COMMAND")
    parser.add_argument("--games", default=400)
    parser.add_argument("--seed", default=1)
    parser.add_argument("--jobs", type=int, default=2, help="matches at once; at most one a core")
    arguments = parser.parse_args()
    options = ["--time", 50, "--games", arguments.games, "--seed", arguments.seed, "--json"]
    options += ["--boards", arguments.boards] * bool(arguments.boards)
    pairs = [("hard", "hard"), ("hard", arguments.baseline), ("hard", "medium"), ("medium", "easy")]
    commands = [[*TERCET, "maze", "match", *pair, *options] for pair in pairs if all(pair)]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for _, printed in pool.map(lambda command: timed(*command), commands):
            result = json.loads(printed)
            print(
                "{a} against {b}: {score:.1%} ({interval[0]:.1%} to {interval[1]:.1%}), "
                "P1 {p1_score:.1%}, {stalls} of {games} stalled".format(**result),
                flush=True,
            )


if __name__ == "__main__":
    main()
