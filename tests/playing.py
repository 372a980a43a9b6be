"""Help for tests that play: games made to order, and a way to read the screen."""

import asyncio
from contextlib import asynccontextmanager

from app.match.saved import SavedGame
from app.store import Store
from app.tercet import Tercet
from rules import ball, final_number, maze
from rules.final_number.game import random_number
from rules.maze.opponent import Opponent
from rules.session import Session

LANE = "P1 +4 x2\n. # ?-3\n. . P2"


def played(game, setup, moves=(), daily=""):
    session = Session(game, setup, daily)
    for move in moves:
        session.play(move)
    return session


def maze_game(text=LANE, moves="", kinds=("human", "human")):
    return played(maze.GAME, maze.MazeSetup(maze.read_position(text), kinds), moves)


def ball_game(text="* R X Y\nX W B H", moves=""):
    return played(ball.GAME, ball.BallSetup(ball.read_board(text)), moves)


def number_game(moves=(), seed="7", **settings):
    setup = final_number.NumberSetup(final_number.Settings(**settings), seed)
    return played(final_number.GAME, setup, moves)


def hit(session):
    return f"1,{random_number(session.state) - 1}"


def miss(session):
    secret = random_number(session.state)
    return f"1,{next(each for each in session.state.candidates if each != secret) - 1}"


def keys_for(move):
    """The presses that enter a Final Number move."""
    return [*(("enter" if key == "," else key) for key in move), "enter"]


def self_play(session, plies=10_000, levels=("medium", "easy")):
    players = [Opponent(level) for level in levels]
    while not session.outcome and session.cursor < plies:
        session.play(players[session.view.turn].choose(session.view, lambda n: n < 40).move)
    return session


def app_for(session=None, store=None, **options):
    opening = session and (lambda store: SavedGame(store, session, **options))
    return Tercet(store or Store(), opening)


@asynccontextmanager
async def running(session=None, size=(80, 24), store=None, **options):
    app = app_for(session, store, **options)
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield pilot
    app.store.close()


def screen_text(pilot):
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


async def until(pilot, wanted, seconds=15):
    """Wait for some text to be on screen, or for a function to be true."""
    for _ in range(seconds * 50):
        await pilot.pause()
        if wanted() if callable(wanted) else wanted in screen_text(pilot):
            return
        await asyncio.sleep(0.02)
    raise AssertionError(f"{wanted!r} never came:\n{screen_text(pilot)}")


async def type_in(pilot, text):
    """Fill the open prompt, and accept it."""
    pilot.app.focused.value = str(text)
    await pilot.press("enter")
    await pilot.pause()
