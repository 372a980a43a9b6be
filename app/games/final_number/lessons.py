"""The lesson in a player's first game of Final Number, which lasts until their first hit."""

from rules.final_number import NumberState, best_pair
from rules.final_number.wording import expression
from widgets.final_number.entry import Entry


def lesson_for(view: NumberState, entry: Entry) -> str:
    """Return what to do next, given what has been typed so far."""
    final, subtractor, _ = best_pair(view)
    if view.guesses and entry.subtractor is None:
        pair = f"Final Number {final} and Subtractor {subtractor}"
        return f"Next, test {final + subtractor}: enter {pair}."
    if entry.subtractor is None:
        hidden = f"A Random Number from 1 to {view.maximum} is hidden."
        return f"{hidden} You test a number with two others. Type {final} and Enter, or click it."
    if not (entry.subtractor and entry.pair):
        tested = min(max(int(entry.final) + subtractor, view.candidates[0]), view.candidates[-1])
        second = tested - int(entry.final)
        why = expression(tested, second, entry.final)
        return f"Now type {second}, or click {tested}. That tests {tested}, because {why}."
    return "Now press Enter. After a miss, you learn which coloured group holds the number."
