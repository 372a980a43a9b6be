"""What a win and a loss count for, by every way into every kind of game."""

from datetime import date, timedelta
from functools import cache, partial

import pytest

from app.games.ball.campaign import TRICKS, levels
from app.games.maze.rating import ratings
from app.match.credit import Origin
from app.store import Store
from rules import ball, maze
from rules.ball.endless import endless
from rules.ball.solver import find_par
from rules.ball.tricks import endless_trick
from rules.catalog import daily_challenge
from rules.ratings import ratings_after
from rules.session import Session
from tests.playing import from_code, hit, load, number_game, played, save, self_play

DAY = date(2026, 3, 14)
RACE = maze.MazeSetup(maze.generate(3, 7, 7), ("human", "easy"), generated=True)
WON, BEST, STREAK, DAILY, RATING = "won", "best", "streak", "daily", "rating"

# Each kind of game, and all that an unassisted first win of it counts for.
KINDS = {
    "generated maze": (lambda: Session(maze.GAME, RACE), {WON, BEST, STREAK, RATING}),
    "daily maze": (lambda: daily_challenge("maze", DAY), {WON, BEST, STREAK, RATING, DAILY}),
    "maze file": (lambda: Session(maze.GAME, RACE._replace(generated=False)), {WON, BEST}),
    "one keyboard": (lambda: played(maze.GAME, RACE._replace(kinds=("human",) * 2)), {WON, BEST}),
    "engine": (lambda: played(maze.GAME, RACE._replace(kinds=("human", "engine"))), {WON, BEST}),
    "friend's seat": (lambda: played(maze.GAME, RACE._replace(kinds=("human", "friend"))), set()),
    "level": (lambda: Session(ball.GAME, levels()[3].setup), {WON, BEST, STREAK}),
    "trick shot": (lambda: Session(ball.GAME, levels(TRICKS)[0].setup), {WON, BEST, STREAK}),
    "endless": (lambda: Session(ball.GAME, endless(1, "easy")), {WON, BEST, STREAK}),
    "endless trick": (lambda: Session(ball.GAME, endless_trick(1, "easy")), {WON, BEST, STREAK}),
    "ball file": (lambda: played(ball.GAME, ball.read_setup("hand: R2\n* R R W")), {WON, BEST}),
    "daily ball": (lambda: daily_challenge("ball", DAY), {WON, BEST, STREAK, DAILY}),
    "number": (number_game, {WON, BEST, STREAK}),
    "daily number": (lambda: daily_challenge("number", DAY), {WON, BEST, STREAK, DAILY}),
}


@cache
def winning_moves(kind):
    """In the two games that hide something, the first of these moves reveal some of it."""
    session = KINDS[kind][0]()
    while not session.outcome:
        if session.game.key == "ball":
            session.play(find_par(session.state.board, hand=session.state.hand).moves[0])
        elif session.game.key == "number":
            session.play(hit(session))
        elif any(step.revealed for step in session.events):
            session.play("r2")
        else:
            self_play(session, session.cursor + 1)
    return session.moves


def play(saved, moves):
    for move in moves:
        saved.session.play(move)
        saved.save()
    if saved.session.game.key == "ball":
        setup = saved.session.setup
        saved.learn_best(find_par(setup.board, hand=setup.hand).score)
    return saved


def records(store, key):
    player, kept = store.player_id, store.records
    results = kept.tally(player, key).results
    return {
        WON: results.count("w") + results.count("a"),
        BEST: store.database.read("SELECT id FROM games WHERE sets_best AND player = ?", [player]),
        STREAK: results.count("w"),
        DAILY: kept.days_won(player, key),
        RATING: [game for game in kept.rated(player, key) if game.result == "won"],
    }


# Each way in prepares the store, and returns a function that makes the win.


def new_game(store, new, moves):
    return lambda: play(save(store, new()), moves)


def resumed(store, new, moves):
    game = play(save(store, new()), moves[:-1])
    return lambda: play(load(store, game.slot.id), moves[-1:])


def after_a_hint(store, new, moves):
    save(store, new()).note_help()
    return new_game(store, new, moves)


def with_a_move_file(store, new, moves):
    save(store, new(), script="R")
    return new_game(store, new, moves)


def undone_and_won_again(store, new, moves):
    game = play(save(store, new()), moves)
    game.session.undo()
    game.session.play(OTHER_ENDING[game.session.game.key])
    game.save()
    game.session.undo()
    return lambda: play(game, moves[-1:])


