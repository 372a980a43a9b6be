"""Dealt's board: the number line and the cards, in play or showing an explanation."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from app.games.number.ui.cards import HEIGHTS, draw_cards
from app.games.number.ui.entry import Entry, NumberFrame
from app.games.number.ui.layout import centred, spaced
from app.games.number.ui.number_line import (
    OUT_OF_REACH,
    POSSIBLE,
    RULED_OUT,
    draw_number_line,
)
from app.games.number.ui.wording import group_label, kept_labels, level_line, outlook
from rules.final_number import Guess, NumberState
from rules.final_number.advice import zones
from rules.final_number.game import GIVE_UP, HIT
from rules.final_number.reasons import plan_with
from rules.final_number.wording import expression, span
from rules.words import counted
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import centre


class Table(NamedTuple):
    """What the board shows, whatever its size."""

    view: NumberState  # for the cards
    states: dict[int, str]  # of the numbers that are not ruled out
    card: int | None
    said: list[Line]


def table_of(frame: NumberFrame) -> Table:
    """Return the try that is being chosen, or the one that the frame explains."""
    view, tries = frame.view, _rest_of_level(frame.later)
    if tries and frame.key_move is not None:
        if tries[-1].clue == HIT and not view.guesses:
            return _plan(view, tries[0])
        if frame.key_move == len(frame.events):
            return _loss(view, tries if frame.shows_line else tries[:1], frame.key_move + 1)
    return _choosing(view, None if frame.over else frame.overlay)


def draw_table(
    table: Table, frame: NumberFrame, width: int, height: int, *, plain: bool
) -> tuple[list[Line], dict[int, Region], dict[int, Region]]:
    """Return the board's lines, with the region of each number and of each card."""
    view, said = table.view, [row for each in table.said for row in centred(each, width)]
    # Reserve lines for the words to wrap, so the tiles never move under the mouse.
    kept = len(said) if frame.shows_line else max(len(said), 2 if width >= 44 else 4)
    heading = [centre(level_line(view), width)] if height >= 12 else []
    room = height - len(heading) - kept
    tall = next((it for it in HEIGHTS if room >= it + (6 if it > 3 else 2)), 1)
    numbers, cards = ({it.value for it in frame.marks if it.kind == k} for k in ("number", "card"))
    hand, places = draw_cards(view, table.card, cards, width, tall, plain=plain)
    states = dict.fromkeys(range(1, view.maximum + 1), RULED_OUT) | table.states
    number_line, tiles = draw_number_line(states, width, room - tall, plain=plain, marked=numbers)
    parts = [heading, number_line, hand, [*said, *[EMPTY_LINE] * (kept - len(said))]]
    lines = spaced([part for part in parts if part], height)

    def placed(regions: dict[int, Region], part: list[Line]) -> dict[int, Region]:
        top = next(y for y, each in enumerate(lines) if each is part[0])
        return {key: region.translate((0, top)) for key, region in regions.items()}

    return lines, placed(tiles, number_line), placed(places, hand)


def _choosing(view: NumberState, entry: Entry | None) -> Table:
    pair = entry.pair_with_card(view) if entry else None
    card = pair[1] if pair else entry.card if entry else None
    pair = pair if pair and 1 <= pair[0] <= view.maximum else None
    in_reach = view.candidates if card is None else view.aims_of(card)
    states = {it: POSSIBLE if it in in_reach else OUT_OF_REACH for it in view.candidates}
    said = outlook(view, pair)
    if card is not None and not pair:
        reach = span(in_reach, "-") or "no possible number"
        said = line((f"The card {card} can test {reach}", "bold $info"))
    prompt = line((_prompt(view, entry) if entry else "", "$prompt"))
    return Table(view, zones(view, *pair) if pair else states, card, [said, prompt])


def _prompt(view: NumberState, entry: Entry) -> str:
    if entry.is_touch and not entry.final:
        if entry.aim:
            return f"Tap {entry.aim} again to test it"
        if len(view.candidates) == 1:
            return f"Only {view.candidates[0]} is left. Tap it"
        return "Tap a card" if entry.card is None else "Tap the number to test"
    if entry.final:
        subtractor = entry.subtractor or ("_" if entry.card is None else entry.card)
        typed = expression("?", subtractor, entry.final)
        if view.settings.dodges:
            typed = f"Test {entry.final} with the card {subtractor}"
        if pair := entry.pair_with_card(view):
            return f"{typed}. Enter tests {sum(pair)}"
        return f"{typed}. Now {'Enter' if entry.subtractor is None else 'type a card'}"
    if entry.aim:
        return f"Press Enter, or click again, to test {entry.aim}"
    if len(view.candidates) == 1:
        return f"Only {view.candidates[0]} is left. Press Enter, or click it"
    if entry.card is not None:
        return "Click a number, or press Enter and use ← →"
    return "Choose a card, with ← → or a click"


def _plan(view: NumberState, guess: Guess) -> Table:
    """Show a sure try, with the card that is kept for each group."""
    plan = plan_with(view.problem, guess.subtractor, guess.tested)
    first, *others = kept_labels(view, plan)
    said = line((f"The {plan.card} tests {plan.aim}. Then the card for each group:", "$muted"))
    kept = sum((line("   ") + it for it in others), first)
    return Table(view, zones(view, guess.final, plan.card), plan.card, [said, kept])


def _loss(view: NumberState, tries: Sequence[Guess], move: int) -> Table:
    """Show where some tries leave the number, and the cards that are left for it."""
    first, last = tries[0], tries[-1]
    after = view._replace(guesses=(*view.guesses, *tries), candidates=last.left)
    states = dict.fromkeys(first.left, OUT_OF_REACH) | dict.fromkeys(last.left, last.clue)
    said = [
        line(
            (f"Move {move}:" if it is first else "Then", "bold"),
            (f" [{it.subtractor}] tests {it.tested}. ", "bold"),
            ("Left: ", "$muted"),
            group_label(it.clue, it.left),
        )
        for it in tries
    ]
    said[-1] += line((f", {counted(after.tries_left, 'try', 'tries')}", "$muted"))
    return Table(after, states, None, said)


def _rest_of_level(later: Sequence[Guess]) -> list[Guess]:
    """Return the tries up to the one that clears or fails the level."""
    tries: list[Guess] = []
    for guess in later:
        if guess.clue == GIVE_UP or (tries and (tries[-1].clue == HIT or tries[-1].game_over)):
            break
        tries.append(guess)
    return tries
