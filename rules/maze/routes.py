"""Routes, which walk a player many steps for one click or key, and the rules that stop them."""

from rules.game import Cell
from rules.maze.position import MYSTERY, STEPS, Position, key_between

MYSTERY_NEXT = "a mystery is next"

Cells = tuple[Cell, ...]
"""The cells to step on, in order, not including the starting cell."""


def way_to(view: Position, seat: int, target: Cell) -> Cells:
    """Return a shortest route for `seat` to `target`, or `()` if there is none.

    If possible, the route avoids the seat's own goal, and a rival who has arrived or is on a
    neighbouring cell. Among equally short routes, it prefers fewer mysteries, then more bonuses.
    """
    start, rival = view.players[seat], view.players[1 - seat]
    closed = {view.maze.goal(seat)}
    if view.arrived(1 - seat) or rival in view.maze.exits(start):
        closed.add(rival)
    return _shortest(view, start, target, closed - {target}) or _shortest(
        view, start, target, set()
    )


def corridor(view: Position, seat: int, key: str) -> Cells:
    """Return the route that starts with the step `key` and follows the corridor around its bends.

    The route ends at the next junction, bonus, goal or dead end. It is `()` if a wall or the edge
    blocks the first step.
    """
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
    # The player chose no target, so stop before a mystery or the goal, unless that is the first
    # step.
    return tuple(cells[:-1] if len(cells) > 1 and _is_risky(view, seat, cells[-1]) else cells)


class Route:
    """A route that a player is walking. `stopped` says why it ended early, or is empty."""

    def __init__(self, view: Position, seat: int, cells: Cells) -> None:
        self.seat, self.stopped = seat, ""
        self._way = (view.players[seat], *cells)
        self._target = cells[-1]
        self._target_bonus = view.bonuses[cells[-1][0]][cells[-1][1]]

    def ahead(self, view: Position) -> Cells:
        """Return the cells still to be walked, or `()` if the route has ended.

        Progress is read from the player's position, because a step may be played some time after it
        is chosen.
        """
        here = view.players[self.seat]
        if self.stopped or here not in self._way:
            return ()
        return self._way[self._way.index(here) + 1 :]

    def next_move(self, view: Position) -> str:
        """Return the next move, or `""` if the route has ended. An obstacle sets `stopped`."""
        if self.ahead(view):
            self.stopped = self.obstacle(view)
        cells = self.ahead(view)
        return key_between(view.players[self.seat], cells[0]) if cells else ""

    def obstacle(self, view: Position) -> str:
        """Return why the next step should not be taken, or `""` if it can be."""
        step, (y, x) = self.ahead(view)[0], self._target
        if step == view.players[1 - self.seat]:
            return "the way is blocked"
        if self._target_bonus and not view.bonuses[y][x]:
            return "its target was taken"
        if step != self._target and step == view.maze.goal(self.seat):
            return "the next step would arrive"
        # A mystery on the first step is allowed: starting a route beside it confirms the choice.
        if step != self._target and step != self._way[1] and _is_risky(view, self.seat, step):
            return MYSTERY_NEXT
        return ""


def _is_risky(view: Position, seat: int, cell: Cell) -> bool:
    """Return whether a cell is a mystery or the seat's goal."""
    return view.bonuses[cell[0]][cell[1]] == MYSTERY or cell == view.maze.goal(seat)


def _shortest(view: Position, start: Cell, target: Cell, closed: set[Cell]) -> Cells:
    """Return a shortest route that avoids `closed`, or `()`, by breadth-first search.

    Ties go to the route with the lowest penalty: 100 for each mystery, and -1 for each other bonus.
    """
    came_from, layer = {start: start}, {start: 0}
    while layer and target not in came_from:
        following: dict[Cell, int] = {}
        for cell in sorted(layer, key=layer.__getitem__):  # lowest penalty first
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
