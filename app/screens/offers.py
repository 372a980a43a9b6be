"""What a player can offer a friend elsewhere, or answer: a draw, a rematch, a claim or a seat."""

from contextlib import suppress
from time import monotonic

from textual.binding import Binding

from app.keyboard.bindings import key_for
from app.net.calls import Call
from app.net.protocol import WATCHING, Ask
from app.net.remote import RemoteMatch
from app.screens.buttons import Buttons, Choice
from app.screens.copying import CopyScreen
from app.screens.dialogs import Confirm, Pick
from app.screens.page import Page
from app.sharing import Shareable

_LONG_WAIT_SECONDS = 20  # after this, the bell rings when the player is needed again


def _key(key: str, name: str, about: str) -> Binding:
    return Binding(key, f"offer('{name}')", about, show=False, id=f"friend.{name}")


OFFER_KEYS = [
    _key("o", "draw", "Offer a draw, or accept one"),
    _key("u", "withdraw", "Withdraw or decline an offer"),
    _key("i", "claim", "Claim the win"),
    _key("f", "give_seat", "Give the seat to a watcher"),
    _key("r", "link", "Show this game's link"),
]
"""The play screen and the report of a game with a `HostedSpec` list these."""
REMATCH = Binding("n", "offer('rematch')", "Rematch", id="game.new")


def link_dialog(links: dict[str, str]) -> CopyScreen:
    """Return the dialog with a table's links, each given with the name of its adapter."""
    about = "Send it to your friend. It opens in any browser, or in Tercet."
    return CopyScreen("Link", [Shareable(name or "Link", about, it) for it, name in links.items()])


def offer_labels(match: object) -> dict[str, str]:
    """Return a label for each offer that is possible now, by its name. A local match has none."""
    if not isinstance(match, RemoteMatch):
        return {}
    labels, asking = {}, match.presence.asking
    if not match.session.outcome:
        labels["link"] = "Link"
    if match.allows(Ask.DRAW):
        labels["draw"] = "Accept draw" if any(match.presence.offering_draw) else "Offer a draw"
    if match.watch_next_round:
        labels["rematch"] = "Watch it"
    elif match.seat != WATCHING and match.session.outcome:
        theirs = "Accept rematch" if asking[1 - match.seat] else "Rematch"
        labels["rematch"] = "Rematch asked" if asking[match.seat] else theirs
    if match.allows(Ask.WITHDRAW) or match.allows(Ask.DECLINE):
        labels["withdraw"] = "Withdraw" if match.allows(Ask.WITHDRAW) else "Decline"
    if match.allows(Ask.CLAIM):
        labels["claim"] = "Claim the win"
    if match.allows(Ask.GIVE_SEAT):
        labels["give_seat"] = "Give the seat"
    return labels


def offer_buttons(page: Page, match: object) -> list[Choice]:
    """Return a button for each offer that is possible now."""
    labels = offer_labels(match)
    if "give_seat" in labels:  # five buttons are all that fit at 80x24
        labels.pop("link", None)
    actions = {f"offer('{name}')": label for name, label in labels.items()}
    return [(key_for(page, it) or " ", label, f"screen.{it}") for it, label in actions.items()]


async def make_offer(page: Page, match: RemoteMatch, name: str) -> None:
    """Send one of `offer_labels` to the host, after a question where it needs one."""

    def accept_draw(_: bool) -> None:
        if match.presence.offering_draw[1 - match.seat]:
            match.request(Ask.DRAW)
        else:
            page.say(f"{match.friend} has withdrawn the offer.", "$prompt")

    ask = page.app.ask
    if name == "link":
        await page.app.push_screen(link_dialog(page.app.network.links_to(match.link)))
    elif name == "rematch":
        (match.watch_next_round or match.ask_for_rematch)()
    elif name == "withdraw":
        match.request(Ask.WITHDRAW if match.allows(Ask.WITHDRAW) else Ask.DECLINE)
    elif name == "draw" and match.presence.offering_draw[1 - match.seat]:
        await ask(Confirm("Accept the draw?", "That ends the game.", "Accept"), accept_draw)
    elif name == "draw":
        question = Confirm("Offer a draw?", "Play goes on until it is accepted.", "Offer")
        await ask(question, lambda _: match.request(Ask.DRAW))
    elif name == "claim":
        detail = f"That ends the game, and {match.friend} loses."
        await ask(Confirm("Claim the win?", detail, "Claim"), lambda _: match.request(Ask.CLAIM))
    else:
        who = f"Who takes {match.friend}'s seat? {match.friend} can then only watch."
        if match.session.outcome:
            who = f"Who plays the next game, in place of {match.friend}?"
        dialog = Pick("Give the seat", who, match.presence.watching)
        await ask(dialog, lambda watcher: match.request(Ask.GIVE_SEAT, watcher))


class Offers(Buttons):
    """The buttons on a play screen for a game with a friend. They follow the match themselves.

    With `alerts`, they also get the player's attention when the player is needed.
    """

    def __init__(
        self, page: Page, match: RemoteMatch, *, alerts: bool = False, id: str | None = None
    ) -> None:
        super().__init__(can_focus=False, id=id)
        self._page, self._match, self._alerts = page, match, alerts
        self._waiting_since: float | None = None
        self._awaited = ""  # what the player was last needed for

    def on_mount(self) -> None:
        self._match.watchers.append(self._match_changed)
        self._match_changed(None)

    def on_unmount(self) -> None:
        with suppress(ValueError):
            self._match.watchers.remove(self._match_changed)
        if not any(
            screen.query(Offers) for screen in self.app.screen_stack if screen != self._page
        ):
            self._page.app.alerts.show_awaited("")

    def _match_changed(self, event: object) -> None:
        page, before = self._page, self.choices
        own = [
            (key_for(page, action) or " ", label, f"screen.{action}")
            for action, label in (("give_up", "Give up"), ("report", "Report"))
            if page.check_action(action, ())
        ]
        self.choices = [*offer_buttons(page, self._match), *own]
        if self.choices != before:
            page.refresh_bindings()
        if self._alerts:
            self._alert()

    def _alert(self) -> None:
        """Say in the title what the player is needed for, and ring if that ends a long wait."""
        match, app = self._match, self._page.app
        awaited, since = match.awaited_answer, self._waiting_since
        app.alerts.show_awaited(awaited)
        is_new, self._awaited = awaited != self._awaited, awaited
        if is_new and not app.page.has_class("-with-friend"):  # as in the review
            call = Call(match.link, match.friend, awaited)
            app.alerts.follow(call.table, call if awaited else None)
        elif awaited and since is not None and monotonic() - since >= _LONG_WAIT_SECONDS:
            app.alerts.ring()
        if awaited:
            self._waiting_since = None
        elif since is None and match.is_connected:
            self._waiting_since = monotonic()
