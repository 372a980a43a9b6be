"""The play screen for Dealt, which adds choosing a card and then a number for it to aim at."""

from textual import on
from textual.binding import Binding

from app.games.final_number.play import NumberPlayScreen
from rules.final_number import Guess
from rules.final_number.game import write_move
from widgets.final_number.board import NumberBoard
from widgets.final_number.entry import Entry

_CHOOSE = Binding.Group("Choose", compact=True)


class DealtPlayScreen(NumberPlayScreen):
    BINDINGS = [
        Binding("left", "step(-1)", "The card or number before", group=_CHOOSE),
        Binding("right", "step(1)", "The next card or number", group=_CHOOSE),
        Binding("up", "aim", "Go from the cards to the numbers", show=False),
        Binding("down", "back_to_cards", "Go from the numbers to the cards", show=False),
    ]
    WHILE_PLAYING = NumberPlayScreen.WHILE_PLAYING | {"step", "aim", "back_to_cards"}

    def announce(self, guess: Guess | None) -> None:
        super().announce(guess)
        if guess is None:
            said = "Each try spends a card. Under each card are the numbers that it can test."
            self.say(said, "$muted")

    def action_back(self) -> None:
        if self.entry.card is None:
            super().action_back()
        else:
            self.edit(Entry())

    def action_step(self, by: int) -> None:
        view, entry = self.session.view, self.entry
        if entry.card is not None and entry.aim:
            aims = view.aims_of(entry.card)
            self.edit(entry._replace(aim=aims[(aims.index(entry.aim) + by) % len(aims)]))
        elif entry.card is not None:
            self.edit(Entry(card=view.hand[(view.hand.index(entry.card) + by) % len(view.hand)]))
        elif not entry.game_over:
            self.edit(Entry(card=view.hand[0 if by > 0 else -1]))

    def action_aim(self) -> None:
        if self.entry.card is None:
            self.action_step(1)
        elif not self.entry.aim:
            aims = self.session.view.aims_of(self.entry.card)
            self._aim_at(self.entry.card, aims[len(aims) // 2] if aims else 0)

    def action_back_to_cards(self) -> None:
        if self.entry.card is None:
            self.action_step(1)
        else:
            self.edit(Entry(card=self.entry.card))

    def action_type(self, characters: str) -> None:
        card = self.entry.card
        super().action_type(characters)
        self.edit(self.entry._replace(card=card))

    def action_erase(self) -> None:
        if self.entry.card is None:
            super().action_erase()
        elif self.entry.final or self.entry.aim:
            self.edit(Entry(self.entry.final[:-1], card=self.entry.card))
        else:
            self.edit(Entry())

    def action_accept(self) -> None:
        entry = self.entry
        if entry.card is None and (entry.final or entry.game_over):
            super().action_accept()
        elif entry.card is None or not (entry.final or entry.aim):
            self.action_aim()
        elif not self.action_move(
            write_move(entry.final or (entry.aim or 0) - entry.card, entry.card)
        ):
            self.edit(Entry(card=entry.card))

    def pick(self, number: int) -> None:
        card = self.entry.card
        if card is None:
            self.say("Choose a card first, and then the number to test with it.", "$prompt")
        elif number == self.entry.aim:
            self.action_accept()
        else:
            self._aim_at(card, number)

    def point_at(self, number: int | None) -> None:
        if self.entry.card is not None:
            is_in_reach = number in self.session.view.aims_of(self.entry.card)
            self.entry = self.entry._replace(pointed=number if is_in_reach else None)

    @on(NumberBoard.CardClicked)
    def _card_clicked(self, event: NumberBoard.CardClicked) -> None:
        if not self.stop_looking_back() and event.card in self.session.view.hand:
            typed = self.entry.final if self.entry.card is None else ""
            self.edit(Entry(typed, card=event.card))

    def _aim_at(self, card: int, number: int) -> None:
        if number in self.session.view.aims_of(card):
            self.edit(Entry(card=card, aim=number))
        elif number in self.session.view.candidates or not number:
            self.say(f"The card {card} cannot test {number or 'any possible number'}.", "$loss")
        else:
            self.say(f"{number} is ruled out.", "$loss")
