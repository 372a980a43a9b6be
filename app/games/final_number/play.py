"""Playing Final Number. The digits are bindings, not an `Input`, so letter keys go on working."""

from app.keys import bind
from app.match.saved import SavedGame
from app.screens.play import REPORT, PlayScreen
from app.seeds import fresh_seed
from rules.final_number import Guess, NumberSetup, NumberState, best_pair
from rules.final_number.game import GIVE_UP, HIT, MISS, read_final, write_move
from rules.game import TercetError
from widgets.final_number.board import Entry
from widgets.final_number.wording import CLUE_INKS, clue_text, expression

_LONGEST_ENTRY = 9


class NumberPlayScreen(PlayScreen[NumberSetup, NumberState, Guess]):
    BINDINGS = [
        *(bind(digit, f"type('{digit}')", "", "Type a number") for digit in "0123456789"),
        bind("minus", "type('-')", "", "A negative number"),
        bind("enter", "enter", "Accept", "Enter the number"),
        REPORT,
        # Typed rather than dropped, so that 3.5 is refused, and not quietly read as 35.
        bind("full_stop,comma,slash", "type('.')", ""),
        bind("backspace", "erase", "", "Erase"),
    ]

    def __init__(self, sitting: SavedGame) -> None:
        super().__init__(sitting)
        self._entry = Entry()

    def extra(self) -> Entry:
        return self._entry

    def flashes(self, event: Guess) -> bool:
        return event.clue == HIT

    def another(self) -> NumberSetup:
        return self.session.setup._replace(seed=fresh_seed())

    def giving_up(self) -> str:
        return GIVE_UP

    def moved_on(self, event: Guess | None) -> None:
        self._entry = Entry(game_over=bool(event and event.game_over))
        name, view = self.store.players.current.name, self.session.view
        if event is None:
            self.say(f"Hello, {name}. Type a Final Number, Enter, a Subtractor, Enter.", "muted")
        elif event.clue == HIT:
            found = expression(event.number, event.subtractor, event.final)
            self.say(f"A hit, {name}! {found}. On to level {view.level}.", "gain")
        elif event.game_over:
            self.say(f"Game Over, {name}: the number was {event.number}.", "loss")
        elif event.failed:
            clue = f"Random - Subtractor fell {clue_text(event.clue, event.final)}"
            told = f"it is not {event.final + event.subtractor}" if event.clue == MISS else clue
            self.say(f"A miss, {name}: {told}.", CLUE_INKS[event.clue])

    def action_type(self, character: str) -> None:
        final, subtractor, _ = self._entry
        if subtractor is None:
            self._edit(Entry((final + character)[:_LONGEST_ENTRY]))
        else:
            self._edit(Entry(final, (subtractor + character)[:_LONGEST_ENTRY]))

    def action_erase(self) -> None:
        final, subtractor, _ = self._entry
        if subtractor is None:
            self._edit(Entry(final[:-1]))
        else:
            self._edit(Entry(final, subtractor[:-1] if subtractor else None))

    def action_enter(self) -> None:
        final, subtractor, game_over = self._entry
        if game_over:
            self._edit(Entry())
            self.say("Level 1 again, with new numbers.")
        elif subtractor is None:
            try:
                self._edit(Entry(str(read_final(self.session.view, final)), ""))
            except TercetError as error:
                self.refuse(error)
                self._edit(Entry())
        elif not self.attempt(write_move(final, subtractor)):
            self._edit(Entry())

    def action_hint(self) -> None:
        final, subtractor, split = best_pair(self.session.view)
        parts = ", ".join(f"{clue_text(clue, final)}: {count}" for clue, count in split.items())
        self.assist()
        self.say(f"Hint: Final {final}, Subtractor {subtractor}. It splits them: {parts}.")
        self._edit(self._entry._replace(game_over=False))

    def _edit(self, entry: Entry) -> None:
        if not self.session.outcome:
            self._entry = entry
            self.show()


SCREEN = NumberPlayScreen
