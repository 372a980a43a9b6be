"""Draws a level's hand of Subtractors as cards, for Dealt."""

from collections.abc import Collection

from textual.geometry import Region

from rules.final_number import NumberState
from rules.final_number.wording import span
from widgets.big import big
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import indent, width_of

HEIGHTS = 5, 3, 1
"""A card has large digits, or a frame with the numbers that it can test, or only brackets."""
_FACE_WIDTH = 5  # room for a reach such as 10-18
# From the widest: the minus sign, the least width, and the margin around the digits.
_LARGE_FACES = ("▀▀ ", 9, 2), ("▀▀ ", 7, 2), ("▀▀ ", 5, 0), ("▀ ", 5, 0)


def draw_cards(
    view: NumberState,
    chosen: int | None,
    marked: Collection[int],
    width: int,
    height: int,
    *,
    plain: bool,
) -> tuple[list[Line], dict[int, Region]]:
    """Return a centred row of cards, and each one's region. A spent card keeps its place."""
    dealt = view.hands[view.level - 1]
    faces = _faces(dealt, width, height, plain)
    cards = [_card(view, it, faces[it], it == chosen, it in marked, height) for it in dealt]
    widths = [width_of(it[0]) for it in cards]
    gap = max(0, min(2, (width - sum(widths)) // len(cards)))
    left = (width - sum(widths) - gap * (len(cards) - 1)) // 2
    rows, regions = [indent(EMPTY_LINE, left)] * height, {}
    for card, lines, size in zip(dealt, cards, widths, strict=True):
        rows = [row + part + line(" " * gap) for row, part in zip(rows, lines, strict=True)]
        regions[card] = Region(left, 0, size, height)
        left += size + gap
    return rows, regions


def _faces(dealt: tuple[int, ...], width: int, height: int, plain: bool) -> dict[int, list[str]]:
    """Return the lines inside each card, with large digits if all of the cards then fit."""
    if height < HEIGHTS[0]:
        return {card: [str(card).center(_FACE_WIDTH)] for card in dealt}
    for minus, least, margin in () if plain else _LARGE_FACES:
        large = {card: _large(card, minus) for card in dealt}
        sizes = {card: max(least, len(rows[0]) + margin) for card, rows in large.items()}
        if sum(sizes.values()) + 2 * len(dealt) <= width:
            return {card: [row.center(sizes[card]) for row in large[card]] for card in dealt}
    return {card: [row.center(_FACE_WIDTH) for row in big(str(card), plain=True)] for card in dealt}


def _large(card: int, minus: str) -> list[str]:
    sign = minus * (card < 0)
    signs = " " * len(sign), sign, " " * len(sign)
    return [left + row for left, row in zip(signs, big(str(abs(card))), strict=True)]


def _card(
    view: NumberState, card: int, face: list[str], is_chosen: bool, is_marked: bool, height: int
) -> list[Line]:
    reach = span(view.aims_of(card), "-") if card in view.hand else ""
    edge = "$prompt" if is_chosen or is_marked else "$muted" if reach else "$faint"
    ink = "bold $prompt on $tile" if is_chosen else "bold $plain on $tile" if reach else "$faint"
    if height == 1:
        left, right = "▶◀" if is_chosen else "▼▼" if is_marked else "[]"
        return [line((left, edge), (face[0] if card in view.hand else "spent", ink), (right, edge))]
    top, side, bottom, rule = ("┏┓", "┃", "┗┛", "━") if is_chosen else ("╭╮", "│", "╰╯", "─")
    note, size = reach or ("none" if card in view.hand else "spent"), len(face[0])
    note = f" {note} " if len(note) + 2 <= size else note  # or the frame would look like a minus
    before, _, after = note.center(size, rule).partition(note)
    return [
        line((f"{top[0]}{('▼▼▼' * is_marked).center(size, rule)}{top[1]}", edge)),
        *(line((side, edge), (row, ink), (side, edge)) for row in face),
        line(
            (bottom[0] + before, edge),
            (note, "bold $info" if reach else "$muted"),
            (after + bottom[1], edge),
        ),
    ]
