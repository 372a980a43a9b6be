"""Speed in a real pseudo-terminal at 120x40: python -m tests.tools.bench.speed [PART...]

What is compared is measured in turn, again and again, so that a busy moment weighs on all alike.
"""

import compileall
import os
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from itertools import cycle, islice, product
from pathlib import Path
from statistics import median

from app.games.ball.spec.campaign import examples
from app.store import Store
from rules import ball, maze
from tests.playing import hit, miss, number_game, played, save
from tests.rules.test_solver import random_board
from tests.terminal import ROOT, TERCET, Terminal
from tests.tools.bench.measuring import cpu_seconds, megabytes, press, show, timed

SIZE = (120, 40)
FLOOR = [sys.executable, Path(__file__).with_name("floor.py")]
LETTERS = "RYBWHGPODLFN"
WITH_CLUES = {"clues": True, "difficulty": "hard", "mode": "extreme"}


def maze_at(moves, size=(11, 15), kinds=("human", "human")):
    """A game, and its next moves. A waste now and then keeps it from stalling."""
    position = maze.generate(1, *size)._replace(points=(5000, 5000))
    walk = cycle("daadswws" * 10 + "xx")
    session = played(maze.GAME, maze.MazeSetup(position, kinds), islice(walk, moves))
    return session, walk


def ball_at(moves, board=None):
    board = board and (
        "*GG" + board[0][3:].replace("*", "G"),
        *(r.replace("*", "G") for r in board[1:]),
    )
    walk = cycle("RL")
    setup = ball.BallSetup(board) if board else examples()["ten colours"]
    return played(ball.GAME, setup, islice(walk, moves)), map(str.lower, walk)


def number_at(moves, **settings):
    """Only the Enter that makes the guess is timed: the other keys do less."""
    ahead = number_game(**{"difficulty": "easy", "clues": False} | settings)
    for _ in range(moves + 200):
        ahead.play(miss(ahead) if len(ahead.view.candidates) > 1 else hit(ahead))
    entries = (move.replace(",", "\r") + "\r" for move in ahead.moves[moves:])
    return played(ahead.game, ahead.setup, ahead.moves[:moves]), entries


def home_with(session):
    home = Path(tempfile.mkdtemp(dir="."))
    with closing(Store(home)) as store:
        save(store, session).save(even_if_untouched=True)
        store.lessons.end(session.game.key)
    return str(home)


@contextmanager
def resumed(session, size=SIZE, **variables):
    variables["TERCET_HOME"] = home_with(session)
    with Terminal([*TERCET, "resume"], size, **variables) as terminal:
        terminal.wait_for("Undo")
        terminal.pause(0.5)
        yield terminal


def launch():
    played_before = home_with(maze_at(10)[0])
    cases = {
        "bare app": (FLOOR, "none", "Pressed"),
        "menu, against the bare app": (TERCET, "empty", "Final Number"),
        "with a game to continue": (TERCET, played_before, "Final Number"),
    }
    times = {name: [] for name in cases}
    for _, (name, (command, home, text)) in product(range(21), cases.items()):
        with Terminal(command, SIZE, TERCET_HOME=home) as terminal:
            times[name].append(terminal.wait_for(text) - terminal.started)
    for name, each in times.items():
        show(f"Launch: {name}", median(each), median(times["bare app"]))


def keys():
    for name, at, largest in (
        ("maze", maze_at, {"size": (99, 99)}),
        ("ball", ball_at, {"board": random_board(1, 200, 200, LETTERS)}),
        ("number", number_at, {"mode": "extreme"}),
    ):
        cases = {
            "usual": at(10),
            "largest": at(10, **largest),
            "80x24": at(10, **(WITH_CLUES if name == "number" else {})),
            "move 2,000": at(2000),
        }
        with ExitStack() as stack:
            floor = stack.enter_context(Terminal(FLOOR, SIZE))
            floor.wait_for("Pressed")
            players = {"floor": (floor, cycle("k"))}
            for case, (session, moves) in cases.items():
                size = (80, 24) if case == "80x24" else SIZE
                players[case] = stack.enter_context(resumed(session, size)), moves
            players["largest"][0].pause(2.5)  # its par is still being sought
            samples = {case: [] for case in players}
            for _ in range(80):
                for case, (terminal, moves) in players.items():
                    move = next(moves)
                    if move[:-1]:
                        press(terminal, move[:-1])
                    terminal.settle(0.005)
                    samples[case].append(press(terminal, move[-1])[0])
        took = {case: median(each) for case, each in samples.items()}
        show(f"Key: {name}, against the bare app", took["usual"], took["floor"])
        show("  at 80x24, against the bare app", took["80x24"], took["floor"])
        show("  largest board, against usual", took["largest"], took["usual"])
        show("  move 2,000, against usual", took["move 2,000"], took["usual"])


