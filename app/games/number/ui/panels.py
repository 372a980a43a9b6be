"""Final Number's status panel, and the rows of its move list."""

from app.games.number.text.report import setbacks_name
from app.games.number.ui.entry import Entry, NumberFrame
from app.games.number.ui.wording import CLUE_COLOURS, clue_text, group_label
from rules.final_number import Guess, NumberState
from rules.final_number.game import GIVE_UP, HIT
from rules.final_number.wording import title_of
from widgets.frame import Panel
from widgets.lines import Line, line
from widgets.text import beside, spread


class NumberStatus(Panel[NumberState, Guess, Entry]):
    BORDER_TITLE = "This game"

    def draw_frame(self, frame: NumberFrame, width: int, height: int) -> list[Line]:
        view, settings = frame.view, frame.view.settings
        left = 0 if frame.overlay and frame.overlay.game_over else view.tries_left
        used = settings.tries_at(view.level) - left
        variant = "" if settings.clues else ", Classic"
        failures = sum(guess.failed for guess in frame.events)  # as Game Overs are counted
        undone = frame.failures - failures
        facts = {
            "Tries": line(("● " * left, "$gain"), ("○ " * used, "$faint"), (str(left), "bold")),
            "Failures": line(
                (str(failures), "bold $loss" if failures else "bold"),
                (f" +{undone} undone" if undone else "", "$muted"),
            ),
            setbacks_name(view): line((str(view.game_overs), "bold")),
            "Mode": line((title_of(settings.mode) + variant, "$info")),
            "Difficulty": line((title_of(settings.difficulty), "$info")),
        }
        if view.hands:
            del facts["Mode"], facts["Difficulty"], facts["Failures"]  # perfect play has misses too
        if settings.levels == 1:
            del facts[setbacks_name(view)]
        if frame.overlay and frame.overlay.furthest:
            facts["Furthest"] = line((f"level {frame.overlay.furthest}", "bold $prompt"))
        across = 2 if width >= 44 else 1  # two columns, under the board on a phone
        share = width // across - 2 * (across - 1)
        rows = [spread(line((name, "$muted")), value, share) for name, value in facts.items()]
        half = (len(rows) + 1) // 2
        return rows if across == 1 else beside([rows[:half], rows[half:]], width // 2)


def guess_line(guess: Guess, number: int, width: int) -> Line:
    """Return the move list's row for one guess: its level, its pair and its clue."""
    if guess.clue == GIVE_UP:
        return line(("Gave up", "$loss"))
    if guess.left:
        tried = line((f"{number:>3} ", "$faint"), f"[{guess.subtractor}] {guess.tested}")
        told = line(
            ("hit", "bold $gain") if guess.clue == HIT else group_label(guess.clue, guess.left)
        )
        return spread(tried, line(("failed", "bold $loss")) if guess.game_over else told, width)
    told = line(
        (clue_text(guess.clue, guess.final + guess.subtractor), f"bold {CLUE_COLOURS[guess.clue]}")
    )
    if guess.game_over:
        told = line((f"was {guess.number}", "bold $loss"))
    tried = line((f"L{guess.level} ", "$faint"), f"{guess.final}, {guess.subtractor}")
    return spread(tried, told, width)
