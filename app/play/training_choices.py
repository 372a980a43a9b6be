"""What can be trained, and how Training is described, for both front ends."""

from collections.abc import Iterator
from typing import NamedTuple

from app.help import Help
from app.play.opener import Opener
from app.store.training import Focus

HELP = Help(
    "Training",
    "Solve puzzles at your level, for as long as you like.",
    [
        "Each kind of puzzle has its own rating. It settles where you solve about 7 in 10.",
        "Only your first try at a puzzle is rated. It is a win if you need no hint, undo or "
        "restart.",
        "A miss comes back about ten puzzles later, and again on a later day, until you solve it "
        "without help. It is not rated again.",
        "A theme is an idea that a puzzle needs. You can train one alone.",
        "If you leave a puzzle, it waits for you.",
    ],
)


class Choice(NamedTuple):
    focus: Focus
    name: str
    figure: str  # a rating or a theme's score, if there is one yet
    note: str


def choices(opener: Opener) -> Iterator[Choice]:
    """Yield the mix of all kinds, then each kind, and then each kind's themes."""
    record, kinds = opener.training_record(), opener.trained
    yield Choice(Focus(), "All kinds, mixed", "", "The kinds take turns, each at your level.")
    for key, kind in kinds.items():
        ratings = record.ratings(key)
        yield Choice(
            Focus(key), kind.title, f"rating {ratings[-1]}" * bool(ratings[1:]), kind.tagline
        )
    for key, kind in kinds.items():
        scores = {it.theme: f"{it.solved} of {it.tried}" for it in record.theme_scores(key)}
        for theme, about in kind.themes.items():
            yield Choice(Focus(key, theme), theme, scores.get(theme, ""), about)
