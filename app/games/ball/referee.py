"""How a game of Ball Collision counts in the records."""

from collections.abc import Iterable, Sequence

from app.games.ball.book import best_in_book
from app.games.ball.campaign import built_in, built_in_boards, category_of, level_of
from app.match.referee import Referee, Terms
from rules.ball import GAME, BallSetup, BallState, Roll
from rules.ball.board import PLAIN, POINTS, SPENT, WALL, Board, find_white
from rules.session import Session

_WITHOUT_PLAIN_BALLS = str.maketrans(PLAIN, SPENT * len(PLAIN))
_MAX_CELLS_COMPARED = 200_000  # over all of a game's positions, so that its ending is not delayed


class BallReferee(Referee[BallSetup]):
    def terms(self, setup: BallSetup) -> Terms:
        level = level_of(setup)
        best = level.best if level else best_in_book(setup)
        fair = setup.generated or best is not None or built_in(setup) is not None
        if setup.generated and setup.hand:  # an endless trick shot's answer takes every ball
            best = sum(POINTS.get(letter, 0) for letter in "".join(setup.board))
        return Terms(
            cells_that_matter(setup.board),
            also_known_as=(GAME.board_text(setup),),  # version 2 of the store keyed help by this
            category=category_of(setup),
            fair=fair,
            only_best_wins=setup.hand is not None,
            daily_needs_best=True,
            best=best,
        )

    def boards_passed(self, session: Session[BallSetup, BallState, Roll]) -> Iterable[str]:
        board = session.setup.board
        count = min(session.cursor, _MAX_CELLS_COMPARED // (len(board) * len(board[0])))
        return {cells_that_matter(session.view_at(at).board) for at in range(1, count)}

    def without_claims(self, setup: BallSetup) -> BallSetup:
        """Remove the `generated` flag, and prefix a generated or built-in title with "Shared:".

        A board that really is a built-in one is replaced by the built-in set-up.
        """
        ours = [each.title for each in built_in_boards()]
        taken = setup.generated or setup.title.casefold() in map(str.casefold, ours)
        title = f"Shared: {setup.title}" if taken else setup.title
        return built_in(setup) or setup._replace(title=title, generated=False)


def cells_that_matter(board: Board) -> str:
    """Return a canonical text for a board, equal for boards that are the same puzzle.

    It ignores what never changes a route: mirroring, rotation, plain balls, the thickness of a wall
    across the board, and shifts, since the edges wrap around.
    """
    rows = _with_thin_walls([row.translate(_WITHOUT_PLAIN_BALLS) for row in board])
    columns = _with_thin_walls(_transposed(rows))
    rows = _transposed(columns)
    mirrored = (
        tuple(line[::across] for line in lines[::down])
        for lines in (rows, columns)
        for down in (1, -1)
        for across in (1, -1)
    )
    return min(map(_from_white_ball, mirrored))


def _transposed(lines: Sequence[str]) -> list[str]:
    return ["".join(across) for across in zip(*lines, strict=True)]


def _with_thin_walls(lines: Sequence[str]) -> list[str]:
    """Return the lines without those that are all wall and follow another such line."""
    return [it for at, it in enumerate(lines) if (it + lines[at - 1]).strip(WALL)]


def _from_white_ball(board: Board) -> str:
    """Return the board as text, shifted so that the white ball is at the top left."""
    y, x = find_white(board)
    return "/".join(row[x:] + row[:x] for row in (*board[y:], *board[:y]))


REFEREE = BallReferee(GAME)
