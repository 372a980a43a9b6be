"""Final Number's play screen. Digits are bindings, not an `Input`, so letter keys still work."""

import re

from textual import events, on
from textual.binding import Binding
from textual.reactive import var

from app.games.final_number.furthest import furthest_level
from app.keyboard.layouts import plain_character
from app.match.match import Match
from app.screens.play import REPORT, PlayScreen
from rules.final_number import Guess, NumberSetup, NumberState
from rules.final_number.advice import best_chance, chance_with
from rules.final_number.game import HIT, MISS, read_final, write_move
from rules.game import TercetError
from widgets.final_number.board import Entry, NumberBoard
from widgets.final_number.wording import CLUE_COLOURS, clue_text, expression

_LONGEST_ENTRY = 9
_FIRST_LESSON = "Try Final 4, Enter, Subtractor 3, and watch the line split three ways."


class NumberPlayScreen(PlayScreen[NumberSetup, NumberState, Guess]):
    BINDINGS = [
        *(
            Binding(f"{n}", f"type('{n}')", "Type a number", show=False, priority=True)
            for n in range(10)
        ),
        Binding("minus", "type('-')", "A negative number", show=False),
        Binding("enter", "accept", "Accept", tooltip="Enter the number", priority=True),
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
        self._furthest = 0
        past = self.store.games.page(self.store.player_id, self.game.key, 0, 1)
        self._teaching = not past and self.session.setup.settings.clues

    def watch_entry(self) -> None:
        self.derive_frame()

    def overlay(self) -> Entry:
        return self.entry._replace(furthest=self._furthest)

    def flashes(self, event: Guess) -> bool:
        return event.clue == HIT

    def announce(self, guess: Guess | None) -> None:
        self.entry = Entry(game_over=bool(guess and guess.game_over))
        name, view = self.player, self.session.view
        if guess is None or guess.clue == HIT:
            self._furthest = furthest_level(self.store, self.session)
        if guess is None and self._teaching and not view.played:
            self.say(_FIRST_LESSON, "$prompt")
        elif guess is None:
            self.say(f"Hello, {name}. Type a Final Number, Enter, a Subtractor, Enter.", "$muted")
        elif guess.clue == HIT:
            found = expression(guess.number, guess.subtractor, guess.final)
            self.say(f"A hit, {name}! {found}. On to level {view.level}.", "$gain")
        elif guess.game_over:
            ending = f"Game Over, {name}: the number was {guess.number}."
            self.say(f"{ending} {self._verdict(guess)}", "$loss")
        elif guess.failed:
            told = clue_text(guess.clue, guess.final)
            if guess.clue == MISS:
                told = f"not {guess.final + guess.subtractor}"
            self.say(f"A miss, {name}: {told}. {self._verdict(guess)}", CLUE_COLOURS[guess.clue])

    def action_type(self, characters: str) -> None:
        final, subtractor, *_ = self.entry
        if subtractor is None:
            self._edit(Entry((final + characters)[:_LONGEST_ENTRY]))
        else:
            self._edit(Entry(final, (subtractor + characters)[:_LONGEST_ENTRY]))

    def on_paste(self, event: events.Paste) -> None:
        typed = "".join(map(plain_character, event.text.strip()[:_LONGEST_ENTRY]))
        self.action_type(re.sub("[^-0-9]", ".", typed.replace("−", "-")))

    def action_erase(self) -> None:
        final, subtractor, *_ = self.entry
        if subtractor is None:
            self._edit(Entry(final[:-1]))
        else:
            self._edit(Entry(final, subtractor[:-1] if subtractor else None))

    def action_accept(self) -> None:
        final, subtractor, game_over, *_ = self.entry
        if game_over:
            self._edit(Entry())
            self.say("Level 1 again, with new numbers.")
        elif subtractor is None:
            try:
                self._edit(Entry(str(read_final(self.session.view, final)), ""))
            except TercetError as error:
                self.refuse(error)
                self._edit(Entry())
        elif not self.action_move(write_move(final, subtractor)):
            self._edit(Entry())

    @on(NumberBoard.Clicked)
    def _click(self, event: NumberBoard.Clicked) -> None:
        """Pick the Final Number, then the number to try. A second click on that one tries it."""
        entry, number = self.entry, event.number
        if self.stop_looking_back() or self.session.outcome:
            return
        if entry.game_over or (entry.subtractor and entry.pair and sum(entry.pair) == number):
            self.action_accept()
        elif number and entry.subtractor is None:
            self._edit(Entry(str(number), ""))
        elif number:
            self._edit(Entry(entry.final, str(number - int(entry.final))))

    @on(NumberBoard.Pointed)
    def _point(self, event: NumberBoard.Pointed) -> None:
        if self.entry.subtractor == "" and event.number != self.entry.pointed:
            self._edit(self.entry._replace(pointed=event.number))

    def _verdict(self, guess: Guess) -> str:
        """Return a sentence that compares a guess's chance with that of the best pair."""
        before = self.session.view_at(self.session.cursor - 1)
        chance, best = chance_with(before, guess.final, guess.subtractor), best_chance(before)
        if chance < best:
            return f"That pair gave you {float(chance):.0%}; the best gave {float(best):.0%}."
        if chance == 1:
            return "A best pair: the level is still certain."
        return f"Only luck: no pair gave more than your {float(chance):.0%}."

    def _edit(self, entry: Entry) -> None:
        if not self.session.outcome:
            self.stop_looking_back()
            self.entry = entry
