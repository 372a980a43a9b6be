"""Inviting a friend, or joining one. This screen holds the connection, beneath the game's own."""

from collections.abc import Iterable
from functools import partial

from textual import work
from textual.widget import Widget
from textual.widgets import Static

from app.games.maze.play import MazePlayScreen
from app.games.maze.referee import REFEREE
from app.keyboard.bindings import bind
from app.net.client import Connection
from app.net.links import LOOPBACK
from app.net.network import Invitation
from app.net.protocol import Company, Hello, Message, Move, Refused, State, plain_name
from app.net.remote import RemoteMatch, Ticket
from app.screens.page import Page, titled
from app.screens.players import name_prompt
from app.screens.plugin import Help
from app.store.players import DEFAULT_NAME
from rules.game import FormatError, TercetError
from widgets.qr import QRCode
from widgets.text import BLANK, Line, content, line, text

_SEND_IT = "Send this link to your friend. It opens in Tercet, or in any browser."
_ONLY_HERE = (
    "It works only on this computer. For a friend on your network, choose that at set-up, "
    "or give --listen."
)


class LobbyScreen(Page):
    HEADING = "MazeApolis · with a friend"
    KEEPS_PLAYER = True  # a seat is one person's
    BINDINGS = [bind("c", "copy", "Copy", "Copy the link again")]

    def __init__(self, link_or_invitation: str | Invitation) -> None:
        super().__init__()
        self._wanted = link_or_invitation
        self._link = ""
        self._state: State | None = None
        self._match: RemoteMatch | None = None
        self._words = titled(Static(id="invitation"), "Table")
        self._qr, self._link_line = QRCode(id="qr"), Static(id="link")

    def compose_body(self) -> Iterable[Widget]:
        yield from (self._qr, self._words)

    def compose_below(self) -> Iterable[Widget]:
        yield self._link_line

    def help(self) -> Help:
        rules = [
            "The first to open the link takes the other seat. Later visitors watch.",
            "If either of you drops out, the same link or Continue brings the game back.",
            "The link is plain HTTP, and whoever hosts could look at the mysteries.",
        ]
        return Help("With a friend", "Play MazeApolis against someone elsewhere.", rules)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or bool(self._link)

    def on_mount(self) -> None:
        self._tell(line(("Connecting…", "$muted")))
        self._sit_down()

    def reload(self) -> None:
        if self._match:
            self.action_back()  # the player has left the game above

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._link)
        self.say("The link is copied, if your terminal allows it.", "$muted")

    @work
    async def _sit_down(self) -> None:
        try:
            await self._ask_for_name()
            ticket = await self._ticket()
            self._destination = await self.shell.network.way_to(self._link)
            hello = Hello(ticket.token, plain_name(self.player))
            self._connection = Connection(self._destination, hello)
            await self._connection.run(self._hear, self._lost)
        except TercetError as error:
            self._match = None
            self._uncover()
            self._tell(line((f"No game: {error}.", "$loss")))

    async def _ask_for_name(self) -> None:
        """A browser's first visit. It also means that only a person can take a seat."""
        players = self.store.players
        is_new = isinstance(self._wanted, str) and not Ticket.of(self.store, self._wanted)
        if is_new and self.player == DEFAULT_NAME and not self.shell.network.can_listen:
            prompt = name_prompt("Your name", partial(players.rename, players.current), "Guest")
            await self.app.push_screen_wait(prompt)

    async def _ticket(self) -> Ticket:
        ticket = Ticket(self.shell.network.new_token())
        if isinstance(self._wanted, Invitation):
            self._link = await self.shell.network.invite(self._wanted, ticket.token)
        else:
            self._link = self._wanted
        return Ticket.of(self.store, self._link) or ticket.keep(self.store, self._link)

    def _hear(self, message: Message) -> None:
        match = self._match
        if isinstance(message, State):
            self._state = message
            if match and match.round == message.round:
                match.take_state(message)
        elif isinstance(message, Company) and self._state:
            if match and match.round == self._state.round:
                match.take_company(message)
            else:
                self._begin(self._state, message)
        elif isinstance(message, Move) and match:
            match.take_move(message)
        elif isinstance(message, Refused) and match:
            match.take_refusal(message)
        else:
            raise FormatError("the host sent a message that has no place here")

    def _begin(self, state: State, company: Company) -> None:
        match = RemoteMatch(self.store, REFEREE, self._link, state, company, self._connection.send)
        if not all(company.names):
            self._invite()
            return
        self._match = match
        with self.app.batch_update():
            self._uncover()
            self.app.push_screen(MazePlayScreen(match))

    def _invite(self) -> None:
        warning = [BLANK, line((_ONLY_HERE, "$muted"))] if f"//{LOOPBACK}" in self._link else []
        waiting = line(("Waiting for your friend.", "bold $prompt"))
        self._tell(waiting, BLANK, line(_SEND_IT), *warning)
        self._link_line.update(text((self._link, "bold $info")))
        self._qr.show(self._link)
        self.action_copy()
        self.update_bars()

    def _lost(self) -> None:
        if self._match:
            self._match.lose_connection()
        elif port := self._destination.own_port:
            said = f"This game is hosted on port {port}, which cannot be used now. Trying again…"
            self._tell(line((said, "$prompt")))
        else:
            self._tell(line(("The host cannot be reached. Trying again…", "$prompt")))

    def _uncover(self) -> None:
        while self in self.app.screen_stack[:-1]:
            self.app.pop_screen()

    def _tell(self, *lines: Line) -> None:
        self._words.update(content(*lines))
