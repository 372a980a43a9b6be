"""What a try counts for: the table in docs/saves.md, for every kind of game."""

from functools import cache

import pytest

from app.games.ball.spec.campaign import TRICKS, levels
from app.games.maze.spec.campaign import puzzles
from app.games.maze.spec.rating import ratings
from app.play.match import Match
from app.play.report import describe_aids
from app.play.seats import Person
from app.store import Store
from app.store.credit import Aid, Conduct
from app.store.games import result_text
from rules import ball, final_number, maze
from rules.ball.endless import endless
from rules.ball.solver import find_par
from rules.session import Session
from tests.playing import from_code, hit, load, number_game, opener, played, save, solved

RACE = maze.MazeSetup(maze.generate(3, 7, 7), ("human", "easy"), generated=True)
KINDS = {
    "race": lambda: Session(maze.GAME, RACE),
    "number": number_game,
    "maze puzzle": lambda: Session(maze.GAME, puzzles()[0].setup),
    "level": lambda: Session(ball.GAME, levels()[3].setup),
    "trick shot": lambda: Session(ball.GAME, levels(TRICKS)[0].setup),
    "endless": lambda: Session(ball.GAME, endless(1, "easy")),
    "dealt": lambda: Session(final_number.GAME, final_number.deal("1")),
}
WITH_PRACTICE = ("race", "number")
GIVE_UP = {"maze": "r1", "ball": "!", "number": "r"}
every_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def winning_moves(kind):
    session = KINDS[kind]()
    if kind == "race":
        return [maze.legal_moves(session.state)[0], "r2"]
    if session.game is ball.GAME:
        route = find_par(session.setup.board, hand=session.setup.hand).moves
        return [*route, *([] if played(ball.GAME, session.setup, route).outcome else "!")]
    return solved(session).moves


def play(saved, moves):
    for move in moves:
        saved.session.play(move)
        saved.save()
    return saved


def win(store, kind):
    return play(save(store, KINDS[kind]()), winning_moves(kind))


def lose(saved):
    return play(saved, [GIVE_UP[saved.session.game.key]])


def go_back(saved, action="undo"):
    assert getattr(Match(saved.session, [Person(), Person()], saved), action)()
    return saved


def earned(store, saved):
    """The results that count, and whether any of them can be a best or earn stars."""
    key, records = saved.session.game.key, store.records
    best = records.best(store.player_id, key, saved.terms.category)
    return records.tally(store.player_id, key).results, best is not None


@every_kind
def test_an_unassisted_win_counts_and_earns_stars_or_a_best(store, kind):
    assert earned(store, win(store, kind)) == ("w", True)


@every_kind
@pytest.mark.parametrize("aid", Aid)
def test_help_marks_its_own_try_even_after_resuming_and_no_other(store, kind, aid):
    helped = save(store, KINDS[kind]())
    helped.note_aid(aid)
    resumed = play(load(store, helped.id), winning_moves(kind))
    assert (earned(store, resumed), resumed.conduct.aids) == (("w", False), ((aid, 1),))
    assert earned(store, win(store, kind)) == ("ww", True)


@every_kind
def test_a_friends_finished_code_counts_for_nothing_and_marks_nothing(store, kind):
    theirs = played(KINDS[kind]().game, KINDS[kind]().setup, winning_moves(kind))
    assert earned(store, from_code(store, theirs)) == ("", False)
    assert earned(store, win(store, kind)) == ("w", True)


@every_kind
@pytest.mark.parametrize("theirs", [0, 1])
def test_carrying_on_from_a_friends_moves_is_assisted_and_their_bare_board_is_not(
    store, kind, theirs
):
    moves = winning_moves(kind)
    code = played(KINDS[kind]().game, KINDS[kind]().setup, moves[:theirs])
    code.assisted, code.seconds = True, 99
    game = play(from_code(store, code), moves[theirs:])
    if game.terms.only_best_wins:
        game.learn_best(game.session.summary.score)
    assert (earned(store, game), game.session.seconds) == (("w", not theirs), 0)


