"""The report of a game of Final Number."""

from textual.widget import Widget

from app.games.number.text import NumberSession
from app.games.number.text.report import level_results
from app.screens.report import ReportScreen
from rules.final_number.game import LEVELS
from widgets.canvas import Picture
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import centre_block


class NumberReportScreen(ReportScreen):
    def chart(self) -> Widget:
        return Picture(lambda width, height: _levels(self.session, width, height), id="chart")


def _levels(session: NumberSession, width: int, height: int) -> list[Line]:
    """Draw a table of the last run: each level's tries, best chance, and chance given away."""
    view, results = session.view, level_results(session)
    is_wide = width >= 66  # or else there is no room for the dots and the best chance
    heading = f"{'Your tries':15}Chance to find  " if is_wide else "Tries  "
    heading = f"Level  MAX  Number  {heading}{'Your choices':16}"
    rows = [line((heading, "$muted"))]
    for level in range(1, LEVELS + 1):
        if height >= 2 * LEVELS + 2:
            rows.append(EMPTY_LINE)
        opening = f"{level:>5}{view.settings.maximum(level):>5}"
        if level > len(results):
            rows.append(line((f"{opening}{'-':>8}  not cleared", "$faint")))
            continue
        number, tries, chance, lost = results[level - 1]
        rows.append(
            line(
                opening,
                (f"{number:>8}  ", "bold $mystery"),
                (f"{'● ' * tries + str(tries):15}" if is_wide else f"{tries:>5}  ", "$info"),
                f"{chance:>14.0%}  " if is_wide else "",
                (f"{lost:.0%} worse", "$prompt") if lost else ("the best", "$gain"),
            )
        )
    return centre_block(rows, width, height)
