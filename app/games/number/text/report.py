"""What the report of a game of Final Number says."""

from typing import NamedTuple

from app.games.number.text import NumberSession, describe_result
from app.play.report import Report
from rules.final_number import NumberState
from rules.final_number.advice import best_chance, chance_with
from rules.final_number.game import GIVE_UP
from rules.final_number.wording import title_of
from rules.words import counted, duration
from widgets.lines import Line, line

_MOST_NAMED = 3


class LevelResult(NamedTuple):
    """How one level was cleared."""

    number: int
    tries: int
    chance: float  # of clearing it, with best play
    lost: float  # the most chance that one try gave away


def number_report(session: NumberSession, name: str, furthest: int) -> Report:
    """Return a finished game's report. `name` is empty for a player who has not given one.

    `furthest` is their record level, or 0 if none is kept at these settings.
    """
    view, (failures, undone) = session.view, count_failures(session)
    style = "bold $gain" if session.summary.result == "won" else "bold $loss"
    headline = line((describe_result(session, name), style), " ")
    facts = [("Name", line((name, "bold")))] if name else []
    if view.hands:
        return Report(headline, [*facts, *_dealt_facts(session)])
    facts += [
        ("Mode", line((title_of(view.settings.mode), "$info"))),
        ("Difficulty", line((title_of(view.settings.difficulty), "$info"))),
        ("Clues", line(("On" if view.settings.clues else "Classic (none)", "$info"))),
        (
            "Failures",
            _setbacks(failures) + line((f", and {undone} undone" if undone else "", "$muted")),
        ),
        ("Game Overs", _setbacks(view.game_overs)),
        ("Time", line(duration(session.seconds))),
    ]
    if session.player:  # advice and records are for whoever played
        return Report(headline, facts)
    if furthest:
        facts.append(("Furthest", line((f"level {furthest}, your record", "$prompt"))))
    return Report(headline, facts, [_verdict(session)])


def setbacks_name(view: NumberState) -> str:
    """Return the label for a state's `game_overs`."""
    return "Levels failed" if view.settings.dodges else "Game Overs"


def count_failures(session: NumberSession) -> tuple[int, int]:
    """Return the failures among the moves that stand, as Game Overs are counted, and the rest."""
    standing = sum(guess.failed for guess in session.events)
    return standing, session.failures - standing


def level_results(session: NumberSession) -> list[LevelResult]:
    """Return the result of each level that was cleared since the last Game Over."""
    view, results = session.view, []
    run = [(it, cost) for it, cost in _costs(session) if it.game_overs == view.game_overs]
    for level, (number, tries) in enumerate(view.cleared, 1):
        tried = [(before, cost) for before, cost in run if before.level == level]
        chance, lost = float(best_chance(tried[0][0])), max(cost for _, cost in tried)
        results.append(LevelResult(number, tries, chance, lost))
    return results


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
    return line(
        (
            "You made the best choice at every try. Any miss was only bad luck." if costs else "",
            "$info",
        )
    )


def _dealt_facts(session: NumberSession) -> list[tuple[str, Line]]:
    view, time = session.view, ("Time", line(duration(session.seconds)))
    if view.settings.levels == 1:
        return [time]
    return [(setbacks_name(view), _setbacks(view.game_overs)), time]
