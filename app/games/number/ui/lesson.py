"""The lesson in a player's first game of Final Number, which lasts until their first hit."""

from app.games.number.ui.entry import Entry
from rules.final_number import NumberState, best_pair
from rules.final_number.advice import best_chance, chance_with


def lesson_for(view: NumberState, entry: Entry) -> str:
    """Return what to do next, given what has been typed so far."""
    final, subtractor, _ = best_pair(view)
    if len(view.candidates) == 1:
        final, subtractor = view.candidates[0], 0
    if view.guesses and entry.subtractor is None:
        ruled_out = "" if final in view.candidates else " You can pick it though it is ruled out."
        return (
            f"Next, test {final + subtractor}. Start with {final} as the Final Number.{ruled_out}"
        )
    if entry.subtractor is None:
        hidden = f"A number from 1 to {view.maximum} is hidden."
        how = "A try is two numbers, and tests their sum."
        first = entry.worded(f"Type {final} and Enter, or click it", f"Tap {final}")
        return f"{hidden} {how} {first}."
    if not (entry.subtractor and entry.pair):
        tested = min(max(int(entry.final) + subtractor, view.candidates[0]), view.candidates[-1])
        second = tested - int(entry.final)
        why = f"That tests the sum, {tested}."
        if view.candidates[0] <= second < tested - 1:
            why += f" A miss also says if the number is {second} or less."
        return f"Now {entry.worded(f'type {second}, or click', 'tap')} {tested}. {why}"
    confirm = entry.worded("press Enter", "tap OK")
    if chance_with(view, *entry.pair) < best_chance(view):
        risk = f"That tests {sum(entry.pair)}, and another try is safer."
        erase = entry.worded("Erase it with Backspace", "Tap Erase")
        return f"{risk} {erase}, or {confirm} to try it."
    why = "A miss tells you which group holds the number, so equal groups are best."
    return f"Now {confirm}. {why}"
