"""ASCII-only mode: a line filter applied to everything drawn, borders included."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    "-": "─╌╴╶−–‐―☆",
    "=": "━╸╺═",
    "|": "│╎╵╷┤├▏▕▊▎",
    "!": "┃║",
    "+": "╭╮╰╯┌┐└┘┼┬┴↔↕",
    "#": "█▓■┏┓┗┛┣╚╠",
    " ": "▗▖▝▘▄▀▁▔▂▃▅▆▇▉▋▍",
    "(": "▐▟▜",
    ")": "▌▙▛",
    ".": "·…░▒○",
    "*": "●★•♥",
    "@": "◆◉",
    "<": "←‹◀",
    ">": "→›▶",
    "[": "«",
    "]": "»",
    "^": "↑▲",
    "v": "↓▼✓",
    "~": "↺≈",
    "x": "×",
    "/": "÷",
}
_TABLE = {ord(glyph): plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}


class AsciiFilter(LineFilter):
    """Replaces the app's own glyphs with ASCII. Letters of any script are left alone."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(_TABLE), style) for text, style, _ in segments]
