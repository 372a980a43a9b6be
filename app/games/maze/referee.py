"""How a game of MazeApolis counts in the records."""

from typing import Any

from app.games.maze.campaign import category_of, category_of_text, level_of, puzzles
from app.match.referee import Referee, Terms
from rules.maze import GAME, MazeSetup, write_position
from rules.maze.game import FRIEND, LEVELS
from rules.session import Session


class MazeReferee(Referee[MazeSetup]):
    def terms(self, setup: MazeSetup) -> Terms:
        if setup.win_in:
            return Terms(category_of(setup), is_puzzle=True)
        seat = setup.own_seat
        rival = "" if seat is None else setup.kinds[1 - seat]
        return Terms(
            _category(setup, rival),
            has_practice=True,
            rival=rival if setup.generated and rival in LEVELS else "",
            seat=seat or 0,
            needs_host=FRIEND in setup.kinds,
        )

    def moves_made(self, session: Session[MazeSetup, Any, Any]) -> int:
        """In a puzzle, the rival's moves are not counted."""
        view, win_in = session.view, session.setup.win_in
        return int(win_in - view.moves_left if win_in else view.played)

    def without_claims(self, setup: MazeSetup) -> MazeSetup:
        """Remove the `generated` flag, which would make a shared board a rated one.

        A puzzle gets its true title if it is in the campaign, and cannot borrow one if it is not.
        """
        if level := level_of(setup):
            return level.setup
        if setup.win_in and any(setup.title.casefold() == it.title.casefold() for it in puzzles()):
            return setup._replace(title=f"Shared: {setup.title}")
        return setup._replace(generated=False)


def _category(setup: MazeSetup, rival: str) -> str:
    """Return the personal-best category: size and rival if generated, or else one per board."""
    if setup.title:
        return f"#{setup.checksum}"
    if setup.generated:
        return f"{setup.position.maze.rows}x{setup.position.maze.columns} v {rival}"
    return category_of_text(write_position(GAME.view(setup.position)) + rival)


REFEREE = MazeReferee(GAME)
