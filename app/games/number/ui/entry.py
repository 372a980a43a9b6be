"""What the player has entered of their next try."""

from typing import NamedTuple

from rules.final_number import Guess, NumberState
from widgets.frame import Frame


class Entry(NamedTuple):
    """The frame's overlay: the pair typed so far. `subtractor` is None until `final` is entered."""

    final: str = ""  # where the number dodges, it is the number to test
    subtractor: str | None = None
    game_over: bool = False  # the last try ended the run, and Game Over is still shown
    pointed: int | None = None  # the tile under the mouse
    furthest: int = 0  # the player's record level, where a win is too rare to be the aim
    card: int | None = None  # in Dealt, the card chosen in place of a typed Subtractor
    aim: int | None = None  # the number picked for that card, in place of a typed Final Number
    failure: "NumberFrame | None" = None  # in Dealt, what went wrong, shown in place of Game Over
    is_touch: bool = False

    def worded(self, keys: str, touch: str) -> str:
        """Return the words that suit the player's device."""
        return touch if self.is_touch else keys

    @property
    def has_card(self) -> bool:
        """Whether a Subtractor has been chosen or typed."""
        return self.card is not None or bool(self.subtractor)

    @property
    def pair(self) -> tuple[int, int] | None:
        """The Final Number and Subtractor to preview, or None if there is no pair yet.

        Until a Subtractor is typed, it is the one that tries the tile under the mouse, or else 0.
        """
        if self.card is not None and (aim := self.aim or self.pointed) and not self.final:
            return aim - self.card, self.card
        try:
            final = int(self.final)
            if self.subtractor:
                return final, int(self.subtractor)
        except ValueError:
            return None
        if self.card is not None:
            return final, self.card
        return final, 0 if self.pointed is None or self.subtractor is None else self.pointed - final

    def pair_with_card(self, view: NumberState) -> tuple[int, int] | None:
        """Return `pair` in Dealt, once it has a card in the hand."""
        if not (self.has_card and self.pair and self.pair[1] in view.hand):
            return None
        first, card = self.pair
        return first - card if self.final and view.settings.dodges else first, card


NumberFrame = Frame[NumberState, Guess, Entry]
