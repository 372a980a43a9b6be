"""`tercet train`: the pool as a list, and Training in plain mode."""

import io
import json
import sys


def test_the_pool_is_listed_in_the_form_of_todays_puzzles_without_a_store(tercet, home):
    day = json.loads(tercet("today", "--date", "2026-03-09", "--json")[1])
    listed = json.loads(tercet("train", "--json")[1])
    assert len({theme for it in listed for theme in it["themes"]}) >= 12
    for key in ("maze", "ball", "number"):
        own = [it for it in listed if it["game"] == key]
        ratings = [it["rating"] for it in own]
        assert len(own) >= 1000 and max(ratings) - min(ratings) >= 600
        puzzle, todays = own[0]["puzzle"], day[key]
        assert list(puzzle[0]) == list(todays[0]) if key == "number" else set(puzzle) == set(todays)
    assert not home.exists()


def test_a_wrong_theme_is_refused_with_the_right_ones(tercet):
    theme = json.loads(tercet("train", "ball", "--json")[1])[0]["themes"][0]
    status, _, errors = tercet("train", "ball", "--theme", "nonsense")
    assert status == 2 and theme in errors


def test_plain_mode_comes_back_to_the_same_puzzle_and_goes_on_after_a_miss(plain, tercet):
    assert plain("board", "train", "maze") == plain("board", "train", "maze")
    plain("give up;y;next;give up;y", "train", "maze")
    games = json.loads(tercet("history", "--json")[1])
    assert [(it["game"], it["result"]) for it in games] == [("maze", "lost")] * 2


def test_plain_may_follow_the_command(plain, tercet, monkeypatch):
    before = plain("board", "train", "maze")
    monkeypatch.setattr(sys, "stdin", io.StringIO("board\n"))
    assert tercet("train", "maze", "--plain")[:2] == (0, before)
