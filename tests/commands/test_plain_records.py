"""Plain mode's records, replays and review."""

from rules import maze
from tests.playing import ball_game, latest, played, save, self_play


def test_the_records_list_every_game_by_pages_and_open_one(plain, store):
    for moves in ["RRR", *"UUUUU"]:
        save(store, ball_game(moves=moves))
    printed = plain("r;2;more;6")
    assert "Ball Collision: 1 played, 1 won" in printed and "Your best at" in printed
    assert printed.count("unfinished, 1 move") == 5
    assert printed.index("6. ") < printed.index("GAME REPORT")


def test_a_replay_steps_jumps_and_changes_nothing(plain, store):
    save(store, ball_game(moves="RRR"))
    before = store.games.of_all_players()
    printed = plain("r;2;1;replay;;3;;previous;board;9;all;done").partition("at the start")[2]
    steps = [it[:11] for it in printed.splitlines() if it.startswith("Move ")]
    assert steps == ["Move 1 of 3", "Move 3 of 3", "Move 2 of 3", "Move 3 of 3"]
    assert "the last move" in printed and "from 1 to 3" in printed
    assert store.games.of_all_players() == before


def test_a_replay_can_be_taken_over(plain, store):
    save(store, ball_game(moves="RRR"))
    plain("r;2;1;replay;1;play;u")
    assert latest(store).session.moves == ["R", "U"]


def test_a_race_has_its_turning_points_and_every_game_a_replay(plain, store):
    save(
        store,
        race := self_play(
            played(maze.GAME, maze.MazeSetup(maze.generate(3, 7, 7), ("human", "easy")))
        ),
    )
    printed = plain("r;1;1;replay;all;done;review")
    assert f"Move {race.summary.moves} of" in printed
    assert "from luck" in printed and "chance" in printed.splitlines()[-1]
