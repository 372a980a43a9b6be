"""Rematches, draws, claims and seats, as the host decides them."""

import json
from types import SimpleNamespace

import pytest

from app.games.maze.spec import SPEC as MAZE
from app.net import limits
from app.net.links import fingerprint, new_secret, table_key
from app.net.protocol import Ask, Hello, Presence, Refused, Rematch, Request, State
from app.net.table import Table
from app.store.notes import Ticket
from app.store.tables import Stage
from rules.record import read_record, restore
from tests.net.wire import eventually, hosting, play, presence_where, seated
from tests.store.test_formats import FIXTURES


async def answer_to(wire, message):
    """The refusal of a message, or the state that follows from it."""
    await wire.send(message)
    return await wire.next(State | Refused)


def outcome_in(state):
    return restore(read_record(state.record)).outcome


async def test_a_rematch_offer_outlives_the_host_and_starts_only_with_both_there(store):
    async with hosting(store) as host:
        ada, bo = await seated(host, link := host.table())
        await play((ada, bo), ["r1"])
        await ada.send(Rematch(0))
        await presence_where(bo, lambda it: it.asking == [True, False])
        for wire in (ada, bo):
            await wire.confirm_result()
        token, address = host.token, host.server.address
    assert [row.stage for row in store.tables.all()] == ["ended"]  # so it is hosted again
    async with hosting(store, address=address) as host:
        bo = await host.connect(link, "Bo", bo.token)
        assert (await bo.next(Presence)).asking == [True, False]
        await bo.send(Rematch(0))
        assert (await bo.next(State | Presence)).asking == [True, True]
        ada = await host.connect(link, "Ada", token)
        assert [(await it.next(State))[:2] for it in (ada, bo)] == [(1, 1), (1, 0)]


@pytest.mark.parametrize("has_ended", [False, True], ids=["draw", "rematch"])
@pytest.mark.parametrize("ask", [Ask.WITHDRAW, Ask.DECLINE])
async def test_an_offer_that_is_withdrawn_or_declined_cannot_be_accepted(store, has_ended, ask):
    async with hosting(store) as host:
        ada, bo = await seated(host, host.table())
        await play((ada, bo), ["r1"] if has_ended else [])
        offer = Rematch(0) if has_ended else Request(0, Ask.DRAW)

        def offers(presence):
            return presence.asking if has_ended else presence.offering_draw

        await ada.send(offer)
        for wire in (ada, bo):
            await presence_where(wire, lambda it: offers(it) == [True, False])
        await (ada if ask is Ask.WITHDRAW else bo).send(Request(0, ask))
        assert (await ada.next(Presence)).declined == (ask is Ask.DECLINE)
        await bo.send(offer)
        assert offers(await ada.next(State | Presence)) == [False, True]


async def test_a_draw_needs_both_and_leaves_no_offer_of_a_rematch(store):
    async with hosting(store) as host:
        ada, bo = await seated(host, host.table())
        await ada.send(Request(0, Ask.DRAW))
        assert isinstance(await answer_to(ada, Request(0, Ask.DRAW)), Refused)
        await play((ada, bo), "s")
        assert outcome_in(await answer_to(bo, Request(0, Ask.DRAW))).reason == "agreed"
        assert (await bo.next(Presence)).asking == [False, False]


async def test_a_table_that_store_version_3_held_opens_with_its_offer(store):
    state = (FIXTURES / "table-3.json").read_text(encoding="utf-8")
    kept = json.loads(state)
    store.tables.save(key := fingerprint(kept["secret"]), state, Stage.PLAYING, "")
    table = Table.load(store, MAZE, key)
    assert [(it.name, it.is_offering, it.away_since) for it in table.seating.friends] == [
        ("Ada", True, kept["offers"][0][2]),
        ("Bo", False, kept["offers"][1][2]),
    ]
    bo = table.join(Hello(kept["seats"][1][0], "Bo"), (heard := []).append)
    table.receive(bo, Request(0, Ask.DRAW))
    assert restore(read_record(heard[-2].record)).moves == ["s", "draw"]


@pytest.fixture
def clock(monkeypatch):
    """The clock by which absences are measured. A test adds seconds to its `now`."""
    clock = SimpleNamespace(now=1e9, time=lambda: clock.now)
    for module in ("seating", "server"):
        monkeypatch.setattr(f"app.net.{module}.time", clock)
    return clock


