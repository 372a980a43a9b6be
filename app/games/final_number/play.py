"""Final Number's play screen. Digits are bindings, not an `Input`, so letter keys still work."""

import re

from textual import events, on
from textual.binding import Binding
from textual.reactive import var

from app.games.final_number.furthest import furthest_level, raise_furthest
from app.games.final_number.lessons import lesson_for
from app.games.final_number.sentences import describe_try, possible
from app.keyboard.layouts import plain_character
from app.match.hint import Hint
from app.match.match import Match
from app.screens.play import REPORT, SKIP_LESSON, PlayScreen
from rules.final_number import Guess, NumberSetup, NumberState
from rules.final_number.game import GIVE_UP, HIT, read_final, write_move
from rules.game import TercetError
from widgets.final_number.board import NumberBoard
from widgets.final_number.entry import Entry
from widgets.final_number.wording import CLUE_COLOURS

_LONGEST_ENTRY = 9


class NumberPlayScreen(PlayScreen[NumberSetup, NumberState, Guess]):
    BINDINGS = [
        SKIP_LESSON,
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
    ]
    WHILE_PLAYING = PlayScreen.WHILE_PLAYING | {"type", "accept", "erase"}

    entry = var(Entry(), init=False)
    """What the player has typed of the next pair."""

    def __init__(self, match: Match[NumberSetup, NumberState, Guess]) -> None:
        super().__init__(match)
        self.set_class(self.is_teaching, "-with-lesson", update=False)
        self._furthest = furthest_level(self.store, self.session)

    def wants_lesson(self) -> bool:
        """Teach in a game with clues and no cards, until any game has been finished."""
        is_usual = self.session.setup.settings.clues and not self.session.setup.hands
        return is_usual and not self.store.records.tally(self.store.player_id, "number").played

    def on_screen_resume(self) -> None:
        self._furthest = furthest_level(self.store, self.session)  # the player may have changed

    def next_lesson(self) -> Hint | None:
        view = self.session.view
        return None if view.cleared else Hint(lesson_for(view, Entry()))

    def watch_entry(self, before: Entry, entry: Entry) -> None:
        if self.lesson and entry[:2] != before[:2] and entry.subtractor is not None:
            self.say(lesson_for(self.session.view, entry), "$prompt")
        self.derive_frame()

    def overlay(self) -> Entry:
        return self.entry._replace(furthest=self._furthest)

    def announce(self, guess: Guess | None) -> None:
        self.entry = Entry(game_over=bool(guess and guess.game_over))
        view = self.session.view
        if guess and guess.clue == HIT:
            self._furthest = raise_furthest(self.store, self.session, self._furthest)
        if guess is None and self.lesson:
            self.say(self.lesson.text, "$prompt")
        elif guess is None:
            self.say("" if view.played else "Find the hidden number at each level.", "$muted")
        elif guess.clue != GIVE_UP:
            colour = "$loss" if guess.game_over else CLUE_COLOURS[guess.clue]
            self.say(describe_try(self.session), colour)
            if self.lesson and not guess.game_over:
                self.say(f"Miss: the number is {possible(view)}. {self.lesson.text}", "$prompt")

    def action_type(self, characters: str) -> None:
        final, subtractor, *_ = self.entry
        if subtractor is None:
            self.edit(Entry((final + characters)[:_LONGEST_ENTRY]))
        else:
            self.edit(Entry(final, (subtractor + characters)[:_LONGEST_ENTRY]))

    def on_paste(self, event: events.Paste) -> None:
        typed = "".join(map(plain_character, event.text.strip()[:_LONGEST_ENTRY]))
        self.action_type(re.sub("[^-0-9]", ".", typed.replace("−", "-")))

    def action_erase(self) -> None:
        final, subtractor, *_ = self.entry
        if subtractor is None:
            self.edit(Entry(final[:-1]))
        else:
            self.edit(Entry(final, subtractor[:-1] if subtractor else None))

    def action_accept(self) -> None:
        final, subtractor, game_over, *_ = self.entry
        if game_over:
            self.edit(Entry())
            self.say("Level 1 again, with new numbers.")
        elif subtractor is None:
            try:
                self.edit(Entry(str(read_final(self.session.view, final)), ""))
            except TercetError as error:
                self.refuse(error)
                self.edit(Entry())
        elif not subtractor:
            self.say("Type the Subtractor, which may be 0, or click the number to test.", "$prompt")
        elif not self.action_move(write_move(final, subtractor)):
            self.edit(Entry())

    def pick(self, number: int) -> None:
        """Take a click as the Final Number, or as the number to try. A second click tries it."""
        entry = self.entry
        if entry.subtractor and entry.pair and sum(entry.pair) == number:
            self.action_accept()
        elif entry.subtractor is None:
            self.edit(Entry(str(number), ""))
        else:
            self.edit(Entry(entry.final, str(number - int(entry.final))))

    def point_at(self, number: int | None) -> None:
        """Preview the try of the number under the mouse."""
        if self.entry.subtractor == "" and number != self.entry.pointed:
            self.edit(self.entry._replace(pointed=number))

    @on(NumberBoard.Clicked)
    def _click(self, event: NumberBoard.Clicked) -> None:
        if self.stop_looking_back() or self.session.outcome:
            return
        if self.entry.game_over:
            self.action_accept()
        elif event.number:
            self.pick(event.number)

    @on(NumberBoard.Pointed)
    def _point(self, event: NumberBoard.Pointed) -> None:
        self.point_at(event.number)

    def edit(self, entry: Entry) -> None:
        """Set `entry`, and show the latest position. Does nothing once the game is over."""
        if not self.session.outcome:
            self.stop_looking_back()
            self.entry = entry
