"""Final Number's board: the pair being typed, and a number line that previews its clues."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from textual import events
from textual.geometry import Offset, Region
from textual.message import Message

from rules.final_number import Guess, NumberState
from rules.final_number.advice import zones
from rules.final_number.game import GIVE_UP, HIT, LEVELS
from widgets.big import big
from widgets.final_number.wording import CLUE_COLOURS, CLUE_MARKS, clue_text, possible_label
from widgets.frame import Board, Frame
from widgets.text import EMPTY_LINE, Line, Span, centre, centre_block, indent, line, wrap


class Entry(NamedTuple):
    """The frame's overlay: the pair typed so far. `subtractor` is None until `final` is entered."""

    final: str = ""
    subtractor: str | None = None
    game_over: bool = False  # the last try ended the run, and Game Over is still shown
    pointed: int | None = None  # the tile under the mouse
    furthest: int = 0  # the player's record level, where a win is too rare to be the aim

    @property
    def pair(self) -> tuple[int, int] | None:
        """The Final Number and Subtractor to preview, or None if the text is not a number.

        Until a Subtractor is typed, it is the one that tries the tile under the mouse, or else 0.
        """
        try:
            final = int(self.final)
            if self.subtractor:
                return final, int(self.subtractor)
        except ValueError:
            return None
        return final, 0 if self.pointed is None or self.subtractor is None else self.pointed - final


NumberFrame = Frame[NumberState, Guess, Entry]
_AGAIN = "Press Enter, or click, to try again from level 1."
_TERMS = ("1. Final Number", "="), ("Random", "-"), ("2. Subtractor", "")
_SHORT_TERMS = ("1. Final", "="), ("Random", "-"), ("2. Sub.", "")


@lru_cache(maxsize=256)
def number_tile(number: int, width: int, clue: str | None) -> Span:
    """Return the tile for a number, in the colour of the clue that the number would give.

    `clue` is None for a number that is ruled out, and empty while no pair is chosen.
    """
    label = f"{number:>2}".center(width)
    if clue is None:
        return " ·".center(width), "$faint"
    if not clue:
        return label, "bold $info on $tile"
    return label, f"bold $paper on {CLUE_COLOURS[clue]}"


