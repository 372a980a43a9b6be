"""The `maze` commands that open a screen: `play`, `host` and `edit`."""

from argparse import Namespace

from app.commands import Editing, Opening, open_game
from app.games.maze.cli.boards import board_of
from app.games.maze.tasks.engines import command_of
from app.net.links import read_address
from app.net.network import Invitation
from app.seeds import fresh_seed
from rules.maze import (
    GAME,
    draw_mysteries,
)
from rules.maze.game import ENGINE, HUMAN
from rules.session import Session


def play_on_screen(arguments: Namespace) -> Opening:
    """Play a game."""
    seed = fresh_seed(arguments.seed)
    board, note = board_of(arguments, seed)
    engine = "" if arguments.opponent == HUMAN else command_of(arguments.opponent)
    kind = ENGINE if engine else arguments.opponent
    kinds = (HUMAN, kind) if arguments.seat == 1 else (kind, HUMAN)
    setup = board._replace(position=draw_mysteries(board.position, seed), kinds=kinds)
    return open_game(lambda opener: opener.new_game(Session(GAME, setup), engine=engine, note=note))


def host(arguments: Namespace) -> Opening:
    """Invite a friend elsewhere, by a link."""
    address = read_address(arguments.listen, arguments.public_url)
    board, note = board_of(arguments, fresh_seed(arguments.seed))
    invitation = Invitation(board, arguments.seat - 1, address)
    return Opening(lambda app: app.opener.lobby(invitation, note), needs_screen="hosting")


def edit(arguments: Namespace) -> Editing:
    """Draw a maze on screen."""
    return Editing(GAME.key, arguments.file)
