"""Add, rename, swap and delete players."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.widgets import OptionList

from app.help import Help
from app.screens.dialogs import Confirm
from app.screens.page import Bookmark, Page, titled
from app.screens.prompt import Prompt
from app.store.players import DEFAULT_NAME, Player
from rules.game import TercetError
from rules.words import MAX_NAME, counted
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import content, spread
from widgets.thumbs import row_lines

_ROW_WIDTH = 55
_NAME_RULE = f"A name, in any script, of up to {MAX_NAME} characters."


def name_prompt(title: str, use: Callable[[str], None], value: str = "") -> Prompt[None]:
    """Return a dialog that passes a name to `use`, which may refuse it with `TercetError`."""
    return Prompt(title, _NAME_RULE, use, value)


class FirstNamePrompt(Prompt[bool]):
    """Asks an unnamed player for a name, and returns True unless it is cancelled."""

    def __init__(self, suggestion: str = "") -> None:
        super().__init__("Your name", _NAME_RULE, self._name_player, suggestion)

    def _name_player(self, name: str) -> bool:
        players = self.app.store.players
        players.refresh()  # another window may have named them while this one was asking
        if players.current.name == DEFAULT_NAME:
            players.rename(players.current, name)
        else:
            self.notify(f"You chose the name {players.current.name} in another window.")
        return True


class _PlayerList(OptionList):
    def action_select(self) -> None:
        """Do nothing, so that a click only highlights a player for Rename or Delete."""


class PlayersScreen(Page):
    DEFAULT_CSS = "PlayersScreen #players { max-width: 60; max-height: 14; }"
    FORBIDS_PLAYER_SWAP = True
    AUTO_FOCUS = "OptionList"
    BINDINGS = [
        Binding("enter", "swap", "Choose", tooltip="Play as this player", priority=True),
        Binding("a", "add", "Add", tooltip="Add a player"),
        Binding("r", "rename", "Rename", tooltip="Rename this player"),
        Binding("d", "delete", "Delete", tooltip="Delete this player"),
    ]

    players: var[tuple[Player, ...]] = var((), init=False)

    def __init__(self) -> None:
        super().__init__("Players")

    def compose_body(self) -> ComposeResult:
        yield titled(_PlayerList(id="players"), "Players")

    def help(self) -> Help:
        rules = [
            "Changing players during a game continues it under the new name, as an assisted game. "
            "The old player keeps a copy.",
            "Deleting a player deletes their games too.",
        ]
        return Help("Players", "Each player has their own saved games and records.", rules)

    def bookmark(self) -> Bookmark:
        return Bookmark("app.players")

    def player_changed(self) -> None:
        super().player_changed()
        self._read_players()

    def on_screen_resume(self) -> None:
        self._read_players()  # a dialog may have renamed one

    def watch_players(self, players: tuple[Player, ...]) -> None:
        listed = self.query_one(OptionList)
        gap = [EMPTY_LINE] * (row_lines(self.app) - 1)
        listed.set_options(content(self._row(player), *gap) for player in players)
        listed.highlighted = players.index(self.app.player)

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
                self.notify(f"{player.name} is deleted.")
            except TercetError as error:
                self.notify(str(error), severity="error")
            self._read_players()

        detail = "Their saved games and records go too, for good."
        await self.app.ask(Confirm(f"Delete {player.name}?", detail, "Delete"), delete)

    @property
    def _highlighted(self) -> Player:
        return self.players[self.query_one(OptionList).highlighted or 0]

    def _read_players(self) -> None:
        everyone = self.store.players.all()
        # The current player is not in the store until something is saved for them.
        self.players = (*everyone, *([] if self.app.player in everyone else [self.app.player]))

    def _row(self, player: Player) -> Line:
        tallies = [self.store.records.tally(player.id, game) for game in self.app.games]
        played, won = sum(each.played for each in tallies), sum(each.won for each in tallies)
        playing = "  ● playing" if player == self.store.players.current else ""
        summary = line((f"{counted(played, 'game')}, {won} won", "$muted"))
        width = min(_ROW_WIDTH, self.app.size.width - 5)
        return spread(line((player.name, "bold"), (playing, "$gain")), summary, width)
