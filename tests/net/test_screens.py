"""What the screens show and do in a game with a friend, who mostly has no screens."""

from pathlib import Path

from app.games.maze.ui.report import MazeReportScreen
from app.games.maze.ui.review import ReviewScreen
from app.net import limits
from app.net.links import Address
from app.net.protocol import Ask
from app.screens import offers
from app.screens.lobby import LobbyScreen
from app.settings import Settings
from app.store import Store
from app.tercet import Tercet
from tests.net.players import begin_and_quit, invite, results
from tests.net.wire import BOARD, LINK, eventually
from tests.playing import news, running, screen_text, type_in, until


async def reach(pilot, kind):
    await until(pilot, lambda: isinstance(pilot.app.screen, kind))


async def test_invite_join_play_by_routes_resign_and_a_rematch(store, tmp_path):
    Path("maze.txt").write_text(BOARD.replace("?/3", "?"), encoding="utf-8")
    store.players.switch("Ada")
    theirs = Store(tmp_path / "friend")
    theirs.players.switch("[b]Bo")
    async with running(store=store) as ada:
        await ada.press("1", "left", "down", "down", "down", "space")
        await type_in(ada, "maze.txt")
        await ada.press("enter")
        await until(ada, "█▀▀▀▀▀█")
        link = ada.app.clipboard
        assert LINK.fullmatch(link) and link in screen_text(ada)
        async with running(store=theirs) as bo:
            await bo.paste(f"come and play: {link}")
            await until(bo, "P1 Ada")
            await until(ada, "P2 (b)Bo")
            await bo.press("w", "z", "t", "c", "n", "p")
            await ada.press("s")
            await until(ada, lambda: ada.app.page.session.moves == ["s", "w"])
            assert not bo.app.page.session.assisted and bo.app.screen is bo.app.page
            await ada.press("s")
            await bo.click_cell((0, 2))
            await until(bo, lambda: bo.app.page.session.cursor == 4)
            assert bo.app.page.session.events == ada.app.page.session.events
            await ada.press("d")
            await until(ada, lambda: ada.app.page.session.cursor == 6)
            await bo.press("g", "y")
            await until(ada, "Well played, Ada")
            await until(bo, "Ada won this time")
            records = [each.games.load(1).record for each in (store, theirs)]
            assert len({(it.moves, it.setup["position"]) for it in records}) == 1
            assert [each.games.of_all_players()[0].result for each in (store, theirs)] == [
                "won",
                "lost",
            ]
            await bo.press("enter")
            await until(ada, "asks for a rematch")
            await ada.press("enter")
            await until(bo, "P2 Ada")
            assert len(theirs.games.of_all_players()) == 2


async def test_the_title_and_the_bell_call_a_player_who_then_answers_offers(bo, monkeypatch):
    bells = []
    monkeypatch.setattr(Tercet, "bell", lambda app: bells.append(app.alerts.title))
    async with running() as ada, bo:
        await bo.join(await invite(ada))
        await until(ada, lambda: ada.app.alerts.title == "Your turn - Tercet")
        assert len(bells) == 1  # for the friend's arrival
        for own, reply, seconds, is_on, rung in (
            ("s", "w", 20, True, 1),
            ("w", "s", 0, True, 2),
            ("s", "w", 0, False, 2),
        ):
            monkeypatch.setattr(offers, "_LONG_WAIT_SECONDS", seconds)
            ada.app.settings = Settings(bell=is_on)
            await ada.press(own)
            await eventually(lambda: ada.app.alerts.title == "Tercet")
            await bo.play(reply)
            await eventually(lambda: ada.app.alerts.title == "Your turn - Tercet")
            assert len(bells) == rung

        await bo.ask(Ask.DRAW)
        await ada.click_text("Accept draw")
        await bo.ask(Ask.WITHDRAW)
        await eventually(lambda: not any(ada.app.page.match.presence.offering_draw))
        await ada.press("y")
        assert "Bo has withdrawn the offer" in news(ada)
        await ada.press("o", "y")
        await eventually(lambda: bo.match.presence.offering_draw == [True, False])
        await bo.ask(Ask.DRAW)
        await reach(ada, MazeReportScreen)
        assert results(ada.app.store) == bo.results == ["draw"]

        await ada.press("l")
        assert isinstance(ada.app.screen, ReviewScreen)
        bo.match.ask_for_rematch()
        await ada.click_text("Bo asks for a rematch")
        await reach(ada, MazeReportScreen)
        await ada.press("m")
        await ada.click_text("Rematch with Bo")
        await ada.click_text("Accept rematch")
        await eventually(lambda: bo.match.round == 1)


