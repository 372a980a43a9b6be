"""Large lettering, three lines high."""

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
    "?": ("▀▀█", " ▀▀", " ▀ "),
    "-": ("   ", "▀▀▀", "   "),
    "+": (" ▄ ", "▀█▀", "   "),
    "=": ("▄▄▄", "▄▄▄", "   "),
    "_": ("   ", "   ", "▀▀▀"),
    "T": ("▀▀█▀▀", "  █  ", "  ▀  "),
    "E": ("█▀▀▀", "█▀▀ ", "▀▀▀▀"),
    "R": ("█▀▀▄", "█▀▀▄", "▀  ▀"),
    "C": ("▄▀▀▀", "█   ", " ▀▀▀"),
}


def big(text: str, *, plain: bool = False) -> list[str]:
    """Three lines. `plain` is for ASCII mode, where half blocks have no fair stand-in."""
    if plain or not set(text) <= _GLYPHS.keys():
        return [" " * len(text), text, " " * len(text)]
    return [" ".join(_GLYPHS[character][row] for character in text) for row in range(3)]
