"""Why a position of Dealt is lost, and which ideas and plan a sure one needs. All of it is data."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from rules.final_number.game import HIT, Guess, NumberSetup, NumberState
from rules.final_number.solver import (
    Choice,
    Problem,
    best_choice,
    dodge,
    even_choices,
    is_sure,
    largest_group,
    most_found,
    spread,
    sure_choices,
)
from rules.session import Session


class Lack(Enum):
    """A simple reason why a group cannot be cleared."""

    NO_CARD = auto()  # no card can test `numbers`
    TOO_MANY = auto()  # no cards at all could find so many numbers in the tries left
    ONE_CARD = auto()  # `card` alone can test `numbers`: the whole group, or two neighbours
    ONLY_HALVES = auto()  # no try makes three groups, and halving is too slow
    NO_SPLIT = auto()  # every try leaves `least` numbers or more, which is too many
    TWO_JOBS = auto()  # `card` alone makes small enough groups, and alone can test `numbers`


class Flaw(NamedTuple):
    lack: Lack
    group: Problem
    numbers: tuple[int, ...] = ()
    card: int | None = None
    least: int = 0


class Theme(StrEnum):
    """An idea that every sure first try of a position needs. The most telling come first."""

    KEEP = "keep a card"
    UNEVEN = "uneven split"
    LONE = "lone number"
    SECOND_CUT = "second cut"
    THREE_GROUPS = "three groups"


class Plan(NamedTuple):
    """A sure try, and for each group that it can leave, the card to spend next."""

    card: int
    aim: int
    kept: tuple[tuple[Problem, int], ...]


def most_by_halving(tries: int) -> int:
    """Return the most numbers that tries can find if none of them makes three groups."""
    return int(2**tries) - 1


def flaw_of(group: Problem) -> Flaw | None:
    """Return a simple reason why a group cannot be cleared, if there is one."""
    if group.size > most_found(group.tries) and group.tries < 2:
        return Flaw(Lack.TOO_MANY, group)
    if stranded := tuple(it for it in group.numbers if not group.cards_for(it)):
        return Flaw(Lack.NO_CARD, group, stranded)
    if group.size > most_found(group.tries):
        return Flaw(Lack.TOO_MANY, group)
    cards = {card for it in group.numbers for card in group.cards_for(it)}
    if len(cards) == 1 < group.size:
        return Flaw(Lack.ONE_CARD, group, tuple(group.numbers), *cards)
    for number in group.numbers[:-1]:
        if len(cards := {*group.cards_for(number), *group.cards_for(number + 1)}) == 1:
            return Flaw(Lack.ONE_CARD, group, (number, number + 1), *cards)
    choices = list(group.choices())
    if group.size > most_by_halving(group.tries) and not _can_make_three(group):
        return Flaw(Lack.ONLY_HALVES, group)
    fine = [it for it in choices if largest_group(group, *it) <= most_found(group.tries - 1)]
    if not fine:
        return Flaw(Lack.NO_SPLIT, group, least=min(largest_group(group, *it) for it in choices))
    if len(cards := {card for card, _ in fine}) == 1:
        for number in group.numbers:
            if {*group.cards_for(number)} == cards and all(aim != number for _, aim in fine):
                return Flaw(Lack.TWO_JOBS, group, (number,), *cards)
    return None


def way_to_flaw(group: Problem) -> tuple[list[Choice], Flaw]:
    """Follow the most even tries from a lost position, until there is a simple reason."""
    line = []
    while not (flaw := flaw_of(group)):
        line.append(most_even(group))
        group = dodge(group, *line[-1]) or group
    return line, flaw


def most_even(problem: Problem) -> Choice:
    return min(problem.choices(), key=lambda it: spread(problem, *it))


def tempting_try(problem: Problem, theme: Theme) -> Choice | None:
    """Return the most even try that does without a theme's idea, if there is one."""
    without = (it for it in problem.choices() if not _shows(theme, problem, it))
    return min(without, key=lambda it: spread(problem, *it), default=None)


def loss_by(problem: Problem, card: int, aim: int) -> tuple[int | None, Problem]:
    """Return the card of a try that loses, and the group that the try leaves.

    The card is None unless spending it is the fault: the group needs it, and no sure try spends it.
    """
    group = dodge(problem, card, aim) or problem
    is_fault = is_sure(group._replace(hand=problem.hand)) and card not in dict(
        sure_choices(problem)
    )
    return card if is_fault else None, group


def plan_with(problem: Problem, card: int, aim: int) -> Plan:
    """Return the plan that begins with a sure try."""
    groups = problem.after_miss(card, aim)
    return Plan(card, aim, tuple((it, best_choice(it)[0]) for it in groups))


def plans_played(session: Session[NumberSetup, NumberState, Guess]) -> dict[int, Plan]:
    """Return the plan that cleared each level, by the index of its first try."""
    events, plans = session.events, {}
    for at in (at for at, guess in enumerate(events) if guess.clue == HIT):
        first = at - len(session.view_at(at).guesses)
        problem, guess = session.view_at(first).problem, events[first]
        plans[first] = plan_with(problem, guess.subtractor, guess.tested)
    return plans


def card_to_keep(problem: Problem) -> tuple[int, int] | None:
    """Return a card that no sure try spends now, with a number that only it can test."""
    spent = {card for card, _ in sure_choices(problem)}
    for number in problem.low, problem.high:
        if len(cards := problem.cards_for(number)) == 1 and cards[0] not in spent:
            return cards[0], number
    return None


def themes_of(problem: Problem) -> list[Theme]:
    """Return the ideas that a sure position needs."""
    sure = sure_choices(problem)
    needed = {
        Theme.KEEP: card_to_keep(problem) is not None,
        Theme.UNEVEN: not set(sure) & set(even_choices(problem)),
    }
    return [it for it in Theme if needed.get(it, all(_shows(it, problem, each) for each in sure))]


def _shows(theme: Theme, problem: Problem, choice: Choice) -> bool:
    """Return whether a try's group sizes show a theme. Themes not about sizes give False."""
    sizes = [group.size for group in problem.after_miss(*choice)]
    return {
        Theme.LONE: 1 in sizes and problem.tries > 2,
        Theme.SECOND_CUT: max(sizes, default=0) > most_by_halving(problem.tries - 1),
        Theme.THREE_GROUPS: len(sizes) == 3,
    }.get(theme, False)


def sure_share(problem: Problem) -> float:
    """Return the share of the tries that keep a position sure. The fewer, the harder it is."""
    return len(sure_choices(problem)) / len(list(problem.choices()))


def _can_make_three(problem: Problem) -> bool:
    return any(len(problem.after_miss(*it)) == 3 for it in problem.choices())
