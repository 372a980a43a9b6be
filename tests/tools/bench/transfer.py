"""Time the export and import of a large store: python -m tests.tools.bench.transfer [GAMES]"""

import random
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from app.games import load_games
from app.play.transfer import export_data, import_data
from app.store import Store
from app.store.games import new_lineage
from app.store.transfer.export import collect
from app.store.transfer.packing import pack
from rules import maze
from rules.record import Record, write_record
from tests.playing import ball_game, number_game, played, save
from tests.tools.bench.measuring import show


def large_export(folder, count):
    """An export with as many games of each kind, whose moves vary so as to compress no better."""
    dice = random.Random(1)
    with closing(Store(folder)) as store:
        for seed in range(100):
            setup = maze.MazeSetup(maze.generate(seed), ("human", "easy"), generated=True)
            save(store, played(maze.GAME, setup, ["r1"]))
            save(store, ball_game(moves="R!"))
            save(store, number_game("r", seed=str(seed)))
        progress, _ = collect(store)
    (person,) = progress.people
    samples, person.games = person.games, []
    for number in range(count):
        game, when = samples[number % len(samples)], 1.7e9 + number * 600 + dice.random()
        record = Record(game["game"], {}, moves=" ".join(dice.choices("wasd", k=60)))
        changes = {"started": when, "updated": when + 90, "lineage": new_lineage()}
        person.games.append(game | changes | {"record": write_record(record)})
    return pack(progress)


def timed(label, work):
    started = time.process_time()
    result = work()
    show(f"{label}, CPU time", time.process_time() - started, unit="s")
    return result


def main(count=50_000):
    with tempfile.TemporaryDirectory() as name, closing(Store(Path(name, "new"))) as store:
        data, games = large_export(Path(name, "samples"), count), load_games()
        print(timed("Import into an empty store", lambda: import_data(store, games, data)))
        print(timed("Import again", lambda: import_data(store, games, data)))
        data, said = timed("Export", lambda: export_data(store))
        print(said)
        show("The file", len(data) / 1e6, unit="MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
