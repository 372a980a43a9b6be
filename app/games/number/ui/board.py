"""Final Number's board: the pair being typed, and a number line that previews its clues."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Offset, Region
from textual.message import Message

from app.games.number.ui.entry import Entry, NumberFrame
from app.games.number.ui.layout import centred, spaced
from app.games.number.ui.number_line import FADING, POSSIBLE, RULED_OUT, draw_number_line
from app.games.number.ui.table import draw_table, table_of
from app.games.number.ui.wording import CLUE_COLOURS, level_line, outlook
from rules.final_number import Guess, NumberState
from rules.final_number.advice import zones
from rules.final_number.game import GIVE_UP
from widgets.big import big
from widgets.frame import Board
from widgets.lines import EMPTY_LINE, Line, Span, line
from widgets.motion import TICK_MS
from widgets.text import centre, centre_block

_MOTION_MS = 400
_LEVEL_AGAIN = "Level failed. Either {} to restart it, or {} to go back to move {}"
# Each for keys and for touch
_TEST = "Press Enter to test whether the number is {}", "Tap {} again to test it"
_AGAIN = "Press Enter, or click, to try again from level 1.", "Tap to try again from level 1."
_SECOND = "Now the Subtractor, or click the number to test", "Now tap the number to test"
_TERMS = ("1. Final Number", "="), ("Random", "-"), ("2. Subtractor", "")
_SHORT_TERMS = ("Final", "="), ("Random", "-"), ("Subtractor", "")


class NumberBoard(Board[NumberState, Guess, Entry]):
    @dataclass
    class Clicked(Message):
        number: int | None  # None if the click was not on a tile

    @dataclass
    class Pointed(Message):
        number: int | None

    @dataclass
    class CardClicked(Message):
        card: int

    def __init__(self) -> None:
        super().__init__()
        self._tiles: dict[int, Region] = {}
        self._cards: dict[int, Region] = {}

    def offset_of(self, number: int) -> Offset:
        """Return the offset of a number's tile from this widget's top left corner."""
        return self._tiles[number].offset + self.gutter.top_left

    def offset_of_card(self, card: int) -> Offset:
        return self._cards[card].offset + self.gutter.top_left

    def on_click(self, event: events.Click) -> None:
        card = self._at(event, self._cards)
        self.post_message(
            self.Clicked(self._at(event, self._tiles)) if card is None else self.CardClicked(card)
        )

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.post_message(self.Pointed(self._at(event, self._tiles)))

    def motion_ms(self, event: Guess) -> int:
        return 0 if event.game_over or event.clue == GIVE_UP else _MOTION_MS

    def redraw(self) -> None:
        # The message tells a try's result. It is painted first, and the large digits a tick later.
        if not (self.motions and self.motions[-1].elapsed == TICK_MS):
            super().redraw()

    def draw_frame(self, frame: NumberFrame, width: int, height: int) -> list[Line]:
        view, entry, double = frame.view, frame.overlay, height >= 32 and width >= 76
        last = frame.events[-1] if frame.events else None
        self._tiles, self._cards = {}, {}
        if last and last.game_over and last.number and (entry is None or entry.game_over):
            again = entry.worded(*_AGAIN) if entry else ""
            return spaced(self._game_over(last, again, width, double), height)
        if view.hands:
            return self._draw_dealt(frame, width, height)
        pair = entry.pair if entry and not frame.over else None
        is_half_entered = entry and not (entry.subtractor or entry.pointed)
        if pair and is_half_entered and sum(pair) not in view.candidates:
            pair = None  # no warning yet: the Subtractor will change the sum
        equation = self._equation(frame, width, double)
        said = centred(outlook(view, pair), width) + centred(_prompt(frame), width)
        # Reserve lines for the outlook and prompt to wrap, so the tiles never move under the mouse.
        kept = 2 if width >= 70 else 3 if width >= 44 else 4 if width >= 36 else 5
        room = height - 4 - len(equation) - kept
        shown = self.motions[-1].before if self.motions else view
        states = dict.fromkeys(range(1, shown.maximum + 1), RULED_OUT) | (
            self._fading()
            or (zones(view, *pair) if pair else dict.fromkeys(view.candidates, POSSIBLE))
        )
        number_line, tiles = draw_number_line(states, width, room, plain=self.ascii_only)
        parts = [
            [centre(level_line(view), width)],
            equation,
            number_line,
            [*said, *[EMPTY_LINE] * (kept - len(said))],
        ]
        lines = spaced(parts, height)
        top = next(y for y, each in enumerate(lines) if each is number_line[0])
        self._tiles = {number: tile.translate((0, top)) for number, tile in tiles.items()}
        self._place_cursor(view, pair, None)
        return lines

    def _draw_dealt(self, frame: NumberFrame, width: int, height: int) -> list[Line]:
        entry = frame.overlay or Entry()
        frame = entry.failure or frame
        table = table_of(frame)
        if entry.failure:
            ways = ("tap here", "tap Undo") if entry.is_touch else ("press Enter", "use Undo")
            table.said.append(line((_LEVEL_AGAIN.format(*ways, len(frame.events) + 1), "$prompt")))
        elif self.motions:
            before = self.motions[-1].before
            view = table.view if table.view.level == before.level else before
            table = table._replace(view=view, states=self._fading())
        lines, self._tiles, self._cards = draw_table(
            table, frame, width, height, plain=self.ascii_only
        )
        self._place_cursor(table.view, entry.pair_with_card(table.view), entry.card)
        return lines

    def _place_cursor(
        self, view: NumberState, pair: tuple[int, int] | None, card: int | None
    ) -> None:
        tested = self._tiles.get(sum(pair)) if pair else None
        held = None if card is None else self._cards.get(card)
        selected = tested or held or self._tiles[view.candidates[0]]
        self.cursor_offset = Offset(*map(int, selected.center)) + self.gutter.top_left

    def _at(self, event: events.MouseEvent, regions: dict[int, Region]) -> int | None:
        place = event.get_content_offset_capture(self)
        return next((key for key, region in regions.items() if region.contains(*place)), None)

    def _fading(self) -> dict[int, str]:
        """Return what the tiles show just after a try: the numbers that it ruled out fade."""
        if not self.motions:
            return {}
        motion = self.motions[-1]
        guess, faded = motion.event, FADING[len(FADING) * motion.elapsed // _MOTION_MS]
        groups = zones(motion.before, guess.final, guess.subtractor).items()
        return {it: clue if clue == guess.clue else faded for it, clue in groups}

    def _equation(self, frame: NumberFrame, width: int, double: bool) -> list[Line]:
        """Draw `Final = Random - Subtractor` in large digits, with a caption under each term."""
        scale, plain = 2 if double else 1, self.ascii_only
        room = min(30 if double else 18, (width - 6 * scale) // 3)
        rows: list[Line] = [EMPTY_LINE] * (3 * scale + 1)
        if room < len(_SHORT_TERMS[-1][0]):  # too narrow for the captions, so it is one line
            final, secret, subtractor = _values(frame, bool(self.motions))
            return [centre(line(final, " = ", secret, " - ", subtractor), width)]
        terms = _TERMS if room >= len(_TERMS[0][0]) else _SHORT_TERMS
        for (label, sign), (text, colour) in zip(
            terms, _values(frame, bool(self.motions)), strict=True
        ):
            too_wide = (4 * len(text) - 1) * scale > room
            glyphs = big(text, plain=plain or too_wide, double=double)
            signs = [*big(sign, plain=plain, double=double), ""]
            caption = label, colour if colour == "$prompt" else "$muted"
            for y, (glyph, style) in enumerate([*((row, colour) for row in glyphs), caption]):
                mark = signs[y].center(3 * scale) if sign else ""
                rows[y] += ((glyph.center(room), style), (mark, "$muted"))
        return centre_block(rows, width)

    def _game_over(self, last: Guess, again: str, width: int, double: bool) -> list[list[Line]]:
        glyphs = big(str(last.number), plain=self.ascii_only, double=double)
        said = [
            line(("GAME OVER", "bold $loss")),
            line(f"The Random Number at level {last.level} was {last.number}."),
            line((again, "$prompt")),
        ]
        title, reveal, prompt = (centred(each, width) for each in said)
        return [
            title,
            centre_block([line((row, "$loss")) for row in glyphs], width),
            reveal,
            prompt,
        ]


def _values(frame: NumberFrame, is_in_motion: bool) -> list[Span]:
    """Return the equation's three terms: what is being typed, or the try that is shown."""
    entry, last = frame.overlay, frame.events[-1] if frame.events else None
    if entry and not frame.over and not is_in_motion:
        secret = "?", "$mystery"
        if entry.subtractor is None:
            offered = "0" if entry.pair else "_"
            return [(entry.final or "_", "$prompt"), secret, (offered, "$faint")]
        offered = str(entry.pair[1]) if entry.pair and entry.pointed else "_"
        return [(entry.final, "$plain"), secret, (entry.subtractor or offered, "$prompt")]
    if last and last.clue != GIVE_UP:
        terms = last.final, last.number or "?", last.subtractor
        return [(str(term), CLUE_COLOURS[last.clue]) for term in terms]
    return [("_", "$faint"), ("?", "$mystery"), ("_", "$faint")]


def _prompt(frame: NumberFrame) -> Line:
    entry = frame.overlay
    if entry is None or frame.over:
        return EMPTY_LINE
    if entry.subtractor is None:
        return line((f"First the Final Number, 1 to {frame.view.maximum}", "$prompt"))
    if entry.subtractor and entry.pair:
        return line((entry.worded(*_TEST).format(sum(entry.pair)), "$prompt"))
    return line((entry.worded(*_SECOND), "$prompt"))
