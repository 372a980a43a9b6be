"""Help for tests that play: games made to order, and a way to read the screen."""

import asyncio
import time
from contextlib import asynccontextmanager
from datetime import date

from textual import events
from textual.keys import _character_to_key, key_to_character
from textual.pilot import Pilot
from textual.screen import Screen

from app.games import load_games
from app.play.credit import Origin
from app.play.opener import Opener
from app.play.saved import SavedGame
from app.search.process import SearchProcess
from app.store import Store
from app.tercet import Tercet
from rules import ball, final_number, maze
from rules.ball.solver.hands import solve_hand
from rules.final_number.game import random_number
from rules.maze.defence import best_line, defend
from rules.maze.opponent import Opponent
from rules.record import record_of, restore
from rules.session import Session
from widgets.frame import Board

GAMES = list(load_games().values())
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


def keys_for(move, session=None):
    """The presses that enter a Final Number move. Dealt needs its `session`."""
    if session and session.setup.settings.dodges:
        final, card = map(int, move.split(","))
        move = f"{final + card},{card}"
    return [*(("enter" if key == "," else key) for key in move), "enter"]


def self_play(session, plies=10_000, levels=("medium", "easy")):
    players = [Opponent(level) for level in levels]
    while not session.outcome and session.cursor < plies:
        session.play(players[session.view.turn].choose(session.view, lambda n: n < 40).move)
    return session


def against_defence(session, moves):
    """Make the player's moves in a maze puzzle, as far as it goes, with the rival's replies."""
    for move in moves:
        if not session.outcome:
            session.play(move)
        while session.turn and not session.outcome:
            session.play(defend(session.view))
    return session


def solution(session):
    """The player's next move on the way to solving any kind of puzzle."""
    view = session.view
    if session.game is maze.GAME:
        return best_line(view)[0]
    if session.game is ball.GAME:
        return solve_hand(view.board, view.hand).moves[0]
    return "{},{}".format(*final_number.best_pair(view))


def solved(session):
    while not session.outcome:
        session.play(solution(session))
    return session


def opener(store):
    return Opener(store, load_games(), SearchProcess())


def save(store, session, origin=Origin.PLAYED, link="", **options):
    """Open a session as the app would, and save it if it has moves."""
    saved = opener(store).new_game(session, origin, **options)
    saved.link = link
    saved.save()
    return saved


def load(store, game_id):
    return opener(store).saved(store.games.load(game_id).record.game, game_id)


def from_code(store, session):
    """Open a session's share code."""
    return opener(store).shared(restore(record_of(session)))


def latest(store):
    return opener(store).latest()


def app_for(
    session=None,
    store=None,
    games=GAMES,
    has_files=True,
    calendar=date.today,
    ascii_only=False,
    is_touch=False,
    has_menu=True,
    **options,
):
    """An app that opens on a session or a saved game, or on what a function of the app returns."""

    def first(app):
        if isinstance(session, Session):
            return app.opener.new_game(session, **options)
        return session if isinstance(session, SavedGame) else session(app)

    app = Tercet(
        store or Store(),
        session and first,
        {game.key: game for game in games},
        has_files=has_files,
        calendar=calendar,
        ascii_only=ascii_only,
        is_touch=is_touch,
    )
    if not has_menu:
        app.get_default_screen = Screen
    return app


def _has_work(screen):
    nodes = screen.walk_children(with_self=True)
    return screen._callbacks or any(it.message_queue_size or it._layout_required for it in nodes)


