"""The labels, colours and symbols of Final Number's clues."""

from rules.final_number import NumberState
from rules.final_number.game import ABOVE, BELOW, HIT, MISS, OVER, UNDER

CLUE_COLOURS = {
    HIT: "$gain",
    MISS: "$muted",
    BELOW: "$mystery",
    UNDER: "$p1",
    OVER: "$prompt",
    ABOVE: "$p2",
}
CLUE_MARKS = {HIT: "●", MISS: "x", BELOW: "«", UNDER: "‹", OVER: "›", ABOVE: "»"}


def clue_text(clue: str, tested: int) -> str:
    """Return what a clue says of the Random Number, such as `under 7`."""
    words = {BELOW: "far under", ABOVE: "far over", MISS: "not", HIT: "hit:"}
    return f"{words.get(clue, clue)} {tested}"


def possible_label(view: NumberState) -> str:
    low, high = view.candidates[0], view.candidates[-1]
    if not view.settings.clues:
        return f"Possible: {len(view.candidates)} left"
    return f"Possible: {low}" if low == high else f"Possible: {low}-{high}"
