"""The base class for a game's set-up screen, where the player chooses what to play."""

from collections.abc import Sequence
from typing import Any

from textual.binding import Binding

from app.help import Help
from app.play.spec import AnySpec
from app.screens.form import FormPage
from app.screens.page import Bookmark
from app.screens.preview import Previewed
from app.screens.ui import ui_of
from app.seeds import fresh_seed
from rules.game import Json
from rules.session import Session


class SetupPage(FormPage):
    """A game's subclass sets `GAME_KEY`, lists its `fields`, and makes a `setup` from them.

    The preview must show the same game that Enter starts, so take any randomness from `seed`.
    """

    BINDINGS = [Binding("enter", "accept", "Start", tooltip="Start the game", priority=True)]
    FORM_TITLE, BUTTON_LABEL = "New game", "Start"
    GAME_KEY = ""
    """The `key` of the game's rules."""
    REMEMBERED: Sequence[str] = ()
    """The names of the fields whose values are remembered for the player's next game."""

    def __init__(self) -> None:
        super().__init__(self.game.rules.title)
        self.seed = fresh_seed()
        last = self.store.setup_choices.get(self.GAME_KEY)
        self.set_reactive(FormPage.choices, {it: last[it] for it in self.REMEMBERED if it in last})

    @property
    def game(self) -> AnySpec:
        return self.app.games[self.GAME_KEY]

    def setup(self) -> Any:
        """Return the game's set-up for the current choices."""
        raise NotImplementedError

    def help(self) -> Help:
        return ui_of(self.game).help_for(self.setup(), self.app.is_touch)

    def preview(self) -> Previewed:
        session = Session(self.game.rules, self.setup())
        ui = ui_of(self.game)
        return Previewed(ui, ui.frame_of(session, self.player), ui.board_title(session.setup))

    def bookmark(self) -> Bookmark:
        number = list(self.app.games).index(self.GAME_KEY) + 1
        return Bookmark(f"game({number})", {"choices": dict(self.choices), "seed": self.seed})

    def restore(self, values: Json) -> None:
        self.seed, self.choices = values["seed"], values["choices"]

    def remember_choices(self) -> None:
        choices = {name: self.chosen(name) for name in self.REMEMBERED}
        self.store.setup_choices.save(self.GAME_KEY, choices)

    async def action_accept(self) -> None:
        self.remember_choices()
        await self.app.start(self.game.rules, self.setup(), replacing=1)
