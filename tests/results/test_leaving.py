"""A rated game that is left counts as a loss, until it is finished."""

import pytest

from app.games.maze.rating import ratings
from rules import maze
from rules.session import Session
from tests.playing import load, news, running, save, screen_text, self_play, until


def race(seed, own_moves=0, rival="easy", generated=True):
    setup = maze.MazeSetup(maze.generate(seed), ("human", rival), generated=generated)
    return self_play(Session(maze.GAME, setup), 2 * own_moves)


def results(store):
    return [game.result for game in store.records.rated(store.player_id, "maze")]


@pytest.mark.parametrize(("own_moves", "counted"), [(4, []), (5, ["lost"])])
def test_it_takes_five_moves_and_a_later_rated_game(store, own_moves, counted):
    save(store, race(1, own_moves))
    save(store, race(2, 6, "human"))
    save(store, race(3, 6, generated=False))
    assert results(store) == []
    save(store, race(4))
    assert results(store) == counted


def test_the_loss_stays_through_more_moves_and_undo_and_goes_when_the_game_ends(store):
    left = save(store, race(1, 5))
    save(store, race(2))
    assert ratings(store) == [900, 866]
    game = load(store, left.slot.id)
    game.session.restart()
    game.session.play(maze.legal_moves(game.session.state)[-1])
    game.session.assisted = False
    game.save()
    assert ratings(store) == [900, 866]
    game.session.play("r2")
    game.save()
    assert ratings(store) == [900, 930]


def test_neither_a_hint_nor_going_back_to_the_start_dodges_it(store):
    game = save(store, race(1, 5))
    game.note_help()
    game.session.restart()
    game.session.play("x")
    game.save()
    save(store, race(2))
    assert results(store) == ["lost"]


@pytest.mark.parametrize("in_a_copy", [False, True])
@pytest.mark.parametrize(("left", "counted"), [(False, []), (True, ["lost"])])
def test_winning_with_help_does_not_lift_the_loss(store, left, counted, in_a_copy):
    game = save(store, race(1, 5))
    winner = load(store, game.slot.id) if in_a_copy else game
    if left:
        save(store, race(2))
    game.note_help()
    winner.session.play("r2")
    winner.save()
    assert (winner.credit.result, results(store)) == ("won", counted)


def test_starting_two_games_at_once_does_not_dodge_it(store):
    first, second = save(store, race(1, 1)), save(store, race(2, 1))
    for game in (second, first):
        self_play(game.session, 10)
        game.save()
    assert [game.id for game in store.records.rated(store.player_id, "maze")] == [second.slot.id]


def test_copies_of_a_game_are_one_loss_and_none_once_either_ends(store):
    first = save(store, race(1, 5))
    second = load(store, first.slot.id)
    for game in (first, second):
        game.session.play("x")
        game.save()
    save(store, race(2))
    assert (len(store.games.of_all_players()), results(store)) == (2, ["lost"])
    assert sum(entry.left for entry in store.games.of_all_players()) == 1
    first.session.play("r2")
    first.save()
    assert results(store) == ["won"]


async def test_the_screens_say_so_before_and_after_without_a_dialog(store):
    save(store, race(1, 5))
    async with running(store=store) as pilot:
        await pilot.press(*["down"] * 8)
        assert "before another rated game, or it counts as a loss" in news(pilot)
        await pilot.press("1")
        assert "Start this, and your game" in screen_text(pilot)
        await pilot.press("enter")
        assert "you left against easy counts as a rated loss" in news(pilot)
        await pilot.press("escape", "r")
        assert "left, rated as lost" in screen_text(pilot) and "Rating 866" in screen_text(pilot)
        await pilot.press("c")
        await until(pilot, "You left this game, so it counts as a rated loss")
