"""Final Number in plain lines: the Final Number on one line, and the Subtractor on the next."""

from collections.abc import Iterator, Sequence

from app.games.number.spec import SPEC
from app.games.number.spec.furthest import furthest_level
from app.games.number.text import NumberSession, describe_miss, describe_try, possible, retell_try
from app.games.number.text.dealt import describe_plan, describe_reaches
from app.games.number.text.reading import read_test
from app.games.number.text.report import count_failures, level_results
from app.plain.context import Context
from app.plain.narrator import Narrator
from app.play.report import Report
from app.play.saved import SavedGame
from app.seeds import fresh_seed
from rules.final_number import GAME, Guess, NumberSetup, NumberState, Settings
from rules.final_number.game import (
    GIVE_UP,
    HIT,
    JUMPS,
    LEVELS,
    TRIES,
    finishing_move,
    read_final,
    read_integer,
    write_move,
)
from rules.final_number.reasons import plans_played
from rules.final_number.wording import span, title_of
from rules.game import TercetError
from rules.session import Session
from rules.words import YOU, counted, whose
from widgets.lines import line


class NumberNarrator(Narrator[NumberSetup, NumberState, Guess]):
    game = SPEC
    opening_lines = 2

    _final: int | None = None  # the Final Number that waits for its Subtractor

    @property
    def commands(self) -> Sequence[str]:  # type: ignore[override]
        """The help, whose examples can be played in this position."""
        view = self.session.view
        final, subtractor = _example(view)
        if view.hands:
            example = f"{final + subtractor} with {subtractor}"
            return (
                f"To test a number, name it and a card, as in: test {example}. That spends the "
                "card. A miss leaves one group: under that number, over it, or out of reach.",
                f"preview {example} says the groups, and costs nothing.",
                "When one number is left, type finish.",
            )
        groups = describe_miss(view, final, subtractor)
        return (
            "Type a Final Number on one line, and a Subtractor on the next. That tests their sum.",
            f"For example, {final} and then {subtractor} tests {final + subtractor}. "
            + (groups and f"{groups} Even groups are best."),
            f"Both on one line work too: {final} {subtractor}, or test {final + subtractor} with "
            f"{subtractor}. A Subtractor may be 0 or negative.",
            f"preview {final} {subtractor} says the groups for that pair, and costs nothing.",
        )

    @classmethod
    def new_game(cls, context: Context) -> SavedGame:
        choose, usual = context.console.choose, Settings()
        modes = {
            it: f"{title_of(it)}: the highest number grows by {by} a level."
            for it, by in JUMPS.items()
        }
        tries = {
            it: f"{title_of(it)}: {counted(n, 'try', 'tries')} a level." for it, n in TRIES.items()
        }
        clues = {True: "Clues: a miss narrows the numbers down.", False: "Classic: no clues."}
        settings = Settings(
            choose("Which mode?", modes, usual.mode),
            choose("Which difficulty?", tries, usual.difficulty),
            choose("With clues?", clues, usual.clues),
        )
        return context.opener.new_game(Session(GAME, NumberSetup(settings, fresh_seed())))

    def introduce(self) -> Iterator[str]:
        setup = self.session.setup
        yield f"{GAME.title}: {self.game.setting_name(setup)}. {self.game.help_for(setup).goal}"
        if not setup.settings.clues:
            yield "In Classic, a miss does not tell you the group."
        if setup.settings.dodges:
            yield "The number is always in the group that is worst for you, so plan your cards."

    def obey(self, words: list[str]) -> None:
        view = self.session.view
        match words:
            case ["test", number, "with", card] | ["test", number, "with", "the", card]:
                self._try(*read_test(view, number, card))
            case ["preview", number, "with", card] | ["preview", number, "with", "the", card]:
                self.say(self._preview(*read_test(view, number, card)))
            case ["finish"] if view.hands:
                if len(view.candidates) > 1:
                    raise TercetError(f"the number may still be {possible(view)}")
                self._try(*map(int, finishing_move(view).split(",")))
            case ["preview", final, subtractor]:
                self.say(
                    self._preview(read_final(view, final), read_integer(subtractor, "Subtractor"))
                )
            case ["preview" | "test" as word, *_]:
                final_number, taken = _example(view)
                example = f"{word} {final_number + taken} with {taken}"
                raise TercetError(f"name the number and the Subtractor, as in: {example}")
            case [final, subtractor]:
                self._try(read_final(view, final), read_integer(subtractor, "Subtractor"))
            case [subtractor] if self._final:
                self._try(self._final, read_integer(subtractor, "Subtractor"))
            case [final]:
                self._final = read_final(view, final)
                self.say(self.prompt())
            case _:
                raise TercetError("that is not a number or a command. Type help to hear them")

    def describe(self, events: Sequence[Guess]) -> Iterator[str]:
        if name := self.session.player:
            yield from (retell_try(guess, name) for guess in events)
            return
        played = self.session.cursor
        for cursor, guess in enumerate(events, played - len(events) + 1):
            said = describe_try(self.session if cursor == played else self.session.branch(cursor))
            yield said if guess.clue == GIVE_UP else f"You test {guess.tested}. {said}"
            if guess.game_over and not guess.left:
                yield "You start again at level 1, with new numbers."
            elif guess.game_over and not self.session.outcome:
                yield f"Level {guess.level} is failed, and starts again."

    def describe_replay(self, session: NumberSession) -> Iterator[str]:
        plans = plans_played(session)
        for at, guess in enumerate(session.events):
            if at not in plans:
                result = "Hit!" if guess.clue == HIT else f"That leaves {span(guess.left)}."
                yield f"Test {guess.tested} with the {guess.subtractor}. {result}"
            elif len(plans) > 1:
                plan = describe_plan(plans[at])
                yield f"Level {guess.level}: {plan} The number hides in {span(guess.left)}."
            else:  # the solution's own text has given the plan
                yield f"The number hides in {span(guess.left)}."

    def prompt(self) -> str:
        view = self.session.view
        if self._final:
            return f"Subtractor, to go with Final Number {self._final}?"
        level = "" if view.guesses else _where(view)
        tries = f"You have {counted(view.tries_left, 'try', 'tries')}."
        if not view.hands:
            return f"{level} {tries} Final Number, from 1 to {view.maximum}?"
        if len(view.candidates) == 1:
            return f"Only {view.candidates[0]} is left. Type finish to test it."
        return f"{level} {tries} Your cards: {'; '.join(describe_reaches(view))}. Your test?"

    def look(self) -> Iterator[str]:
        if self.session.view.guesses:
            yield _where(self.session.view)
        yield self.prompt()

    def score(self) -> str:
        view, name = self.session.view, self.session.player
        furthest = 0 if name else furthest_level(self.context.store, self.session)
        failures, undone = count_failures(self.session)
        if view.settings.levels == 1:
            return _where(view)
        setbacks = counted(view.game_overs, "failed level" if view.settings.dodges else "Game Over")
        if not view.hands:
            setbacks = f"{counted(failures, 'failure')} and {setbacks}"
            setbacks += f", and {counted(undone, 'failure')} undone" if undone else ""
        record = f" Your record is level {furthest}." if furthest else ""
        who_is = f"{name} is" if name else "You are"
        return f"{who_is} at level {view.level} of {LEVELS}, with {setbacks}.{record}"

    def board(self) -> str:
        return f"Possible: {' '.join(map(str, self.session.view.candidates))}"

    def report(self) -> Report:
        report, session = super().report(), self.session
        facts, maximum = list(report.facts), session.setup.settings.maximum
        if session.setup.settings.dodges:
            plans = plans_played(session) if session.setup.settings.levels > 1 else {}
            for level, plan in enumerate(plans.values(), 1):
                facts.append((f"Level {level}", line(describe_plan(plan).removesuffix("."))))
            return report._replace(facts=facts)
        who = session.player or YOU
        for level, (number, tries, chance, lost) in enumerate(level_results(session), 1):
            found = f"MAX was {maximum(level)}. {who} found the number, {number}"
            choices = f"{lost:.0%} worse" if lost else "the best"
            said = (
                f"{found}, in {counted(tries, 'try', 'tries')}. "
                f"Best play finds it {chance:.0%} of the time. {whose(who)} choices were {choices}"
            )
            facts.append((f"Level {level}", line(said)))
        return report._replace(facts=facts)

    def cancel_entry(self) -> bool:
        final, self._final = self._final, None
        return final is not None

    def _preview(self, final: int, subtractor: int) -> str:
        view = self.session.view
        if view.hands and subtractor not in view.hand:
            raise TercetError(f"{subtractor} is not one of your cards")
        if final + subtractor not in view.candidates:
            return f"That would test {final + subtractor}, which is ruled out."
        return f"That would test {final + subtractor}. {describe_miss(view, final, subtractor)}"

    def _try(self, final: int, subtractor: int) -> None:
        self._final = None
        try:
            self.play(write_move(final, subtractor))
        except TercetError as error:
            raise TercetError(f"{error}. {self.prompt()}") from error
        if self.session.events[-1].clue == HIT:
            furthest_level(self.context.store, self.session)  # this saves a new record


def _where(view: NumberState) -> str:
    if view.settings.levels == 1:
        return f"The number is {possible(view)}."
    return f"Level {view.level} of {LEVELS}: the number is {possible(view)}."


def _example(view: NumberState) -> tuple[int, int]:
    """Return a pair that can be played. It is chosen without the solver, so it is no hint."""
    if view.hands:
        subtractor = next(it for it in view.hand if view.aims_of(it))
        aims = view.aims_of(subtractor)
        return aims[len(aims) // 2] - subtractor, subtractor
    low, count = view.candidates[0], len(view.candidates)
    return count // 3 + 1 if view.settings.clues else 1, low - 1 + count // 3 * view.settings.clues


NARRATOR = NumberNarrator
