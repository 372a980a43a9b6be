"""The report of a game of Final Number."""

from functools import partial

from textual.widget import Widget

from app.games.number.text import NumberSession
from app.games.number.text.report import level_results
from app.games.number.ui.wording import kept_labels
from app.screens.report import ReportScreen
from rules.final_number.game import LEVELS
from rules.final_number.reasons import plans_played
from widgets.canvas import Picture
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import centre_block, fit, width_of


class NumberReportScreen(ReportScreen):
    def chart(self) -> Widget:
        view = self.session.view
        if view.settings.dodges and len(view.cleared) < LEVELS:
            return super().chart()
        draw = _plans if view.settings.dodges else _levels
        return Picture(partial(draw, self.session), id="chart")


def _plans(session: NumberSession, width: int, height: int) -> list[Line]:
    """Draw a table of the plan that cleared each level of Dealt."""
    is_wide = width >= 66  # or else the cards that were kept go on a line of their own
    heading = "Level  First try       Then the card for each group"
    rows = [line((heading if is_wide else "A first try, then each group's [card]", "$muted"))]
    for at, plan in plans_played(session).items():
        view, (card, aim, _) = session.view_at(at), plan
        level = f"{view.level:>5}  " if is_wide else f"Level {view.level}  "
        first = line((level, "$muted"), (f"{f'[{card}] tests {aim}':16}", "bold"))
        kept = [fit(it, 15) for it in kept_labels(view, plan)]
        rows += [EMPTY_LINE] * (height >= (2 if is_wide else 3) * LEVELS + 2)
        rows += [sum(kept, first)] if is_wide else [first, sum(kept, line(" "))]
    widest = max(map(width_of, rows))
    return centre_block([fit(it, widest) for it in rows if it or height > 10], width, height)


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