async def test_a_watcher_stays_in_the_review_and_is_offered_only_what_they_can_do(bo, cy):
    async with cy, bo, running() as watcher:
        await bo.join(link := await cy.invite())
        await watcher.paste(link)
        await until(watcher, "P2 Bo")
        assert not any(words in screen_text(watcher) for words in ("Give up", "draw"))
        await cy.play("s")
        await bo.play("r2")
        await reach(watcher, MazeReportScreen)
        assert "Rematch" not in screen_text(watcher)
        await watcher.press("n", "l")
        for player in (cy, bo):
            player.match.ask_for_rematch()
        await eventually(lambda: bo.match.round == 1)
        await bo.play("s")
        await watcher.rest()
        assert isinstance(watcher.app.screen, ReviewScreen)
        await watcher.press("escape")
        await watcher.click_text("Watch it")
        await until(watcher, "P1 Bo")
        assert results(watcher.app.store) == []
        await bo.leave()
        await cy.ask(Ask.GIVE_SEAT)
        await until(watcher, "The host has given you a seat. You are P1.")


async def test_a_host_gives_a_seat_claims_the_win_and_is_warned_on_quitting(
    ada, bo, cy, monkeypatch
):
    monkeypatch.setattr(limits, "AWAY_SECONDS", 0)
    link = await begin_and_quit(ada, bo)
    async with running() as host:
        await until(host, "open to your friends")
        await host.press("c")
        async with cy:
            await cy.join(link)
            await host.click_text("Give the seat")
            await host.press("enter")
            await eventually(lambda: cy.match.seat == 1)
        await until(host, lambda: host.app.page.match.friend == "Cy" and host.app.page.match.away)
        await host.click_text("Claim the win")
        await host.press("y")
        await until(host, "Cy forfeited by being away for five minutes.")
        assert results(host.app.store) == ["won"]
        await host.press("q")
        assert "Cy is away, and gets the result" in screen_text(host)


async def test_a_game_given_up_while_the_host_cannot_be_reached_ends_for_both(ada, bo):
    link = await begin_and_quit(bo, ada)
    async with running() as guest:
        await guest.press("c")
        await until(guest, "Give up")
        assert isinstance(guest.app.screen, LobbyScreen) and "withdrawn" not in screen_text(guest)
        await guest.press("g", "y")
        await until(guest, lambda: results(guest.app.store) == ["lost"])
        await guest.press("escape")
        async with bo:
            await bo.join(link)
            await guest.paste(link)
            await until(guest, "Ada gave up")
            await eventually(lambda: bo.results == ["won"])
        assert results(guest.app.store) == ["lost"] and "practice" not in screen_text(guest)


async def test_the_host_steps_through_its_addresses(monkeypatch):
    urls = {"http://wifi.test": "Wi-Fi", "http://vpn.test": "tun0"}
    monkeypatch.setattr(Address, "shown_urls", urls)
    async with running() as ada:
        first = await invite(ada)
        assert first.startswith("http://wifi.test/") and "1 of 2, on Wi-Fi" in screen_text(ada)
        await ada.click_text("Next address")
        second = first.replace("wifi", "vpn")
        assert ada.app.clipboard == second and second in screen_text(ada)
        await ada.press("a")
        assert ada.app.clipboard == first
