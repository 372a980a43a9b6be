"""Add, rename, swap and delete players."""

from collections.abc import Callable, Iterable
from functools import partial

from textual.widget import Widget
from textual.widgets import OptionList

from app.keyboard.bindings import bind
from app.screens.dialogs import Confirm
from app.screens.page import Page, titled
from app.screens.plugin import Help
from app.screens.prompt import Prompt
from app.store.players import Player
from rules.game import TercetError
from rules.words import MAX_NAME, counted
from widgets.text import Line, content, line, spread

_ROW_WIDTH = 55


def name_prompt(title: str, use: Callable[[str], None], value: str = "") -> Prompt[None]:
    return Prompt(title, f"A name, in any script, of up to {MAX_NAME} characters.", use, value)


class _PlayerList(OptionList):
    def action_select(self) -> None:
        """A click only moves the cursor, so that the mouse can rename and delete too."""


class PlayersScreen(Page):
    HEADING = "Players"
    KEEPS_PLAYER = True
    AUTO_FOCUS = "OptionList"
    BINDINGS = [
        bind("enter", "swap", "Swap", "Play as this player", priority=True),
        bind("a", "add", "Add", "Add a player"),
        bind("r", "rename", "Rename", "Rename this player"),
        bind("d", "delete", "Delete", "Delete this player"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._players: list[Player] = []
        self._list = titled(_PlayerList(), "Players")

    def compose_body(self) -> Iterable[Widget]:
        yield self._list

    def help(self) -> Help:
        rules = [
            "Swapping during a game carries it on under the new name, as an assisted game. "
            "The old player keeps a copy.",
            "Deleting a player deletes their games too.",
        ]
        return Help("Players", "Each player has their own saved games and records.", rules)

    def reload(self) -> None:
        current, everyone = self.store.players.current, self.store.players.all()
        if current not in everyone:
            everyone.append(current)
        if everyone != self._players:
            self._players = everyone
            self._list.set_options(content(self._row(player)) for player in everyone)
            self._list.highlighted = everyone.index(current)

    def action_swap(self) -> None:
        self.store.players.choose(self._highlighted)
        self.action_back()

    async def action_add(self) -> None:
        await self.app.push_screen(name_prompt("New player", self.store.players.switch))

    async def action_rename(self) -> None:
        rename = partial(self.store.players.rename, self._highlighted)
        await self.app.push_screen(name_prompt("Rename", rename, self._highlighted.name))

    async def action_delete(self) -> None:
        player = self._highlighted

        def delete(_: bool) -> None:
            try:
                self.store.players.delete(player)
                self.say(f"{player.name} is deleted.")
            except TercetError as error:
                self.say(str(error), "$loss")
            self.reload()
            self.update_bars()

        detail = "Their saved games and records go too, for good."
        await self.shell.ask(Confirm(f"Delete {player.name}?", detail, "Delete"), delete)

    @property
    def _highlighted(self) -> Player:
        return self._players[self._list.highlighted or 0]

    def _row(self, player: Player) -> Line:
        tallies = [self.store.records.tally(player.id, game) for game in self.shell.games]
        played, won = sum(each.played for each in tallies), sum(each.won for each in tallies)
        playing = "  ● playing" if player == self.store.players.current else ""
        summary = line((f"{counted(played, 'game')}, {won} won", "$muted"))
        return spread(line((player.name, "bold"), (playing, "$gain")), summary, _ROW_WIDTH)
