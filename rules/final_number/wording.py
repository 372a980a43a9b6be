"""Final Number's settings, pairs and groups of numbers, as text."""

from collections.abc import Sequence

from rules.final_number.advice import zones
from rules.final_number.game import HIT, NumberState


def title_of(name: str) -> str:
    return name.replace("-", " ").title()


def expression(number: object, subtractor: object, final: object) -> str:
    """Return `number - subtractor = final` as text, with a negative subtractor in brackets."""
    taken = f"({subtractor})" if str(subtractor).startswith("-") else subtractor
    return f"{number} - {taken} = {final}"


def span(numbers: Sequence[int], dash: str = " to ") -> str:
    """Return a range of numbers, such as `4 to 6` or `7`, or "" if there are none."""
    return dash.join(map(str, sorted({*numbers[:1], *numbers[-1:]})))


def groups_left(view: NumberState, final: int, subtractor: int) -> dict[str, list[int]]:
    """Return the numbers that each clue after a miss would leave."""
    groups: dict[str, list[int]] = {}
    for number, clue in zones(view, final, subtractor).items():
        if clue != HIT:
            groups.setdefault(clue, []).append(number)
    return groups
