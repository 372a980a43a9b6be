"""The `maze` commands that open a screen: `play`, `host` and `edit`."""

from argparse import Namespace

from app.cli.maze_boards import board_of
from app.games.maze.tasks.engines import command_of
from app.launch import launch, launch_editor, launch_screen, require_screen
from app.net.links import read_address
from app.net.network import Invitation
from app.seeds import fresh_seed
from rules.maze import (
    GAME,
    draw_mysteries,
)
from rules.maze.game import ENGINE, HUMAN
from rules.session import Session


def play_on_screen(arguments: Namespace) -> int:
    """Play a game."""
    seed = fresh_seed(arguments.seed)
    board, note = board_of(arguments, seed)
    engine = "" if arguments.opponent == HUMAN else command_of(arguments.opponent)
    kind = ENGINE if engine else arguments.opponent
    kinds = (HUMAN, kind) if arguments.seat == 1 else (kind, HUMAN)
    setup = board._replace(position=draw_mysteries(board.position, seed), kinds=kinds)
    return launch(
        arguments, lambda opener: opener.new_game(Session(GAME, setup), engine=engine, note=note)
    )


def host(arguments: Namespace) -> int:
    """Invite a friend elsewhere, by a link."""
    require_screen(arguments, "hosting")
    from app.screens.lobby import LobbyScreen  # it loads Textual

    address = read_address(arguments.listen, arguments.public_url)
    board, note = board_of(arguments, fresh_seed(arguments.seed))
    return launch_screen(
        arguments, lambda app: LobbyScreen(Invitation(board, arguments.seat - 1, address), note)
    )


def edit(arguments: Namespace) -> int:
    """Draw a maze on screen."""
    require_screen(arguments, "the editor")
    from app.games.maze.ui.editor import MAZE_DRAFTS  # it loads Textual

    return launch_editor(arguments, MAZE_DRAFTS)
