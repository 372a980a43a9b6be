"""Add, rename, swap and delete players."""

from collections.abc import Iterable
from functools import partial

from textual.widget import Widget

from app.keys import bind, keys_for
from app.screens.base import Help, ListPage
from app.screens.dialogs import Confirm
from app.screens.prompt import Prompt
from app.store.players import Player
from rules.catalog import GAMES
from rules.game import TercetError
from rules.words import MAX_NAME, counted
from widgets.lines import Line, line, spread
from widgets.picker import Picker

_QUESTION = f"A name, in any script, of up to {MAX_NAME} characters."


class PlayersScreen(ListPage):
    HEADING = "Players"
    BINDINGS = [
        bind("enter", "choose", "Swap", "Play as this player"),
        bind("a", "add", "Add", "Add a player"),
        bind("r", "rename", "Rename", "Rename this player"),
        bind("d", "delete", "Delete", "Delete this player"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._players: list[Player] = []
        self.picker = Picker(self._draw_player, lambda: len(self._players), title="Players")
        self.picker.add_class("narrow")
        self.come_back()

    def body(self) -> Iterable[Widget]:
        yield self.picker

    def help(self) -> Help:
        rules = [
            "Swapping during a game carries it on under the new name, and leaves the old a copy.",
            "Deleting a player deletes their games too.",
        ]
        return Help("Players", "Each player has their own saved games and records.", rules)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "players"

    def come_back(self) -> None:
        players = self.store.players
        everyone = players.all()
        everyone += [players.current] * all(each.id != players.current.id for each in everyone)
        if everyone != self._players:
            self._players = everyone
            self.picker.cursor = [each.id for each in everyone].index(players.current.id)

    async def action_choose(self) -> None:
        self.store.players.switch(self._highlighted.name)
        self.action_back()

    async def action_add(self) -> None:
        await self.app.push_screen(Prompt("New player", _QUESTION, self.store.players.switch))

    async def action_rename(self) -> None:
        rename = partial(self.store.players.rename, self._highlighted)
        await self.app.push_screen(Prompt("Rename", _QUESTION, rename, self._highlighted.name))

    async def action_delete(self) -> None:
        player = self._highlighted
        detail = "Their saved games and records go too, for good."
        delete = partial(self._delete, player)
        await self.app.push_screen(
            Confirm(f"Delete {player.name}?", detail, keys_for(self, "delete"), delete)
        )

    @property
    def _highlighted(self) -> Player:
        return self._players[self.picker.cursor]

    def _delete(self, player: Player) -> None:
        try:
            self.store.players.delete(player)
            self.say(f"{player.name} is deleted.")
        except TercetError as error:
            self.say(str(error), "loss")

    def _draw_player(self, index: int, width: int) -> Line:
        player = self._players[index]
        tallies = [self.store.records.tally(player.id, game) for game in GAMES]
        played, won = sum(each.played for each in tallies), sum(each.won for each in tallies)
        playing = "  ● playing" * (player.id == self.store.players.current.id)
        summary = line((f"{counted(played, 'game')}, {won} won", "muted"))
        return spread(line((player.name, "bold"), (playing, "gain")), summary, width)
