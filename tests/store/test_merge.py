"""An import makes two stores' progress what it would have been in one."""

import random
import time
from datetime import date, timedelta
from functools import cache, partial
from itertools import count

import pytest

from app.games import load_games
from app.games.ball.spec.campaign import levels
from app.games.maze.spec.rating import ratings
from app.play.credit import Origin
from app.play.transfer import export_data, import_data
from app.progress import training
from app.store import Store
from app.store.credit import Aid
from app.store.notes import DrawnBoard
from rules.books import Pooled
from rules.catalog import daily_challenge
from tests.playing import ball_game, latest, load, maze_game, opener, save, solved
from tests.results.test_credit import KINDS, lose, play, win, winning_moves
from tests.store.test_export import dump
from tests.store.test_formats import stored

DAY = date(2026, 3, 10)  # early in a week, when the puzzles are quick to solve
POOL = {str(n): Pooled(str(n), 800 + 200 * n, [], ()) for n in range(3)}
HALL = "P1 . . .\n. . . .\n. . . P2"


@pytest.fixture(autouse=True)
def ticking_clock(monkeypatch):
    """Each save has a time of its own, however coarse the machine's clock is."""
    monkeypatch.setattr(time, "time", count(1_800_000_000.25).__next__)


@pytest.fixture
def a(tmp_path):
    return Store(tmp_path / "a")


@pytest.fixture
def b(tmp_path):
    return Store(tmp_path / "b")


def move(source, target):
    """Export and import, and check that importing again changes nothing."""
    data, _ = export_data(source)
    said = import_data(target, load_games(), data)
    once = dump(target)
    assert import_data(target, load_games(), data).startswith("Nothing") and dump(target) == once
    return said


def exchange(a, b):
    move(a, b)
    move(b, a)
    assert move(a, b).startswith("Nothing")


def games_in(store):
    """Each game's moves and result, and whether it counts."""
    saved = [load(store, it.id) for it in store.games.of_all_players()]
    return sorted(("".join(it.session.moves), it.credit.result, it.credit.counted) for it in saved)


def names_in(store):
    return {
        it.name: sum(g.player == it.name for g in store.games.of_all_players())
        for it in store.players.all()
    }


def today(store, key, day=DAY):
    return save(store, daily_challenge(key, day))


@cache
def solution_of(key, day):
    return solved(daily_challenge(key, day)).moves


def solve_today(store, key, day=DAY):
    play(today(store, key, day), solution_of(key, day))


def standing(store):
    player, records, games = store.player_id, store.records, load_games()
    return {
        "tallies": [records.tally(player, key) for key in games],
        "bests": [sorted(it[1:] for it in records.bests(player, key, 9)) for key in games],
        "stars": levels()[3].stars_earned(store),
        "rating": ratings(store),
        "streak": opener(store).today_record().streak(DAY),
        "today": opener(store).today_result(DAY, ascii_only=True),
    }


def test_stars_streaks_ratings_and_bests_are_as_if_played_in_one_place(a, b, store):
    steps = [
        lambda it: win(it, "race"),
        lambda it: win(it, "race"),  # the first in its own store, where it is unrated
        lambda it: lose(save(it, KINDS["race"]())),
        lambda it: win(it, "race"),
        lambda it: win(it, "number"),
        lambda it: win(it, "level"),
        lambda it: lose(today(it, "maze")),
        *(
            lambda it, key=key, day=day: solve_today(it, key, day)
            for day in (DAY, DAY - timedelta(1))
            for key in load_games()
        ),
    ]
    for number, step in enumerate(steps):
        step(store)
        step((a, b)[number % 2])
    exchange(a, b)
    expected = standing(store)
    assert (expected["streak"], expected["stars"], len(expected["rating"])) == (2, 3, 4)
    assert standing(a) == standing(b) == expected


def training_standing(store):
    record = training.TrainingRecord(store.training.all(store.player_id), ["ball"])
    return record.ratings("ball"), [record.will_come_back("ball", it) for it in POOL]


