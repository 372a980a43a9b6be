"""The set-ups of a game with a friend elsewhere. `HostedSpec` describes these functions."""

from rules.game import Json
from rules.maze import GAME, MazeSetup, Position, Step, draw_mysteries, write_position
from rules.maze.game import FRIEND, HUMAN
from rules.session import Session


def deal(setup: MazeSetup, seed: str) -> MazeSetup:
    # Draw a generated board's mysteries again, since its seed can be guessed from its layout.
    position = GAME.view(setup.position) if setup.generated else setup.position
    position = draw_mysteries(position, seed)
    return setup._replace(position=position, kinds=(FRIEND, FRIEND), names=("", ""), win_in=0)


def public_setup(session: Session[MazeSetup, Position, Step]) -> Json:
    revealed = {step.target: step.bonus for step in session.events if step.revealed}
    start = write_position(session.view_at(0)._replace(secrets=revealed))
    return {**GAME.write_setup(session.setup), "position": start}


def seen_from(setup: MazeSetup, seat: int, names: list[str]) -> MazeSetup:
    return setup._replace(
        kinds=(HUMAN if seat == 0 else FRIEND, HUMAN if seat == 1 else FRIEND),
        names=("" if seat == 0 else names[0], "" if seat == 1 else names[1]),
    )
