"""What the network code needs to host a game of MazeApolis."""

from app.games.maze.referee import REFEREE
from app.net.hosted import HostedGame
from rules.game import Json
from rules.maze import GAME, MazeSetup, Position, Step, draw_mysteries, write_position
from rules.maze.game import FRIEND, HUMAN, fresh_board
from rules.maze.moves import DRAW, FORFEIT, RESIGN
from rules.session import Session


class HostedMaze(HostedGame[MazeSetup]):
    referee = REFEREE

    def deal(self, setup: MazeSetup, seed: str) -> MazeSetup:
        # Draw a generated board's mysteries again, since its seed can be guessed from its layout.
        position = GAME.view(setup.position) if setup.generated else setup.position
        position = draw_mysteries(position, seed)
        return setup._replace(position=position, kinds=(FRIEND, FRIEND), names=("", ""), win_in=0)

    def next_round(self, setup: MazeSetup, seed: str) -> MazeSetup:
        return fresh_board(setup, seed)

    def public_setup(self, session: Session[MazeSetup, Position, Step]) -> Json:
        revealed = {step.target: step.bonus for step in session.events if step.revealed}
        start = write_position(session.view_at(0)._replace(secrets=revealed))
        return {**GAME.write_setup(session.setup), "position": start}

    def seen_from(self, setup: MazeSetup, seat: int, names: list[str]) -> MazeSetup:
        return setup._replace(
            kinds=(HUMAN if seat == 0 else FRIEND, HUMAN if seat == 1 else FRIEND),
            names=("" if seat == 0 else names[0], "" if seat == 1 else names[1]),
        )

    def resignation(self, seat: int) -> str:
        return RESIGN[seat]

    def agreed_draw(self) -> str:
        return DRAW

    def forfeit(self, seat: int) -> str:
        return FORFEIT[seat]

    def refusal(self, move: str) -> str:
        if move == DRAW:
            return "a draw needs both players"
        return "only an engine forfeits" if move in FORFEIT else ""


HOSTED_MAZE = HostedMaze()