def random_try(dice):
    """Return how to begin a try in a store, and its moves."""
    kind = dice.choice(["race", "race", "level", "training", "training", "today"])
    if kind == "today":
        day = DAY - timedelta(dice.randrange(2))
        begin, moves = partial(today, key="ball", day=day), solution_of("ball", day)
    else:
        puzzle = dice.choice(list(POOL)) if kind == "training" else ""
        kind = "trick shot" if puzzle else kind
        begin, moves = lambda it: save(it, KINDS[kind](), training=puzzle), winning_moves(kind)
    return begin, dice.choice([moves, moves, [moves[0], "r1" if kind == "race" else "!"]])


@pytest.mark.parametrize("seed", range(4))
def test_any_play_split_over_two_stores_equals_play_in_one(a, b, store, monkeypatch, seed):
    monkeypatch.setattr(training, "pool", lambda key: POOL)
    dice = random.Random(seed)
    for _ in range(12):
        (begin, moves), (here, there) = random_try(dice), dice.sample([a, b], 2)
        alone, split = (play(begin(it), moves[:1]) for it in (store, here))
        if dice.random() < 0.2:
            for saved in (alone, split):
                saved.note_aid(Aid.HINT)
        if dice.random() < 0.3:  # the player changes device in mid-game
            import_data(there, load_games(), export_data(here)[0])
            split = latest(there)
        for saved in (alone, split):
            play(saved, moves[1:])
    exchange(a, b)
    for measure in (standing, training_standing, games_in):
        assert measure(a) == measure(b) == measure(store)


def undo(saved):
    saved.session.seek(saved.session.cursor - 1)
    saved.note_going_back(past_a_secret=False)
    saved.save()
    return saved


@pytest.mark.parametrize("finisher", [0, 1])
@pytest.mark.parametrize("undoes", [False, True])
def test_a_game_finished_on_one_side_replaces_its_unfinished_self(a, b, finisher, undoes):
    save(a, maze_game(HALL, "d"))
    earlier, _ = export_data(a)
    move(a, b)
    saved = latest((a, b)[finisher])
    lose(play(undo(saved), "s") if undoes else saved)
    exchange(a, b)
    for store in (a, b):
        import_data(store, load_games(), earlier)
        assert [it[::2] for it in games_in(store)] == [("sr1" if undoes else "dr1", True)]


@pytest.mark.parametrize("undoes", [False, True])
def test_a_game_that_goes_on_differently_on_each_side_is_kept_twice(a, b, undoes):
    save(a, maze_game(HALL, "d"))
    move(a, b)
    play(latest(a), "w")
    play(undo(latest(b)), "s") if undoes else play(latest(b), "a")
    exchange(a, b)
    assert games_in(a) == games_in(b)
    assert {it[0] for it in games_in(a)} == {"dw", "s" if undoes else "da"}


def test_a_race_that_ends_on_both_sides_counts_by_its_first_ending(a, b):
    win(a, "race")
    play(save(a, KINDS["race"]()), winning_moves("race")[:1])
    move(a, b)
    lose(latest(b))
    play(latest(a), ["r2"])
    exchange(a, b)
    for store in (a, b):
        assert store.records.tally(store.player_id, "maze").results == "wl"
        assert len(games_in(store)) == 3 and len(ratings(store)) == 2


def test_a_puzzle_that_ends_on_both_sides_is_two_tries_in_the_same_order(a, b):
    moves = solution_of("ball", DAY)
    play(today(a, "ball"), moves[:1])
    move(a, b)
    lose(latest(b))
    play(latest(a), moves[1:])
    exchange(a, b)
    assert standing(a) == standing(b) and "x+ Trick shot" in standing(a)["today"]


def test_a_window_with_the_earlier_state_open_does_not_overwrite_an_import(a, b):
    still_open = save(a, maze_game(HALL, "d"))
    move(a, b)
    lose(latest(b))
    move(b, a)
    play(still_open, "w")
    assert [it[0] for it in games_in(a)] == ["dr1", "dw"]


