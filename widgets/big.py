"""Large lettering."""

_GLYPHS = {
    "0": ("█▀█", "█ █", "▀▀▀"),
    "1": ("▀█ ", " █ ", "▀▀▀"),
    "2": ("▀▀█", "█▀▀", "▀▀▀"),
    "3": ("▀▀█", " ▀█", "▀▀▀"),
    "4": ("█ █", "▀▀█", "  ▀"),
    "5": ("█▀▀", "▀▀█", "▀▀▀"),
    "6": ("█▀▀", "█▀█", "▀▀▀"),
    "7": ("▀▀█", "  █", "  ▀"),
    "8": ("█▀█", "█▀█", "▀▀▀"),
    "9": ("█▀█", "▀▀█", "▀▀▀"),
    "?": ("▄▀▀▀▄", "  ▄▀ ", "  ▄  "),
    "-": ("   ", "▀▀▀", "   "),
    "+": (" ▄ ", "▀█▀", "   "),
    "=": ("▄▄▄", "▄▄▄", "   "),
    "_": ("   ", "   ", "▀▀▀"),
    "T": ("▀█▀", " █ ", " ▀ "),
    "E": ("█▀▀▀", "█▀▀ ", "▀▀▀▀"),
    "R": ("█▀▀▄", "█▀▀▄", "▀  ▀"),
    "A": ("▄▀▀▄", "█▀▀█", "▀  ▀"),
    "D": ("█▀▀▄", "█  █", "▀▀▀ "),
    "H": ("█  █", "█▀▀█", "▀  ▀"),
    "I": ("▀█▀", " █ ", "▀▀▀"),
    "L": ("█  ", "█  ", "▀▀▀"),
    "N": ("█▄ █", "█ ▀█", "▀  ▀"),
    "O": ("▄▀▀▄", "█  █", " ▀▀ "),
    "P": ("█▀▀▄", "█▀▀ ", "▀   "),
    "S": ("▄▀▀▀", " ▀▀▄", "▀▀▀ "),
    "U": ("█  █", "█  █", " ▀▀ "),
    "V": ("█   █", "▀▄ ▄▀", "  ▀  "),
    "W": ("█   █", "█ █ █", " ▀ ▀ "),
    "Y": ("▀▄ ▄▀", "  █  ", "  ▀  "),
    "!": ("█", "▀", "▀"),
    " ": (" ", " ", " "),
    "C": ("▄▀▀▀", "█   ", " ▀▀▀"),
}


_HALVES = [
    str.maketrans({"█": "██", " ": "  ", lit: "██", dark: "  "})
    for lit, dark in (("▀", "▄"), ("▄", "▀"))
]


def big(text: str, *, plain: bool = False, double: bool = False) -> list[str]:
    """Return text in large letters, as three lines, or six if `double`.

    The text stays at normal size, on the middle line, if a character has no large form or if
    `plain` is set. Set it in ASCII mode, which has no good substitute for half blocks.
    """
    if plain or not set(text) <= _GLYPHS.keys():
        blank = [" " * len(text)]
        return blank * 2 + [text] + blank * 3 if double else [*blank, text, *blank]
    rows = [" ".join(_GLYPHS[character][row] for character in text) for row in range(3)]
    return [row.translate(half) for row in rows for half in _HALVES] if double else rows
