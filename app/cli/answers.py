"""Seeing a board's answer in a batch command counts as help, as it does on screen."""

from contextlib import closing

from app.cli.options import say
from app.store import Store
from app.store.boards_seen import digest


def note_answer_shown(game: str, board: str) -> None:
    """Note help on a board for the current player. With no saved games, create nothing."""
    with closing(Store(create=False)) as store:
        if store.database.path.exists():
            store.help_marks.add(game, digest(board))
        for notice in store.database.notices:
            say(notice)