class NumberBoard(Board[NumberState, Guess, Entry]):
    @dataclass
    class Clicked(Message):
        number: int | None  # None if the click was not on a tile

    @dataclass
    class Pointed(Message):
        number: int | None

    def __init__(self) -> None:
        super().__init__()
        self._tiles: dict[int, Region] = {}

    def offset_of(self, number: int) -> Offset:
        """Return the offset of a number's tile from this widget's top left corner."""
        return self._tiles[number].offset + self.gutter.top_left

    def on_click(self, event: events.Click) -> None:
        self.post_message(self.Clicked(self._number_at(event)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.post_message(self.Pointed(self._number_at(event)))

    def draw_frame(self, frame: NumberFrame, width: int, height: int) -> list[Line]:
        view, entry, double = frame.view, frame.overlay, height >= 38 and width >= 90
        last = frame.events[-1] if frame.events else None
        self._tiles = {}
        if last and last.game_over and (entry is None or entry.game_over):
            return _spaced(self._game_over(last, entry is not None, width, double), height)
        pair = entry.pair if entry and not frame.over else None
        clues = zones(view, *pair) if pair else dict.fromkeys(view.candidates, "")
        number_line = self._number_line(view, clues, width, height)
        said = _centred(_counts(view, clues, pair), width) + _centred(_prompt(frame), width)
        # Reserve lines for the counts and prompt to wrap, so the tiles never move under the mouse.
        kept = 2 if width >= 70 else 3 if width >= 47 else 4
        parts = [
            [centre(_levels(view), width)],
            self._equation(frame, width, double),
            number_line,
            [*said, *[EMPTY_LINE] * (kept - len(said))],
        ]
        lines = _spaced(parts, height)
        top = next(y for y, each in enumerate(lines) if each is number_line[0])
        self._tiles = {number: tile.translate((0, top)) for number, tile in self._tiles.items()}
        return lines

    def _number_at(self, event: events.MouseEvent) -> int | None:
        place = event.get_content_offset_capture(self)
        return next((number for number, tile in self._tiles.items() if tile.contains(*place)), None)

    def _number_line(
        self, view: NumberState, clues: dict[int, str], width: int, height: int
    ) -> list[Line]:
        """Draw the number tiles, and record their regions for the mouse.

        If there is room, each has its clue's symbol under it, so that colour is not the only sign.
        """
        across = view.maximum
        if 5 * across > width + 1:
            across = 10 if view.maximum % 10 == 0 else view.maximum // 2
        pitch = max(3, min(7, (width + 1) // across))
        if pitch in (4, 6):
            pitch -= 1  # an even tile, with a gap, centres two digits
        margin, rows = max(0, width + 1 - pitch * across) // 2, view.maximum // across
        tall, marked = height >= 16 + 4 * rows, height >= 8 + 2 * rows
        lines: list[Line] = []
        for first in range(1, view.maximum + 1, across):
            numbers = range(first, first + across)
            tiles = [number_tile(n, pitch - 1, clues.get(n)) for n in numbers]
            block = [tiles]
            if tall:
                block = [[_cap(tile, "▄") for tile in tiles], tiles, [_cap(t, "▀") for t in tiles]]
            for index, number in enumerate(numbers):
                self._tiles[number] = Region(margin + index * pitch, len(lines), pitch, len(block))
            if marked:
                block.append([_mark(clues.get(n), pitch - 1) for n in numbers])
            for spans in block:
                spaced = tuple(each for span in spans for each in (span, (" ", "")))
                lines.append(indent(spaced, margin))
        return lines

    def _equation(self, frame: NumberFrame, width: int, double: bool) -> list[Line]:
        """Draw `Final = Random - Subtractor` in large digits, with a caption under each term."""
        scale, plain = 2 if double else 1, self.ascii_only
        room = min(30 if double else 18, (width - 6 * scale) // 3)
        rows: list[Line] = [EMPTY_LINE] * (3 * scale + 1)
        terms = _TERMS if room >= len(_TERMS[0][0]) else _SHORT_TERMS
        for (label, sign), (text, colour) in zip(terms, _values(frame), strict=True):
            too_wide = (4 * len(text) - 1) * scale > room
            glyphs = big(text, plain=plain or too_wide, double=double)
            signs = [*big(sign, plain=plain, double=double), ""]
            caption = label, colour if colour == "$prompt" else "$muted"
            for y, (glyph, style) in enumerate([*((row, colour) for row in glyphs), caption]):
                mark = signs[y].center(3 * scale) if sign else ""
                rows[y] += ((glyph.center(room), style), (mark, "$muted"))
        return centre_block(rows, width)

    def _game_over(self, last: Guess, playing: bool, width: int, double: bool) -> list[list[Line]]:
        glyphs = big(str(last.number), plain=self.ascii_only, double=double)
        said = [
            line(("GAME OVER", "bold $loss")),
            line(f"The Random Number at level {last.level} was {last.number}."),
            line((_AGAIN if playing else "", "$prompt")),
        ]
        title, reveal, again = (_centred(each, width) for each in said)
        return [title, centre_block([line((row, "$loss")) for row in glyphs], width), reveal, again]


def _centred(spans: Line, width: int) -> list[Line]:
    return [centre(row, width) for row in wrap(spans, width)]


def _spaced(parts: list[list[Line]], height: int) -> list[Line]:
    """Stack blocks of lines with equal gaps between them, centred in `height`."""
    spare = height - sum(map(len, parts))
    gap = [EMPTY_LINE] * max(0, min(3, spare // (len(parts) + 1) or spare // (len(parts) - 1)))
    lines = [each for part in parts for each in (*gap, *part)][len(gap) :]
    return [EMPTY_LINE] * ((height - len(lines)) // 2) + lines


def _cap(tile: Span, half: str) -> Span:
    """Return the half blocks that extend a tile's background above or below it."""
    colour = tile[1].partition(" on ")[2]
    return (half if colour else " ") * len(tile[0]), colour


def _mark(clue: str | None, width: int) -> Span:
    return ((CLUE_MARKS[clue] * 2).center(width), CLUE_COLOURS[clue]) if clue else (" " * width, "")


def _values(frame: NumberFrame) -> list[Span]:
    """Return the equation's three terms: what is being typed, or else the last guess."""
    entry, last = frame.overlay, frame.events[-1] if frame.events else None
    if entry and not frame.over:
        secret = "?", "$gain" if frame.flash else "$mystery"
        if entry.subtractor is None:
            return [(entry.final or "_", "$prompt"), secret, ("0" if entry.pair else "_", "$faint")]
        offered = str(entry.pair[1]) if entry.pair and entry.pointed else "_"
        return [(entry.final, "$plain"), secret, (entry.subtractor or offered, "$prompt")]
    if last and last.clue != GIVE_UP:
        terms = last.final, last.number or "?", last.subtractor
        return [(str(term), CLUE_COLOURS[last.clue]) for term in terms]
    return [("_", "$faint"), ("?", "$mystery"), ("_", "$faint")]


def _levels(view: NumberState) -> Line:
    dots = line(
        ("● " * len(view.cleared), "$gain"),
        ("◉ " if len(view.cleared) < LEVELS else "", "$prompt"),
        ("○ " * (LEVELS - view.level), "$faint"),
    )
    level = f"Level {view.level} of {LEVELS}  "
    return line((level, "bold"), *dots, (f" MAX {view.maximum}", "bold"))


def _counts(view: NumberState, clues: dict[int, str], pair: tuple[int, int] | None) -> Line:
    """Return how many numbers would give each clue, or what is possible if there is no pair."""
    if not pair:
        return line((possible_label(view), "bold $info"))
    counts = [
        (f" {CLUE_MARKS[clue]} {clue_text(clue, pair[0])}: {count} ", f"bold {CLUE_COLOURS[clue]}")
        for clue, count in Counter(clues.values()).items()
    ]
    return line(*counts, ("" if HIT in clues.values() else " no hit", "$loss"))


def _prompt(frame: NumberFrame) -> Line:
    entry = frame.overlay
    if entry is None or frame.over:
        return EMPTY_LINE
    if entry.subtractor is None:
        return line((f"First the Final Number, 1 to {frame.view.maximum}", "$prompt"))
    if entry.subtractor and entry.pair:
        return line((f"Enter, or a click on it, tries {sum(entry.pair)}", "$prompt"))
    return line(("Now the Subtractor, or click the number to try", "$prompt"))
