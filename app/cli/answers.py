"""Record that a batch command showed a board's answer, which counts as help."""

from contextlib import closing

from app.cli.options import say
from app.store import Store
from app.store.boards_seen import digest


def note_answer_shown(game: str, board: str) -> None:
    """Record help on a board for the current player. Does not create a store if there is none."""
    with closing(Store(create=False)) as store:
        if store.database.path.exists():
            store.help_marks.add(game, digest(board))
        for notice in store.database.notices:
            say(notice)
