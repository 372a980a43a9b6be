"""The screen for inviting a friend to a game, or joining one."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.reactive import var
from textual.widgets import Static

from app.help import Help
from app.keyboard.bindings import key_for
from app.net.links import LOOPBACK, table_key
from app.net.network import Invitation
from app.net.protocol import WATCHING, Cancelled
from app.net.remote import RemoteMatch
from app.net.visit import Visit
from app.play.controller import Controller
from app.play.saved import SavedGame
from app.screens.buttons import Buttons, Choice
from app.screens.copying import copy_text
from app.screens.dialogs import Confirm
from app.screens.offers import link_dialog
from app.screens.page import Bookmark, Page, titled
from app.screens.players import FirstNamePrompt
from app.screens.ui import ui_of
from app.store.players import DEFAULT_NAME
from rules.game import TercetError
from widgets.lines import EMPTY_LINE, Line, line
from widgets.qr import QRCode
from widgets.text import content, text

_CONNECTING = (line(("Connecting…", "$muted")),)
_SEND_IT = "Send this link to your friend. It opens in Tercet, or in any browser."
_ONLY_HERE = (
    "It works only on this computer. For a friend on your network, choose that at set-up, "
    "or give --listen."
)
_NO_HOST = (
    "The host cannot be reached. Their Tercet must be open, on a network that you can reach. "
    "Trying again…"
)
_MAYBE_WITHDRAWN = "They may also have withdrawn the invitation. If so, ask them for a new link."


class LobbyScreen(Page):
    """Shows the progress of a `Visit` until its game begins.

    It then stays under the play screen, because its worker holds the connection.
    """

    DEFAULT_CSS = """
    LobbyScreen {
        #table { max-width: 38; height: auto; padding: 1 2; }
        #table Buttons { layout: vertical; margin-top: 1; }
        #link { text-align: center; }
        &.-phone #body { layout: vertical; }
        &.-phone #table { max-width: 100%; }
    }
    """
    FORBIDS_PLAYER_SWAP = True  # a seat at a network game belongs to one player
    BINDINGS = [
        Binding("c", "copy", "Copy", tooltip="Copy the link"),
        Binding("a", "next_address", "Address", tooltip="Use another of this computer's addresses"),
        Binding("g", "give_up", "Give up", id="game.give_up"),
        Binding(
            "u", "withdraw", "Withdraw", tooltip="Withdraw the invitation", id="friend.withdraw"
        ),
        Binding("enter", "join", "Join", tooltip="Give a name, and join the game"),
    ]

    link = var("", init=False)
    """The link to send, while the other seat is free."""
    words: var[tuple[Line, ...]] = var(_CONNECTING, init=False)

    def __init__(self, link_or_invitation: str | Invitation, note: str = "") -> None:
        self._game = self.app.network.game
        super().__init__(f"{self._game.rules.title} · with a friend")
        self._wanted, self._note = link_or_invitation, note
        self._visit = Visit(self.store, self.app.network, self)
        self._links: dict[str, str] = {}  # every link to the table, with its adapter's name
        self._is_playing = False
        self._has_declined = False  # to give a name, and so to join
        self._withdraw: Callable[[], object] | None = None  # set while nobody has joined
        self._seat: int | None = None  # in the round last shown
        self._stranded_id = 0  # the player's unfinished game, while its host cannot be reached

    def compose_body(self) -> ComposeResult:
        yield QRCode().data_bind(LobbyScreen.link)
        with titled(Vertical(id="table"), "Table"):
            yield Static(content(*self.words), id="invitation")
            yield Buttons()

    def compose_below(self) -> ComposeResult:
        yield Static(id="link")

    def help(self) -> Help:
        rules = [
            "The first to open the link takes the other seat. Later visitors watch.",
            "If either of you drops out, the same link or Continue brings the game back.",
            "The link is plain HTTP, and whoever hosts could look at what the game hides.",
        ]
        return Help(
            "With a friend", f"Play {self._game.rules.title} against someone elsewhere.", rules
        )

    def bookmark(self) -> Bookmark | None:
        return Bookmark(f"app.join({self._wanted!r})") if isinstance(self._wanted, str) else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_address":
            return len(self._links) > 1
        if action == "withdraw":
            return self._withdraw is not None
        if action == "join":
            return self._has_declined
        if action == "give_up":
            return bool(self._stranded_id)
        return action != "copy" or bool(self.link)

    def on_mount(self) -> None:
        if self._note:
            self.notify(self._note)
        self._prepare()

    def on_screen_resume(self) -> None:
        if self._is_playing:
            self.action_back()  # the player has left the game above

    def watch_words(self, words: tuple[Line, ...]) -> None:
        self.query_one("#invitation", Static).update(content(*words))
        self.query_one(Buttons).choices = self._choices()
        self.refresh_bindings()

    async def watch_link(self, link: str) -> None:
        self.query_one("#link", Static).update(text((link, "bold $info")))
        if not self.app.is_web:
            await self.action_copy()

    async def action_copy(self) -> None:
        if self.app.is_web:
            await self.app.push_screen(link_dialog({self.link: ""}))
        else:
            copy_text(self, self.link, partial(self.say, style="$muted"))

    def action_join(self) -> None:
        self._has_declined, self.words = False, _CONNECTING
        self._prepare()

    def action_next_address(self) -> None:
        links = list(self._links)
        self._invite_by(links[(links.index(self.link) + 1) % len(links)])

    async def action_withdraw(self) -> None:
        question = Confirm("Withdraw the invitation?", "Its link stops working.", "Withdraw")
        await self.app.ask(question, lambda _: self._withdraw and self._withdraw())

    async def action_give_up(self) -> None:
        detail = "It counts as a loss. The host is told if you open the link again."
        await self.app.ask(Confirm("Give up?", detail, "Give up"), self._give_up_own_copy)

    # The `VisitListener` methods

    def waiting_for_store(self) -> None:
        said = "Waiting to save your seat: your saves are locked, or the disk is full."
        self.words = (line((said, "$prompt")),)

    def waiting_for_friend(self, link: str, can_cancel: bool) -> None:
        self._withdraw = self._visit.cancel_invitation if can_cancel else None
        self._links, self._stranded_id = self.app.network.links_to(link), 0
        self._invite_by(self.link if self.link in self._links else next(iter(self._links)))

    def round_began(self, match: RemoteMatch) -> None:
        if self.link and not self._is_playing:
            self.app.alerts.ring()  # the friend has joined
        if match.session.moves or self._is_playing:
            self.app.clear_notifications()  # such as one that called the player here
        if match.has_lost_seat:
            self.notify("The host has given your seat to someone else, so you are watching.")
        elif self._seat == WATCHING != match.seat:
            self.notify(f"The host has given you a seat. You are P{match.seat + 1}.")
        self._is_playing, self._stranded_id, self._seat = True, 0, match.seat
        self._withdraw = None
        with self.app.batch_update():
            self._close_screens_above()
            controller = Controller(match, self.app.opener)
            self.app.push_screen(ui_of(self._game).play_screen(controller))

    def cannot_connect(self, own_port: int) -> None:
        taken = f"This game is hosted on port {own_port}, which cannot be used now. Trying again…"
        # A host stops listening when it withdraws its last invitation, so it cannot say so itself.
        link, store = str(self._wanted), self.store
        has_played = store.games.unfinished_at(store.player_id, link) or any(
            it.link == link for it in store.rematches.current()
        )
        note = "" if own_port or has_played else _MAYBE_WITHDRAWN
        self._say_no_game(taken if own_port else _NO_HOST, "$prompt", note)

    # Joining

    @work
    async def _prepare(self) -> None:
        if self._needs_name and not await self.app.push_screen_wait(FirstNamePrompt("Guest")):
            self._has_declined = True
            self.words = (line(("You have not joined the game.", "$prompt")),)
            return
        try:
            self._wanted = await self._visit.prepare(self._wanted)
        except TercetError as error:
            self._say_no_game(f"No game: {error}.", "$loss")
        else:
            self.watch(self.app, "is_attended", self._attended_changed)

    def _attended_changed(self, is_attended: bool) -> None:
        """Be at the table only while someone is there, so that the friend is told the truth."""
        self.workers.cancel_group(self, "stay")
        if is_attended:
            self._stay()

    @work(group="stay")
    async def _stay(self) -> None:
        try:
            await self._visit.stay()
        except Cancelled:
            self._forget_invitation()
        except TercetError as error:
            self._is_playing = False
            self._close_screens_above()
            self.store.rematches.delete(table_key(str(self._wanted)))
            self._say_no_game(f"No game: {error}.", "$loss")

    @work
    async def _forget_invitation(self) -> None:
        self.workers.cancel_group(self, "stay")
        await asyncio.shield(self.app.network.forget_invitation(str(self._wanted)))
        self.app.is_hosting = self.app.network.is_hosting
        self.app.notify("The invitation is withdrawn.")
        self.app.call_next(self.app.action_menu)

    @property
    def _needs_name(self) -> bool:
        """A new browser visitor is asked for a name, so that only a person can take a seat."""
        link = self._wanted
        is_new = isinstance(link, str) and not self.store.tickets.get(table_key(link))
        return is_new and self.player == DEFAULT_NAME and self.app.is_web

    def _invite_by(self, link: str) -> None:
        notes = [_ONLY_HERE] if f"//{LOOPBACK}" in link else []
        if len(self._links) > 1:
            place = f"{list(self._links).index(link) + 1} of {len(self._links)}"
            notes = [f"Address {place}, on {self._links[link]}. If it fails, try the next."]
        waiting = line(("Waiting for your friend.", "bold $prompt"))
        self.link = link
        more = (each for note in notes for each in (EMPTY_LINE, line((note, "$muted"))))
        self.words = waiting, EMPTY_LINE, line(_SEND_IT), *more

    def _say_no_game(self, words: str, style: str, note: str = "") -> None:
        stranded = self.store.games.unfinished_at(self.store.player_id, str(self._wanted))
        self._stranded_id, self._withdraw = stranded[0].id if stranded else 0, None
        if stranded and self._is_unanswered(stranded[0].id):  # there is no game to give up
            self._stranded_id, self._withdraw = 0, self._forget_invitation
        self.words = line((words, style)), *((EMPTY_LINE, line(note)) if note else ())

    def _is_unanswered(self, game_id: int) -> bool:
        """Return whether a stored game is an invitation that nobody is known to have joined."""
        with suppress(TercetError):
            saved = self.app.opener.saved(self._game.key, game_id)
            setup = saved.session.setup
            has_friend = setup != self._game.seen_from(setup, saved.terms.seat, ["", ""])
            return not (has_friend or self.app.network.has_begun(str(self._wanted)))
        return False

    def _choices(self) -> list[Choice]:
        copy = "Share the link" if self.app.is_web else "Copy the link"  # a page copies in a dialog
        labels = {
            "copy": copy,
            "next_address": "Next address",
            "withdraw": "Withdraw",
            "give_up": "Give up",
            "join": "Join",
        }
        possible = (action for action in labels if self.check_action(action, ()))
        return [(key_for(self, action), labels[action], f"screen.{action}") for action in possible]

    async def _give_up_own_copy(self, _: bool) -> None:
        def resign() -> SavedGame:
            saved = self.app.opener.saved(self._game.key, self._stranded_id)
            saved.session.play(self._game.give_up_moves[saved.terms.seat])
            saved.save()
            return saved

        await self.app.go_to(resign, replacing=1)

    def _close_screens_above(self) -> None:
        while self in self.app.screen_stack[:-1]:
            self.app.pop_screen()
