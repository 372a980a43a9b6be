"""Routes: many steps from one decision, and the reasons that one stops."""

from rules.game import Cell
from rules.maze.position import MYSTERY, STEPS, Position, key_between

Cells = tuple[Cell, ...]
"""The cells to step on, in order, without the one stood on."""


def way_to(view: Position, seat: int, target: Cell) -> Cells:
    """A shortest way; none if there is none. Among equals it avoids mysteries, and takes bonuses.

    It goes round the seat's goal, and round a rival who has finished or stands next to it.
    """
    start, rival = view.players[seat], view.players[1 - seat]
    closed = {view.maze.goal(seat)}
    if view.arrived(1 - seat) or rival in view.maze.exits(start):
        closed.add(rival)
    return _shortest(view, start, target, closed - {target}) or _shortest(
        view, start, target, set()
    )


def corridor(view: Position, seat: int, key: str) -> Cells:
    """From a first step, round the bends to the next junction, bonus, goal or dead end."""
    maze, (down, right) = view.maze, STEPS[key]
    before = view.players[seat]
    cells = [(before[0] + down, before[1] + right)]
    if cells[0] not in maze.exits(before):
        return ()
    while not view.bonuses[cells[-1][0]][cells[-1][1]] and cells[-1] != maze.goal(seat):
        onward = [cell for cell in maze.exits(cells[-1]) if cell != before]
        if len(onward) != 1 or onward[0] == view.players[seat]:
            break
        before = cells[-1]
        cells.append(onward[0])
    # A run was aimed at nothing, so it halts short of a gamble or an arrival that is not next.
    return tuple(cells[:-1] if len(cells) > 1 and _is_risky(view, seat, cells[-1]) else cells)


class Route:
    """A way that is being walked. `stopped` says why, if it ended short of its target."""

    def __init__(self, view: Position, seat: int, cells: Cells) -> None:
        self.seat, self.stopped = seat, ""
        self._way = (view.players[seat], *cells)
        self._target = cells[-1]
        self._prize = view.bonuses[cells[-1][0]][cells[-1][1]]

    def ahead(self, view: Position) -> Cells:
        """What is left of it. This goes by the position, since a step may be made late."""
        here = view.players[self.seat]
        if self.stopped or here not in self._way:
            return ()
        return self._way[self._way.index(here) + 1 :]

    def next_move(self, view: Position) -> str:
        if self.ahead(view):
            self.stopped = self.obstacle(view)
        cells = self.ahead(view)
        return key_between(view.players[self.seat], cells[0]) if cells else ""

    def obstacle(self, view: Position) -> str:
        step, (y, x) = self.ahead(view)[0], self._target
        if step == view.players[1 - self.seat]:
            return "the way is blocked"
        if self._prize and not view.bonuses[y][x]:
            return "its target was taken"
        if step != self._target and step == view.maze.goal(self.seat):
            return "the next step would arrive"
        # Asking again from beside a mystery is how a player says yes to it.
        if step != self._target and step != self._way[1] and _is_risky(view, self.seat, step):
            return "a mystery is next"
        return ""


def _is_risky(view: Position, seat: int, cell: Cell) -> bool:
    return view.bonuses[cell[0]][cell[1]] == MYSTERY or cell == view.maze.goal(seat)


def _shortest(view: Position, start: Cell, target: Cell, closed: set[Cell]) -> Cells:
    came_from, layer = {start: start}, {start: 0}
    while layer and target not in came_from:
        following: dict[Cell, int] = {}
        for cell in sorted(layer, key=layer.__getitem__):  # the least troubled way claims first
            for y, x in view.maze.exits(cell):
                if (y, x) not in came_from and (y, x) not in closed:
                    came_from[y, x] = cell
                    following[y, x] = layer[cell] + {MYSTERY: 100, "": 0}.get(
                        view.bonuses[y][x], -1
                    )
        layer = following
    way = []
    while target in came_from and target != start:
        way.append(target)
        target = came_from[target]
    return tuple(reversed(way))
