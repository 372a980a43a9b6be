"""Final Number in plain lines: the Final Number on one line, and the Subtractor on the next."""

from collections.abc import Iterator, Sequence

from app.games.number.spec import SPEC
from app.games.number.spec.furthest import furthest_level
from app.games.number.text import describe_miss, describe_try, possible, retell_try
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
    read_final,
    read_integer,
    write_move,
)
from rules.final_number.wording import title_of
from rules.game import TercetError
from rules.session import Session
from rules.words import YOU, counted, listed, whose
from widgets.lines import line


class NumberNarrator(Narrator[NumberSetup, NumberState, Guess]):
    game = SPEC
    commands = (
        "Type a Final Number on one line, and a Subtractor on the next. That tests their sum, and "
        "splits the other numbers into groups. A miss tells you the group.",
        "For example, 4 and then 3 tests 7. The groups are up to 3, from 4 to 6, and over 7. "
        "Even groups are best.",
        "preview 4 3 says the groups for that pair, and costs nothing.",
        "Both numbers on one line, such as 4 3, work too. A Subtractor may be 0 or negative.",
    )
    opening_lines = 2

    _final: int | None = None  # the Final Number that waits for its Subtractor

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
        yield f"{GAME.title}: {self.game.setting_name(setup)}. {self.game.help.goal}"
        if not setup.settings.clues:
            yield "In Classic, a miss does not tell you the group."
        if setup.hands:
            yield "Your Subtractors are cards, and a try spends one. Plan which ones to keep."

    def obey(self, words: list[str]) -> None:
        view = self.session.view
        match words:
            case ["preview", final, subtractor]:
                self.say(
                    self._preview(read_final(view, final), read_integer(subtractor, "Subtractor"))
                )
            case ["preview", *_]:
                raise TercetError("a preview needs both numbers, such as preview 4 3")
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
            tested = guess.final + guess.subtractor
            yield said if guess.clue == GIVE_UP else f"You test {tested}. {said}"
            if guess.game_over:
                yield "You start again at level 1, with new numbers."

    def prompt(self) -> str:
        view = self.session.view
        cards = f"Your cards: {listed(map(str, view.hand))}." if view.hands else ""
        if self._final:
            return f"{cards} Subtractor, to go with Final Number {self._final}?"
        level = (
            ""
            if view.guesses
            else f"Level {view.level} of {LEVELS}: the number is {possible(view)}."
        )
        tries = f"You have {counted(view.tries_left, 'try', 'tries')}."
        return f"{level} {tries} {cards} Final Number, from 1 to {view.maximum}?"

    def look(self) -> Iterator[str]:
        view = self.session.view
        if view.guesses:
            yield f"Level {view.level} of {LEVELS}: the number is {possible(view)}."
        for card in view.hand:
            aims = view.aims_of(card)
            reach = (
                f"a number {possible(view._replace(candidates=aims))}"
                if aims[3:]
                else listed(map(str, aims), "or")
            )
            yield f"The card {card} can test {reach or 'no possible number'}."
        yield self.prompt()

    def score(self) -> str:
        view, name = self.session.view, self.session.player
        furthest = 0 if name else furthest_level(self.context.store, self.session)
        failures, undone = count_failures(self.session)
        setbacks = counted(view.game_overs, "Game Over")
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


NARRATOR = NumberNarrator
