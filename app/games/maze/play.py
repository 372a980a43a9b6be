"""Playing MazeApolis, against a person or the computer."""

import asyncio
from collections import deque
from itertools import islice

from app.games.maze.about import human_seats, seat_names
from app.games.maze.computer import Computer
from app.keys import bind, key_for
from app.match.saved import SavedGame
from app.screens.play import PlayScreen
from app.search.process import SearchDied
from app.seeds import fresh_seed
from rules.maze import MazeSetup, Position, Step, draw_mysteries, generate
from rules.maze.game import ENGINE, HUMAN
from rules.maze.generate import MIN_SIDE
from rules.maze.moves import RESIGN
from rules.maze.position import NO_SECRETS
from rules.words import counted, short
from widgets.maze.tiles import Route, bonus_ink

_PAUSE_SECONDS = 0.08  # between a move and the reply, so that the eye can tell them apart
_WATCHING_SECONDS = 0.25


class MazePlayScreen(PlayScreen[MazeSetup, Position, Step]):
    BINDINGS = [
        bind("w,up", "move('w')", "Move", "North", "maze.north"),
        bind("a,left", "move('a')", "Move", "West", "maze.west"),
        bind("s,down", "move('s')", "Move", "South", "maze.south"),
        bind("d,right", "move('d')", "Move", "East", "maze.east"),
        bind("x", "move('x')", "Waste", "Waste the turn", "maze.waste"),
        bind("space", "pause", "Pause", "Pause or go on"),
    ]

    def __init__(self, sitting: SavedGame) -> None:
        super().__init__(sitting)
        self.computer = Computer(self.thinker, sitting.engine)
        self._kinds = self.session.setup.kinds
        self._watching = HUMAN not in self._kinds
        self._paused = False
        self._computer_is_playing = False
        self._route: Route = ()
        self._typed_ahead: deque[str] = deque()
        if ENGINE in self._kinds and not sitting.engine:
            sitting.note = "A share code never starts a command: medium stands in."

    def extra(self) -> Route:
        return self._route

    def flashes(self, event: Step) -> bool:
        return bool(event.bonus)

    def another(self) -> MazeSetup:
        setup, seed = self.session.setup, fresh_seed()
        if setup.generated:
            maze = setup.position.maze
            size = max(maze.rows, MIN_SIDE), max(maze.columns, MIN_SIDE)
            return setup._replace(position=generate(seed, *size))
        undealt = setup.position._replace(secrets=NO_SECRETS)
        return setup._replace(position=draw_mysteries(undealt, seed))

    def giving_up(self) -> str:
        seats, turn = human_seats(self.session.setup), self.session.state.turn
        return "" if self._watching else RESIGN[turn if turn in seats else seats[0]]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("pause", "move", "hint") and (action == "pause") != self._watching:
            return False
        return super().check_action(action, parameters)

    def moved_on(self, event: Step | None) -> None:
        self._route = ()
        self.workers.cancel_group(self, "hint")
        if event is None or self.session.outcome:
            self._typed_ahead.clear()
            self.workers.cancel_group(self, "computer")
            self._computer_is_playing = False
        self._announce(event)
        if self._computer_to_move() and not self._computer_is_playing and not self._paused:
            self._computer_is_playing = True
            self.in_background(self._let_computer_play, group="computer")

    def action_move(self, move: str) -> None:
        if self._computer_to_move() and self.session.state.chasing:
            self.say("You have arrived. Only the chaser moves now.", "muted")
        elif self._computer_to_move():
            self._typed_ahead.append(move)
            self.say(f"Next: {' '.join(islice(self._typed_ahead, 20))}", "muted")
        else:
            self.attempt(move)

    def action_pause(self) -> None:
        self._paused = not self._paused
        self.moved_on(None)

    def action_undo(self) -> None:
        """Back to before a person's last move, which takes the computer's reply with it."""
        self._paused = self._watching
        seats = human_seats(self.session.setup)
        own = [index for index, step in enumerate(self.session.events) if step.seat in seats]
        self.go_to(own[-1] if own else self.session.cursor, "There is nothing to undo.")

    def action_redo(self) -> None:
        self.go_to(self._next_own_turn(self.session.cursor + 1), "There is nothing to redo.")

    def action_restart(self) -> None:
        self.go_to(self._next_own_turn(0), "This is the start.")

    def action_hint(self) -> None:
        if self._computer_to_move():
            self.say("Wait for your turn.", "muted")
        else:
            self.say("Thinking…", "muted")
            self.workers.cancel_group(self, "hint")
            self.in_background(self._hint, group="hint")

    def _next_own_turn(self, cursor: int) -> int:
        seats = human_seats(self.session.setup)
        while cursor < len(self.session.moves) and self.session.view_at(cursor).turn not in seats:
            cursor += 1
        return cursor

    def _computer_to_move(self) -> bool:
        return self._kinds[self.session.state.turn] != HUMAN and not self.session.outcome

    async def _hint(self) -> None:
        try:
            self._route, why = await self.computer.hint(self.session.view)
        except SearchDied:
            self.say("No hint: the thinking process keeps stopping.", "loss")
            return
        self.assist()
        self.say(f"Hint. {why}")
        self.show()

    async def _let_computer_play(self) -> None:
        """Its moves, and between them those that were typed while it thought."""
        session, waiting = self.session, self._typed_ahead
        while self._computer_to_move():
            # With keys waiting it hurries, so that a burst leaves no lag behind.
            if not waiting:
                await asyncio.sleep(_WATCHING_SECONDS if self._watching else _PAUSE_SECONDS)
            if self._watching and session.cursor < len(session.moves):
                move = session.moves[session.cursor]
            else:
                kind = self._kinds[session.view.turn]
                move = await self.computer.move(session.view, kind, hurried=bool(waiting))
            await self.on_top.wait()
            self.attempt(move)
            if self.computer.trouble and not session.outcome:
                self.say(self.computer.trouble, "loss")
            while waiting and not self._computer_to_move():
                self.attempt(waiting.popleft())
        self._computer_is_playing = False

    def _announce(self, step: Step | None) -> None:
        view = self.session.view
        names = seat_names(self.session.setup, self.store.players.current.name)
        if self._paused:
            self.say(f"Paused. {key_for(self, 'pause')} goes on.", "prompt")
        elif view.chasing:
            mover, points = names[view.turn], short(view.points[1 - view.turn])
            rule = f"Only {mover} moves, at 1 point a move, and must arrive above {points}."
            self.say(f"The chase! {rule}", "prompt")
        elif left := view.stall_warning:
            self.say(f"A draw in {counted(left, 'move')}, unless points change.", "prompt")
        elif step and step.bonus:
            what = f"found {step.bonus} in a mystery" if step.revealed else f"took {step.bonus}"
            change = f"{short(step.before)} → {short(step.after)}"
            self.say(f"{names[step.seat]} {what}: {change}", bonus_ink(step.bonus))
        elif not view.played:
            self.say("Reach the far corner with more points than your rival.", "muted")
        elif step is None or self._kinds[step.seat] == HUMAN:
            self.say("")


SCREEN = MazePlayScreen
