"""Dealt's sentences: what a try did, why a level was lost, its idea and its plan."""

from collections.abc import Sequence

from rules.final_number import Guess, NumberState
from rules.final_number.game import GIVE_UP, HIT
from rules.final_number.reasons import (
    Flaw,
    Lack,
    Plan,
    Theme,
    card_to_keep,
    even_loss,
    flaw_of,
    most_by_halving,
    themes_of,
)
from rules.final_number.solver import Problem, most_found
from rules.final_number.wording import span
from rules.words import counted, listed

THEMES = {
    Theme.KEEP: "Only one card can test a number at the edge, so it must wait.",
    Theme.UNEVEN: "The most even split fails, so one group must be larger.",
    Theme.LONE: "The first try must split off one number as a group of its own.",
    Theme.SECOND_CUT: "One group is too large to halve, so keep a card that cuts it in three.",
    Theme.THREE_GROUPS: "The first try must use the end of a card's reach to make a third group.",
}


def describe_dealt_try(before: NumberState, guess: Guess, after: NumberState) -> str:
    """Say where a try left the number. There is no verdict: the player finds that out by play."""
    if guess.clue == GIVE_UP:
        return "You gave up."
    if guess.clue == HIT:
        onward = f" On to level {after.level}." if after.level > guess.level else ""
        return f"Hit! The number is {guess.number}.{onward}"
    if not guess.game_over:
        return f"Miss. That leaves {span(after.candidates)}."
    if guess.number:
        return f"Game Over: the number was {guess.number}."
    why = "no card that can test there" if before.tries_left > 1 else "no tries"
    return f"Miss. That leaves {span(guess.left)}, and you have {why}."


def describe_loss(move: int, card: int, group: Problem, flaw: Flaw) -> str:
    """Say why the group that a move left is lost. `flaw` is in it, or where even splits lead."""
    left = span(group.numbers)
    if flaw.group != group:
        return (
            f"Move {move} left {left}, which your cards cannot clear. "
            f"Even splits lead to {span(flaw.group.numbers)}, where {_lack(flaw, briefly=True)}."
        )
    if flaw.lack is Lack.NO_CARD:
        spent = (
            f"Move {move} spent the {card}, your last card that could test {span(flaw.numbers)}."
        )
        return spent + (
            f" The number then hid in {left}." if group.size > len(flaw.numbers) else ""
        )
    return f"Move {move} left {group.size} numbers, {left}, and {_lack(flaw)}."


def describe_plan(plan: Plan) -> str:
    """Say a sure try, and the card to spend next on each of its groups."""
    groups: dict[int, list[str]] = {}
    for group, card in plan.kept:
        groups.setdefault(card, []).append(span(group.numbers))
    kept = listed(f"the {card} for {listed(spans, 'or')}" for card, spans in groups.items())
    if len(groups) == 1 < len(plan.kept):
        kept = f"the {plan.kept[0][1]} for whichever group is left"
    return f"Test {plan.aim} with the {plan.card}{kept and f', then use {kept}'}."


def describe_idea(problem: Problem) -> str:
    """Say what a sure position needs, to a player who may know the answer. It can be empty."""
    if keep := card_to_keep(problem):
        return "Only the {} can test {}, so it must wait.".format(*keep)
    ideas = {
        Theme.UNEVEN: f"An even split {_even_fault(problem, names_card=True)}.",
        Theme.LONE: "One group must be a lone number.",
        Theme.SECOND_CUT: "A later try must make three groups.",
        Theme.THREE_GROUPS: "The first try must make three groups.",
    }
    return next((ideas[it] for it in themes_of(problem)), "")


def hint_at_idea(problem: Problem) -> str:
    """Say what a sure position needs, without naming a card."""
    most = most_found(problem.tries - 1)
    limit = f"Leave no group of more than {counted(most, 'number')}."
    limit = limit if 2 * most <= problem.size else ""
    if keep := card_to_keep(problem):
        return f"Only one of your cards can test {keep[1]}, so keep it for later. {limit}".strip()
    ideas = {
        Theme.UNEVEN: f"The most even split fails here: it {_even_fault(problem)}.",
        Theme.LONE: "Split off one number as a group of its own.",
        Theme.SECOND_CUT: "One group will be too large to halve, so keep a card whose reach ends "
        "inside it.",
        Theme.THREE_GROUPS: "Make three groups. The numbers out of a card's reach are the third.",
    }
    usual = "Each group needs a card that can test it, after you have spent one."
    return f"{next((ideas[it] for it in themes_of(problem)), usual)} {limit}".strip()


def describe_reaches(view: NumberState) -> Sequence[str]:
    """Return what each card in the hand can test, such as `3 tests 4 to 10`."""
    return [f"{card} tests {span(view.aims_of(card)) or 'nothing'}" for card in view.hand]


def _even_fault(problem: Problem, *, names_card: bool = False) -> str:
    card, group = even_loss(problem)
    if card is None:
        if names_card and (flaw := flaw_of(group)):
            return f"leaves {span(group.numbers)}, where {_lack(flaw, briefly=True)}"
        return f"leaves {span(group.numbers)}, too hard for the cards left"
    spent = f"the {card}" if names_card else "a card"
    return f"spends {spent} that you need for {span(group.numbers)}"


def _lack(flaw: Flaw, *, briefly: bool = False) -> str:
    tries, numbers = flaw.group.tries, listed(map(str, flaw.numbers), "or")
    match flaw.lack:
        case Lack.NO_CARD:
            return f"no card can test {span(flaw.numbers)}"
        case Lack.TOO_MANY:
            return _at_most(tries) + ("" if briefly else _why_at_most(tries))
        case Lack.ONE_CARD:
            more = "" if briefly else ". Once it tests one, no card is left for the other"
            return f"only the {flaw.card} can test {numbers}{more}"
        case Lack.ONLY_HALVES:
            more = f" of them. By halving, {tries} tries find at most {most_by_halving(tries)}"
            return f"no card left can make three groups{'' if briefly else more}"
        case Lack.NO_SPLIT:
            more = "" if briefly else f". After that, {_at_most(tries - 1)}"
            return f"any try leaves a group of {flaw.least} or more{more}"
        case Lack.TWO_JOBS:
            if briefly:
                return f"the {flaw.card} is needed twice"
            return (
                f"only the {flaw.card} splits them finely enough. "
                f"But it is also your only card that can test {numbers}"
            )


def _at_most(tries: int) -> str:
    if tries == 1:
        return "your last try can test only one"
    return f"{tries} tries can find at most {most_found(tries)}"


def _why_at_most(tries: int) -> str:
    if tries == 1:
        return ". The try before it must leave each number in a group of its own"
    return f": the one that you test, and three groups of {most_found(tries - 1)}"
