"""What each action does, with no front end. The screens and plain mode only show the answers."""

import asyncio
import json
from datetime import date

import pytest

from app.games import load_games
from app.games.ball.spec.campaign import TRICKS, levels
from app.games.maze.spec.campaign import puzzles
from app.games.maze.spec.rating import ratings
from app.play.controller import PRACTICE, Controller, Tone
from app.play.credit import Origin
from app.play.opener import Opener
from app.play.saved import SavedGame
from app.search import tasks
from app.search.process import SearchDied
from app.store.credit import Aid
from app.store.players import DEFAULT_NAME
from rules import ball, maze
from rules.ball.solver import find_par
from rules.ball.tricks import endless_trick
from rules.catalog import daily_challenge
from rules.game import TercetError
from rules.maze.opponent import Opponent
from rules.record import record_of, restore
from rules.share import read_code
from tests.playing import GAMES, ball_game, maze_game, miss, number_game, played, save, solved
from widgets.lines import unstyled

DAY = date(2026, 3, 14)
RACE = maze.MazeSetup(maze.generate(3, 7, 7), ("human", "easy"), generated=True)
ACTIONS = {"undo", "redo", "restart", "hint", "give_up", "again", "next", "solution", "share"}
each_game = pytest.mark.parametrize(
    ("game", "move"),
    [(maze_game, "d"), (ball_game, "R"), (number_game, miss(number_game()))],
    ids=["maze", "ball", "number"],
)


class SearchHere:
    """Runs the child process's tasks in this one."""

    is_dead = False

    async def ask(self, task, *arguments, progress=None):
        if self.is_dead:
            raise SearchDied
        await asyncio.sleep(0)
        answer = tasks.run(task, json.loads(json.dumps(arguments)))
        tasks.when_idle.clear()
        return json.loads(json.dumps(answer))

    def release(self):
        pass


@pytest.fixture
def opener(store):
    return Opener(store, load_games(), SearchHere(), lambda: DAY)


@pytest.fixture
def control(opener):
    """Gives the controller of a saved game, or of a new one with some session."""

    def controller_of(game):
        saved = game if isinstance(game, SavedGame) else opener.new_game(game)
        match = opener.match_of(saved)
        for seat in match.seats:
            seat.is_paced = False
        match.save()
        return Controller(match, opener)

    return controller_of


async def play(controller, *moves):
    for move in moves:
        controller.match.ask_for(move)
        await controller.match.play_until_idle()


def allowed(controller):
    return set(filter(controller.allows, ACTIONS))


def remarks(controller):
    report = controller.game.report(controller.match, controller.player)
    return " ".join(map(unstyled, controller.complete(report).remarks))


def results(store):
    return [(it.result, it.assisted) for it in reversed(store.games.of_all_players())]


# Undo, redo and restart


@each_game
async def test_undo_redo_and_restart_say_whether_anything_changed(control, game, move):
    controller = control(game())
    undo, redo, restart = controller.undo, controller.redo, controller.restart
    assert {it().tone for it in (undo, redo, restart)} == {Tone.NOTHING}
    await play(controller, move)
    done = [(it().tone, controller.session.cursor) for it in (undo, redo, restart, redo)]
    assert done == [(Tone.DONE, cursor) for cursor in (0, 1, 0, 1)]


async def test_undo_takes_back_the_computers_reply_too_and_restart_takes_back_all(control):
    controller = control(played(maze.GAME, RACE))
    for _ in range(2):
        await play(controller, maze.legal_moves(controller.session.view)[0])
    steps = controller.undo, controller.redo, controller.restart
    assert [step() and controller.session.cursor for step in steps] == [2, 4, 0]


async def test_undo_after_a_loss_is_practice_and_says_so_once(control, store):
    save(store, played(maze.GAME, RACE, ["r2"]))  # the first maze is not rated
    controller = control(played(maze.GAME, RACE))
    await play(controller, "x")
    controller.give_up().then()
    assert "Your rating went down 34, to 866" in remarks(controller)
    first, second = controller.undo(), controller.undo()
    assert (first.tone, PRACTICE in first.text, second.tone) == (Tone.NOTE, True, Tone.DONE)
    await play(controller, "x")
    controller.match.submit(1, "r2")
    assert "This was practice" in remarks(controller)
    assert (results(store)[1:], ratings(store)) == ([("lost", False), ("won", True)], [900, 866])


