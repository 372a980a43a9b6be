"""MazeApolis's play screen: single steps, runs down a corridor, and routes to a clicked cell."""

from itertools import islice

from textual import on
from textual.binding import Binding
from textual.reactive import var

from app.games.maze.text import describe_aim, describe_danger, describe_steps, describe_stop
from app.games.maze.text.lesson import lesson_for
from app.games.maze.ui.board import Routes, bonus_colour
from app.net.remote import RemoteMatch
from app.play.spec import Hint
from app.screens.offers import OFFER_KEYS
from app.screens.play import END_LESSON, MOVE_KEYS, PlayScreen
from rules.game import Cell
from rules.maze import MazeSetup, Position, Step
from rules.maze.position import DIRECTIONS
from rules.maze.routes import Cells, Route, corridor, way_to
from widgets.board import BoardView
from widgets.lines import SEAT_COLOURS

_GO_ON = "It can help or harm. Move again to cross it."
_WAYS = ("w", "up", "north"), ("a", "left", "west"), ("s", "down", "south"), ("d", "right", "east")


class MazePlayScreen(PlayScreen[MazeSetup, Position, Step]):
    """Adds routes, which walk a player to a cell one step a turn.

    Any key stops a route. A move key or Esc that stops one does not also move or leave the screen.
    """

    DEFAULT_CSS = "MazePlayScreen.-with-extras.-tall #side History { max-height: 100%; }"
    TAKES_SWIPES = True
    # These have priority, so that `on_key` gets only the other keys.
    BINDINGS = [
        END_LESSON,
        *(
            Binding(
                f"{key},{arrow}",
                f"move('{key}')",
                way.title(),
                group=MOVE_KEYS,
                id=f"maze.{way}",
                priority=True,
            )
            for key, arrow, way in _WAYS
        ),
        *(
            Binding(f"shift+{arrow}", f"run('{key}')", f"Run {way}", show=False, priority=True)
            for key, arrow, way in _WAYS
        ),
        Binding(
            "x",
            "move('x')",
            "Waste",
            tooltip="Skip your turn, for 1 point",
            id="maze.waste",
            priority=True,
        ),
        # In a puzzle this leaves the footer, which then has room for the hint.
        *(
            Binding(
                "e,home",
                action,
                "To goal",
                show,
                tooltip="Walk to your goal",
                id="maze.home",
                priority=True,
            )
            for action, show in (("go_home(True)", True), ("go_home(False)", False))
        ),
        *OFFER_KEYS,
        Binding("escape", "back", "Back", tooltip="Back one screen", id="app.back", priority=True),
    ]

    routes: var[dict[int, Route]] = var(dict, init=False)
    """The route that each seat last asked for."""
    pointed: var[Cell | None] = var(None, init=False)
    """The cell under the mouse."""

    def wants_lesson(self) -> bool:
        """Teach in a race against a computer level, until one has been finished."""
        return self.saved is not None and self.saved.is_first_race

    def next_task(self) -> Hint | None:
        return lesson_for(self.session, self.match.own_seat or 0, is_touch=self.app.is_touch)

    def watch_routes(self) -> None:
        self.derive_frame()

    def watch_pointed(self) -> None:
        self.derive_frame()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "go_home" and parameters[0] == self.controller.terms.is_puzzle:
            return False
        return super().check_action("move" if action in ("run", "go_home") else action, parameters)

    def overlay(self) -> Routes:
        view, seat = self.session.view, self.match.own_seat
        lines = [
            ((view.players[at], *route.ahead(view)), SEAT_COLOURS[at])
            for at, route in self._walking()
        ]
        if seat is not None and not lines and not self.session.outcome:
            if self.pointed:
                lines.append(((view.players[seat], *way_to(view, seat, self.pointed)), "$plain"))
            if advice := self.hint or self.lesson:
                lines.append(((view.players[seat], *advice.shown), "$info"))
        return lines

    def on_key(self) -> None:
        self._stop_routes()

    def on_screen_suspend(self) -> None:
        self._stop_routes()

    def action_back(self) -> None:
        if self._walking():
            self._stop_routes()
        else:
            super().action_back()

    def action_run(self, key: str) -> None:
        if (seat := self.match.own_seat) is not None:
            self._stop_route(seat)
            cells = corridor(self.session.view, seat, key)
            if len(cells) > 1:
                self._walk(seat, cells)
            else:
                self.action_move(key)

    def action_go_home(self, in_a_race: bool) -> None:
        if (seat := self.match.own_seat) is not None:
            self._walk_to(self.session.view.maze.goal(seat))

    def action_move(self, move: str) -> bool:
        view, seat = self.session.view, self.match.own_seat
        # Only this seat's route: at one keyboard, the other player's steps must not stop it.
        if seat is not None and seat in dict(self._walking()):
            self._stop_route(seat)
            return False
        if seat is not None and view.arrived(seat):
            self.say("You have arrived. Only your rival moves now.", "$muted")
            return False
        accepted = super().action_move(move)
        if seat is not None and (waiting := self.match.people[seat].waiting):
            ways = (DIRECTIONS.get(str(it), "waste") for it in islice(waiting, 8))
            self.say(f"When it is your turn, you go {', '.join(ways)}.", "$muted")
        return accepted

    @on(BoardView.CellClicked)
    def _click(self, event: BoardView.CellClicked) -> None:
        if not self.stop_looking_back() and not self.session.outcome:
            self._walk_to(event.cell)

    @on(BoardView.CellPointed)
    def _point(self, event: BoardView.CellPointed) -> None:
        self.pointed = event.cell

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
        route = Route(self.session.view, seat, cells)
        self.pointed = None
        if not self._stop_if_blocked(route):
            self.match.ask_for(route)
            self.routes = {**self.routes, seat: route}

    def _walking(self) -> list[tuple[int, Route]]:
        """Return each seat that is on a route now, with that route."""
        people, view = self.match.people, self.session.view
        routes = self.routes.items()
        return [(at, it) for at, it in routes if it.ahead(view) and it in people[at].waiting]

    def _stop_route(self, seat: int) -> None:
        if seat in dict(self._walking()):
            self.match.people[seat].forget()
            self.routes = {other: it for other, it in self.routes.items() if other != seat}

    def _stop_routes(self) -> None:
        for seat, _ in self._walking():
            self._stop_route(seat)

    def _stop_if_blocked(self, route: Route) -> bool:
        """Stop a route if something is in its way, and say what. Return whether it stopped."""
        view = self.session.view
        obstacle = route.obstacle(view) if view.turn == route.seat else ""
        if obstacle:
            self.say(describe_stop(obstacle, _GO_ON), "$prompt")
            self._stop_route(route.seat)
        return bool(obstacle)

    def announce(self, step: Step | None) -> None:
        view, names = self.session.view, self.game.names(self.session.setup, self.player)
        self.pointed = self.pointed if step is None or step.seat != self.match.own_seat else None
        if any(self._stop_if_blocked(route) for _, route in self._walking()):
            return
        if self.match.paused:
            self.say(f"Paused. {self.how_to('pause')} to continue.", "$prompt")
        elif step and (remark := self.match.seats[step.seat].remark):
            self.say(remark, "$loss")
        elif self.lesson and view.chasing:  # the lesson explains the chase more fully
            self.say(self.lesson.text, "$prompt")
        elif danger := describe_danger(view, names):
            self.say(danger, "$prompt")
        elif self.lesson:
            self.say(self.lesson.text, "$prompt")
        elif step and step.bonus:
            self.say(describe_steps([step], names[step.seat]), bonus_colour(step.bonus))
        elif not view.played and self.match.people:
            self._introduce()
        elif not self.match.is_local and self._walking():
            self.say("You follow the line, a step each turn. Any move stops that.")
        elif not self.match.is_local:
            ours = view.turn in self.match.people
            turn = "Your turn." if ours else f"{names[view.turn]} to move."
            self.say(turn if self.match.people else f"You are watching. {turn}")
        elif step is None or step.seat in self.match.people:
            self.say("")

    def _introduce(self) -> None:
        """Say what to do, before the first move."""
        setup, seat = self.session.setup, self.match.own_seat or 0
        level = self.game.level_of(setup)
        if isinstance(self.match, RemoteMatch):
            first = "You move" if self.match.turn == seat else f"{self.match.friend} moves"
            self.say(f"You are P{seat + 1}. {first} first. Reach the far corner with more points.")
        elif level and level.guidance:
            aim = f"{describe_aim(setup)} " if level.number == 1 else ""
            self.say(aim + level.guidance, "$prompt")
        else:
            self.say(describe_aim(setup))
