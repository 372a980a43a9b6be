"""Final Number's board: the pair being typed, and a number line that previews its clues."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Offset, Region
from textual.message import Message

from app.games.number.ui.cards import CARD_WIDTH, draw_cards, reach_text
from app.games.number.ui.entry import Entry
from app.games.number.ui.number_line import (
    FADING,
    OUT_OF_REACH,
    POSSIBLE,
    RULED_OUT,
    draw_number_line,
)
from app.games.number.ui.wording import CLUE_COLOURS, CLUE_MARKS, possible_label
from rules.final_number import Guess, NumberState
from rules.final_number.advice import zones
from rules.final_number.game import GIVE_UP, LEVELS
from rules.final_number.wording import parts_left
from widgets.big import big
from widgets.frame import Board, Frame
from widgets.lines import EMPTY_LINE, Line, Span, line
from widgets.motion import TICK_MS
from widgets.text import centre, centre_block, wrap

NumberFrame = Frame[NumberState, Guess, Entry]
_MOTION_MS = 400
_TEST = "Press Enter to test whether the number is {}"
_AGAIN = "Press Enter, or click, to try again from level 1."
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
        if last and last.game_over and (entry is None or entry.game_over):
            return _spaced(self._game_over(last, entry is not None, width, double), height)
        pair = entry.pair if entry and not frame.over else None
        card = entry.card if entry and not frame.over else None
        if pair and view.hands and pair[1] not in view.hand:
            pair = None
        is_half_entered = entry and not (entry.subtractor or entry.pointed or view.hands)
        if pair and is_half_entered and sum(pair) not in view.candidates:
            pair = None  # no warning yet: the Subtractor will change the sum
        chosen = pair[1] if pair else card
        cards = draw_cards(view, chosen, compact=height < 16) if view.hands else []
        has_room = height >= 12 + len(cards) or not cards
        equation = self._equation(frame, width, double) if has_room else []
        said = _centred(_outlook(view, pair, card), width) + _centred(_prompt(frame), width)
        # Reserve lines for the outlook and prompt to wrap, so the tiles never move under the mouse.
        kept = 2 if width >= 70 else 3 if width >= 44 else 4 if width >= 36 else 5
        room = height - 4 - len(equation) - len(cards) - kept
        states = self._states(view, pair, card)
        number_line, tiles = draw_number_line(states, width, room, plain=self.ascii_only)
        parts = [
            [centre(_levels(view), width)],
            equation,
            number_line + (centre_block(cards, width) if cards else []),
            [*said, *[EMPTY_LINE] * (kept - len(said))],
        ]
        lines = _spaced([part for part in parts if part], height)
        top = next(y for y, each in enumerate(lines) if each is number_line[0])
        self._tiles = {number: tile.translate((0, top)) for number, tile in tiles.items()}
        dealt = view.hands[view.level - 1] if cards else ()
        for at, each in enumerate(dealt):
            left = (width - CARD_WIDTH * len(dealt)) // 2 + CARD_WIDTH * at
            self._cards[each] = Region(left, top + len(number_line), CARD_WIDTH, len(cards))
        tested = self._tiles.get(sum(pair)) if pair else None
        held = None if card is None else self._cards.get(card)
        selected = tested or held or self._tiles[view.candidates[0]]
        self.cursor_offset = Offset(*map(int, selected.center)) + self.gutter.top_left
        return lines

    def _at(self, event: events.MouseEvent, regions: dict[int, Region]) -> int | None:
        place = event.get_content_offset_capture(self)
        return next((key for key, region in regions.items() if region.contains(*place)), None)

    def _states(
        self, view: NumberState, pair: tuple[int, int] | None, card: int | None
    ) -> dict[int, str]:
        """Return what each number's tile shows. After a try, the numbers that it ruled out fade."""
        shown = self.motions[-1].before if self.motions else view
        states = dict.fromkeys(range(1, shown.maximum + 1), RULED_OUT)
        if self.motions:
            guess, elapsed = self.motions[-1].event, self.motions[-1].elapsed
            faded = FADING[len(FADING) * elapsed // _MOTION_MS]
            groups = zones(shown, guess.final, guess.subtractor).items()
            # Only the group that holds the number keeps its colour.
            return states | {it: clue if clue == guess.clue else faded for it, clue in groups}
        if pair:
            return states | zones(view, *pair)
        in_reach = view.candidates if card is None else view.aims_of(card)
        return states | {it: POSSIBLE if it in in_reach else OUT_OF_REACH for it in view.candidates}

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


def _values(frame: NumberFrame, is_in_motion: bool) -> list[Span]:
    """Return the equation's three terms: what is being typed, or the try that is shown."""
    entry, last = frame.overlay, frame.events[-1] if frame.events else None
    if entry and not frame.over and not is_in_motion:
        secret = "?", "$mystery"
        if entry.card is not None:
            final = entry.final or (str(entry.pair[0]) if entry.pair else "_")
            return [(final, "$prompt"), secret, (str(entry.card), "$plain")]
        if entry.subtractor is None:
            offered = "0" if entry.pair and not frame.view.hands else "_"
            return [(entry.final or "_", "$prompt"), secret, (offered, "$faint")]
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


def _outlook(view: NumberState, pair: tuple[int, int] | None, card: int | None) -> Line:
    """Return the numbers that each clue would leave, or what is possible if there is no pair."""
    if card is not None and not pair:
        reach = reach_text(view, card) or "no possible number"
        return line((f"The card {card} can test {reach}", "bold $info"))
    if not pair:
        return line((possible_label(view), "bold $info"))
    if sum(pair) not in view.candidates:
        return line((f"That would test {sum(pair)}, which is ruled out", "$loss"))
    if not view.settings.clues or len(view.candidates) == 1:
        return line((possible_label(view), "bold $info"))
    said = [("A miss leaves", "$muted")]
    for clue, numbers in parts_left(view, *pair).items():
        said += [(" or", "$muted")] if len(said) > 1 else []
        said.append((f" {CLUE_MARKS[clue]}{numbers}", f"bold {CLUE_COLOURS[clue]}"))
    return line(*said)


def _prompt(frame: NumberFrame) -> Line:
    entry = frame.overlay
    if entry is None or frame.over:
        return EMPTY_LINE
    if entry.card is not None:
        if entry.pair and (entry.aim or entry.final):
            return line((_TEST.format(sum(entry.pair)), "$prompt"))
        return line(("Click a number, or press Enter and use ← →", "$prompt"))
    if frame.view.hands and not entry.final:
        return line(("Choose a card, with ← → or a click", "$prompt"))
    if frame.view.hands and entry.subtractor == "":
        return line(("Now a Subtractor from your hand", "$prompt"))
    if entry.subtractor is None:
        return line((f"First the Final Number, 1 to {frame.view.maximum}", "$prompt"))
    if entry.subtractor and entry.pair:
        return line((_TEST.format(sum(entry.pair)), "$prompt"))
    return line(("Now the Subtractor, or click the number to test", "$prompt"))
