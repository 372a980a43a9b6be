"""The report of a game of Final Number."""

from app.screens.report import ReportScreen, duration
from rules.final_number import NumberState
from rules.final_number.advice import best_tries
from rules.final_number.game import LEVELS
from rules.words import counted
from widgets.final_number.wording import title_of
from widgets.lines import BLANK, Line, centre_block, line
from widgets.report import Report


class NumberReportScreen(ReportScreen):
    def describe(self) -> Report:
        view: NumberState = self.session.view
        failures = self.session.failures
        if view.gave_up:
            headline = line((f"{self.player}, you gave up at level {view.level}.", "bold loss"))
        else:
            said = f"Congratulations, {self.player}: you won with {counted(failures, 'failure')}!"
            headline = line((said, "bold gain"))
        facts = [
            ("Name", line((self.player, "bold"))),
            ("Mode", line((title_of(view.settings.mode), "info"))),
            ("Difficulty", line((title_of(view.settings.difficulty), "info"))),
            ("Clues", line(("On" if view.settings.clues else "Classic (none)", "info"))),
            ("Failures", line((str(failures), "bold loss" if failures else "bold gain"))),
            (
                "Game Overs",
                line((str(view.game_overs), "bold loss" if view.game_overs else "bold gain")),
            ),
            ("Time", line(duration(self.session.seconds))),
        ]
        return Report(headline, facts, lambda width, height: _levels(view, width, height))


def _levels(view: NumberState, width: int, height: int) -> list[Line]:
    best_title = "Best play" if view.settings.clues else "Best play, on average"
    rows = [line((f"Level  MAX  Number  {'Your tries':22}{best_title:21}", "muted"))]
    for level in range(1, LEVELS + 1):
        rows += [BLANK] * (height >= 2 * LEVELS + 3)
        opening = f"{level:>5}{view.settings.maximum(level):>5}"
        if level > len(view.cleared):
            rows.append(line((f"{opening}{'-':>8}  not cleared", "faint")))
            continue
        number, tries = view.cleared[level - 1]
        best = best_tries(view.settings, level, number)
        ink = "gain" if tries <= best else "prompt"
        drawn = "██ " * int(best) if view.settings.clues else ""
        rows.append(
            line(
                opening,
                (f"{number:>8}  ", "bold mystery"),
                (f"{'██ ' * tries + str(tries):22}", ink),
                (f"{drawn}{best:g}", "info"),
            )
        )
    return centre_block(rows, width)


SCREEN = NumberReportScreen
