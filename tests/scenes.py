"""Every screen and overlay, reached by keys. The snapshots and the screenshots both use these."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from textual.command import CommandPalette
from textual.widgets import Input

from app.games.ball.spec.campaign import TRICKS, examples, levels
from app.games.maze.spec.campaign import puzzles
from app.seeds import SEEDS
from app.settings import Settings
from app.store import Store
from rules import ball, final_number, maze
from rules.ball.solver import find_par
from rules.catalog import daily_challenge
from rules.final_number import best_pair, solver
from tests.playing import (
    GAMES,
    TercetPilot,
    against_defence,
    app_for,
    hit,
    miss,
    number_game,
    played,
    save,
    self_play,
    solved,
    until,
)

DAY = date(2026, 3, 14)
"""The date in every scene."""


@cache
def _race(plies, size, seed, rival):
    names = "", "Grace" if rival == "human" else ""
    setup = maze.MazeSetup(maze.generate(seed, *size), ("human", rival), names, generated=True)
    return setup, self_play(played(maze.GAME, setup), plies, ("medium", "medium")).moves


def maze_race(plies=10_000, size=(11, 15), seed=8, rival="human"):
    return played(maze.GAME, *_race(plies, size, seed, rival))


def level_game(number, moves=None):
    setup = levels()[number - 1].setup
    return played(ball.GAME, setup, find_par(setup.board).moves if moves is None else moves)


def ball_part_way():
    return level_game(34, level_game(34).moves[:7])


def ball_slip():
    best = level_game(9).moves
    back = {"L": "R", "R": "L", "U": "D", "D": "U"}[best[2]]
    return level_game(9, [*best[:3], back, *best[2:]])


def number_run(moves=1000, session=None):
    session = session or number_game(seed="3")
    while not session.outcome and session.cursor < moves:
        session.play("{},{}".format(*best_pair(session.view)))
    return session


def number_last_try():
    session = number_game(mode="extreme", difficulty="hard")
    session.play(hit(session))
    session.play(miss(session))
    return session


def finished_today():
    return solved(daily_challenge("number", date(2026, 3, 14)))


def maze_puzzle(number, moves=""):
    """A campaign puzzle after the player's moves, each with the rival's reply."""
    return against_defence(played(maze.GAME, puzzles()[number - 1].setup), moves)


def dealt_run(moves=(), seed="3"):
    return played(final_number.GAME, final_number.deal(seed), moves)


def dealt_hand():
    return played(final_number.GAME, final_number.GAME.puzzle_from(["10", "3", "-6 -2 1 3"]))


def split_evenly(session):
    """Play the most even tries of Dealt until a level is failed."""
    while not session.view.game_overs:
        card, aim = solver.even_choices(session.view.problem)[0]
        session.play(f"{aim - card},{card}")
    return session


def dealt_with_a_slip():
    return number_run(session=split_evenly(dealt_run()))


def solve_today(store, day, games=GAMES):
    for game in games:
        save(store, solved(daily_challenge(game.key, day)))


def fill(store):
    """A history: some games of each kind, finished and not."""
    sessions = [maze_race(seed=seed, size=(7, 9), rival="medium") for seed in range(9)]
    sessions += [level_game(number) for number in range(1, 8)]
    sessions += [ball_slip(), number_run(), ball_part_way(), maze_race(30)]
    store.players.switch("Grace")
    store.players.switch("Ada")
    for back in (1, 2, 3, 5, 6):
        solve_today(store, DAY - timedelta(back))
    solve_today(store, DAY, GAMES[:1])
    for session in sessions:
        save(store, session)
    for number in (1, 2, 3, 7):
        save(store, solved(maze_puzzle(number)))
    start = datetime(2026, 3, 14, 9).timestamp()
    store.database.write(lambda db: db.execute("UPDATE games SET updated = ? + id * 900", [start]))


@cache
def _filled_file():
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        store.players.switch("Ada")
        fill(store)
        store.close()
        return Path(folder, "tercet.db").read_bytes()


class Scene(NamedTuple):
    game: Callable | None = None
    keys: str = ""  # separated by spaces; `~word` waits for that word
    history: bool = False
    settings: Settings = Settings(reduced_motion=True)

    def app(self, folder, is_touch=False):
        if self.history:
            folder.mkdir(exist_ok=True)
            (folder / "tercet.db").write_bytes(_filled_file())
        SEEDS.seed(1)
        store = Store(folder)
        store.players.switch("Ada")
        self.settings.save(store)
        for game in GAMES if self.game else ():
            store.lessons.end(game.key)
        session = self.game and self.game()
        if session and session.outcome:
            session.seconds = 83
        return app_for(
            session, store, calendar=lambda: DAY, is_touch=is_touch, has_menu=not session
        )

    async def reach(self, pilot):
        player = TercetPilot(pilot.app)
        await player.rest()
        for key in self.keys.split():
            await (until(player, key[1:]) if key[0] == "~" else player.press(key))
        if isinstance(palette := pilot.app.screen, CommandPalette):
            palette.query_one(Input).cursor_blink = False
            await until(player, lambda: palette.has_class("-ready"))  # it lists in batches
        await pilot.wait_for_scheduled_animations()
        await player.rest()


def _missed_trick_shot():
    return played(ball.GAME, levels(TRICKS)[19].setup, "DDDULLDRRU")


def _ten_colours():
    return played(ball.GAME, examples()["ten colours"], "UURD")


SCENES = {
    "menu": Scene(),
    "menu-continue": Scene(keys="down " * 9, history=True),
    "today": Scene(keys="t", history=True),
    "training": Scene(keys="a down down", history=True),
    "puzzle-map": Scene(keys="w", history=True),
    "maze-puzzle": Scene(lambda: maze_puzzle(23, "d")),
    "maze-puzzle-report": Scene(lambda: maze_puzzle(10, "sddd"), "enter"),
    "dealt": Scene(dealt_run, "right right"),
    "dealt-report": Scene(dealt_with_a_slip, "enter ~Test"),
    "dealt-miss": Scene(lambda: split_evenly(dealt_hand()), "enter ~Left:"),
    "maze-lesson": Scene(keys="1 enter"),
    "number-lesson": Scene(keys="3 enter 4 enter"),
    "menu-help": Scene(keys="h"),
    "quit": Scene(keys="q"),
    "open-code": Scene(keys="o x enter ~cannot"),
    "players": Scene(keys="p", history=True),
    "players-delete": Scene(keys="p d", history=True),
    "settings": Scene(keys="s"),
    "records": Scene(keys="r", history=True),
    "maze-setup": Scene(keys="1"),
    "maze": Scene(lambda: maze_race(40)),
    "maze-large": Scene(lambda: maze_race(60, (41, 61))),
    "maze-help": Scene(lambda: maze_race(40), "h"),
    "maze-report": Scene(maze_race, "enter"),
    "maze-review": Scene(lambda: maze_race(seed=2), "enter l ~100%┤"),
    "replay": Scene(maze_race, "enter space 6"),
    "ball-setup": Scene(keys="2 down left"),
    "level-map": Scene(keys="2 i", history=True),
    "ball": Scene(_ten_colours, "~45 ~reach"),
    "ball-hint": Scene(ball_part_way, "t ~Hint: t ~Hint,"),
    "ball-help": Scene(lambda: level_game(1, ""), "h"),
    "ball-save": Scene(lambda: level_game(2, "R"), "s"),
    "ball-report": Scene(ball_slip, "enter ~impossible v escape"),
    "ball-last-level": Scene(lambda: level_game(40, "")),
    "palette": Scene(lambda: maze_race(40), "ctrl+p"),
    "maze-hint": Scene(lambda: maze_race(size=(11, 15), plies=0), "t ~Hint:"),
    "trick-shot-report": Scene(_missed_trick_shot, "enter ~Back"),
    "trick-shot": Scene(lambda: played(ball.GAME, levels(TRICKS)[19].setup, "D"), "~Target"),
    "ball-editor": Scene(keys="2 e down 2 shift+right shift+right down down 3 up right 5 ~par"),
    "maze-editor": Scene(
        keys="1 e m down right 2 shift+right shift+right shift+down right 3 3 ~Fair"
    ),
    "number-setup": Scene(keys="3"),
    "number": Scene(lambda: number_run(5), "2 enter 5"),
    "number-game-over": Scene(number_last_try, "2 0 enter 0 enter"),
    "number-help": Scene(number_game, "h"),
    "number-report": Scene(number_run, "enter"),
    "share": Scene(finished_today, "enter c"),
}
for _name, _settings in {
    "light": Settings("light"),
    "colour-blind": Settings("colour-blind"),
    "ascii": Settings(ascii_only=True),
}.items():
    for _game in ("maze", "ball"):
        SCENES[f"{_game}-{_name}"] = SCENES[_game]._replace(settings=_settings)

SIZES = [(80, 24), (120, 40), (48, 36)]
