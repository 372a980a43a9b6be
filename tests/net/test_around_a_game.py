"""What players and watchers see around a game: offers, absences, the title and the bell."""

import pytest

from app.games.maze.ui.review import ReviewScreen
from app.net import limits
from app.net.links import Address, table_key
from app.net.stored_table import StoredTable
from app.screens import offers
from app.settings import Settings
from app.tercet import Tercet
from tests.net.test_keeping import begin_and_quit, invite
from tests.playing import news, running, screen_text, until


@pytest.fixture
def bells(monkeypatch):
    """The name of the player for each time that a bell has rung."""
    rung = []
    monkeypatch.setattr(Tercet, "bell", lambda app: rung.append(app.player.name))
    return rung


def results(pilot):
    return [entry.result for entry in pilot.app.store.games.of_all_players()]


async def test_a_rematch_asked_for_before_quitting_waits_in_the_menu(friend):
    async with running() as ada:
        async with friend() as bo:
            await bo.paste(await invite(ada))
            await bo.click_text("Give up")
            await bo.press("y")
            await bo.click_text("n Rematch")
            await until(ada, "Bo asks for a rematch.")
        await until(ada, "but is away now")
        await ada.click_text("Accept rematch")
        await until(ada, "it starts when they are back")
        await ada.click_text("Withdraw")
        await until(ada, "Accept rematch")
        async with friend() as bo:
            await bo.click_text("Rematch with Player")
            await until(bo, "You asked for a rematch. Player has yet to answer.")
            await ada.press("n")
            await until(bo, "You are P1")
            await bo.press("escape")
            await until(bo, "Continue")
            assert "Rematch with" not in screen_text(bo)


async def test_a_watcher_stays_in_the_review_and_is_offered_only_what_they_can_do(friend):
    async with running() as ada, friend() as bo, friend("Cy") as cy:
        await bo.paste(link := await invite(ada))
        await until(ada, "P2 Bo")
        await cy.paste(link)
        await until(cy, "P2 Bo")
        assert not any(words in screen_text(cy) for words in ("Give up", "draw"))
        await ada.press("o", "y")
        await bo.click_text("Accept draw")
        await bo.press("y")
        await until(cy, "Both players agreed")
        assert "Rematch" not in screen_text(cy) and results(bo) == results(ada) == ["draw"]
        await cy.press("n", "l")
        for player in (ada, bo):
            await until(player, "GAME REPORT")
            await player.press("n")
        await until(ada, "You are P2")
        await bo.press("s")
        await until(ada, "1 P1")
        assert isinstance(cy.app.screen, ReviewScreen)
        await cy.press("escape")
        await cy.click_text("Watch it")
        await until(cy, "1 P1")
        assert "P1 Bo" in screen_text(cy) and results(cy) == []


async def test_a_guest_is_told_that_the_host_has_quit_and_plays_on_when_it_is_back(friend):
    async with friend() as bo:
        async with running() as ada:
            await bo.paste(await invite(ada))
            await until(bo, "P1 Player")
        await until(bo, "has closed Tercet. The game is kept, and the same link will work again.")
        async with running() as ada:
            await until(ada, "Bo is waiting for your move")
            assert "closed" not in news(bo)


async def test_a_game_given_up_while_the_host_is_away_ends_for_both(friend):
    link = await begin_and_quit(friend)
    async with friend() as bo:
        await bo.press("c")
        await bo.click_text("Give up")
        await bo.press("y")
        await until(bo, "The game is over")
        assert results(bo) == ["lost"]
        await bo.press("escape")
        async with running() as ada:
            await bo.paste(link)
            await until(ada, lambda: results(ada) == ["won"])
            await until(bo, "Bo gave up")
            assert results(bo) == ["lost"] and "practice" not in screen_text(bo)


async def test_giving_up_at_the_board_needs_no_host_and_a_withdrawn_draw_is_not_offered_back(
    friend,
):
    async with friend() as bo:
        async with running() as ada:
            await bo.paste(await invite(ada))
            await until(ada, "P2 Bo")
            await ada.press("o", "y")
            await bo.click_text("Accept draw")
            await ada.click_text("Withdraw")
            await until(bo, lambda: not any(bo.app.page.match.presence.offering_draw))
            await bo.press("y")
            assert "Player has withdrawn the offer" in news(bo)
        await until(bo, "has closed Tercet")
        await bo.press("g", "y")
        assert results(bo) == ["lost"]


