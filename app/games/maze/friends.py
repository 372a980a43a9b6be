"""The play screen and the report of a game with a friend elsewhere. They add the offers."""

from contextlib import suppress
from time import monotonic

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.screen import Screen

from app.games.maze.play import MazePlayScreen
from app.games.maze.report import MazeReportScreen
from app.keyboard.bindings import key_for
from app.net.calls import Call
from app.net.links import table_key
from app.net.protocol import WATCHING, Ask
from app.net.remote import RemoteMatch
from app.screens.buttons import Buttons, Choice
from app.screens.copying import CopyScreen, Offer
from app.screens.dialogs import Confirm, Pick
from app.screens.page import Bookmark, Page
from rules.maze import Step

_LONG_WAIT_SECONDS = 20  # after this, the bell rings when the player is needed again
_WITHDRAW = Binding(
    "u", "withdraw", "Withdraw or decline an offer", show=False, id="friend.withdraw"
)
_GIVE_SEAT = Binding(
    "f", "give_seat", "Give the seat to a watcher", show=False, id="friend.give_seat"
)


def link_dialog(links: dict[str, str]) -> CopyScreen:
    """Return the dialog with a table's links, each given with the name of its adapter."""
    about = "Send it to your friend. It opens in any browser, or in Tercet."
    return CopyScreen("Link", [Offer(name or "Link", about, link) for link, name in links.items()])


class FriendPlayScreen(MazePlayScreen):
    DEFAULT_CSS = """
    FriendPlayScreen {
        #side > Buttons { layout: vertical; }
        &.-short #side > .score { height: 8; }
        &.-tall #side > #guide { display: none; }
        /* On a phone the buttons go across the page, and not beside the board. */
        #across, &.-slim.-tall #side > Buttons { display: none; }
        &.-slim.-tall #across { display: block; min-height: 7; }
    }
    """
    BINDINGS = [
        Binding("o", "draw", "Offer a draw, or accept one", show=False, id="friend.draw"),
        _WITHDRAW,
        Binding("i", "claim", "Claim the win", show=False, id="friend.claim"),
        _GIVE_SEAT,
        Binding("n", "rematch", "Rematch", id="game.new"),
        Binding("r", "link", "Show this game's link", show=False, id="friend.link"),
    ]

    match: RemoteMatch
    choices: var[tuple[Choice, ...]] = var((), bindings=True)
    """The buttons beside the board."""

    def __init__(self, match: RemoteMatch) -> None:
        super().__init__(match)
        self._waiting_since: float | None = None
        self._awaited = ""  # what the player was last needed for

    def compose_side(self) -> ComposeResult:
        yield from super().compose_side()
        yield Buttons(can_focus=False).data_bind(FriendPlayScreen.choices)

    def compose_below(self) -> ComposeResult:
        yield Buttons(can_focus=False, id="across").data_bind(FriendPlayScreen.choices)

    def announce(self, step: Step | None) -> None:
        super().announce(step)
        if not self.session.moves and (seat := self.match.own_seat) is not None:
            first = (
                "You move first" if self.match.turn == seat else f"{self.match.friend} moves first"
            )
            self.say(f"You are P{seat + 1}. {first}. Reach the far corner with more points.")

    def bookmark(self) -> Bookmark | None:
        return None  # the lobby beneath opens this screen

    def report_screen(self) -> Screen[None]:
        return FriendReportScreen(self.match)

    def on_mount(self) -> None:
        self.app.call_next(self.action_report)  # if the game is over already

    def on_unmount(self) -> None:
        if not any(isinstance(it, FriendPlayScreen) for it in self.app.screen_stack):
            self.app.alerts.show_awaited("")

    def on_screen_resume(self) -> None:
        self.app.alerts.settle(table_key(self.match.link))

    def match_changed(self, event: Step | None) -> None:
        super().match_changed(event)
        self.choices = tuple(
            (key, label, f"screen.{action}")
            for action, label in self._labels().items()
            if (key := self._key_of(action))
        )
        self._alert()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("draw", "claim", "give_seat"):
            return self.match.allows(Ask(action))
        if action == "link":
            return not self.session.outcome
        if action in ("withdraw", "rematch"):
            return action in _offer_labels(self.match)
        return super().check_action(action, parameters)

    async def action_draw(self) -> None:
        def accept(_: bool) -> None:
            if self._is_draw_offered:
                self.match.request(Ask.DRAW)
            else:
                self.say(f"{self.match.friend} has withdrawn the offer.", "$prompt")

        if self._is_draw_offered:
            await self.app.ask(Confirm("Accept the draw?", "That ends the game.", "Accept"), accept)
        else:
            question = Confirm("Offer a draw?", "Play goes on until it is accepted.", "Offer")
            await self.app.ask(question, lambda _: self.match.request(Ask.DRAW))

    async def action_claim(self) -> None:
        question = Confirm(
            "Claim the win?", f"That ends the game, and {self.match.friend} loses.", "Claim"
        )
        await self.app.ask(question, lambda _: self.match.request(Ask.CLAIM))

    async def action_give_seat(self) -> None:
        await _give_seat(self, self.match)

    async def action_link(self) -> None:
        await self.app.push_screen(link_dialog(self.app.network.links_to(self.match.link)))

    def action_withdraw(self) -> None:
        _withdraw(self.match)

    async def action_rematch(self) -> None:
        _rematch(self.match)

    @property
    def _is_draw_offered(self) -> bool:
        return self.match.presence.offering_draw[1 - self.match.seat]

    def _labels(self) -> dict[str, str]:
        """Return a label for each action that has a button whenever it is possible."""
        is_offered = any(self.match.presence.offering_draw)
        # Five buttons are all that fit at 80x24, so these two share a place.
        first = (
            {"give_seat": "Give the seat"} if self.match.allows(Ask.GIVE_SEAT) else {"link": "Link"}
        )
        return {
            **first,
            "give_up": "Give up",
            "draw": "Accept draw" if is_offered else "Offer a draw",
            **_offer_labels(self.match),
            "claim": "Claim the win",
            "report": "Report",
        }

    def _key_of(self, action: str) -> str:
        """Return an action's key, or "" if the action is not possible now."""
        return (key_for(self, action) or " ") if self.check_action(action, ()) else ""

    def _alert(self) -> None:
        """Say in the title what the player is needed for, and ring if that ends a long wait."""
        awaited, since = self.match.awaited_answer, self._waiting_since
        self.app.alerts.show_awaited(awaited)
        is_new, self._awaited = awaited != self._awaited, awaited
        if is_new and not isinstance(self.app.page, FriendPlayScreen | FriendReportScreen):
            call = Call(self.match.link, self.match.friend, awaited)  # as in the review
            self.app.alerts.follow(call.table, call if awaited else None)
        elif awaited and since is not None and monotonic() - since >= _LONG_WAIT_SECONDS:
            self.app.alerts.ring()
        if awaited:
            self._waiting_since = None
        elif since is None and self.match.is_connected:
            self._waiting_since = monotonic()