@every_kind
def test_a_loss_stands_and_undoing_it_is_practice_or_a_new_try(store, kind):
    game = play(go_back(lose(save(store, KINDS[kind]()))), winning_moves(kind))
    assert earned(store, game) == (("l", False) if kind in WITH_PRACTICE else ("lw", True))
    assert game.credit.practice == (kind in WITH_PRACTICE)


@every_kind
def test_a_win_counts_once_however_often_it_is_undone_and_redone(store, kind):
    game = go_back(go_back(win(store, kind)), "redo")
    assert (earned(store, game), game.session.assisted) == (("w", True), False)
    assert len(store.games.of_all_players()) == 1


@pytest.mark.parametrize("kind", ["maze puzzle", "trick shot"])
def test_the_solution_marks_a_miss_and_the_try_that_undoes_it_but_not_a_retry(store, kind):
    miss = lose(save(store, KINDS[kind]()))
    miss.note_aid(Aid.SOLUTION)
    assert [result_text(it) for it in store.games.of_all_players()] == ["not solved"]
    undone = play(go_back(load(store, miss.id)), winning_moves(kind))
    assert earned(store, undone) == ("lw", False)
    assert earned(store, win(store, kind)) == ("lww", True)


def test_the_solution_takes_nothing_from_a_win_and_marks_a_try_that_undoes_it(store):
    game = win(store, "level")
    game.note_aid(Aid.SOLUTION)
    assert (earned(store, game), game.conduct) == (("w", True), Conduct())
    assert go_back(game, "restart").session.assisted


@pytest.mark.parametrize(
    ("kind", "assisted"), [("number", True), ("dealt", False), ("trick shot", False)]
)
def test_undo_is_help_only_past_a_secret(store, kind, assisted):
    game = go_back(play(save(store, KINDS[kind]()), winning_moves(kind)[:1]))
    assert (game.session.assisted, load(store, game.id).conduct.took_back) == (assisted, True)


@pytest.mark.parametrize("kind", WITH_PRACTICE)
@pytest.mark.parametrize("opened_first", [True, False])
def test_a_copy_in_another_window_is_practice_once_the_game_has_ended(store, kind, opened_first):
    first, *rest = winning_moves(kind)
    game = play(save(store, KINDS[kind]()), [first])
    other = load(Store(), game.id)
    lose(game)
    if not opened_first:
        other.note_aid(Aid.HINT)  # this stores it as a copy
        other = load(store, other.id)
        assert other.is_practice
    assert play(other, rest).credit.practice and earned(store, game) == ("l", False)


def test_a_trick_shot_under_its_best_score_is_no_win(store):
    game = save(store, played(ball.GAME, ball.read_setup("hand: R2\n* R R X Y X"), "R!"))
    assert game.credit.result == "unfinished"  # until the best score is known
    game.learn_best(20)
    assert earned(store, game) == ("l", False)


def test_a_swap_leaves_each_player_their_own_and_marks_only_the_game_taken_over(store):
    first, *rest = winning_moves("level")
    game, before = play(save(store, KINDS["level"]()), [first]), store.players.current
    own = game.id
    store.players.switch("Bo")
    assert earned(store, play(game, rest)) == ("w", False)
    store.players.choose(before)
    assert earned(store, play(load(store, own), rest)) == ("w", True)


@pytest.mark.parametrize(("whose", "assisted"), [("own", False), ("friend", True), (None, True)])
def test_taking_over_a_replay_is_a_new_try_that_is_assisted_by_others_moves(store, whose, assisted):
    moves = winning_moves("trick shot")
    session = played(ball.GAME, KINDS["trick shot"]().setup, moves)
    shown = whose and (save if whose == "own" else from_code)(store, session)
    game = play(opener(store).take_over(session, 1, shown), moves[1:])
    assert (game.credit.counted, game.session.assisted) == (True, assisted)


