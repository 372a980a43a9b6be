"""Draws a level's hand of Subtractors as cards, for Dealt."""

from rules.final_number import NumberState
from widgets.lines import EMPTY_LINE, Line, line

CARD_WIDTH = 9


def draw_cards(view: NumberState, chosen: int | None, *, compact: bool) -> list[Line]:
    """Return the lines of a row of cards, each `CARD_WIDTH` wide. A spent card keeps its place.

    A full card says which numbers it can aim at. A compact one is a single line.
    """
    cards = [_card(view, card, card == chosen, compact) for card in view.hands[view.level - 1]]
    return [sum(parts, EMPTY_LINE) for parts in zip(*cards, strict=True)]


def reach_text(view: NumberState, card: int) -> str:
    """Return the possible numbers that a card can aim at, such as `4-10`, or "" for none."""
    aims = view.aims_of(card)
    return "-".join(map(str, sorted({*aims[:1], *aims[-1:]})))


def _card(view: NumberState, card: int, is_chosen: bool, compact: bool) -> list[Line]:
    reach = reach_text(view, card) if card in view.hand else ""
    edge = "$prompt" if is_chosen else "$muted" if reach else "$faint"
    face = "bold $paper on $prompt" if is_chosen else "bold $plain on $tile" if reach else "$faint"
    label = str(card) if card in view.hand else "spent"
    if compact:
        left, right = "▶◀" if is_chosen else "[]"
        return [line((f" {left}", edge), (label.center(5), face), (f"{right} ", edge))]
    top, side, bottom, rule = ("┏┓", "┃", "┗┛", "━") if is_chosen else ("╭╮", "│", "╰╯", "─")
    note = reach or ("none" if card in view.hand else "")
    return [
        line((f" {top[0]}{rule * 5}{top[1]} ", edge)),
        line((f" {side}", edge), (label.center(5), face), (f"{side} ", edge)),
        line((f" {bottom[0]}{note.center(5, rule)}{bottom[1]} ", edge)),
    ]
