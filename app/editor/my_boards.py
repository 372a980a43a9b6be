"""The boards that a player has drawn."""

from collections.abc import Mapping
from contextlib import suppress

from app.editor.draft import Draft
from app.store import Store
from app.store.notes import DrawnBoard


class MyBoards:
    """The current player's drafts for one game, by id."""

    def __init__(self, store: Store, game: str) -> None:
        self._stored, self._game = store.drawn_boards, game

    def new_id(self) -> str:
        return self._stored.new_id()

    def all(self) -> dict[str, Draft]:
        """Return the drafts by id, the most recently changed first."""
        drafts = {}
        for board_id, (rows, title, headers, hand, aim) in self._stored.all(self._game).items():
            with suppress(TypeError, AttributeError):  # a damaged one is left out
                cells = tuple(tuple(row.split()) for row in rows)
                drafts[board_id] = Draft(cells, title, headers, hand, tuple(aim))
        return drafts

    @staticmethod
    def labels(drafts: Mapping[str, Draft]) -> dict[str, str]:
        """Return a label for each draft by id: its title, with a number if that title is taken."""
        labels: dict[str, str] = {}
        for board_id, draft in drafts.items():
            label, number = draft.title, 1
            while label in labels.values():
                number += 1
                label = f"{draft.title} ({number})"
            labels[board_id] = label
        return labels

    def has(self, board_id: str) -> bool:
        return board_id in self._stored.all(self._game)

    def save(self, board_id: str, draft: Draft) -> None:
        rows = list(map(" ".join, draft.cells))
        board = DrawnBoard(rows, draft.title, draft.headers, draft.hand, list(draft.aim))
        self._stored.save(self._game, board_id, board)

    def delete(self, board_id: str) -> None:
        self._stored.delete(self._game, board_id)