class TercetPilot(Pilot):
    """A pilot whose keys carry made-up times, so that no test depends on this machine's speed."""

    _now = 0.0

    @property
    def board(self):
        return self.app.screen.query_one(Board)

    def send(self, *keys, gap=1.0):
        """All at once, as if they had been pressed `gap` seconds apart."""
        for key in keys:
            name = _character_to_key(key) if len(key) == 1 and not key.isalnum() else key
            event = events.Key(name, key if len(key) == 1 else key_to_character(key))
            self._now = event.time = self._now + gap
            self.app.post_message(event)

    async def press(self, *keys, gap=1.0):
        self.send(*keys, gap=gap)
        await self.rest()

    async def hold(self, key):
        self.send(key)
        self.send(key, gap=0.5)
        await self.press(*[key] * 15, gap=0.03)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.rest()

    async def rest(self):
        while not self.app.input.is_empty and self.app.is_running and not self.app._exception:
            await asyncio.sleep(0.002)
        settling = asyncio.create_task(self.app.input.settle())
        while not (settling.done() or self.app._exception):  # a crashed app would never settle
            await asyncio.wait([settling], timeout=0.5)
        settling.cancel()
        for _ in range(10):  # drawing can start more work, such as the menu's progress
            await self.pause()
            if not any(map(_has_work, self.app.screen_stack[-1:])):
                break

    async def click_text(self, words, skip=0):
        """Click where some text is on screen."""
        await until(self, words)
        rows = screen_text(self).splitlines()
        x, y = [(row.index(words), y) for y, row in enumerate(rows) if words in row][skip]
        await self.click(offset=(x, y))
        await self.rest()

    async def click_cell(self, cell):
        board = self.board
        await self.click(board, offset=board.offset_of(cell))
        await self.rest()


@asynccontextmanager
async def running(session=None, size=(80, 24), store=None, **options):
    app = app_for(session, store, **options)
    async with app.run_test(size=size, notifications=True):
        player = TercetPilot(app)
        await player.rest()
        yield player
        app.workers.cancel_all()  # as `App.run` does before it removes the screens
    app.store.close()


def playing(session, size=(80, 24), **options):
    """As `running`, with no menu beneath the game, which halves the time to start."""
    return running(session, size, has_menu=False, **options)


# Tests reach Textual's private parts only through the next few functions.


def strips(pilot):
    """What is on screen, a `Strip` for each row."""
    return pilot.app.screen._compositor.render_strips()


async def post_mouse(pilot, kind, widget, offset, button=0):
    """Send a mouse event that `Pilot` has no method for."""
    await pilot._post_mouse_events([kind], widget, offset, button=button)


def on_each_paint(pilot, monkeypatch, note):
    """Call `note` with the screen whenever the app paints."""
    app, display = pilot.app, pilot.app._display

    def paint(screen, update):
        if update and not app._batch_count:
            note(screen)
        display(screen, update)

    monkeypatch.setattr(app, "_display", paint)


def screen_text(pilot):
    return "\n".join(strip.text for strip in strips(pilot))


def news(pilot):
    """The message and the notices, however they are wrapped."""
    notices = [notice.message for notice in pilot.app._notifications]
    return " ".join(["".join(words for words, _ in pilot.app.page.message), *notices])


async def until(pilot, wanted, seconds=30):
    """Wait for some text to be on screen or in the message, or for a function to be true."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and not pilot.app._exception:
        await pilot.pause()
        if wanted() if callable(wanted) else wanted in screen_text(pilot) + news(pilot):
            return
        await asyncio.sleep(0.02)
    raise AssertionError(f"{wanted!r} never came:\n{screen_text(pilot)}")


async def until_on(pilot, kind):
    """Wait for a screen of some class to be on top and drawn, and return it."""
    await until(pilot, lambda: isinstance(pilot.app.screen, kind))
    await pilot.rest()
    return pilot.app.screen


async def searched(pilot):
    """Wait for whatever the screen has asked of the child process, such as a hint."""
    screen, workers = pilot.app.screen, pilot.app.workers
    await until(pilot, lambda: all(it.group == "match" for it in workers if it.node is screen))
    await pilot.rest()


async def type_in(pilot, text):
    """Fill the open prompt, and accept it."""
    pilot.app.focused.value = str(text)
    await pilot.press("enter")
