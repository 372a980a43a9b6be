"""The expression being typed, and the number line."""

from functools import lru_cache
from typing import NamedTuple

from rules.final_number import Guess, NumberState
from rules.final_number.game import GIVE_UP, LEVELS
from widgets.big import big
from widgets.final_number.wording import CLUE_INKS, expression, possible_label
from widgets.frame import Frame, FrameView
from widgets.lines import BLANK, Line, Span, centre, centre_block, line


class Entry(NamedTuple):
    """What has been typed. `subtractor` is None while the Final Number is being typed."""

    final: str = ""
    subtractor: str | None = None
    game_over: bool = False  # the last try ended the run, and that is still on show


NumberFrame = Frame[NumberState, Guess, Entry]


@lru_cache(maxsize=256)
def number_cell(number: int, width: int, *, possible: bool, aimed: bool = False) -> Line:
    if not possible:
        return line(("·".center(width), "bold loss" if aimed else "faint"))
    ink = "bold paper on prompt" if aimed else "bold info on tile"
    return line((f"{number:^{width - 1}}", ink), " ")


_TERMS = ("Random", "-"), ("Subtractor", "="), ("Final Number", "")


class NumberBoard(FrameView[NumberState, Guess, Entry]):
    def __init__(self) -> None:
        super().__init__(classes="board")

    def draw_frame(self, frame: NumberFrame, width: int, height: int) -> list[Line]:
        view, entry, double = frame.view, frame.extra, height >= 38 and width >= 90
        last = frame.events[-1] if frame.events else None
        if last and last.game_over and (entry is None or entry.game_over):
            parts = self._game_over(last, entry is not None, width, double)
        else:
            parts = [
                [centre(_levels(view), width)],
                self._sum(frame, width, double),
                [centre(_prompt(frame), width)],
                centre_block(_number_line(view, _aim(entry), width, height >= 30), width),
                [centre(line((possible_label(view), "bold info")), width)],
            ]
        spare = height - sum(map(len, parts))
        gap = [BLANK] * max(0, min(3, spare // (len(parts) + 1) or spare // (len(parts) - 1)))
        lines = [each for part in parts for each in (*gap, *part)][len(gap) :]
        return [BLANK] * ((height - len(lines)) // 2) + lines

    def _sum(self, frame: NumberFrame, width: int, double: bool) -> list[Line]:
        scale, plain = 1 + double, self.ascii_only
        room = min(18 + 12 * double, (width - 6 * scale) // 3)
        rows: list[Line] = [BLANK] * (3 * scale + 1)
        for (label, sign), (text, ink) in zip(_TERMS, _values(frame), strict=True):
            too_wide = (4 * len(text) - 1) * scale > room
            glyphs = [
                (row, f"bold {ink}") for row in big(text, plain=plain or too_wide, double=double)
            ]
            signs = [*big(sign, plain=plain, double=double), ""]
            for y, (glyph, glyph_ink) in enumerate([*glyphs, (label, "muted")]):
                mark = signs[y].center(3 * scale * bool(sign))
                rows[y] += ((glyph.center(room), glyph_ink), (mark, "muted"))
        return centre_block(rows, width)

    def _game_over(self, last: Guess, playing: bool, width: int, double: bool) -> list[list[Line]]:
        glyphs = big(str(last.number), plain=self.ascii_only, double=double)
        said = [
            line(("GAME OVER", "bold loss")),
            line(f"The Random Number at level {last.level} was {last.number}."),
            line(("Press Enter to try again from level 1.", "prompt")) if playing else BLANK,
        ]
        title, reveal, again = ([centre(each, width)] for each in said)
        return [title, centre_block([line((row, "loss")) for row in glyphs], width), reveal, again]


def _values(frame: NumberFrame) -> list[Span]:
    """The three terms: what is being typed, or in a replay, the last guess."""
    entry, last = frame.extra, frame.events[-1] if frame.events else None
    if entry and not frame.over:
        typing_final = entry.subtractor is None
        return [
            ("?", "gain" if frame.flash else "mystery"),
            (entry.subtractor or "_", "faint" if typing_final else "prompt"),
            (entry.final or "_", "prompt" if typing_final else "plain"),
        ]
    if last and last.clue != GIVE_UP:
        terms = last.number or "?", last.subtractor, last.final
        return [(str(term), CLUE_INKS[last.clue]) for term in terms]
    return [("?", "mystery"), ("_", "faint"), ("_", "faint")]


def _levels(view: NumberState) -> Line:
    dots = line(
        ("● " * len(view.cleared), "gain"),
        ("◉ " * (len(view.cleared) < LEVELS), "prompt"),
        ("○ " * (LEVELS - view.level), "faint"),
    )
    return line(
        (f"Level {view.level} of {LEVELS}   ", "bold"), *dots, (f"  MAX {view.maximum}", "bold")
    )


def _aim(entry: Entry | None) -> int | None:
    try:
        return int(entry.final) + int(entry.subtractor or "") if entry else None
    except ValueError:
        return None


def _prompt(frame: NumberFrame) -> Line:
    entry, aim = frame.extra, _aim(frame.extra)
    if entry is None or frame.over:
        return BLANK
    if entry.subtractor is None:
        return line(
            (f"Final Number, 1 to {frame.view.maximum}: ", "prompt"), (f"{entry.final}_", "bold")
        )
    asked = line(("Subtractor: ", "prompt"), (f"{entry.subtractor}_", "bold"))
    if aim is None:
        return asked
    return asked + line((f"   hits if {expression(aim, entry.subtractor, entry.final)}", "muted"))


def _number_line(view: NumberState, aim: int | None, width: int, tall: bool) -> list[Line]:
    across = view.maximum if 4 * view.maximum <= width else 10
    if view.maximum % 10 and across == 10:
        across = view.maximum // 2
    cell_width = max(3, min(7, width // across))
    lines: list[Line] = []
    for first in range(1, view.maximum + 1, across):
        numbers = range(first, min(first + across, view.maximum + 1))
        cells = [
            number_cell(n, cell_width, possible=n in view.candidates, aimed=n == aim)
            for n in numbers
        ]
        row = sum(cells, BLANK)
        if tall:
            caps = [(text, ink.split()[-1] if " on " in ink else "") for text, ink in row]
            top, bottom = (
                tuple(((half if ink else " ") * len(text), ink) for text, ink in caps)
                for half in "▄▀"
            )
            lines += [top, row, bottom]
        else:
            lines += [BLANK, row] if lines and view.maximum <= 2 * across else [row]
    return lines
