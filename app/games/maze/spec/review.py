"""A finished race's review, from the search process."""

from collections.abc import Callable, Iterable

from app.search.process import SearchProcess
from rules.game import Cell
from rules.maze import MazeSetup, Position, Step
from rules.maze.opponent.review import Review, TurningPoint
from rules.record import record_of, write_record
from rules.session import Session


async def review_of(
    search: SearchProcess,
    session: Session[MazeSetup, Position, Step],
    progress: Callable[[float], None] | None = None,
) -> Review:
    """Return a game's review. Raises `SearchDied`."""
    record = write_record(record_of(session))
    chances, points, luck, judgement = await search.ask("maze.review_of", record, progress=progress)
    points = [  # they came as JSON, so the tuples have become lists
        point._replace(played=_cells(point.played), better=_cells(point.better))
        for point in map(TurningPoint._make, points)
    ]
    return Review(chances, points, luck, judgement)


def _cells(pairs: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple((y, x) for y, x in pairs)
