"""The report of a game of Final Number."""

from textual.widget import Widget

from app.games.final_number.furthest import NumberSession, furthest_level
from app.games.final_number.sentences import describe_result, describe_slip, slips
from app.screens.report import Report, ReportScreen, duration
from rules.final_number import NumberState
from rules.final_number.advice import best_chance, chance_with
from rules.final_number.game import GIVE_UP, LEVELS
from rules.words import counted
from widgets.canvas import Picture
from widgets.final_number.wording import title_of
from widgets.text import EMPTY_LINE, Line, centre_block, line

_MOST_NAMED = 3


class NumberReportScreen(ReportScreen):
    @property
    def has_a_best(self) -> bool:
        return not self.session.setup.hands  # with best play, Dealt's failures are only luck

    def describe(self) -> Report:
        view: NumberState = self.session.view
        failures = self.session.failures
        style = "bold $loss" if view.gave_up else "bold $gain"
        headline = line((describe_result(self.session, self.own_name), style))
        facts = [
            ("Name", line((self.player, "bold"))),
            ("Mode", line((title_of(view.settings.mode), "$info"))),
            ("Difficulty", line((title_of(view.settings.difficulty), "$info"))),
            ("Clues", line(("On" if view.settings.clues else "Classic (none)", "$info"))),
            ("Failures", _setbacks(failures)),
            ("Game Overs", _setbacks(view.game_overs)),
            ("Time", line(duration(self.session.seconds))),
        ]
        if view.hands:
            facts[1:4] = [("Mode", line(("Dealt", "$info")))]
        facts = facts if self.own_name else facts[1:]
        if view.hands:
            return Report(headline, facts, _dealt_verdict(self.session))
        if furthest := furthest_level(self.store, self.session):
            facts.append(("Furthest", line((f"level {furthest}, your record", "$prompt"))))
        return Report(headline, facts, [_verdict(self.session)])

    def chart(self) -> Widget:
        return Picture(lambda width, height: _levels(self.session, width, height), id="chart")


def _setbacks(count: int) -> Line:
    return line((str(count), "bold $loss" if count else "bold $gain"))


def _costs(session: NumberSession) -> list[tuple[NumberState, float]]:
    """Return each guess's position, and how much less chance its pair had than the best."""
    tries = [(session.view_at(at), guess) for at, guess in enumerate(session.events)]
    return [
        (view, float(best_chance(view) - chance_with(view, guess.final, guess.subtractor)))
        for view, guess in tries
        if guess.clue != GIVE_UP
    ]


def _verdict(session: NumberSession) -> Line:
    costs = [cost for _, cost in _costs(session)]
    if weak := sum(cost > 0 for cost in costs):
        said = (
            f"There was a better choice for {weak} of your {counted(len(costs), 'try', 'tries')}."
        )
        return line((said, "$info"))
    return line(("Every try was the best choice, so the rest was luck." if costs else "", "$info"))


def _dealt_verdict(session: NumberSession) -> list[Line]:
    """Name the last few tries that gave the certainty away."""
    found = slips(session)
    if not found:
        said = "You never needed luck: you could always be sure of finding the number."
        return [line((said, "$gain"))] if session.view.played else []
    named = [line((describe_slip(*it), "$info")) for it in found[-_MOST_NAMED:]]
    if len(found) > _MOST_NAMED:
        earlier = counted(len(found) - _MOST_NAMED, "earlier try", "earlier tries")
        named.append(line((f"So did {earlier}.", "$muted")))
    return named


def _levels(session: NumberSession, width: int, height: int) -> list[Line]:
    """Draw a table of the last run: each level's tries, best chance, and chance given away."""
    view = session.view
    run = [(it, cost) for it, cost in _costs(session) if it.game_overs == view.game_overs]
    is_wide = width >= 66  # or else there is no room for the dots and the best chance
    heading = f"{'Your tries':18}Best chance  " if is_wide else "Tries  "
    heading = f"Level  MAX  Number  {heading}{'Your choices':16}"
    rows = [line((heading, "$muted"))]
    for level in range(1, LEVELS + 1):
        if height >= 2 * LEVELS + 2:
            rows.append(EMPTY_LINE)
        opening = f"{level:>5}{view.settings.maximum(level):>5}"
        if level > len(view.cleared):
            rows.append(line((f"{opening}{'-':>8}  not cleared", "$faint")))
            continue
        number, tries = view.cleared[level - 1]
        tried = [(before, cost) for before, cost in run if before.level == level]
        lost = max(cost for _, cost in tried)
        rows.append(
            line(
                opening,
                (f"{number:>8}  ", "bold $mystery"),
                (f"{'● ' * tries + str(tries):18}" if is_wide else f"{tries:>5}  ", "$info"),
                f"{float(best_chance(tried[0][0])):>11.0%}  " if is_wide else "",
                (f"{lost:.0%} worse", "$prompt") if lost else ("the best", "$gain"),
            )
        )
    return centre_block(rows, width, height)
