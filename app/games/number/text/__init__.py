"""The sentences that describe a try, a hint or a result in Final Number."""

from app.games.number.text.dealt import describe_dealt_try
from rules.final_number import Guess, NumberSetup, NumberState, best_pair
from rules.final_number.advice import best_chance, chance_with
from rules.final_number.game import GIVE_UP, HIT, MISS
from rules.final_number.wording import expression, groups_left, span
from rules.session import Session
from rules.words import YOU, listed

NumberSession = Session[NumberSetup, NumberState, Guess]
_MOST_LISTED = 3


def describe_try(session: NumberSession) -> str:
    """Say what the last try found out, and after a miss whether it was a good choice."""
    before, guess, after = session.view_at(session.cursor - 1), session.events[-1], session.view
    if before.hands:
        return describe_dealt_try(before, guess, after)
    if guess.clue == GIVE_UP:
        return "You gave up."
    if guess.clue == HIT:
        found = expression(guess.number, guess.subtractor, guess.final)
        onward = f" On to level {after.level}." if after.level > guess.level else ""
        return f"Hit! The number was {guess.number}: {found}.{onward}"
    if guess.game_over:
        return f"Game Over: the number was {guess.number}. {_verdict(before, guess)}"
    if len(after.candidates) == 1 and chance_with(before, guess.final, guess.subtractor) == 1:
        return f"Miss, but now you know: the number is {possible(after)}."
    told = f"not {guess.final + guess.subtractor}" if guess.clue == MISS else possible(after)
    return f"Miss: the number is {told}. {_verdict(before, guess)}"


def retell_try(guess: Guess, name: str) -> str:
    """Say what someone else's try tested, and how it ended."""
    if guess.clue == GIVE_UP:
        return f"{name} gives up."
    result = "Hit!" if guess.clue == HIT else "Miss."
    over = f" Game Over: the number was {guess.number}." if guess.game_over else ""
    over = " The level is failed." if over and guess.left else over
    return f"Level {guess.level}: {name} tests {guess.final + guess.subtractor}. {result}{over}"


def possible(view: NumberState) -> str:
    """Return the numbers that are still possible, such as `8, 9 or 10` or `from 1 to 7`."""
    numbers = view.candidates
    if len(numbers) > _MOST_LISTED and numbers[-1] - numbers[0] < len(numbers):
        return f"from {numbers[0]} to {numbers[-1]}"
    return listed(map(str, numbers), "or")


def describe_hint(view: NumberState) -> str:
    """Say which pair is best, and what chance it gives."""
    final, subtractor, _ = best_pair(view)
    tested, chance = final + subtractor, best_chance(view)
    hint = f"Hint: choose Final Number {final}, and test {tested} with Subtractor {subtractor}."
    if view.hands:
        hint = f"Hint: choose the card {subtractor}, and test {tested} with Final Number {final}."
    odds = f"Your chance of finding the number is then {float(chance):.0%}."
    odds = "You can then be sure of finding the number." if chance == 1 else odds
    miss = describe_miss(view, final, subtractor)
    return " ".join(filter(None, [hint, miss, odds]))


def describe_miss(view: NumberState, final: int, subtractor: int) -> str:
    """Say which groups a pair's clue would choose between, or return "" if it gives no clue."""
    parts = listed(map(span, groups_left(view, final, subtractor).values()), "or")
    return f"A miss leaves {parts}." if parts and view.settings.clues else ""


def describe_result(session: NumberSession, name: str) -> str:
    """Return the report's headline. `name` is empty for a player who has not given one."""
    view = session.view
    if view.settings.levels == 1:
        if view.cleared:
            return f"Solved! {session.player or YOU} cornered the number."
        return f"{session.player or YOU} gave up." if view.gave_up else "The number got away."
    if view.gave_up:
        return f"{session.player or YOU} gave up at level {view.level}."
    if session.player:
        return f"{session.player} found all five numbers!"
    return f"Congratulations{name and f', {name}'}: you found all five numbers!"


def _verdict(before: NumberState, guess: Guess) -> str:
    """Compare a try's chance of clearing the level with that of the best try."""
    chance, best = chance_with(before, guess.final, guess.subtractor), best_chance(before)
    if chance < best:
        return (
            f"That try was a risk: its chance to clear the level was {float(chance):.0%}, "
            f"and the best try's was {float(best):.0%}."
        )
    if chance == 1:
        return "Good choice: you can still be sure of finding it."
    return "That was as good a try as any."
