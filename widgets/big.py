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
    "C": ("▄▀▀▀", "█   ", " ▀▀▀"),
}


_HALVES = [
    str.maketrans({"█": "██", " ": "  ", lit: "██", dark: "  "})
    for lit, dark in (("▀", "▄"), ("▄", "▀"))
]


def big(text: str, *, plain: bool = False, double: bool = False) -> list[str]:
    """Three lines, or six. `plain` is for ASCII mode, where half blocks have no fair stand-in."""
    if plain or not set(text) <= _GLYPHS.keys():
        blank = [" " * len(text)]
        return blank * 2 + [text] + blank * 3 if double else [*blank, text, *blank]
    rows = [" ".join(_GLYPHS[character][row] for character in text) for row in range(3)]
    return [row.translate(half) for row in rows for half in _HALVES] if double else rows
