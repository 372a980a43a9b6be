"""Dealt's hints, explanations and solution. Each takes milliseconds, so none needs a process."""

from app.games.number.text import NumberSession
from app.games.number.text.dealt import describe_idea, describe_loss, describe_plan, hint_at_idea
from app.games.number.text.marks import Mark
from app.play.spec import Hint
from rules.explanation import Explanation
from rules.final_number import GAME, NumberSetup
from rules.final_number.game import GIVE_UP, write_move
from rules.final_number.reasons import plan_with, plans_played, sure_share, way_to_flaw
from rules.final_number.solver import best_choice, is_sure
from rules.session import Session


def hint(session: NumberSession, given: int) -> Hint:
    """Give the idea, then the card, and then the try with its plan."""
    if not is_sure(problem := session.view.problem):
        at = _last_sure(session)
        return Hint(f"Hint: {hint_at_idea(session.view_at(at).problem)}", back_to=at)
    card, aim = best_choice(problem)
    if given > 1 or problem.size == 1:
        plan = describe_plan(plan_with(problem, card, aim))
        return Hint(f"Hint: {plan}", marks=[Mark("card", card), Mark("number", aim)])
    if given:
        return Hint(f"Hint: Spend the {card} now.", marks=[Mark("card", card)])
    return Hint(f"Hint: {hint_at_idea(problem)}")


def explain(session: NumberSession) -> Explanation:
    """Give the idea of a solved game, or say why its last level was failed."""
    played = session.moves[: session.cursor]
    if session.outcome and session.outcome.winner is not None:
        return _idea(session)
    at = _last_sure(session)
    if played[at] == GIVE_UP:
        return Explanation("A sure plan was still open when you gave up.", played, len(played))
    guess, before = session.events[at], session.view_at(at).problem
    group = next(
        it for it in before.after_miss(guess.subtractor, guess.tested) if it.low in guess.left
    )
    onward, flaw = way_to_flaw(group)
    line = [*played[: at + 1], *(write_move(aim - card, card) for card, aim in onward)]
    marks = [Mark("number", it) for it in flaw.numbers or flaw.group.numbers]
    marks += [] if flaw.card is None else [Mark("card", flaw.card)]
    text = describe_loss(at + 1, before, guess.subtractor, group, onward, flaw)
    return Explanation(text, line, at, marks)


def solution(setup: NumberSetup) -> Explanation:
    session = Session(GAME, setup)
    while not session.outcome:
        card, aim = best_choice(session.view.problem)
        session.play(write_move(aim - card, card))
    return _idea(session)


def _idea(session: NumberSession) -> Explanation:
    """Explain the first try of a solved game's hardest level."""
    plans = plans_played(session)
    at = min(plans, key=lambda it: sure_share(session.view_at(it).problem))
    view, plan = session.view_at(at), plans[at]
    level = f"Level {view.level}:" if len(plans) > 1 else ""
    text = " ".join(filter(None, [level, describe_idea(view.problem), describe_plan(plan)]))
    marks = [Mark("card", plan.card), Mark("number", plan.aim)]
    return Explanation(text, session.moves[: session.cursor], at, marks)


def _last_sure(session: NumberSession) -> int:
    """Return the index of the latest move that was made in a sure position."""
    earlier = reversed(range(session.cursor))
    return next(at for at in earlier if is_sure(session.view_at(at).problem))