def test_older_stores_lineages_do_not_collide(tmp_path):
    a = stored(tmp_path / "a", "store-2-results")
    b = stored(tmp_path / "b", "store-2-results", "UPDATE games SET updated = updated + 9;")
    before = [a.records.tally(a.player_id, key).played for key in load_games()]
    exchange(a, b)
    for store in (a, b):
        played = [store.records.tally(store.player_id, key).played for key in load_games()]
        assert played == [2 * it for it in before]


def test_an_unfinished_game_with_a_friend_is_a_replay_until_it_has_a_result(a, b):
    saved = save(
        a, maze_game(HALL, "d", ("human", "friend")), Origin.HOSTED, "http://127.0.0.1:1/x"
    )
    exchange(a, b)
    assert games_in(b) == [("d", "watched", False)] and load(b, 1).origin is Origin.WATCHED
    assert latest(a).link
    lose(saved)
    exchange(a, b)
    assert games_in(a) == games_in(b) == [("dr1", "lost", True)] and not load(b, 1).link


@pytest.mark.parametrize(
    ("there", "here", "expected"),
    [
        ("Ada", "", {"Ada": 2}),
        ("", "Ada", {"Ada": 2}),
        ("", "", {"Player": 2}),
        ("Ada", "ada", {"ada": 2}),
        ("Ada", "Bo", {"Bo": 1, "Ada": 1}),
    ],
)
def test_who_gets_the_games(a, b, there, here, expected):
    for store, name in ((a, there), (b, here)):
        if name:  # as the menu's first question does, which leaves both with the id 1
            store.players.rename(store.players.current, name)
        save(store, ball_game(moves="R"))
    move(a, b)
    assert names_in(b) == expected and b.players.current.name == next(iter(expected))


def test_a_new_device_plays_as_whoever_was_playing(a, b):
    save(a, ball_game(moves="R"))
    a.players.switch("Ada")
    save(a, ball_game(moves="R"))
    move(a, b)
    assert names_in(b) == {"Player": 1, "Ada": 1} and Store(b.folder).players.current.name == "Ada"


def test_a_player_renamed_between_exports_is_still_one_player(a, b):
    a.players.rename(a.players.current, "Ada")
    save(a, ball_game(moves="R"))
    move(a, b)
    a.players.rename(a.players.current, "Countess")
    save(a, ball_game(moves="R"))
    a.players.switch("Ada")  # someone else, who takes the old name
    save(a, ball_game(moves="R"))
    move(a, b)
    assert names_in(b) == {"Ada": 2, "Ada 2": 1}


def test_no_board_is_lost_or_doubled(a, b):
    def board(row, aim=()):
        return DrawnBoard([row], "Mine", "", "", list(aim))

    a.drawn_boards.save("ball", "same", board("* R", (10, 1)))
    b.drawn_boards.save("ball", "same", board("* R"))
    a.drawn_boards.save("ball", "edited", board("* Y"))
    b.drawn_boards.save("ball", "edited", board("* Y Y"))
    a.drawn_boards.save("ball", "own", board("* B"))
    exchange(a, b)
    for store in (a, b):
        boards = store.drawn_boards.all("ball").values()
        assert sorted(it.rows[0] for it in boards) == ["* B", "* R", "* Y", "* Y Y"]


def test_settings_made_here_stay_and_the_furthest_level_is_the_greater(a, b):
    a.players.set_setting("theme", "light")
    a.players.set_setting("bell", "False")
    b.players.set_setting("theme", "dark")
    a.furthest_levels.save("casual, very hard, clues", 3)
    b.furthest_levels.save("casual, very hard, clues", 2)
    exchange(a, b)
    assert [b.players.setting(it) for it in ("theme", "bell")] == ["dark", "False"]
    assert [it.furthest_levels.get("casual, very hard, clues") for it in (a, b)] == [3, 3]
