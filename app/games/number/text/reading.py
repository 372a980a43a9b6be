"""Reads a try that is given as the number to test and a Subtractor."""

from app.games.number.text import possible
from rules.final_number import NumberState
from rules.final_number.game import read_integer
from rules.final_number.wording import span
from rules.game import TercetError
from rules.words import listed


def read_test(view: NumberState, number: str, card: str) -> tuple[int, int]:
    """Return the pair that tests a number with a Subtractor. Raises `TercetError`."""
    tested, subtractor = read_integer(number, "number to test"), read_integer(card, "Subtractor")
    if view.hands and subtractor not in view.hand:
        cards = listed(map(str, view.hand))
        raise TercetError(f"{subtractor} is not one of your cards, which are {cards}")
    if tested not in view.candidates:
        raise TercetError(f"the number cannot be {tested}: it is {possible(view)}")
    if tested not in (aims := view.aims_of(subtractor)):
        reach = f"only {span(aims)}" if aims else "no possible number"
        raise TercetError(f"with {subtractor} you can test {reach}")
    return tested - subtractor, subtractor