def lost_then_reopened_and_undone(store, new, moves):
    game = play(save(store, new()), [OTHER_ENDING[new().game.key]])
    game = load(store, game.slot.id)
    game.session.undo()
    return lambda: play(game, moves)


def lost_in_another_window(store, new, moves):
    game = save(store, new())
    game.save(even_if_untouched=True)
    play(load(Store(), game.slot.id), [OTHER_ENDING[new().game.key]])
    return lambda: play(game, moves)


def won_in_another_window(store, new, moves):
    game = play(save(store, new()), moves[:-1])
    play(load(Store(), game.slot.id), moves[-1:])
    return lambda: play(game, moves[-1:])


def taken_over_from_a_replay(store, new, moves):
    branch = played(new().game, new().setup, moves).branch(len(moves) - 1)
    return lambda: play(save(store, branch, Origin.PRACTICE), moves[-1:])


def finished_in_a_code(store, new, moves):
    return lambda: from_code(store, played(new().game, new().setup, moves, new().daily))


def nearly_finished_in_a_code(store, new, moves):
    game = from_code(store, played(new().game, new().setup, moves[:-1], new().daily))
    return lambda: play(game, moves[-1:])


def after_watching_a_code(store, new, moves):
    finished_in_a_code(store, new, moves)()
    return new_game(store, new, moves)


def handed_over_by_another_player(store, new, moves):
    game = play(save(store, new()), moves[:-1])
    store.players.switch("Grace")
    return lambda: play(game, moves[-1:])


OTHER_ENDING = {"maze": "r1", "ball": "!", "number": "r"}
EVERYTHING = {WON, BEST, STREAK, DAILY, RATING}
# Each way in, and the most that a win by it may count for.
WAYS = {
    new_game: EVERYTHING,
    resumed: EVERYTHING,
    after_a_hint: {WON},
    with_a_move_file: {WON},
    nearly_finished_in_a_code: {WON},
    after_watching_a_code: {WON},
    handed_over_by_another_player: {WON},
    undone_and_won_again: set(),
    lost_then_reopened_and_undone: set(),
    lost_in_another_window: set(),
    won_in_another_window: set(),
    taken_over_from_a_replay: set(),
    finished_in_a_code: set(),
}


def gained_by(win, store, key):
    before = records(store, key)
    win()
    return {name for name, value in records(store, key).items() if value != before[name]}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("way", WAYS, ids=lambda way: way.__name__)
def test_a_win_counts_for_what_both_its_kind_and_its_way_in_allow(store, way, kind):
    new, at_stake = KINDS[kind]
    win = way(store, new, winning_moves(kind))
    assert gained_by(win, store, new().game.key) == at_stake & WAYS[way]


@pytest.mark.parametrize("kind", [kind for kind in KINDS if "daily" not in kind])
def test_a_second_game_on_a_board_can_only_set_a_best_and_only_if_it_hides_nothing(store, kind):
    new, at_stake = KINDS[kind]
    win, key = new_game(store, new, winning_moves(kind)), new().game.key
    win()
    assert gained_by(win, store, key) == at_stake & ({WON, BEST} if key == "ball" else {WON})


@pytest.mark.parametrize("kind", ["generated maze", "daily maze", "number", "daily number"])
@pytest.mark.parametrize("where", ["branch", "challenge code", "second window", "other player"])
def test_secrets_found_elsewhere_make_the_original_assisted(store, kind, where):
    new, moves = KINDS[kind][0], winning_moves(kind)
    original = save(store, new())
    original.save(even_if_untouched=True)
    if where == "branch":
        other = save(store, new().branch(0), Origin.PRACTICE)
    elif where == "challenge code":
        other = from_code(store, Session(new().game, new().setup))
    else:
        other = load(store, original.slot.id)
    first = store.players.current
    if where == "other player":
        store.players.switch("Grace")
    play(other, moves[:-1])
    store.players.choose(first)
    assert gained_by(lambda: play(original, moves), store, new().game.key) == {WON}


def test_a_branch_that_reveals_nothing_new_leaves_the_original_unassisted(store):
    moves = winning_moves("generated maze")
    original = play(save(store, Session(maze.GAME, RACE)), moves[:-1])
    play(save(store, original.session.branch(len(moves) - 1), Origin.PRACTICE), ["r1"])
    assert RATING in gained_by(lambda: play(original, moves[-1:]), store, "maze")


def test_a_board_won_without_its_mysteries_moves_the_rating_only_once(store):
    for _ in range(2):
        save(store, played(maze.GAME, RACE, ["r2"]))
    assert [game.result for game in store.records.rated(store.player_id, "maze")] == ["won"]
    assert store.records.tally(store.player_id, "maze").results == "wa"


