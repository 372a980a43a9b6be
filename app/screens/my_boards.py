"""The boards that a player has drawn."""

from contextlib import suppress

from app.screens.drafts import Draft
from app.store import Store
from app.store.notes import DrawnBoard


class MyBoards:
    """The current player's drafts for one game, by id."""

    def __init__(self, store: Store, game: str) -> None:
        self._stored, self._game = store.drawn_boards, game

    def new_id(self) -> str:
        return self._stored.new_id()

    def all(self) -> dict[str, Draft]:
        drafts = {}
        for board_id, (rows, title, headers, hand, aim) in self._stored.all(self._game).items():
            with suppress(TypeError, AttributeError):  # a damaged one is left out
                cells = tuple(tuple(row.split()) for row in rows)
                drafts[board_id] = Draft(cells, title, headers, hand, tuple(aim))
        return drafts

    def by_label(self) -> dict[str, tuple[str, Draft]]:
        """For a list: by title, with a number after one that is taken."""
        labelled: dict[str, tuple[str, Draft]] = {}
        for name, draft in self.all().items():
            label, number = draft.title, 1
            while label in labelled:
                number += 1
                label = f"{draft.title} ({number})"
            labelled[label] = name, draft
        return labelled

    def has(self, board_id: str) -> bool:
        return board_id in self._stored.all(self._game)

    def keep(self, board_id: str, draft: Draft) -> None:
        rows = list(map(" ".join, draft.cells))
        board = DrawnBoard(rows, draft.title, draft.headers, draft.hand, list(draft.aim))
        self._stored.keep(self._game, board_id, board)

    def delete(self, board_id: str) -> None:
        self._stored.delete(self._game, board_id)
