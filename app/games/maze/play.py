"""Playing MazeApolis: by steps, by runs and by routes."""

from collections.abc import Iterable
from itertools import islice

from textual import on
from textual.widget import Widget

from app.keyboard.bindings import bind, key_for
from app.match.match import Match
from app.screens.page import titled
from app.screens.play import PlayScreen, bind_move
from rules.game import Cell
from rules.maze import MazeSetup, Position, Step
from rules.maze.routes import Cells, Route, corridor, way_to
from rules.words import counted, short
from widgets.bars import MessageLine
from widgets.board import BoardView
from widgets.maze.board import SEAT_COLOURS, Routes, bonus_colour
from widgets.text import content

_WAYS = ("w", "up", "north"), ("a", "left", "west"), ("s", "down", "south"), ("d", "right", "east")


class MazePlayScreen(PlayScreen[MazeSetup, Position, Step]):
    BINDINGS = [
        *(bind_move(f"{key},{arrow}", key, f"maze.{way}") for key, arrow, way in _WAYS),
        *(bind(f"shift+{arrow}", f"run('{key}')", "", f"Run {way}") for key, arrow, way in _WAYS),
        bind("x", "move('x')", "Waste", "Waste the turn", "maze.waste"),
        bind("e,home", "go_home", "Home", "Walk to your goal", "maze.home"),
    ]

    def __init__(self, match: Match[MazeSetup, Position, Step]) -> None:
        super().__init__(match)
        self.message_lines.append(titled(MessageLine(id="news"), "News"))
        self._routes: dict[int, Route] = {}  # by seat
        self._pointed: Cell | None = None

    def compose_side(self) -> Iterable[Widget]:
        yield from super().compose_side()
        yield self.message_lines[1]

    def update_bars(self) -> None:
        super().update_bars()
        # A short window has no title bar, so what stands before the names there goes here.
        warnings = [(words.strip(), style) for words, style in self.title_bar.status[:-1] if words]
        self.message_lines[1].border_subtitle = content(tuple(warnings[:1]))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return super().check_action("move" if action in ("run", "go_home") else action, parameters)

    def overlay(self) -> Routes:
        view, seat = self.session.view, self.match.own_seat
        lines = [
            ((view.players[at], *route.ahead(view)), SEAT_COLOURS[at])
            for at, route in self._walking()
        ]
        if seat is not None and not lines and not self.session.outcome:
            if self._pointed:
                lines.append(((view.players[seat], *way_to(view, seat, self._pointed)), "$plain"))
            if self.hint:
                lines.append(((view.players[seat], *self.hint.shown), "$info"))
        return lines

    def flashes(self, event: Step) -> bool:
        return bool(event.bonus)

    def intercept(self, key: str) -> bool:
        """Any key stops a route. A step or Esc does no more, since it was meant for that."""
        active = self.active_bindings.get(key) if self._walking() else None
        action = active.binding.action.partition("(")[0] if active else ""
        # At one keyboard, the other player's moves are not meant for this route.
        steering = action in ("move", "run", "go_home")
        stopped = [at for at, _ in self._walking() if at == self.match.own_seat or not steering]
        for seat in stopped:
            self._stop_route(seat)
        return bool(stopped) and action in ("move", "back")

    def action_run(self, key: str) -> None:
        if (seat := self.match.own_seat) is not None:
            cells = corridor(self.session.view, seat, key)
            if len(cells) > 1:
                self._walk(seat, cells)
            else:
                self.action_move(key)

    def action_go_home(self) -> None:
        if (seat := self.match.own_seat) is not None:
            self._walk_to(self.session.view.maze.goal(seat))

    def action_move(self, move: str) -> bool:
        view, seat = self.session.view, self.match.own_seat
        if seat is not None and view.arrived(seat):
            self.say("You have arrived. Only the chaser moves now.", "$muted")
            return False
        accepted = super().action_move(move)
        if seat is not None and (waiting := self.match.people[seat].waiting):
            self.say(f"Next: {' '.join(map(str, islice(waiting, 20)))}", "$muted")
        return accepted

    @on(BoardView.CellClicked)
    def _click(self, event: BoardView.CellClicked) -> None:
        if not self.stop_looking_back() and not self.session.outcome:
            self._walk_to(event.cell)

    @on(BoardView.CellPointed)
    def _point(self, event: BoardView.CellPointed) -> None:
        self._pointed = event.cell
        self.show_frame()

    def _walk_to(self, target: Cell) -> None:
        view, seat = self.session.view, self.match.own_seat
        if seat is None or view.arrived(seat):
            return
        self._stop_route(seat)
        if cells := way_to(view, seat, target):
            self._walk(seat, cells)
        elif target != view.players[seat]:
            self.say("There is no way there.", "$muted")

    def _walk(self, seat: int, cells: Cells) -> None:
        self.match.people[seat].forget()  # the route starts from here, not after typed steps
        route = self._routes[seat] = Route(self.session.view, seat, cells)
        self._pointed = None
        if not self._tell_obstacle(route):
            self.match.ask_for(route)
        self.show_frame()

    def _walking(self) -> list[tuple[int, Route]]:
        people, view = self.match.people, self.session.view
        routes = self._routes.items()
        return [(at, it) for at, it in routes if it.ahead(view) and it in people[at].waiting]

    def _stop_route(self, seat: int) -> None:
        if self._routes.pop(seat, None):
            self.match.people[seat].forget()
            self.show_frame()

    def _tell_obstacle(self, route: Route) -> bool:
        view = self.session.view
        obstacle = route.obstacle(view) if view.turn == route.seat else ""
        if obstacle:
            self.say(f"The route stops: {obstacle}.", "$prompt")
            self._stop_route(route.seat)
        return bool(obstacle)

    def announce(self, step: Step | None) -> None:
        view, names = self.session.view, self.game.names(self.session.setup, self.player)
        self._pointed = self._pointed if step is None or step.seat != self.match.own_seat else None
        if any(self._tell_obstacle(route) for _, route in self._walking()):
            return
        if self.match.paused:
            self.say(f"Paused. {key_for(self, 'pause')} goes on.", "$prompt")
        elif step and (remark := self.match.seats[step.seat].remark):
            self.say(remark, "$loss")
        elif view.chasing:
            mover, points = names[view.turn], short(view.points[1 - view.turn])
            rule = f"Only {mover} moves, at 1 point a move, and must arrive above {points}."
            self.say(f"The chase! {rule}", "$prompt")
        elif left := view.stall_warning:
            self.say(f"A draw in {counted(left, 'move')}, unless points change.", "$prompt")
        elif step and step.bonus:
            what = f"found {step.bonus} in a mystery" if step.revealed else f"took {step.bonus}"
            change = f"{short(step.before)} → {short(step.after)}"
            self.say(f"{names[step.seat]} {what}: {change}", bonus_colour(step.bonus))
        elif not view.played and self.match.people:
            self.say("Reach the far corner with more points. Click a cell to walk there.", "$muted")
        elif not self.match.is_local:
            ours = view.turn in self.match.people
            turn = "Your turn." if ours else f"{names[view.turn]} to move."
            self.say(turn if self.match.people else f"You are watching. {turn}")
        elif step is None or step.seat in self.match.people:
            self.say("")
