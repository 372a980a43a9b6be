"""The labels, colours and symbols of Final Number's clues."""

from collections.abc import Sequence

from rules.final_number import NumberState
from rules.final_number.advice import zones
from rules.final_number.game import ABOVE, BELOW, HIT, MISS, OVER, UNDER
from rules.final_number.reasons import Plan
from rules.final_number.wording import groups_left, span
from widgets.lines import Line, Span, line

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
    if not view.settings.clues:
        return f"Possible: {len(view.candidates)} left"
    return f"Possible: {span(view.candidates, '-')}"


def group_label(clue: str, numbers: Sequence[int]) -> Span:
    """Return a group of numbers, with the symbol and the colour of its clue."""
    return f"{CLUE_MARKS[clue]}{span(numbers, '-')}", f"bold {CLUE_COLOURS[clue]}"


def kept_labels(view: NumberState, plan: Plan) -> list[Line]:
    """Return each group of a plan's try, with the card that is kept for it."""
    clues = zones(view, plan.aim - plan.card, plan.card)
    return [
        line(group_label(clues[group.low], group.numbers), (f" [{card}]", "bold"))
        for group, card in plan.kept
    ]


def level_line(view: NumberState) -> Line:
    levels = view.settings.levels
    if levels == 1:
        return line((f"MAX {view.maximum}", "bold"))
    dots = line(
        ("● " * len(view.cleared), "$gain"),
        ("◉ " if len(view.cleared) < levels else "", "$prompt"),
        ("○ " * (levels - view.level), "$faint"),
    )
    level = f"Level {view.level} of {levels}  "
    return line((level, "bold"), *dots, (f" MAX {view.maximum}", "bold"))


def outlook(view: NumberState, pair: tuple[int, int] | None) -> Line:
    """Return the numbers that each clue would leave, or what is possible if there is no pair."""
    if pair and sum(pair) not in view.candidates:
        return line((f"That would test {sum(pair)}, which is ruled out", "$loss"))
    if not pair or not view.settings.clues or len(view.candidates) == 1:
        return line((possible_label(view), "bold $info"))
    said = line(("A miss leaves ", "$muted"))
    for group in groups_left(view, *pair).items():
        said += line((" or " if len(said) > 1 else "", "$muted"), group_label(*group))
    return said
