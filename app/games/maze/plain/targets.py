"""The targets that a player can name in plain mode: numbered bonuses, cells and the goal."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from app.games.maze.plain import surroundings
from app.games.maze.text import spell_way
from app.plain.rows import place, read_number
from rules.game import Cell, TercetError
from rules.maze import MazeSetup, Position, Step
from rules.maze.position import MYSTERY, key_between
from rules.maze.routes import Cells, way_to
from rules.session import Session
from rules.words import counted, listed

NEAREST, MOST_LISTED = 3, 12  # the bonuses that `look` lists, and that `bonuses` does
_TARGETS = "a bonus's number, a bonus such as +8 or mystery, goal, or a row and a column"


class Targets:
    """Finds and describes targets for the player to move. `last` has each seat's last target."""

    def __init__(self, session: Session[MazeSetup, Position, Step], names: Sequence[str]) -> None:
        self._session, self._names = session, names
        self.last: dict[int, Cell] = {}
        # The numbers come from the start, so that they never change. Bonuses out of reach are last.
        start = session.view_at(0)
        near = surroundings.nearest_bonuses(start, session.setup.own_seat or 0)
        self._numbered = list(dict.fromkeys([*near, *start.bonus_cells()]))

    def list_bonuses(self, most: int) -> Iterator[str]:
        view = self._session.view
        nearest = surroundings.nearest_bonuses(view, view.turn)
        for cell in nearest[:most]:
            said = surroundings.describe_bonus(view, self._names, cell)
            yield f"Bonus {self._numbered.index(cell) + 1}: {said}"
        if not nearest:
            yield "No bonus is left."
        elif len(nearest) > most:
            yield f"Type {'bonuses' if most < MOST_LISTED else 'rows'} to hear more."

    def way_to(self, words: list[str]) -> Cells:
        """Return the route to the target that some words name. Raises `TercetError`."""
        view, seat = self._session.view, self._session.turn
        target = self.last[seat] = self._target(
            [it for it in words if it not in ("to", "the", "bonus", "row", "column")]
        )
        if target == view.players[seat]:
            raise TercetError("you are there already")
        if not (cells := way_to(view, seat, target)):
            raise TercetError(
                "that is a wall" if target in view.maze.walls else "there is no way there"
            )
        return cells

    def _target(self, words: list[str]) -> Cell:
        view, seat, bonuses = (
            self._session.view,
            self._session.turn,
            self._session.view.bonus_cells(),
        )
        match words:
            case [] if seat in self.last:
                return self.last[seat]
            case ["goal"]:
                return view.maze.goal(seat)
            case [row, column]:
                rows, columns, _ = view.maze
                return read_number(row, rows, "row") - 1, read_number(column, columns, "column") - 1
            case [number] if number.isdigit() and self._numbered:
                cell = self._numbered[read_number(number, len(self._numbered), "bonus") - 1]
                if cell not in bonuses:
                    raise TercetError(f"bonus {number} is gone")
                return cell
            case [name]:
                wanted, nearest = (
                    name.replace("mystery", MYSTERY),
                    surroundings.nearest_bonuses(view, seat),
                )
                for cell in (it for it in nearest if bonuses[it] == wanted):
                    return cell
        raise TercetError(f"there is no such target. Name {_TARGETS}")

    def describe_way(self, cells: Cells) -> str:
        view = self._session.view
        moves = spell_way(key_between(*it) for it in pairwise([view.players[view.turn], *cells]))
        names = surroundings.cell_names(view, self._names)
        passed = listed(filter(None, (names[y][x] for y, x in cells[:-1])))
        way = f"The way to {place(cells[-1])} is {counted(len(cells), 'step')}: {moves}."
        return f"{way} It passes {passed}." if passed else way
