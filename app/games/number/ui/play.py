"""Final Number's play screen. Digits are bindings, not an `Input`, so letter keys still work."""

import re
from collections.abc import Callable
from functools import partial

from textual import events, on
from textual.binding import Binding
from textual.reactive import var

from app.games.number.spec import teaching
from app.games.number.spec.furthest import furthest_level, raise_furthest
from app.games.number.text import describe_try, possible
from app.games.number.ui import entering
from app.games.number.ui.board import NumberBoard
from app.games.number.ui.entry import Entry
from app.games.number.ui.lesson import lesson_for
from app.games.number.ui.wording import CLUE_COLOURS
from app.keyboard.layouts import plain_character
from app.play.controller import Controller
from app.play.spec import Hint
from app.screens.play import END_LESSON, REPORT, PlayScreen
from rules.final_number import Guess, NumberSetup, NumberState
from rules.final_number.game import GIVE_UP, HIT
from rules.game import TercetError
from rules.words import sentence

_CHOOSE = Binding.Group("Choose", compact=True)
_WITH_CARDS = frozenset({"step", "aim", "back_to_cards", "put_back"})


class NumberPlayScreen(PlayScreen[NumberSetup, NumberState, Guess]):
    BINDINGS = [
        END_LESSON,
        Binding("left", "step(-1)", "The card or number before", group=_CHOOSE),
        Binding("right", "step(1)", "The next card or number", group=_CHOOSE),
        Binding("up", "aim", "Go from the cards to the numbers", show=False),
        Binding("down", "back_to_cards", "Go from the numbers to the cards", show=False),
        *(
            Binding(f"{n}", f"type('{n}')", "Type a number", show=False, priority=True)
            for n in range(10)
        ),
        Binding("minus", "type('-')", "A negative number", show=False),
        Binding("enter", "accept", "OK", tooltip="Enter the number", priority=True),
        REPORT,
        # These keys type a point, so that 3.5 is refused and not silently read as 35.
        Binding("full_stop,comma,slash", "type('.')", show=False),
        Binding("backspace", "erase", "Erase"),
        # With cards it leaves the footer, which then has room for Undo and Hint.
        Binding("backspace", "put_back", "Erase", show=False),
    ]
    WHILE_PLAYING = PlayScreen.WHILE_PLAYING | {"type", "accept", "erase"} | _WITH_CARDS

    entry = var(Entry(), init=False)
    """What the player has typed of the next pair."""

    def __init__(self, controller: Controller[NumberSetup, NumberState, Guess]) -> None:
        super().__init__(controller)
        self._furthest = furthest_level(self.store, self.session)

    def wants_lesson(self) -> bool:
        """Teach in a game with clues and no cards, until any game has been finished."""
        is_usual = self.session.setup.settings.clues and not self.session.setup.hands
        return is_usual and not self.store.records.tally(self.store.player_id, "number").played

    def on_screen_resume(self) -> None:
        self._furthest = furthest_level(self.store, self.session)  # the player may have changed

    def next_task(self) -> Hint | None:
        view = self.session.view
        return None if view.cleared else Hint(lesson_for(view, Entry(is_touch=self.app.is_touch)))

    def watch_hint(self) -> None:
        if self.hint and self.entry.failure:  # the hint is for the new start
            self.entry = Entry()
        super().watch_hint()

    def watch_entry(self, before: Entry, entry: Entry) -> None:
        if self.lesson and entry[:2] != before[:2] and entry.subtractor is not None:
            self.say(lesson_for(self.session.view, self.overlay()), "$prompt")
        self.derive_frame()

    def overlay(self) -> Entry:
        return self.entry._replace(furthest=self._furthest, is_touch=self.app.is_touch)

    def announce(self, guess: Guess | None) -> None:
        view, is_lost = self.session.view, bool(guess and guess.game_over)
        failure = None
        if is_lost and view.settings.dodges:
            why = teaching.explain(self.session)
            failure = self.ui.frame_explaining(self.session, self.player, why)
        self.entry = Entry() if self.session.outcome else Entry(game_over=is_lost, failure=failure)
        if guess and guess.clue == HIT:
            self._furthest = raise_furthest(self.store, self.session, self._furthest)
        if guess is None and self.lesson:
            self.say(self.lesson.text, "$prompt")
        elif guess is None and view.hands:
            goal = "Leave one number, then test it" if view.settings.dodges else "Find the number"
            self.say(f"{goal}. A try spends a card, and tests a number in the card's range.")
        elif guess is None:
            self.say("" if view.played else "Find the hidden number at each level.", "$muted")
        elif guess.clue != GIVE_UP:
            colour = "$loss" if guess.game_over else CLUE_COLOURS[guess.clue]
            self.say(describe_try(self.session), colour)
            if self.lesson and not guess.game_over:
                self.say(f"Miss: the number is {possible(view)}. {self.lesson.text}", "$prompt")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_useless = action == "erase" if self.session.setup.hands else action in _WITH_CARDS
        return not is_useless and super().check_action(action, parameters)

    def action_put_back(self) -> None:
        self.action_erase()

    def action_type(self, characters: str) -> None:
        self._enter(lambda _, entry: entering.typed(entry, characters))

    def on_paste(self, event: events.Paste) -> None:
        typed = "".join(map(plain_character, event.text.strip()[: entering.LONGEST]))
        self.action_type(re.sub("[^-0-9]", ".", typed.replace("−", "-")))

    def action_erase(self) -> None:
        self._enter(lambda _, entry: entering.erased(entry))

    def action_accept(self) -> None:
        if self.entry.game_over:
            self._enter(lambda *_: Entry())
            view = self.session.view
            self.say(
                f"Level {view.level} again{'' if view.settings.dodges else ', with new numbers'}."
            )
        else:
            self._enter(entering.accepted)

    def action_step(self, by: int) -> None:
        self._enter(partial(entering.stepped, by=by))

    def action_aim(self) -> None:
        self._enter(entering.aimed)

    def action_back_to_cards(self) -> None:
        self._enter(entering.back_to_cards)

    def action_back(self) -> None:
        if self.entry.card is None:
            super().action_back()
        else:
            self._enter(lambda *_: Entry())

    @on(NumberBoard.Clicked)
    def _click(self, event: NumberBoard.Clicked) -> None:
        if self.stop_looking_back():
            return
        if self.entry.game_over:
            self.action_accept()
        elif event.number:
            self._enter(partial(entering.clicked, number=event.number))

    @on(NumberBoard.CardClicked)
    def _card_clicked(self, event: NumberBoard.CardClicked) -> None:
        if self.stop_looking_back():
            return
        if self.entry.game_over:
            self.action_accept()
        elif event.card in self.session.view.hand:
            self._enter(lambda _, entry: entering.with_card(entry, event.card))

    @on(NumberBoard.Pointed)
    def _point(self, event: NumberBoard.Pointed) -> None:
        self.entry = entering.pointed(self.session.view, self.entry, event.number)

    def _enter(self, change: Callable[[NumberState, Entry], Entry | str]) -> None:
        """Apply one of the functions in `entering`, and play the move if it returns one."""
        if self.session.outcome:
            return
        self.stop_looking_back()
        try:
            entered = change(self.session.view, self.entry)
        except entering.Unfinished as missing:
            self.say(sentence(str(missing)), "$prompt")
        except TercetError as error:
            self.refuse(error)
            self.entry = Entry()
        else:
            if isinstance(entered, Entry):
                self.entry = entered
            elif not self.action_move(entered):
                self.entry = Entry(card=self.entry.card)