async def test_the_win_can_be_claimed_after_five_minutes_away_on_the_friends_turn(store, clock):
    claim = Request(0, Ask.CLAIM)
    async with hosting(store) as host:
        ada, bo = await seated(host, link := host.table())
        await play((ada, bo), "s")
        clock.now += 1000
        assert isinstance(await answer_to(ada, claim), Refused)  # Bo is only slow
        await bo.socket.close()
        await presence_where(ada, lambda it: not it.present[1])
        await ada.socket.close()
        clock.now += 299
        ada = await host.connect(link, "Ada", host.token)
        await ada.next(Presence)
        assert isinstance(await answer_to(ada, claim), Refused)
        clock.now += 1
        assert outcome_in(await answer_to(ada, claim)) == ("forfeited", 0, False)


async def test_no_claim_on_ones_own_turn_or_for_time_when_the_host_was_closed(store, clock):
    claim = Request(0, Ask.CLAIM)
    async with hosting(store) as host:
        ada, bo = await seated(host, link := host.table())
        await bo.socket.close()
        await presence_where(ada, lambda it: not it.present[1])
        clock.now += 1000
        assert isinstance(await answer_to(ada, claim), Refused)
        await play([ada], "s")
        clock.now += 300
        token, address = host.token, host.server.address
    async with hosting(store, address=address) as host:
        ada = await host.connect(link, "Ada", token)
        await ada.next(Presence)
        assert isinstance(await answer_to(ada, claim), Refused)


@pytest.mark.parametrize("seat", [0, 1], ids=["at move 0", "after the friend's move"])
async def test_time_away_counts_only_from_when_there_was_a_move_to_make(store, clock, seat):
    claim = Request(0, Ask.CLAIM)
    async with hosting(store) as host:
        ada = await host.connect(link := host.table(seat=seat), "Ada", host.token)
        await ada.next(Presence)
        await ada.socket.close()
        await eventually(lambda: not host.server.tables_in_use)
        clock.now += 360
        bo = await host.connect(link, "Bo", token := new_secret())
        assert Ask.CLAIM not in (await bo.next(Presence)).allowed
        if seat:
            clock.now += 360
            await play([bo], "s")
        await bo.socket.close()
        await eventually(lambda: not host.server.tables_in_use)  # so that it is read from the store
        clock.now += 299
        bo = await host.connect(link, "Bo", token)
        await bo.next(Presence)
        assert isinstance(await answer_to(bo, claim), Refused)
        clock.now += 1
        assert outcome_in(await answer_to(bo, claim)).reason == "forfeited"


async def test_the_host_says_when_a_claim_becomes_possible(store, monkeypatch):
    monkeypatch.setattr(limits, "AWAY_SECONDS", 0.2)
    async with hosting(store) as host:
        ada, bo = await seated(host, host.table())
        await play((ada, bo), "s")
        await bo.socket.close()
        assert (await presence_where(ada, lambda it: Ask.CLAIM in it.allowed)).present[1] is False


async def test_only_the_host_gives_a_seat_and_only_that_of_an_absent_player(store):
    async with hosting(store) as host:
        store.tickets.save(table_key(link := host.table()), Ticket(host.token))
        ada, bo = await seated(host, link)
        cy = await host.connect(link, "Cy", token := new_secret())
        assert (await presence_where(ada, lambda it: it.watchers)).watching == {}
        await ada.socket.close()
        assert (await presence_where(bo, lambda it: not it.present[0])).watching == {}
        await bo.socket.close()
        ada = await host.connect(link, "Ada", host.token)
        ((id, name),) = (await presence_where(ada, lambda it: it.watching)).watching.items()
        assert name == "Cy" and token not in "".join(ada.heard)
        assert "has left" in (await answer_to(ada, Request(0, Ask.GIVE_SEAT, "someone"))).reason
        await ada.send(Request(0, Ask.GIVE_SEAT, id))
        assert [(await cy.next(State)).seat for _ in range(2)] == [-1, 1]
        await play((ada, cy), "sw")
        assert (await (await host.connect(link, "Bo", bo.token)).next(State)).seat == -1
