"""Final Number on screen: the expression and number line, the run so far, and the guesses."""

from functools import lru_cache
from typing import NamedTuple

from rules.final_number import Guess, NumberState
from rules.final_number.game import ABOVE, BELOW, GIVE_UP, HIT, LEVELS, MISS, OVER, UNDER
from widgets.big import big
from widgets.frame import Frame, FrameView, History
from widgets.lines import BLANK, Line, centre, centre_block, line, spread, width_of


class Entry(NamedTuple):
    """What has been typed. `subtractor` is None while the Final Number is being typed."""

    final: str = ""
    subtractor: str | None = None
    game_over: bool = False  # the last try ended the run, and that is still on show


NumberFrame = Frame[NumberState, Guess, Entry]

CLUE_INKS = {HIT: "gain", MISS: "loss", BELOW: "p1", UNDER: "info", OVER: "prompt", ABOVE: "p2"}


def clue_text(clue: str, final: int) -> str:
    texts = {BELOW: "below 1", UNDER: f"under {final}", OVER: f"over {final}", ABOVE: "above MAX"}
    return texts.get(clue, clue)


def expression(number: object, subtractor: object, final: object) -> str:
    taken = f"({subtractor})" if str(subtractor).startswith("-") else subtractor
    return f"{number} - {taken} = {final}"


def possible_label(view: NumberState) -> str:
    low, high = view.candidates[0], view.candidates[-1]
    if not view.settings.clues:
        return f"Possible: {len(view.candidates)} left"
    return f"Possible: {low}" if low == high else f"Possible: {low}-{high}"


@lru_cache(maxsize=256)
def number_cell(number: int, width: int, *, possible: bool, aimed: bool = False) -> Line:
    if not possible:
        return line(("·".center(width), "bold loss" if aimed else "faint"))
    ink = "bold paper on prompt" if aimed else "bold info on tile"
    return line((f"{number:^{width - 1}}", ink), " ")


class NumberBoard(FrameView[NumberState, Guess, Entry]):
    def __init__(self) -> None:
        super().__init__(classes="board")

    def draw_frame(self, frame: NumberFrame, width: int, height: int) -> list[Line]:
        view, entry = frame.view, frame.extra
        last = frame.events[-1] if frame.events else None
        if last and last.game_over and (entry is None or entry.game_over):
            parts = self._game_over(last, entry is not None, width)
        else:
            parts = [
                [centre(_levels(view), width)],
                self._sum(frame, width),
                [centre(_prompt(frame), width)],
                centre_block(_number_line(view, _aim(entry), width, height >= 30), width),
                [centre(line((possible_label(view), "bold info")), width)],
            ]
        spare = height - sum(map(len, parts))
        gap = [BLANK] * max(0, min(3, spare // (len(parts) + 1) or spare // (len(parts) - 1)))
        lines = [each for part in parts for each in (*gap, *part)][len(gap) :]
        return [BLANK] * ((height - len(lines)) // 2) + lines

    def _sum(self, frame: NumberFrame, width: int) -> list[Line]:
        entry, last = frame.extra, frame.events[-1] if frame.events else None
        if entry and not frame.over:
            typing_final = entry.subtractor is None
            terms = [
                ("Random", "?", "gain" if frame.flash and last and last.clue == HIT else "mystery"),
                ("Subtractor", entry.subtractor or "_", "faint" if typing_final else "prompt"),
                ("Final Number", entry.final or "_", "prompt" if typing_final else "plain"),
            ]
        elif last and last.clue != GIVE_UP:
            ink = CLUE_INKS[last.clue]
            terms = [
                ("Random", str(last.number or "?"), ink),
                ("Subtractor", str(last.subtractor), ink),
                ("Final Number", str(last.final), ink),
            ]
        else:
            terms = [
                ("Random", "?", "mystery"),
                ("Subtractor", "_", "faint"),
                ("Final Number", "_", "faint"),
            ]
        room = min(18, (width - 6) // 3)
        rows: list[Line] = [BLANK] * 4
        for (label, text, ink), sign in zip(terms, ("-", "=", ""), strict=True):
            glyphs = big(text, plain=self.ascii_only or 4 * len(text) - 1 > room)
            signs = big(sign, plain=self.ascii_only)
            for y, (glyph, mark) in enumerate(zip([*glyphs, label], [*signs, ""], strict=True)):
                term = glyph.center(room), f"bold {ink}" if y < 3 else "muted"
                rows[y] += line(term, (mark.center(3 * bool(sign)), "muted"))
        return centre_block(rows, width)

    def _game_over(self, last: Guess, playing: bool, width: int) -> list[list[Line]]:
        number = [line((row, "loss")) for row in big(str(last.number), plain=self.ascii_only)]
        said = [
            line(("GAME OVER", "bold loss")),
            line(f"The Random Number at level {last.level} was {last.number}."),
            line(("Press Enter to try again from level 1.", "prompt")) if playing else BLANK,
        ]
        title, reveal, again = ([centre(each, width)] for each in said)
        return [title, centre_block(number, width), reveal, again]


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


class NumberStatus(FrameView[NumberState, Guess, Entry]):
    BORDER_TITLE = "Run"

    def draw_frame(self, frame: NumberFrame, width: int, height: int) -> list[Line]:
        view, settings = frame.view, frame.view.settings
        left = 0 if frame.extra and frame.extra.game_over else view.tries_left
        tries = line(
            ("● " * left, "gain"), ("○ " * (settings.tries - left), "faint"), (str(left), "bold")
        )
        facts = {
            "Tries": tries,
            "Failures": line((str(frame.failures), "bold loss" if frame.failures else "bold")),
            "Game Overs": line((str(view.game_overs), "bold")),
            "Mode": line((settings.mode.title(), "info")),
            "Difficulty": line((settings.difficulty.replace("-", " ").title(), "info")),
            "Clues": line(("On" if settings.clues else "Classic", "info")),
        }
        return [spread(line((name, "muted")), value, width) for name, value in facts.items()]


class NumberHistory(History[NumberState, Guess, Entry]):
    BORDER_TITLE = "Guesses"

    def draw_event(self, guess: Guess, number: int, width: int) -> Line:
        if guess.clue == GIVE_UP:
            return line(("Gave up", "loss"))
        clue = f"was {guess.number}" if guess.game_over else clue_text(guess.clue, guess.final)
        told = line((clue, f"bold {'loss' if guess.game_over else CLUE_INKS[guess.clue]}"))
        found = guess.number if guess.clue == HIT else "?"
        tried = line(
            (f"L{guess.level} ", "faint"), expression(found, guess.subtractor, guess.final)
        )
        if width_of(tried + told) >= width:
            tried = line(tried[0], tried[1][0].replace(" ", ""))
        return spread(tried, told, width)