async def test_a_seat_changes_hands_in_a_game_and_after_it_and_everyone_is_told(friend):
    link = await begin_and_quit(friend)
    async with running() as ada, friend() as bo:
        await ada.press("c")
        async with friend("Cy") as cy:
            await cy.paste(link)
            await ada.click_text("Give the seat")
            await ada.press("enter")
            await until(cy, "The host has given you a seat. You are P2.")
            await bo.press("c")
            await until(bo, "has given your seat to someone else")
            await cy.press("g", "y")
            await cy.click_text("m Menu")
            await until(cy, "Rematch with Player")
        await until(ada, "Cy is away. For a rematch")
        await ada.click_text("Give the seat")
        await ada.press("enter")
        await until(bo, "You are P1")
        assert results(bo) == ["unfinished", "watched"]


@pytest.mark.parametrize("on_menu", [False, True], ids=["at the table", "on the menu"])
async def test_a_player_gets_their_win_though_the_seat_was_then_given_away(
    friend, monkeypatch, on_menu
):
    monkeypatch.setattr(limits, "FOLLOWED_TABLES", int(on_menu))
    link = await begin_and_quit(friend)
    async with running() as ada, friend("Cy") as cy:
        await ada.press("c")
        await until(ada, "Bo is away")
        await ada.press("g", "y")
        await cy.paste(link)
        await ada.click_text("Give the seat")
        await ada.press("enter")
        await until(cy, "You are P1")
    async with running() as ada, friend() as bo:
        if on_menu:
            await bo.click_text("has ended: won")
            await until(bo, "GAME REPORT")
        else:
            await bo.press("c")
            await bo.click_text("Watch it")
            await until(bo, "P1 Cy")
        assert results(bo) == ["won"]
        await until(ada, lambda: not StoredTable.read(ada.app.store, table_key(link)).endings)


async def test_the_win_is_claimed_and_the_friend_reads_why(friend, monkeypatch):
    monkeypatch.setattr(limits, "AWAY_SECONDS", 0.1)
    await begin_and_quit(friend)
    async with running() as ada:
        await ada.press("c")
        await ada.click_text("Claim the win")
        await ada.press("y")
        await until(ada, "You won")
        async with friend() as bo:
            await bo.press("c")
            await until(bo, "Bo forfeited by being away for five minutes.")
            assert (results(ada), results(bo)) == (["won"], ["lost"])


async def test_the_title_says_whose_turn_and_the_bell_rings_after_a_long_wait(
    friend, bells, monkeypatch
):
    async with running() as ada, friend() as bo:
        await bo.paste(await invite(ada))
        await until(bo, "P1 Player")
        await until(ada, lambda: ada.app.alerts.title == "Your turn - Tercet")
        assert (bells, bo.app.alerts.title) == (["Player"], "Tercet")
        await ada.press("s")
        await until(bo, lambda: bo.app.alerts.title == "Your turn - Tercet")
        assert (bells, ada.app.alerts.title) == (["Player"], "Tercet")
        monkeypatch.setattr(offers, "_LONG_WAIT_SECONDS", 0)
        bo.app.settings = Settings(bell=False)
        for mover, key, other in ((bo, "w", ada), (ada, "w", bo)):
            await mover.press(key)
            await until(other, "Your turn")
        assert bells == ["Player", "Player"]
        await bo.press("escape")
        await until(bo, lambda: bo.app.alerts.title == "Tercet")


async def test_a_host_on_another_screen_hears_of_a_friend_and_of_a_rematch(friend, bells):
    async with running() as ada, friend() as bo:
        link = await invite(ada)
        await ada.press("escape")
        await bo.paste(link)
        await until(ada, "Bo has joined your game")
        assert (bells, ada.app.alerts.title) == (["Player"], "Bo has joined your game - Tercet")
        await bo.press("g", "y")
        await bo.click_text("n Rematch")
        await ada.click_text("Rematch with Bo")
        await ada.click_text("Accept rematch")
        await until(bo, "You are P1")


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


async def test_a_link_that_is_cut_short_is_not_taken_for_a_share_code():
    async with running() as pilot:
        await pilot.paste(f"http://127.0.0.1:1/{'x' * 21}")
        assert "that link is not whole" in news(pilot)
