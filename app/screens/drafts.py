"""Boards being drawn, what a game must say for its boards to be drawn, and "My boards"."""

import json
import os
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from app.search.process import SearchProcess
from app.store import Store
from rules.game import Cell
from widgets.text import Line
from widgets.tiles import CellSize, Tile


class Draft(NamedTuple):
    """A board as its file would have it, which need not be playable yet."""

    cells: tuple[tuple[str, ...], ...]
    title: str = "My board"
    headers: str = ""  # other lines above the cells
    hand: str = ""
    aim: tuple[int, ...] = ()  # the best score and par, once they are proven

    @property
    def size(self) -> Cell:
        return len(self.cells), len(self.cells[0])

    @property
    def text(self) -> str:
        hand = f"hand: {self.hand}\n" if self.hand else ""
        rows = "".join(" ".join(row) + "\n" for row in self.cells)
        return f"title: {self.title}\n{hand}{self.headers}{rows}"

    def find(self, token: str) -> list[Cell]:
        return [
            (y, x) for y, row in enumerate(self.cells) for x, it in enumerate(row) if it == token
        ]

    def painted(self, changes: Mapping[Cell, str]) -> "Draft":
        cells = tuple(
            tuple(changes.get((y, x), token) for x, token in enumerate(row))
            for y, row in enumerate(self.cells)
        )
        return self._replace(cells=cells)

    def resized(self, rows: int, columns: int, blank: str) -> "Draft":
        kept = [*self.cells, *[()] * rows][:rows]
        return self._replace(cells=tuple((*row, *[blank] * columns)[:columns] for row in kept))


class Brush(NamedTuple):
    """One with several tokens goes on to the next each time that it is chosen again."""

    name: str
    tokens: Sequence[str]


class Findings(NamedTuple):
    lines: Sequence[Line]
    aim: tuple[int, ...] = ()


@dataclass(frozen=True)
class DraftKind:
    game: str
    first: Draft
    brushes: Sequence[Brush]  # the first one rubs out
    pieces: Mapping[str, str]  # of which a board has one each, with their mirror images
    largest_side: int
    tile: Callable[[str], Tile]
    edge: Tile
    cell_sizes: Sequence[CellSize]
    read: Callable[[str, str], Draft]  # given a file's text and its name
    setup: Callable[[Draft], Any]  # raises `FormatError` for a board that cannot be played
    out_of_reach: Callable[[Any], Sequence[Cell]]  # given the set-up, as are the next
    study: Callable[[SearchProcess, Any], Awaitable[Findings]]
    read_hand: Callable[[str], str] | None = None
    can_mirror: bool = False

    @property
    def blank(self) -> str:
        return self.brushes[0].tokens[0]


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
            label = (
                draft.title
                if draft.title not in labelled
                else f"{draft.title} ({len(labelled) + 1})"
            )
            labelled[label] = name, draft
        return labelled

    def keep(self, name: str, draft: Draft) -> None:
        self._players.set_note(name, json.dumps([list(map(" ".join, draft.cells)), *draft[1:]]))

    def delete(self, name: str) -> None:
        self._players.set_note(name, "")
