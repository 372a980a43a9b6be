"""Speed in a real pseudo-terminal at 120x40: python -m tests.bench.speed [PART...]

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

from app.games.ball.campaign import example
from app.store import Store
from rules import ball, maze
from tests.bench.measuring import cpu_seconds, megabytes, press, show, timed
from tests.playing import hit, miss, number_game, played, save
from tests.rules.test_solver import random_board
from tests.terminal import ROOT, TERCET, Terminal

SIZE = (120, 40)
FLOOR = [sys.executable, Path(__file__).with_name("floor.py")]
NOT_SAVING = [
    sys.executable,
    "-c",
    "import sys, app.cli, app.match.saved; app.match.saved.SavedGame.save = lambda *_, **__: None;"
    "app.cli.main(sys.argv[1:])",
]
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
    setup = ball.BallSetup(board) if board else example("ten colours")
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
    return str(home)


@contextmanager
def resumed(session, command=TERCET, settle=2.5, size=SIZE):
    with Terminal([*command, "resume"], size, TERCET_HOME=home_with(session)) as terminal:
        terminal.wait_for("Undo")
        terminal.pause(settle)
        yield terminal


def launch_times(commands, text, rounds=11):
    times = {name: [] for name in commands}
    for _ in range(rounds):
        for name, (command, home) in commands.items():
            with Terminal(command, SIZE, TERCET_HOME=home) as terminal:
                times[name].append(terminal.wait_for(text[name]) - terminal.started)
    return {name: median(each) for name, each in times.items()}


def launch():
    commands = {"floor": (FLOOR, "none"), "menu": (TERCET, "launch")}
    times = launch_times(commands, {"floor": "Pressed", "menu": "Final Number"})
    show("Launch: bare app", times["floor"])
    show("Launch: menu, against the bare app", times["menu"], times["floor"])


def keys():
    for name, at, largest in (
        ("maze", maze_at, {"size": (99, 99)}),
        ("ball", ball_at, {"board": random_board(1, 200, 200, LETTERS)}),
        ("number", number_at, {"mode": "extreme"}),
    ):
        cases = {
            "usual": (at(10), TERCET),
            "largest": (at(10, **largest), TERCET),
            "80x24": (at(10, **(WITH_CLUES if name == "number" else {})), TERCET),
            "move 2,000": (at(2000), TERCET),
            "unsaved 10": (at(10), NOT_SAVING),
            "unsaved 2,000": (at(2000), NOT_SAVING),
        }
        with ExitStack() as stack:
            floor = stack.enter_context(Terminal(FLOOR, SIZE))
            floor.wait_for("Pressed")
            players = {"floor": (floor, cycle("k"))}
            for case, ((session, moves), command) in cases.items():
                size = (80, 24) if case == "80x24" else SIZE
                players[case] = stack.enter_context(resumed(session, command, 0.5, size)), moves
            players["largest"][0].pause(2.5)  # its par is still being sought
            samples = {case: [] for case in players}
            for _ in range(80):
                for case, (terminal, moves) in players.items():
                    move = next(moves)
                    if move[:-1]:
                        press(terminal, move[:-1])
                    terminal.settle(0.005)
                    samples[case].append(press(terminal, move[-1]))
        took = {case: median(seconds for seconds, _ in each) for case, each in samples.items()}
        show(f"Key: {name}, against the bare app", took["usual"], took["floor"])
        show("  at 80x24, against the bare app", took["80x24"], took["floor"])
        show("  largest board, against usual", took["largest"], took["usual"])
        show("  move 2,000, against usual", took["move 2,000"], took["usual"])
        show("  saving at move 10, against not saving", took["usual"], took["unsaved 10"])
        show("  saving at move 2,000, against not", took["move 2,000"], took["unsaved 2,000"])
        show("  written for a move", median(size for _, size in samples["usual"]) / 1000, unit="KB")


def searching():
    session, moves = ball_at(0, random_board(1, 64, 64, LETTERS))
    busy, calm = [], []
    for _ in range(4):
        with resumed(session, settle=0.2) as terminal:
            while "Best found" not in terminal.text:
                busy.append(press(terminal, next(moves))[0])
            terminal.pause(0.3)
            calm += [press(terminal, next(moves))[0] for _ in range(20 + len(busy) % 2)]
            moves = cycle("rl")
    show("Key: ball while par is sought, against after", median(busy), median(calm))

    with resumed(maze_at(0, kinds=("human", "hard"))[0], settle=0.3) as terminal:
        busy, calm = [], []
        for _ in range(25):
            calm.append(press(terminal, "d")[0])
            terminal.pause(0.2)
            busy.append(press(terminal, "z")[0])
            terminal.pause(0.1)
    show("Key: undo while hard thinks, against a move", median(busy), median(calm))


def resting():
    for name, (session, moves) in (
        ("maze against hard", (maze_at(0, kinds=("human", "hard"))[0], cycle("da"))),
        ("ball", ball_at(10)),
        ("number", number_at(10)),
    ):
        with resumed(session, settle=0.5) as terminal:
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
    """The first opening of each, which pays for its imports and its styles, and a later one."""
    steps = [
        ("set-up", "1", "Your seat"),
        ("play", "\r", "P1 to move"),
        ("help", "h", "Legend"),
        ("back", "\x1bOP", "P1 to move"),
        ("dialog", "g", "Give up?"),
        ("report", "y", "GAME REPORT"),
        ("menu", "m", "Daily challenge"),
        ("records", "r", "Personal bests"),
        ("menu again", "\x1b\x1b", "Daily challenge"),
    ]
    keys, times = [], {(name, again): [] for name, _, _ in steps for again in (0, 1)}
    for _ in range(5):
        with Terminal(FLOOR, SIZE) as floor, Terminal(TERCET, SIZE, TERCET_HOME="screens") as app:
            floor.wait_for("Pressed")
            app.wait_for("Daily challenge")
            app.pause(1)
            for again, (name, key, text) in product((0, 1), steps):
                keys.append(press(floor, "k")[0])
                sent = time.perf_counter()
                app.send(key)
                times[name, again].append(app.wait_for(text) - sent)
                app.pause(0.25)
    for (name, again), each in times.items():
        show(f"Screen: {name}, {'later' if again else 'first'}", median(each), median(keys))


def stock():
    """What stock widgets would cost where we keep our own: beside a bare app, one at a time."""
    with ExitStack() as stack:
        kinds = ["", "OptionList", "Static"]
        apps = {it: stack.enter_context(Terminal([*FLOOR, it], SIZE)) for it in kinds}
        samples = {kind: [] for kind in kinds}
        for app in apps.values():
            app.wait_for("Pressed")
        for _, (kind, app) in product(range(60), apps.items()):
            samples[kind].append(press(app, "k"))
    took, sizes = ({it: median(s[at] for s in samples[it]) for it in kinds} for at in (0, 1))
    for kind, use in (("OptionList", "the history"), ("Static", "the score")):
        show(f"Key: with {use} in a stock {kind}", took[kind], took[""])
        show("  written for it", (sizes[kind] - sizes[""]) / 1000, unit="KB")
    with Terminal([*FLOOR, "Footer"], SIZE) as app:
        app.wait_for("Key 9")
        changes = []
        for number in range(9):
            app.settle()
            sent = time.perf_counter()
            app.send("k")
            changes.append(app.wait_for(f"Key {number}") - sent)
    show("Until a stock Footer has a screen's keys", median(changes), took[""])


def burst():
    with resumed(ball_at(0)[0]) as terminal:
        usual = median(press(terminal, key)[0] for key in "rl" * 10)
        sent = time.perf_counter()
        terminal.send("rl" * 250)
        show("Burst: 500 keys, until the last is shown", terminal.wait_for("520 L") - sent)
        terminal.settle(0.02)
        after = median(press(terminal, key)[0] for key in "rl" * 10)
        show("  the next keys, against usual", after, usual)


def crowded():
    """A hundred games fill the records' first page, so what 10,000 add to that is their number."""
    homes = {"none": "empty", "100": home_with(maze_at(10)[0]), "10,000": home_with(maze_at(10)[0])}
    sessions = [played(ball.GAME, example("keep"), "RRRUU!"), maze_at(30)[0], number_at(9)[0]]
    sessions[1].play("r2")
    sessions[2].play("r")
    for name, count in (("100", 100), ("10,000", 10_000)):
        with closing(Store(Path(homes[name]))) as store:
            for session in islice(cycle(sessions), count):
                save(store, session)
    commands = {name: (TERCET, homes[name]) for name in ("none", "10,000")}
    menu = launch_times(commands, dict.fromkeys(homes, "Final Number"))
    show("Menu with 10,000 games, against none", menu["10,000"], menu["none"])
    records = {name: [] for name in homes}
    for _ in range(15):
        for name, home in homes.items():
            with Terminal(TERCET, SIZE, TERCET_HOME=home) as terminal:
                terminal.wait_for("Final Number")
                terminal.settle(0.15)
                sent = time.perf_counter()
                terminal.send("r")
                records[name].append(terminal.wait_for("Personal bests") - sent)
    took = {name: median(each) for name, each in records.items()}
    show("Records with 10,000 games, against none", took["10,000"], took["none"])
    show("  against 100 games", took["10,000"], took["100"])


def batch():
    def run_on(side, moves):
        board = random_board(1, side, side, LETTERS.replace("H", ""))
        Path(f"board{side}.txt").write_text(ball.write_board(board), encoding="ascii")
        Path(f"move{moves}.txt").write_text("R D D L U " * (moves // 5), encoding="ascii")
        return [*TERCET, "ball", "run", f"board{side}.txt", f"move{moves}.txt"]

    commands = [[sys.executable, "-c", "pass"], run_on(20, 30)]
    bare, usual = map(
        median, zip(*([timed(*c)[0] for c in commands] for _ in range(41)), strict=True)
    )
    show("ball run, against python -c pass", usual, bare)
    half, whole = (
        median(timed(*run_on(*n))[0] for _ in range(3)) for n in ((141, 500_000), (200, 10**6))
    )
    show("  at the limits, against half of both", whole, half)


PARTS = {
    part.__name__: part
    for part in (launch, keys, screens, searching, resting, stock, burst, crowded, batch)
}

if __name__ == "__main__":
    for package in ("app", "widgets", "rules"):
        compileall.compile_dir(ROOT / package, quiet=1)  # as installing would
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in sys.argv[1:] or PARTS:
            PARTS[name]()
