"""The name of the suite, in large letters."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from widgets.big import big
from widgets.lines import EMPTY_LINE, line
from widgets.text import content

_COLOURS = ("$p1", "$p1", "$prompt", "$prompt", "$mystery", "$mystery")


class Logo(Widget):
    DEFAULT_CSS = "Logo { height: 4; padding-top: 1; text-align: center; text-wrap: nowrap; }"

    ascii_only = reactive(False)

    def render(self) -> Content:
        rows = [EMPTY_LINE] * 3
        for letter, colour in zip("TERCET", _COLOURS, strict=True):
            gap = "" if len(rows[0]) == len(_COLOURS) - 1 else " "
            for y, glyphs in enumerate(big(letter, plain=self.ascii_only)):
                rows[y] += line((glyphs + gap, f"bold {colour}"))
        return content(*rows)