# Hints and solutions


@each_game
async def test_a_hint_is_saved_as_help(control, opener, game, move):
    controller = control(game())
    assert (await controller.hint()).text
    stored = opener.latest()
    assert (stored.session.assisted, stored.conduct.aids) == (True, ((Aid.HINT, 1),))


async def test_a_second_hint_gives_the_route_to_par_and_a_move_begins_again(control):
    controller = control(played(ball.GAME, levels()[21].setup))
    first, route = await asyncio.gather(controller.hint(), controller.hint())
    assert (len(first.shown), len(route.shown)) == (1, 19)
    await play(controller, first.shown)
    assert (await controller.hint()).shown == route.shown[1]
    await play(controller, *route.shown[1:])
    assert controller.session.state.score == find_par(controller.session.setup.board).score


async def test_a_hint_that_is_refused_or_fails_costs_nothing(control, opener):
    controller = control(played(maze.GAME, RACE, "x"))
    with pytest.raises(TercetError, match="your turn"):
        await controller.hint()
    await controller.match.play_until_idle()
    opener.search.is_dead = True
    with pytest.raises(TercetError, match="no hint"):
        await controller.hint()
    assert not controller.session.assisted


async def test_the_solution_wins_and_marks_the_miss_but_not_a_retry(control, store):
    controller = control(played(maze.GAME, puzzles()[0].setup, ["r1"]))
    line = (await controller.solution()).line
    assert results(store) == [("lost", True)]
    retry = control(await controller.again())
    for move in line:
        retry.match.submit(retry.session.turn, move)
    assert results(store) == [("lost", True), ("won", False)]


async def test_undo_after_a_miss_goes_back_to_the_move_that_lost_and_then_one_at_a_time(control):
    controller = control(played(maze.GAME, puzzles()[0].setup))
    await play(controller, "a", "x")
    controller.give_up().then()
    why = await controller.explain()
    assert (why.at, controller.losing_move) == (2, 2)
    assert (controller.undo().tone, controller.session.cursor) == (Tone.NOTE, 2)
    assert controller.explanation is None  # it was about the position that has been left
    assert (controller.undo().tone, controller.session.cursor) == (Tone.DONE, 0)


# Giving up


async def test_giving_up_waits_for_the_answer_and_ends_the_asking_seats_game_once(control):
    controller = control(maze_game(moves="d"))
    ask = controller.give_up()
    assert not controller.session.outcome
    ask.then()
    ask.then()
    assert controller.session.moves == ["d", "r2"]


async def test_a_hint_before_giving_up_leaves_the_loss_rated(control, store):
    save(store, played(maze.GAME, RACE, ["r2"]))
    controller = control(played(maze.GAME, RACE))
    controller.saved.note_aid(Aid.HINT)
    controller.give_up().then()
    assert ratings(store) == [900, 866] and "hint" in remarks(controller)


# Again and next


@each_game
async def test_again_keeps_the_old_game_to_go_on_with(control, opener, game, move):
    controller = control(game())
    await play(controller, move)
    assert not (await controller.again()).session.moves
    assert record_of(opener.latest().session)[:-1] == record_of(controller.session)[:-1]


async def test_again_deals_a_new_maze_or_number_with_the_same_settings(control):
    race = (await control(played(maze.GAME, RACE)).again()).session.setup
    assert race.kinds == RACE.kinds and race.position != RACE.position
    old = number_game(difficulty="hard")
    new = (await control(old).again()).session.setup
    assert new.settings == old.setup.settings and new.seed != old.setup.seed


async def test_again_keeps_an_outside_engine(control, opener):
    game = opener.new_game(maze_game(kinds=("human", "engine")), engine="my-bot")
    assert (await control(game).again()).engine == "my-bot"


async def test_a_missed_endless_trick_offers_the_same_board_and_a_new_one(control):
    setup = endless_trick(1, "easy")
    controller = control(played(ball.GAME, setup, "!"))
    assert (controller.again_label, controller.next_label) == ("Retry", "New puzzle")
    assert (await controller.again()).session.setup == setup
    assert (await controller.next()).session.setup.board != setup.board


