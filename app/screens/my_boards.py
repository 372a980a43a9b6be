"""The boards that a player has drawn."""

import json
import os
from contextlib import suppress

from app.screens.drafts import Draft
from app.store import Store


class MyBoards:
    """The current player's drafts for one game, by id."""

    def __init__(self, store: Store, game: str) -> None:
        self._players, self._prefix = store.players, f"board/{game}/"

    def new_id(self) -> str:
        return self._prefix + os.urandom(6).hex()

    def all(self) -> dict[str, Draft]:
        drafts = {}
        for name, value in self._players.notes(self._prefix).items():
            with suppress(ValueError, TypeError, AttributeError):
                rows, title, headers, hand, aim = json.loads(value)
                cells = tuple(tuple(row.split()) for row in rows)
                drafts[name] = Draft(cells, title, headers, hand, tuple(aim))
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

    def has(self, name: str) -> bool:
        return bool(self._players.note(name))

    def keep(self, name: str, draft: Draft) -> None:
        self._players.set_note(name, json.dumps([list(map(" ".join, draft.cells)), *draft[1:]]))

    def delete(self, name: str) -> None:
        self._players.set_note(name, "")
