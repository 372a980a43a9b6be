"""The lesson in a player's first game of Final Number, which lasts until their first hit."""

from rules.final_number import NumberState, best_pair
from widgets.final_number.entry import Entry


def lesson_for(view: NumberState, entry: Entry) -> str:
    """Return what to do next, given what has been typed so far."""
    final, subtractor, _ = best_pair(view)
    if view.guesses and entry.subtractor is None:
        pair = f"Final Number {final} and Subtractor {subtractor}"
        ruled_out = "" if final in view.candidates else " A crossed-out number will do."
        return f"Next, test {final + subtractor}: enter {pair}.{ruled_out}"
    if entry.subtractor is None:
        hidden = f"A number from 1 to {view.maximum} is hidden."
        how = "A try is two numbers, and tests their sum."
        return f"{hidden} {how} Type {final} and Enter, or click it."
    if not (entry.subtractor and entry.pair):
        tested = min(max(int(entry.final) + subtractor, view.candidates[0]), view.candidates[-1])
        second = tested - int(entry.final)
        why = f"The sum is then {tested}, and that is the number tested."
        return f"Now type {second}, or click {tested}. {why}"
    return (
        "Now press Enter. A miss tells you which group holds the number, so equal groups are best."
    )
