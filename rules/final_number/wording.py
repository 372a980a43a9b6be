"""Final Number's settings, pairs and groups of numbers, as text."""

from rules.final_number.advice import zones
from rules.final_number.game import HIT, NumberState


def title_of(name: str) -> str:
    return name.replace("-", " ").title()


def expression(number: object, subtractor: object, final: object) -> str:
    """Return `number - subtractor = final` as text, with a negative subtractor in brackets."""
    taken = f"({subtractor})" if str(subtractor).startswith("-") else subtractor
    return f"{number} - {taken} = {final}"


def parts_left(view: NumberState, final: int, subtractor: int, dash: str = "-") -> dict[str, str]:
    """Return the range of numbers, such as `4-6`, that each clue after a miss would leave."""
    parts: dict[str, list[int]] = {}
    for number, clue in zones(view, final, subtractor).items():
        parts.setdefault(clue, []).append(number)
    return {
        clue: dash.join(map(str, sorted({numbers[0], numbers[-1]})))
        for clue, numbers in parts.items()
        if clue != HIT
    }