@pytest.mark.parametrize(
    ("way", "counts"),
    [
        (new_game, True),
        (after_a_hint, True),
        (after_watching_a_code, True),
        (handed_over_by_another_player, True),
        (taken_over_from_a_replay, False),
        (finished_in_a_code, False),
    ],
)
def test_a_loss_stands_whatever_help_the_player_had(store, way, counts):
    way(store, KINDS["generated maze"][0], [*winning_moves("generated maze")[:-1], "r1"])()
    rated = [game.result for game in store.records.rated(store.player_id, "maze")]
    tally = store.records.tally(store.player_id, "maze").results
    assert (rated, tally) == ((["lost"], "l") if counts else ([], ""))


def test_a_maze_from_a_file_has_bests_of_its_own(store):
    rigged = RACE._replace(position=RACE.position._replace(points=(999, 1)), generated=False)
    game = save(store, played(maze.GAME, rigged, ["r2"]))
    assert store.records.best(store.player_id, "maze", game.terms.category).score == 999
    assert store.records.best(store.player_id, "maze", "7x7 v easy") is None


@pytest.mark.parametrize(
    ("helped", "assisted"),
    [
        (("X*RRW", "WWWWW"), True),  # after the first move
        (("*XRRWW", "WWWWWW", "WWWWWW"), True),  # with thicker walls
        (("*RXRW", "WWWWW"), False),
    ],
)
def test_help_with_a_later_position_or_thicker_walls_is_help_with_the_game(store, helped, assisted):
    save(store, Session(ball.GAME, ball.BallSetup(helped))).note_help()
    won = save(store, played(ball.GAME, ball.BallSetup(("*XRRW", "WWWWW")), "RRR"))
    assert (won.credit.result, won.session.assisted) == ("won", assisted)


def test_help_holds_on_a_board_that_is_shifted_mirrored_repainted_or_has_another_hand(store):
    trick = levels(TRICKS)[0].setup
    repainted = tuple(row[::-1].replace("X", "G") for row in (*trick.board[1:], trick.board[0]))
    save(
        store, Session(ball.GAME, ball.BallSetup(repainted, hand=ball.Hand(9, 9, 9, 9)))
    ).note_help()
    assert save(store, Session(ball.GAME, trick)).session.assisted


@pytest.mark.parametrize(
    ("kind", "category"),
    [
        ("generated maze", "7x7 v easy"),
        ("level", "#040c28"),
        ("endless", "Endless easy"),
        ("endless trick", "Endless easy trick"),
        ("number", "casual, normal, clues"),
    ],
)
def test_a_category_is_written_as_earlier_releases_stored_it(store, kind, category):
    assert save(store, KINDS[kind][0]()).terms.category == category


def test_a_win_against_a_friend_counts_but_not_for_the_streak(store):
    session = played(maze.GAME, RACE._replace(kinds=("human", "friend")), ["r2"])
    win = partial(save, store, session, Origin.HOSTED, link="http://127.0.0.1:1/x")
    assert gained_by(win, store, "maze") == {WON, BEST}


def test_a_code_for_a_daily_that_is_still_to_come_is_no_daily(store):
    days = [date.today() + timedelta(ahead) for ahead in (0, 2)]
    opened = [from_code(store, daily_challenge("number", day)).session.daily for day in days]
    assert opened == [days[0].isoformat(), ""]


def test_a_shared_challenge_is_not_rated_even_if_it_says_that_it_was_generated(store):
    play(from_code(store, Session(maze.GAME, RACE)), ["r2"])
    assert (store.records.tally(store.player_id, "maze").won, ratings(store)) == (1, [900])


def test_a_rating_moves_by_elos_formula_and_by_less_after_ten_games():
    assert ratings_after([(880, "won"), (1075, "lost"), (1000, "draw")]) == [900, 930, 911, 919]
    assert ratings_after([(900, "draw")] * 9 + [(900, "won"), (932, "won")])[-3:] == [900, 932, 944]


@pytest.mark.parametrize("is_best", [True, False])
def test_the_library_and_the_records_agree_on_what_wins_a_ball_daily(store, is_best):
    moves = winning_moves("daily ball") if is_best else [winning_moves("daily ball")[0], ball.BANK]
    saved = play(save(store, daily_challenge("ball", DAY)), moves)
    by_the_library = ball.GAME.wins_daily(saved.session.setup, saved.session.state)
    assert saved.credit.wins_daily == by_the_library == is_best
