"""How a game of MazeApolis counts in the records."""

from app.games.maze.campaign import BOOK, book_entry, category_of, level_of, puzzles
from app.match.referee import Referee, Terms
from app.store.boards_seen import digest
from rules.maze import GAME, MazeSetup, write_position
from rules.maze.game import FRIEND, LEVELS


class MazeReferee(Referee[MazeSetup]):
    def terms(self, setup: MazeSetup) -> Terms:
        if setup.win_in:
            is_ours = level_of(setup) is not None or book_entry(setup) in BOOK.entries
            return Terms(GAME.board_text(setup), category=category_of(setup), fair=is_ours)
        board, seat, start = GAME.board_text(setup), setup.own_seat, GAME.start(setup)
        rival = "" if seat is None else setup.kinds[1 - seat]
        hosted = FRIEND in setup.kinds
        return Terms(
            board,
            also_known_as=(printed_board(setup),) if setup.generated else (),
            secrets="" if hosted or not start.secrets else write_position(start, headers=False),
            category=_category(setup, rival),
            fair=setup.generated and rival in LEVELS,
            rival=rival if setup.generated and rival in LEVELS else "",
            seat=seat or 0,
            needs_host=hosted,
        )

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
    return f"#{digest(write_position(GAME.view(setup.position)) + rival)}"


def printed_board(setup: MazeSetup) -> str:
    """Return the key under which `maze new` records that it printed a board's mysteries."""
    return f"printed\n{GAME.board_text(setup)}"


REFEREE = MazeReferee(GAME)
