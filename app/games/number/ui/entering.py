"""What each key and click does to the try that is being entered.

A try is typed as two numbers. Where the number dodges, the first is the one to test. In Dealt a
try can also be chosen: a card, and then a number to test.
A function returns the new `Entry`, or a move to play, or raises `TercetError` with what to say.
"""

from app.games.number.text.reading import read_test
from app.games.number.ui.entry import Entry
from rules.final_number import NumberState
from rules.final_number.game import finishing_move, read_final, read_integer, write_move
from rules.game import TercetError

LONGEST = 9  # characters in a typed number


class Unfinished(TercetError):
    """The try lacks something. What has been entered so far stays."""


def typed(entry: Entry, characters: str) -> Entry:
    if entry.subtractor is None:
        return Entry((entry.final + characters)[:LONGEST], card=entry.card)
    return Entry(entry.final, (entry.subtractor + characters)[:LONGEST])


def erased(entry: Entry) -> Entry:
    if entry.subtractor is not None:
        return Entry(entry.final, entry.subtractor[:-1] if entry.subtractor else None)
    return Entry(entry.final[:-1], card=entry.card if entry.final or entry.aim else None)


def accepted(view: NumberState, entry: Entry) -> Entry | str:
    if view.settings.dodges and entry.final:
        return _typed_test(view, entry)
    if entry.card is not None and (entry.final or entry.aim):
        return write_move(entry.final or (entry.aim or 0) - entry.card, entry.card)
    if view.hands and not entry.final and len(view.candidates) == 1:
        return finishing_move(view, entry.card)
    if view.hands and not entry.final:
        return aimed(view, entry)
    if entry.subtractor is None:
        return Entry(str(read_final(view, entry.final)), "")
    if not entry.subtractor:
        raise Unfinished("type the Subtractor, which may be 0, or pick the number to test")
    return write_move(entry.final, entry.subtractor)


def clicked(view: NumberState, entry: Entry, number: int) -> Entry | str:
    """Take a number as the Final Number, or as the one to test. A second click tries it."""
    if view.hands:
        if view.candidates == (number,):
            return finishing_move(view, entry.card)
        if entry.card is None:
            raise Unfinished("choose a card first, and then the number to test with it")
        return accepted(view, entry) if number == entry.aim else _aim_at(view, entry.card, number)
    if entry.subtractor and entry.pair and sum(entry.pair) == number:
        return accepted(view, entry)
    if entry.subtractor is None:
        return Entry(str(number), "")
    return Entry(entry.final, str(number - int(entry.final)))


def pointed(view: NumberState, entry: Entry, number: int | None) -> Entry:
    """Preview the try of the number under the mouse."""
    if entry.card is not None:
        return entry._replace(pointed=number if number in view.aims_of(entry.card) else None)
    return entry._replace(pointed=number) if entry.subtractor == "" and not view.hands else entry


# Only in Dealt


def with_card(entry: Entry, card: int) -> Entry:
    return Entry(entry.final if entry.card is None else "", card=card)


def stepped(view: NumberState, entry: Entry, by: int) -> Entry:
    """Choose the next or previous number, or before there is one, card."""
    if entry.card is not None and entry.aim:
        aims = view.aims_of(entry.card)
        return entry._replace(aim=aims[(aims.index(entry.aim) + by) % len(aims)])
    if entry.card is not None:
        return Entry(card=view.hand[(view.hand.index(entry.card) + by) % len(view.hand)])
    return entry if entry.game_over else Entry(card=view.hand[0 if by > 0 else -1])


def aimed(view: NumberState, entry: Entry) -> Entry:
    """Go from the cards to the numbers."""
    if entry.card is None:
        return stepped(view, entry, 1)
    aims = view.aims_of(entry.card)
    return entry if entry.aim else _aim_at(view, entry.card, aims[len(aims) // 2] if aims else 0)


def back_to_cards(view: NumberState, entry: Entry) -> Entry:
    return stepped(view, entry, 1) if entry.card is None else Entry(card=entry.card)


def _typed_test(view: NumberState, entry: Entry) -> Entry | str:
    if entry.has_card:
        return write_move(*read_test(view, entry.final, entry.subtractor or str(entry.card)))
    if entry.subtractor is None:
        return Entry(str(read_integer(entry.final, "number to test")), "")
    raise Unfinished(f"type or click the card to test {entry.final} with")


def _aim_at(view: NumberState, card: int, number: int) -> Entry:
    if number in view.aims_of(card):
        return Entry(card=card, aim=number)
    if number in view.candidates or not number:
        raise Unfinished(f"the card {card} cannot test {number or 'any possible number'}")
    raise Unfinished(f"{number} is ruled out")
