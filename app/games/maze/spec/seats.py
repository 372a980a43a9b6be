"""The players of a maze's two seats. The computer and engines search in the child process."""

from collections.abc import Sequence

from app.play.saved import SavedGame
from app.play.seats import Person, Seat
from app.search.process import SearchDied, SearchProcess
from app.seeds import fresh_seed
from rules.maze import Position, write_position
from rules.maze.defence import defend
from rules.maze.game import DEFENCE, ENGINE, FRIEND, HUMAN
from rules.maze.moves import FORFEIT

THINKING_SECONDS = 0.35
PROVING_SECONDS = 3.0  # the limit on solving a puzzle; those that come with Tercet need far less
_HURRIED_SECONDS = 0.1
_PAUSE_SECONDS = 0.1  # between a move and the reply, so that they are seen separately
_WATCHING_SECONDS = 0.25
_QUICK_MOVE = "The computer's search keeps stopping, so it made a quick move."


class Computer(Seat):
    """A seat played by a computer level, or by an external engine if `engine` is a command.

    While its human rival has moves queued it skips its pause, and a level thinks for less time, so
    that the queued moves do not lag.
    """

    def __init__(
        self,
        search: SearchProcess,
        level: str,
        engine: str,
        rival: Person | None,
        *,
        may_resign: bool,
    ) -> None:
        self._search, self._level, self._engine, self._rival = search, level, engine, rival
        self._seed, self._may_resign = fresh_seed(), may_resign

    async def choose(self, view: Position) -> str:
        if not (self._rival and self._rival.waiting):
            await self.pause(_PAUSE_SECONDS if self._rival else _WATCHING_SECONDS)
        position, self.remark = write_position(view), ""
        try:
            if self._engine:
                answer = await self._search.ask("maze.engine_move", position, self._engine)
                self.remark = answer.get("forfeit", "")
                return str(answer.get("move", FORFEIT[view.turn]))
            seconds = _HURRIED_SECONDS if self._rival and self._rival.waiting else THINKING_SECONDS
            request = position, self._level, seconds, self._seed, self._may_resign
            return str(await self._search.ask("maze.move", *request))
        except SearchDied:
            from rules.maze.opponent import Opponent  # usually only the child process needs it

            self.remark = _QUICK_MOVE
            return Opponent("medium").choose(view, lambda _: False).move


class Defender(Seat):
    """The rival in a puzzle, which escapes if it can, and otherwise holds out longest."""

    def __init__(self, search: SearchProcess) -> None:
        self._search = search

    async def choose(self, view: Position) -> str:
        await self.pause(_WATCHING_SECONDS if view.chasing else _PAUSE_SECONDS)
        request = write_position(view), view.moves_left, PROVING_SECONDS
        self.remark = ""
        try:
            return str(await self._search.ask("maze.defence", *request))
        except SearchDied:
            self.remark = _QUICK_MOVE
            return defend(view, lambda: 0)


def seats_for(saved: SavedGame, search: SearchProcess) -> Sequence[Seat]:
    """Return the `Person` or `Computer` for each of a game's two seats."""
    kinds = saved.session.setup.kinds
    if ENGINE in kinds and not saved.engine:
        saved.note = "Medium takes the engine's place, since no code or import starts a program."
    may_resign = not saved.is_first_race  # a new player should see how a race ends
    # Off the network, as after taking over a replay, a friend's seat is played at this keyboard.
    people = {seat: Person() for seat, kind in enumerate(kinds) if kind in (HUMAN, FRIEND)}

    def computer(seat: int) -> Seat:
        if kinds[seat] == DEFENCE:
            return Defender(search)
        if kinds[seat] == ENGINE:
            return Computer(
                search, "medium", saved.engine, people.get(1 - seat), may_resign=may_resign
            )
        return Computer(search, kinds[seat], "", people.get(1 - seat), may_resign=may_resign)

    return [people.get(seat) or computer(seat) for seat in (0, 1)]
