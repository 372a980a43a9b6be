from pathlib import Path

from textual import events

from app.editor.draft import EditHistory
from app.editor.my_boards import MyBoards
from app.games.ball.spec.campaign import TRICKS, levels
from app.games.maze.ui.editor import DRAFTS, stars_earned
from app.progress.levels import next_level
from app.screens.ui import ui_of
from app.store import Store
from rules import ball, maze
from tests.playing import (
    news,
    played,
    playing,
    post_mouse,
    running,
    save,
    screen_text,
    type_in,
    until,
)


def set_up(key):
    return lambda app: ui_of(app.games[key]).setup_screen()


async def test_a_ball_board_is_drawn_studied_tried_kept_saved_and_shared(tercet, tmp_path):
    async with playing(set_up("ball")) as pilot:
        await pilot.press("e", "r")
        await type_in(pilot, "1x4")
        await until(pilot, "There is no red")
        await pilot.press("4", "right", "right", "2", "a")
        await type_in(pilot, "R2")
        await until(pilot, "1 answer")
        assert "Best 10, par 1" in screen_text(pilot)
        await pilot.press("t")
        await type_in(pilot, "[b]Mine")
        await pilot.press("s")
        await type_in(pilot, "mine.txt")
        await pilot.press("c")
        code = pilot.app.clipboard
        await pilot.press("escape", "enter", "r")
        await until(pilot, "10 points. ★ ")
        await pilot.press("escape", "escape")
        await until(pilot, "1 answer")
        await pilot.press("escape")
        await until(pilot, "[b]Mine ★")
    assert Path("mine.txt").read_bytes() == b"title: [b]Mine\nhand: R2\nR * W X\n"
    async with running(store=Store(tmp_path / "friend")) as pilot:
        await pilot.paste(code)
        assert pilot.app.screen.session.setup == ball.read_setup(
            Path("mine.txt").read_text("utf-8")
        )


async def test_it_says_what_is_wrong_and_what_is_out_of_reach_and_keeps_it_all_the_same():
    async with playing(set_up("maze")) as pilot:
        await pilot.press("e", "right", "2", "down", "left", "2")
        await until(pilot, "P1 cannot reach")
        await pilot.press("up", "2", "enter")
        await until(pilot, "Not yet: the board has no P1")
        (draft,) = MyBoards(pilot.app.store, "maze").all().values()
        assert draft.cells[0][:3] == ("#", "#", ".")
        await pilot.press("z", "down", "down", "7")
        await until(pilot, "1 cell out of")
        await pilot.press("d", "y")
        assert MyBoards(pilot.app.store, "maze").all() == {}


async def test_a_quick_drag_paints_a_line_with_its_mirror_image_and_is_undone_whole():
    async with playing(set_up("maze")) as pilot:
        await pilot.press("e", "m")
        editor = pilot.app.screen
        board = pilot.board
        await pilot.mouse_down(board, offset=board.offset_of((1, 1)))
        for kind, cell in ((events.MouseMove, (1, 3)), (events.MouseUp, (1, 3))):
            await post_mouse(pilot, kind, board, board.offset_of(cell), button=1)
        await until(pilot, "Fair to both")
        assert editor.draft.find("#") == [(1, 1), (1, 2), (1, 3), (5, 7), (5, 8), (5, 9)]
        await pilot.press("z")
        assert editor.draft.find("#") == []


def test_a_maze_earns_stars_by_the_rival_beaten_whatever_it_is_renamed(store):
    setup = DRAFTS.setup(DRAFTS.first)
    save(store, played(maze.GAME, setup, ["r2"]))
    assert stars_earned(store, setup._replace(title="Renamed")) == 2


async def test_trick_shots_are_offered_early_and_played_with_a_hand():
    async with playing(played(ball.GAME, levels()[1].setup, "R!")) as pilot:
        await pilot.press("enter", "k")
        session = pilot.app.screen.session
        assert session.setup == levels(TRICKS)[0].setup and "Hand" in screen_text(pilot)
        await pilot.press("r")
        await until(pilot, "Your hand has no more rights")
        await pilot.press("l", "z")
        assert session.cursor == 0


def test_only_its_one_answer_solves_a_trick_shot(store):
    for moves, following in (("ULU", 1), ("UUL", 2)):
        save(store, played(ball.GAME, levels(TRICKS)[0].setup, moves))
        assert next_level(store, levels(TRICKS)).number == following


def test_every_board_is_listed_whatever_the_titles(store):
    boards, titles = MyBoards(store, "maze"), ["A", "A", "A (3)"]
    for title in titles:
        boards.save(boards.new_id(), DRAFTS.first._replace(title=title))
    assert sorted(MyBoards.labels(boards.all()).values()) == ["A", "A (2)", "A (3)"]


async def test_a_board_is_deleted_only_once_that_is_agreed_and_the_others_stay(store):
    boards = MyBoards(store, "maze")
    async with playing(set_up("maze"), store=store) as pilot:
        await pilot.press("e", "right", "2", "n", "enter", "down", "2", "d", "x")
        first, _ = reversed(boards.all())
        await pilot.press("d", "y")
        assert list(boards.all()) == [first] and "New game" in screen_text(pilot)


async def test_the_notice_of_a_try_goes_when_its_game_does():
    async with playing(set_up("ball")) as pilot:
        await pilot.press("e", "enter")
        await until(pilot, "return to the editor")
        await pilot.press("escape")
        assert "Esc goes back" not in news(pilot)


async def test_a_size_past_the_limit_is_refused_and_one_at_it_is_taken():
    async with playing(set_up("maze")) as pilot:
        await pilot.press("e", "r")
        await type_in(pilot, "100x7")
        assert "Each side is 1 to 99" in screen_text(pilot)
        await type_in(pilot, "99x7")
        assert pilot.app.screen.draft.size == (99, 7)


def test_a_new_edit_forgets_what_was_undone():
    first = DRAFTS.first
    history = EditHistory(first)
    for title in ("A", "B"):
        history.edit(first._replace(title=title))
    history.undo()
    history.undo()
    history.edit(first._replace(title="C"))
    history.redo()
    assert history.draft.title == "C"
    history.undo()
    assert history.draft == first


async def test_a_new_puzzle_is_small_shows_the_goals_and_says_how_it_will_be_shared():
    async with playing(set_up("maze")) as pilot:
        await pilot.press("e")
        await until(pilot, "Shares as a race")
        await pilot.press("n", "down", "enter")
        await until(pilot, "│ puzzle ")
        assert screen_text(pilot).count("GOAL") == 2
        await pilot.press("enter")
        assert pilot.app.screen.session.setup.win_in == 5