async def test_next_resumes_the_following_level_and_ends_with_the_campaign(control, store):
    first, second, *_, last = levels(TRICKS)
    controller = control(solved(played(ball.GAME, first.setup)))
    assert (await controller.next()).session.setup == second.setup
    begun = save(
        store, played(ball.GAME, second.setup, solved(played(ball.GAME, second.setup)).moves[:1])
    )
    assert (await controller.next()).id == begun.id
    assert not control(played(ball.GAME, last.setup, "!")).allows("next")


async def test_a_days_puzzle_stays_for_again_and_next_leads_on_to_the_days_result(control):
    following, keys = daily_challenge("maze", DAY), []
    for _ in GAMES:
        controller = control(following)
        solved(controller.session)
        controller.match.save()
        again = await controller.again()
        assert (again.session.setup, again.today) == (controller.session.setup, DAY)
        keys.append(controller.game.key)
        following = await controller.next()
    assert (keys, following) == ([it.key for it in GAMES], DAY)
    assert controller.share(ascii_only=True)[0].text.startswith(f"Tercet {DAY}: 3 of 3")


# What is allowed, shared and reported


def test_what_is_allowed_during_and_after_each_kind_of_game(control, opener, store):
    always = {"undo", "redo", "restart", "again", "share"}
    assert allowed(control(maze_game())) == always | {"hint", "give_up"}
    assert allowed(control(maze_game(moves=["r1"]))) == always
    assert allowed(control(maze_game(kinds=("easy", "easy")))) == always
    assert allowed(control(ball_game())) == always | {"hint"}
    level = played(ball.GAME, levels()[0].setup, "RRRR")
    assert allowed(control(level)) == always | {"next", "solution"}
    assert allowed(control(opener.shared(maze_game(moves=["r1"])))) == {"again", "share"}
    hosted = maze_game(moves=["d", "r1"], kinds=("human", "friend"))
    assert allowed(control(save(store, hosted, Origin.HOSTED, "http://127.0.0.1:1/x"))) == {"share"}


@each_game
async def test_one_code_gives_the_same_game_and_another_its_start(control, opener, game, move):
    controller = control(game())
    await play(controller, move)
    codes = (restore(read_code(it.text)) for it in controller.share(ascii_only=False))
    whole, challenge = (opener.shared(it).session.state for it in codes)
    assert (whole, challenge) == (controller.session.state, game().state)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_a_player_is_named_only_once_they_have_chosen_a_name(game):
    setup = daily_challenge(game.key, DAY).setup
    assert "Ada" in game.names(setup, "Ada") and DEFAULT_NAME not in game.names(setup, DEFAULT_NAME)


def test_the_report_says_when_a_best_is_beaten(control):
    said = [remarks(control(ball_game(moves=it))) for it in ("R!", "RRR", "R!")]
    assert "A new personal best! The old one was a score of 10 in 1 move." in said[1]
    assert "personal best" not in said[0] + said[2]


# The computer's seats


async def test_with_no_child_the_computer_still_moves_and_says_why(control, opener):
    opener.search.is_dead = True
    match = control(maze_game(kinds=("hard", "human"))).match
    await match.play_until_idle()
    assert match.session.moves == [Opponent("medium").choose(match.session.view_at(0), bool).move]
    assert "keeps stopping" in match.seats[0].remark


async def test_an_engine_from_a_code_is_never_started(control):
    match = control(maze_game(kinds=("engine", "human"))).match
    await match.play_until_idle()
    assert (match.session.cursor, match.session.outcome) == (1, None) and match.saved.note


async def test_the_computer_plays_a_players_first_maze_out_and_resigns_the_second(control):
    position = maze.read_position("points: 90 3\nP1 . . . .\n. # # # .\n. . . +1 P2")
    setup = maze.MazeSetup(position, ("human", "easy"), generated=True)
    first = control(played(maze.GAME, setup))
    await play(first, *"ddddss")
    assert first.session.view.arrived(0) and "r2" not in first.session.moves
    second = control(played(maze.GAME, setup))
    await play(second, "d")
    assert second.session.moves == ["d", "r2"]
    assert "Easy gave up" in remarks(second)