class FriendReportScreen(MazeReportScreen):
    # When a button comes or goes, the others stay put: both players may tap Rematch at once.
    DEFAULT_CSS = """
    FriendReportScreen {
        #report Buttons { align-horizontal: left; }
        &.-slim.-tall #report Buttons { min-height: 7; }
        #message { min-height: 2; }
    }
    """
    BINDINGS = [Binding("n", "rematch", "Rematch"), _WITHDRAW, _GIVE_SEAT]

    match: RemoteMatch

    def buttons(self) -> list[Choice]:
        offers = [
            (key_for(self, action), label, f"screen.{action}")
            for action, label in _offer_labels(self.match).items()
        ]
        if self.match.allows(Ask.GIVE_SEAT):
            offers.append((key_for(self, "give_seat"), "Give the seat", "screen.give_seat"))
        return [*offers, *super().buttons()]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "give_seat":
            return self.match.allows(Ask.GIVE_SEAT)
        if action in ("withdraw", "rematch"):
            return action in _offer_labels(self.match)
        return super().check_action(action, parameters)

    def on_mount(self) -> None:
        self.match.watchers.append(self._match_changed)
        self._match_changed(None)

    def on_unmount(self) -> None:
        with suppress(ValueError):
            self.match.watchers.remove(self._match_changed)

    def action_withdraw(self) -> None:
        _withdraw(self.match)

    async def action_rematch(self) -> None:
        _rematch(self.match)

    async def action_give_seat(self) -> None:
        await _give_seat(self, self.match)

    def _match_changed(self, event: object) -> None:
        self.say(self.match.news, "bold $prompt")
        for buttons in self.query(Buttons):
            buttons.choices = self.buttons()
        self.refresh_bindings()


def _offer_labels(match: RemoteMatch) -> dict[str, str]:
    """Return a label for each of the actions `rematch` and `withdraw` that is possible now."""
    labels, asking = {}, match.presence.asking
    if match.watch_next_round:
        labels["rematch"] = "Watch it"
    elif match.seat != WATCHING and match.session.outcome:
        theirs = "Accept rematch" if asking[1 - match.seat] else "Rematch"
        labels["rematch"] = "Rematch asked" if asking[match.seat] else theirs
    if match.allows(Ask.WITHDRAW):
        labels["withdraw"] = "Withdraw"
    elif match.allows(Ask.DECLINE):
        labels["withdraw"] = "Decline"
    return labels


def _rematch(match: RemoteMatch) -> None:
    (match.watch_next_round or match.ask_for_rematch)()


def _withdraw(match: RemoteMatch) -> None:
    match.request(Ask.WITHDRAW if match.allows(Ask.WITHDRAW) else Ask.DECLINE)


async def _give_seat(page: Page, match: RemoteMatch) -> None:
    question = f"Who takes {match.friend}'s seat? {match.friend} can then only watch."
    if match.session.outcome:
        question = f"Who plays the next game, in place of {match.friend}?"
    dialog = Pick("Give the seat", question, match.presence.watching)
    await page.app.ask(dialog, lambda watcher: match.request(Ask.GIVE_SEAT, watcher))
