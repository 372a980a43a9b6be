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


def clue_text(clue: str, final: int) -> str:
    texts = {BELOW: "below 1", UNDER: f"under {final}", OVER: f"over {final}", ABOVE: "above MAX"}
    return texts.get(clue, clue)


def possible_label(view: NumberState) -> str:
    low, high = view.candidates[0], view.candidates[-1]
    if not view.settings.clues:
        return f"Possible: {len(view.candidates)} left"
    return f"Possible: {low}" if low == high else f"Possible: {low}-{high}"
