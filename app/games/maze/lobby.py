"""The screen for inviting a friend to MazeApolis, or joining one."""

from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.widgets import Static

from app.games.maze.play import MazePlayScreen
from app.net.links import LOOPBACK, table_key
from app.net.network import Invitation
from app.net.remote import RemoteMatch
from app.net.visit import Visit
from app.screens.page import Page, titled
from app.screens.players import name_prompt
from app.screens.plugin import Help
from app.store.players import DEFAULT_NAME
from rules.game import TercetError
from widgets.qr import QRCode
from widgets.text import EMPTY_LINE, Line, content, line, text

_SEND_IT = "Send this link to your friend. It opens in Tercet, or in any browser."
_ONLY_HERE = (
    "It works only on this computer. For a friend on your network, choose that at set-up, "
    "or give --listen."
)


class LobbyScreen(Page):
    """Shows the progress of a `Visit` until its game begins.

    It then stays under the play screen, because its worker holds the connection.
    """

    DEFAULT_CSS = """
    LobbyScreen {
        #invitation { max-width: 38; height: auto; offset-y: 2; padding: 1 2; }
        #link { text-align: center; }
        &.-slim.-tall #body { layout: vertical; }
        &.-slim #invitation { offset-y: 0; }
    }
    """
    FORBIDS_PLAYER_SWAP = True  # a seat at a network game belongs to one player
    BINDINGS = [Binding("c", "copy", "Copy", tooltip="Copy the link again")]

    link = var("", bindings=True)
    """The link to send, while the other seat is free."""
    words: var[tuple[Line, ...]] = var((line(("Connecting…", "$muted")),), init=False)

    def __init__(self, link_or_invitation: str | Invitation) -> None:
        super().__init__("MazeApolis · with a friend")
        self._wanted = link_or_invitation
        self._is_playing = False

    def compose_body(self) -> ComposeResult:
        yield QRCode().data_bind(LobbyScreen.link)
        yield titled(Static(content(*self.words), id="invitation"), "Table")

    def compose_below(self) -> ComposeResult:
        yield Static(id="link")

    def help(self) -> Help:
        rules = [
            "The first to open the link takes the other seat. Later visitors watch.",
            "If either of you drops out, the same link or Continue brings the game back.",
            "The link is plain HTTP, and whoever hosts could look at the mysteries.",
        ]
        return Help("With a friend", "Play MazeApolis against someone elsewhere.", rules)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or bool(self.link)

    def on_mount(self) -> None:
        self._visit()

    def on_screen_resume(self) -> None:
        if self._is_playing:
            self.action_back()  # the player has left the game above

    def watch_words(self, words: tuple[Line, ...]) -> None:
        self.query_one("#invitation", Static).update(content(*words))

    def watch_link(self, link: str) -> None:
        if link:
            self.query_one("#link", Static).update(text((link, "bold $info")))
            self.action_copy()

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.link)
        self.notify("Link copied, if your terminal allows it.")

    # The `VisitListener` methods

    def waiting_for_store(self) -> None:
        said = "Waiting to save your seat: your saves are locked, or the disk is full."
        self.words = (line((said, "$prompt")),)

    def waiting_for_friend(self, link: str) -> None:
        warning = [EMPTY_LINE, line((_ONLY_HERE, "$muted"))] if f"//{LOOPBACK}" in link else []
        waiting = line(("Waiting for your friend.", "bold $prompt"))
        self.words = waiting, EMPTY_LINE, line(_SEND_IT), *warning
        self.link = link

    def round_began(self, match: RemoteMatch) -> None:
        self._is_playing = True
        with self.app.batch_update():
            self._close_screens_above()
            self.app.push_screen(MazePlayScreen(match))

    def cannot_connect(self, own_port: int) -> None:
        said = "The host cannot be reached."
        if own_port:
            said = f"This game is hosted on port {own_port}, which cannot be used now."
        self.words = (line((f"{said} Trying again…", "$prompt")),)

    @work
    async def _visit(self) -> None:
        try:
            await self._ask_for_name()
            await Visit(self.store, self.app.network, self).run(self._wanted)
        except TercetError as error:
            self._is_playing = False
            self._close_screens_above()
            self.words = (line((f"No game: {error}.", "$loss")),)

    async def _ask_for_name(self) -> None:
        """Ask a new browser visitor for a name first, so that only a person can take a seat."""
        players, link = self.store.players, self._wanted
        is_new = isinstance(link, str) and not self.store.tickets.get(table_key(link))
        if is_new and self.player == DEFAULT_NAME and not self.app.network.can_listen:
            prompt = name_prompt("Your name", partial(players.rename, players.current), "Guest")
            await self.app.push_screen_wait(prompt)

    def _close_screens_above(self) -> None:
        while self in self.app.screen_stack[:-1]:
            self.app.pop_screen()