def motion():
    """The bytes sent for one move, which is what motion costs over ssh or on a phone."""
    for name, at in (("maze", maze_at), ("ball", ball_at), ("number", number_at)):
        sizes = []
        for animations in ("none", "full"):
            (session, moves), sent = at(10), []
            with resumed(session, TEXTUAL_ANIMATIONS=animations) as terminal:
                for move in islice(moves, 12):
                    if move[:-1]:
                        press(terminal, move[:-1])
                    sent.append(press(terminal, move[-1], quiet=0.3)[1])
            sizes.append(median(sent) / 1000)
        show(f"Bytes a move: {name}, without motion", sizes[0], unit="kB")
        show("  with motion", sizes[1], sizes[0], unit="kB")


def resting():
    for name, (session, moves) in (
        ("maze against hard", (maze_at(0, kinds=("human", "hard"))[0], cycle("da"))),
        ("ball", ball_at(10)),
        ("number", number_at(10)),
    ):
        with resumed(session) as terminal:
            for move in islice(moves, 20):
                terminal.send(move)
                terminal.pause(0.55 if "hard" in name else 0.1)
            terminal.pause(1)
            before = cpu_seconds(terminal.process.pid)
            terminal.pause(5)
            idle = (cpu_seconds(terminal.process.pid) - before) / 5
            show(f"Idle CPU: {name}", 100 * idle, unit="%")
            show("  memory, with the child process", megabytes(terminal.process.pid), unit="MB")


def screens():
    """The first opening of each, which pays for its imports and its styles, and a later one.

    Each round first visits the players a different number of times. Identical rounds would all
    meet Python's full garbage collection on the same screen.
    """
    steps = [
        ("set-up", "1", "You are"),
        ("play", "\r", "P1 to move"),
        ("help", "h", "Legend"),
        ("back", "\x1bOP", "P1 to move"),
        ("dialog", "g", "Give up?"),
        ("report", "y", "GAME REPORT"),
        ("menu", "m", "Open a friend"),
        ("records", "r", "Stars by chapter"),
        ("menu again", "\x1b\x1b", "Open a friend"),
    ]
    keys, times = [], {(name, again): [] for name, _, _ in steps for again in (0, 1)}
    for visits in range(5):
        with Terminal(FLOOR, SIZE) as floor, Terminal(TERCET, SIZE, TERCET_HOME="screens") as app:
            floor.wait_for("Pressed")
            app.wait_for("Open a friend")
            app.pause(1)
            for key in ["p", "\x1b\x1b"] * 2 * visits:
                app.send(key)
                app.pause(0.3)
            for again, (name, key, text) in product((0, 1), steps):
                keys.append(press(floor, "k")[0])
                sent = time.perf_counter()
                app.send(key)
                times[name, again].append(app.wait_for(text) - sent)
                app.pause(0.25)
    for (name, again), each in times.items():
        show(f"Screen: {name}, {'later' if again else 'first'}", median(each), median(keys))
    show("Screen: the slowest single change", max(map(max, times.values())), median(keys))


def batch():
    board = random_board(1, 20, 20, LETTERS.replace("H", ""))
    Path("board.txt").write_text(ball.write_board(board), encoding="ascii")
    Path("move.txt").write_text("R D D L U " * 6, encoding="ascii")
    commands = [[sys.executable, "-c", "pass"], [*TERCET, "ball", "run", "board.txt", "move.txt"]]
    rounds = [[timed(*command)[0] for command in commands] for _ in range(41)]
    bare, usual = map(median, zip(*rounds, strict=True))
    show("ball run, against python -c pass", usual, bare)


PARTS = {part.__name__: part for part in (launch, keys, motion, screens, resting, batch)}

if __name__ == "__main__":
    for package in ("app", "widgets", "rules"):
        compileall.compile_dir(ROOT / package, quiet=1)  # as installing would
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in sys.argv[1:] or PARTS:
            PARTS[name]()