def race(store, ending, *, hint=False, setup=RACE):
    game = save(store, Session(maze.GAME, setup))
    if hint:
        game.note_aid(Aid.HINT)
    play(game, [ending])


def test_the_first_maze_is_unrated_and_then_a_loss_always_counts_and_a_win_if_unassisted(store):
    race(store, "r1")
    assert ratings(store) == [900]
    race(store, "r2", hint=True)
    race(store, "r2", setup=RACE._replace(generated=False))
    race(store, "r2", setup=RACE._replace(kinds=("human", "human")))
    assert ratings(store) == [900]
    race(store, "r1", hint=True)
    race(store, "r2")
    race(store, "r2")
    assert ratings(store) == [900, 866, 899, 930]


def test_a_friends_seat_that_is_played_at_this_keyboard_makes_the_game_practice(store):
    game = from_code(store, played(maze.GAME, RACE._replace(kinds=("human", "friend"))))
    assert play(game, ["r2"]).credit.practice and earned(store, game) == ("", False)


def test_a_try_in_training_is_clean_only_with_no_help_and_no_undo(store):
    first, *rest = winning_moves("trick shot")
    for slip in (lambda game: None, lambda game: game.note_aid(Aid.HINT), go_back):
        game = play(save(store, KINDS["trick shot"](), training="any"), [first])
        slip(game)
        play(game, [first, *rest][game.session.cursor :])
    tries = store.training.all(store.player_id)
    assert [(it.is_finished, it.is_clean) for it in tries] == [(1, 1), (1, 0), (1, 0)]


def test_a_game_that_is_left_counts_for_nothing(store):
    race(store, "r2")
    left = save(store, Session(maze.GAME, RACE))
    for _ in range(12):
        play(left, maze.legal_moves(left.session.state)[:1])
    race(store, "r2")
    assert (ratings(store), earned(store, left)) == ([900, 930], ("ww", True))


def test_a_code_cannot_pose_as_a_level_or_a_generated_board(store):
    claimed = ball.BallSetup(("*RW",), levels()[0].title, generated=True)
    game = play(from_code(store, Session(ball.GAME, claimed)), "R")
    assert game.session.setup.title == "Shared: Level 1" and not levels()[0].is_solved(store)
    race(store, "r2")
    assert not play(from_code(store, Session(maze.GAME, RACE)), ["r2"]).credit.rival


@pytest.mark.parametrize("title", ["Endless hard", "Level 3"])
@pytest.mark.parametrize("moves", ["", "R"])
def test_a_code_is_not_filed_under_the_title_that_it_claims(store, title, moves):
    from_code(store, played(ball.GAME, ball.BallSetup(("*R",), title, generated=True), moves))
    from_code(store, played(ball.GAME, ball.BallSetup(levels()[0].setup.board, title, True)))
    settings = [it.setting.partition(" #")[:2] for it in store.games.of_all_players()]
    assert settings == [("Level 1", " #"), (f"Shared: {title}", " #")]


def test_a_hint_is_noted_at_the_players_own_move_and_a_puzzle_lists_only_those(store):
    moves = winning_moves("maze puzzle")
    game = play(save(store, KINDS["maze puzzle"]()), moves[:2])
    game.note_aid(Aid.HINT)
    play(game, moves[2:])
    assert describe_aids(game.conduct) == "You took a hint at move 2."
    assert store.games.of_all_players()[0].moves == puzzles()[0].setup.win_in < len(moves)


def test_the_help_used_is_named_in_one_sentence():
    aids = (Aid.HINT, 3), (Aid.HINT, 1), (Aid.SOLUTION, 4)
    said = "You took hints at moves 1 and 3 and looked at the solution."
    assert (describe_aids(Conduct(aids)), describe_aids(Conduct())) == (said, "")


def test_a_move_file_is_help_from_the_start(store):
    assert save(store, KINDS["level"](), script="R").session.assisted
    session = number_game()
    session.play(hit(session))
    assert not save(store, session).session.assisted
