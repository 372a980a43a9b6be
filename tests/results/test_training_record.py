"""Training's rating and choice of puzzles, on a pool that is made up."""

import random
from datetime import date, datetime, timedelta

import pytest

from app.progress import training
from app.progress.training import TrainingRecord
from app.store.training import Focus, Try
from rules.books import Pooled
from rules.ratings import chance_against

DAY = date(2026, 3, 14)
POOL = {str(n): Pooled(str(n), 550 + n * 2, ["odd" if n % 2 else "even"], ()) for n in range(650)}


@pytest.fixture(autouse=True)
def made_up_pool(monkeypatch):
    monkeypatch.setattr(training, "pool", lambda key: POOL)


class Player:
    def __init__(self, keys="a"):
        self.keys, self.tries, self.day = keys, [], DAY

    @property
    def record(self):
        return TrainingRecord(self.tries, self.keys)

    def add(self, game, puzzle, *, clean, finished=True, touched=True):
        noon = datetime.fromisoformat(f"{self.day}T12:00").timestamp()
        self.tries.append(Try(len(self.tries) + 1, game, puzzle, noon, finished, touched, clean))

    def play(self, count=1, *, solves=lambda puzzle: True, focus=Focus()):  # noqa: B008
        for _ in range(count):
            key, puzzle = self.record.next_puzzle(focus, self.day)
            self.add(key, puzzle.id, clean=solves(puzzle))
        return [it.puzzle for it in self.tries[-count:]]


@pytest.mark.parametrize("strength", [1100, 1600])
def test_the_rating_moves_fast_and_settles_where_seven_in_ten_are_solved(strength):
    player, dice = Player(), random.Random(1)
    player.play(260, solves=lambda it: dice.random() < chance_against(strength, it.rating))
    ratings, settled = player.record.ratings("a"), player.record.rated("a")[30:]
    assert abs(ratings[25] - strength) < 200
    assert 0.63 < sum(it.is_clean for it in settled) / len(settled) < 0.77


def test_a_miss_comes_back_ten_later_and_on_a_later_day_and_is_rated_once():
    player = Player()
    [missed] = player.play(solves=lambda _: False)
    player.add("a", missed, clean=True)  # a retry, straight after the reason
    assert [at for at, it in enumerate(player.play(30)) if it == missed] == [10]
    player.day += timedelta(1)
    assert player.play(20).count(missed) == 1
    player.day += timedelta(1)
    assert missed not in player.play(15)
    assert [it.is_clean for it in player.record.rated("a") if it.puzzle == missed] == [False]


def test_a_puzzle_that_is_always_missed_comes_twice_a_day():
    player = Player()
    [hard] = player.play(solves=lambda _: False)
    for expected in 1, 2, 2:
        assert player.play(30, solves=lambda it: it.id != hard).count(hard) == expected
        player.day += timedelta(1)


def test_old_misses_take_turns_with_new_puzzles():
    player = Player()
    missed = player.play(6, solves=lambda _: False)
    player.day += timedelta(3)
    assert [it in missed for it in player.play(8)] == [True, False] * 4


def test_a_first_try_that_is_left_for_another_is_a_loss_unless_it_was_untouched():
    for touched, rises in (True, False), (False, True):
        player = Player()
        player.add("a", "100", clean=False, finished=False, touched=touched)
        assert player.record.ratings("a") == [900]
        player.add("a", "100", clean=True)
        assert (player.record.ratings("a")[-1] > 900) == rises


def test_an_unjudged_try_waits_behind_other_kinds():
    player = Player("ab")
    player.add("a", "7", clean=False, finished=False)
    player.play(focus=Focus("b"))
    assert player.record.under_way(Focus()).puzzle == "7"
    assert player.record.under_way(Focus("b")) is None


def test_kinds_take_turns_and_a_theme_can_be_trained_alone():
    player = Player("abc")
    player.play(6)
    assert "".join(it.game for it in player.tries) == "abcabc"
    assert all(int(it) % 2 for it in player.play(5, focus=Focus("b", "odd")))
    assert {it.game for it in player.tries[-5:]} == {"b"}


def test_the_strongest_and_weakest_themes():
    player = Player()
    assert player.record.strongest_and_weakest("a") == {}
    player.play(8, solves=lambda it: it.themes == ["odd"])
    assert player.record.strongest_and_weakest("a") == {
        "Strongest": ("odd", 4, 4),
        "Weakest": ("even", 0, 4),
    }


def test_the_stream_goes_on_when_the_pool_is_used_up(monkeypatch):
    monkeypatch.setattr(training, "pool", lambda key: {it: POOL[it] for it in "123"})
    player = Player()
    played = player.play(6)
    assert played[:3] == played[3:] and len(player.record.rated("a")) == 3
