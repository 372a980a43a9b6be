"""Time Dealt's reasons and hints: python -m tests.tools.bench.number_reasons

Each hand of Today's book and of the pool is played once by best play and once at random. The
solver's cache is emptied before every measurement.
"""

import statistics
import time
from collections import Counter
from datetime import date, timedelta

from app.games.number.spec import teaching
from rules.books import DAYS, pool
from rules.dice import Dice
from rules.final_number import GAME, solver
from rules.final_number.reasons import flaw_of
from rules.session import Session


def with_a_miss(setup, dice):
    """Play mostly sure tries, and otherwise a plausible one, until a level fails or all is won."""
    session = Session(GAME, setup)
    while not (session.outcome or session.view.game_overs):
        problem = session.view.problem
        evenest = sorted(problem.choices(), key=lambda it: solver.spread(problem, *it))[:6]
        is_careful = dice.fraction() < (0.7 if setup.settings.levels > 1 else 0.3)
        options = solver.sure_choices(problem) if is_careful else []
        card, aim = dice.pick(options or dice.pick([evenest, list(problem.choices())]))
        session.play(f"{aim - card},{card}")
    return session


def cpu_ms(function, *arguments):
    solver.is_sure.cache_clear()
    started = time.process_time()
    function(*arguments)
    return 1000 * (time.process_time() - started)


def measure(name, setups):
    times, lacks, longest = {"miss": [], "solution": [], "hint": []}, Counter(), 0
    for number, setup in enumerate(setups):
        times["solution"].append(cpu_ms(teaching.solution, setup))
        times["hint"].append(cpu_ms(teaching.hint, Session(GAME, setup), 0))
        longest = max(longest, len(teaching.solution(setup).text))
        if (session := with_a_miss(setup, Dice("reasons", number))).view.game_overs:
            times["miss"].append(cpu_ms(teaching.explain, session))
            why = teaching.explain(session)
            guess, longest = session.events[why.at], max(longest, len(why.text))
            flaw = flaw_of(
                solver.dodge(session.view_at(why.at).problem, guess.subtractor, guess.tested)
            )
            lacks[flaw.lack.name if flaw else "no simple reason"] += 1
    for kind, taken in times.items():
        print(
            f"{name}, {kind}: median {statistics.median(taken):.1f} ms, worst {max(taken):.1f} ms"
        )
    print(*(f"{it} {count / lacks.total():.0%}" for it, count in lacks.most_common()), sep=", ")
    print(f"{lacks.total()} misses. The longest text has {longest} characters.")


if __name__ == "__main__":
    measure("Today", [GAME.puzzle_of_day(date(2026, 1, 5) + timedelta(it)) for it in range(DAYS)])
    measure("Pool", [GAME.puzzle_from(it.fields) for it in pool(GAME.key).values()])
