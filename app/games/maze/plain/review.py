"""A race's review in plain lines."""

from collections.abc import Iterator, Sequence

from app.plain.rows import place
from rules.game import Outcome
from rules.maze.opponent.review import Review, verdict
from rules.words import percent, whose


def describe_review(
    review: Review, names: Sequence[str], seat: int, ending: Outcome | None
) -> Iterator[str]:
    """Yield the verdict and each turning point. Every figure is a change in `seat`'s chance."""
    chance = f"{whose(names[seat])} chance"
    luck, mistakes = map(percent, review.totals_for(seat))
    yield verdict(review, names, ending)
    yield f"{chance} to win changed by {luck} from luck, and by {mistakes} from mistakes."
    for point in review.turning_points:
        better = f" The better way led to {place(point.better[-1])}." if point.better else ""
        change = percent(point.swing_for(seat))
        yield f"Move {point.move}. {chance} {change}. {point.describe(names)}{better}"
    if not review.turning_points:
        yield "No single move turned the game."
