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
    flaw_of,
    loss_by,
    most_by_halving,
    tempting_try,
    themes_of,
)
from rules.final_number.solver import Choice, Problem, most_found
from rules.final_number.wording import span
from rules.words import counted, listed

THEMES = {
    Theme.KEEP: "Only one card can test a number at the edge, so it must wait.",
    Theme.UNEVEN: "The most even split fails, so one group must be larger.",
    Theme.LONE: "The first try must split off one number as a group of its own.",
    Theme.SECOND_CUT: "One group is too large to halve, so keep a card that cuts it in three.",
    Theme.THREE_GROUPS: "The first try must use the end of a card's reach to make a third group.",
}
_IN_TWO_TRIES = {
    3: "Of three numbers, test the middle one, or leave one out of the card's reach.",
    4: "Four numbers need three groups: lower, higher, and out of the card's reach.",
}
_WITHOUT = {
    Theme.UNEVEN: "The most even split, {}, {}.",
    Theme.LONE: "You must split off a lone number: testing {} instead {}.",
    Theme.THREE_GROUPS: "You must make three groups: testing {} instead {}.",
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


def describe_loss(
    move: int, before: Problem, card: int, group: Problem, onward: list[Choice], flaw: Flaw
) -> str:
    """Say why the group that a move left is lost. `flaw` is in it, or where `onward` leads."""
    left = span(group.numbers)
    if onward:
        tries = " and then ".join(f"{aim} with the {spent}" for spent, aim in onward)
        return (
            f"Move {move} left {left}, which your cards cannot clear. Testing {tries} "
            f"would leave {span(flaw.group.numbers)}, where {_lack(flaw, briefly=True)}."
        )
    if flaw.lack is Lack.NO_CARD:
        spent = (
            f"Move {move} spent the {card}, your last card that could test {span(flaw.numbers)}."
        )
        return spent + (
            f" The number then hid in {left}." if group.size > len(flaw.numbers) else ""
        )
    said = f"Move {move} left {group.size} numbers, {left}, and {_lack(flaw)}."
    return f"{said} {_IN_TWO_TRIES[before.size]}" if group.tries == 1 < group.size else said


def describe_plan(plan: Plan) -> str:
    """Say a sure try, and the card to spend next on each of its groups."""
    test = f"Test {plan.aim} with the {plan.card}."
    if not plan.kept:
        return test
    (_, card), *others = plan.kept
    if all(it == card for _, it in others):
        return f"{test} {'Whatever that leaves,' if others else 'Then'} go on with the {card}."
    spans: dict[int, list[str]] = {}
    for group, kept in plan.kept:
        spans.setdefault(kept, []).append(span(group.numbers))
    rest = "".join(f"; if {listed(spans[it], 'or')}, with the {it}" for it in spans if it != card)
    return f"{test} If that leaves {listed(spans[card], 'or')}, go on with the {card}{rest}."


def describe_idea(problem: Problem) -> str:
    """Say what a sure position needs, and why. The text may name a card, and may be empty."""
    if keep := card_to_keep(problem):
        return "Only the {} can test {}, so it must wait.".format(*keep)
    for theme in themes_of(problem):
        if theme is Theme.SECOND_CUT:
            most = most_by_halving(problem.tries - 1)
            large = f"One group will have over {most} numbers, too many to halve"
            return f"{large}, so keep a card to cut it in three."
        if choice := tempting_try(problem, theme):
            return _WITHOUT[theme].format(*_why_it_fails(problem, choice))
    return ""


def hint_at_idea(problem: Problem) -> str:
    """Say what a sure position needs, without naming the card to spend."""
    most = most_found(problem.tries - 1)
    limit = f"Leave no group of more than {counted(most, 'number')}."
    limit = limit if 2 * most <= problem.size else ""
    if keep := card_to_keep(problem):
        return f"Only one of your cards can test {keep[1]}, so keep it for later. {limit}".strip()
    themes = themes_of(problem)
    if Theme.UNEVEN in themes:
        return f"{describe_idea(problem)} {limit}".strip()
    ideas = {
        Theme.LONE: "Split off one number as a group of its own.",
        Theme.SECOND_CUT: "One group will be too large to halve, so keep a card whose reach ends "
        "inside it.",
        Theme.THREE_GROUPS: "Make three groups. The numbers out of a card's reach are the third.",
    }
    usual = "Each group needs a card that can test it, after you have spent one."
    return f"{next((ideas[it] for it in themes), usual)} {limit}".strip()


def describe_reaches(view: NumberState) -> Sequence[str]:
    """Return what each card in the hand can test, such as `3 tests 4 to 10`."""
    return [f"{card} tests {span(view.aims_of(card)) or 'nothing'}" for card in view.hand]


def _why_it_fails(problem: Problem, choice: Choice) -> tuple[str, str]:
    """Return the name of a try that loses, and what it does wrong."""
    (card, group), name = loss_by(problem, *choice), f"{choice[1]} with the {choice[0]}"
    left = span(group.numbers)
    if card is not None:
        return name, f"spends a card that you need for {left}"
    if flaw := flaw_of(group):
        return name, f"leaves {left}, where {_lack(flaw, briefly=True)}"
    return name, f"leaves {left}, too hard for the cards left"


def _lack(flaw: Flaw, *, briefly: bool = False) -> str:
    tries, numbers = flaw.group.tries, listed(map(str, flaw.numbers), "or")
    match flaw.lack:
        case Lack.NO_CARD:
            return f"no card can test {span(flaw.numbers)}"
        case Lack.TOO_MANY:
            return _at_most(tries) + ("" if briefly else _why_at_most(tries))
        case Lack.ONE_CARD:
            is_all = len(flaw.numbers) > 2
            rest = "rest" if is_all else "other"
            more = "" if briefly else f". Once it tests one, no card is left for the {rest}"
            return f"only the {flaw.card} can test {'any of them' if is_all else numbers}{more}"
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
    return f": the one that you test, and three groups of {most_found(tries - 1)}" * (tries > 1)
