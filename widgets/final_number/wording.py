"""The text, colours and symbols for Final Number's settings, pairs and clues."""

from rules.final_number import NumberState
from rules.final_number.advice import zones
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


def title_of(name: str) -> str:
    return name.replace("-", " ").title()


def clue_text(clue: str, final: int) -> str:
    texts = {BELOW: "below 1", UNDER: f"under {final}", OVER: f"over {final}", ABOVE: "above MAX"}
    return texts.get(clue, clue)


def expression(number: object, subtractor: object, final: object) -> str:
    """Return `number - subtractor = final` as text, with a negative subtractor in brackets."""
    taken = f"({subtractor})" if str(subtractor).startswith("-") else subtractor
    return f"{number} - {taken} = {final}"


def possible_label(view: NumberState) -> str:
    low, high = view.candidates[0], view.candidates[-1]
    if not view.settings.clues:
        return f"Possible: {len(view.candidates)} left"
    return f"Possible: {low}" if low == high else f"Possible: {low}-{high}"


def parts_left(view: NumberState, final: int, subtractor: int) -> dict[str, str]:
    """Return the range of numbers, such as `4-6`, that each clue after a miss would leave."""
    parts: dict[str, list[int]] = {}
    for number, clue in zones(view, final, subtractor).items():
        parts.setdefault(clue, []).append(number)
    return {
        clue: "-".join(map(str, sorted({numbers[0], numbers[-1]})))
        for clue, numbers in parts.items()
        if clue != HIT
    }
