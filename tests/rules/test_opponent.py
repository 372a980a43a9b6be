import pytest

from rules.maze import GAME, MazeSetup, draw_mysteries, generate, legal_moves, read_position
from rules.maze.game import LEVELS
from rules.maze.opponent import Opponent
from rules.maze.opponent.player import is_hopeless
from rules.maze.opponent.reasons import explain
from rules.maze.position import NO_SECRETS
from tests.playing import maze_game, played, self_play


def choice(text, level="expert"):
    return Opponent(level).choose(GAME.view(read_position(text)), lambda done: done < 400)


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_contents_never_change_its_move(level):
    session = self_play(played(GAME, MazeSetup(generate(3))), 60)
    players = [Opponent(level, seed=1) for _ in range(2)]
    for cursor in range(0, session.cursor, 2):
        dealt = [draw_mysteries(session.view_at(cursor), seed) for seed in (1, 2)]
        assert dealt[0].secrets != dealt[1].secrets
        one, other = (p.choose(it, lambda n: n < 40) for p, it in zip(players, dealt, strict=True))
        assert one == other


def test_it_adds_before_it_multiplies():
    text = "points: 2 30\nP1 x3 . . . . . .\n+9 . # # # # # .\n# # . . . . . .\n# # P2 # # # # ."
    assert choice(text).move == "s"


@pytest.mark.parametrize("east", ["+4", "?"])
def test_medium_does_not_go_to_multiply_negative_points(east):
    text = f"points: -3 20\n. . . . . . . P2\n. # # # # # # #\n. . x3 P1 . . {east} ."
    assert choice(text, "medium").move == "d"


def test_it_goes_first_for_the_bonus_that_the_rival_could_take():
    rows = [
        ". . . . . . . . . .",
        ". # # # # # # # # .",
        "# x2 P1 . x2 . . P2 . .",
        "# # # . . . . . . .",
    ]
    assert choice("points: 20 30\n" + "\n".join(rows)).move == "d"


FORK = "points: {}\n. . . . . . . P2\n. # # # # # # #\n. . ? P1 . . . ."


def test_it_gambles_when_behind_and_goes_home_when_ahead():
    assert choice(FORK.format("30 50")).move == "a"
    assert choice(FORK.format("50 30")).move == "d"


def test_it_arrives_behind_when_the_chase_would_cost_the_rival_more():
    text = "points: 10 15\n. . . . . . . P2\n. # # # # # # #\n. . . . . +1 P1 ."
    assert choice(text).move == "d"


@pytest.mark.parametrize("level", LEVELS)
def test_the_leader_wastes_to_get_past_and_the_trailer_does_not(level):
    assert choice("points: 9 3\n. . . P1 P2", level).move == "x"
    assert choice("points: 3 9\n. . . P1 P2", level).move == "a"


def test_it_beats_a_rival_who_shuffles_on_and_off_their_endpoint():
    session = maze_game("points: 9 1\n. . . .\n. # # .\nP1 . . P2")
    player = Opponent("hard")
    while not session.outcome:
        view = session.view
        shuffle = "w" if view.players[1] == (2, 3) else "s"
        session.play(shuffle if view.turn else player.choose(view, lambda _: False).move)
    assert session.outcome == ("arrived ahead", 0, False)


@pytest.mark.parametrize("level", LEVELS)
def test_far_behind_it_clears_the_corridor_for_a_leader_who_waits(level):
    session = maze_game("points: 5000 9\n. +2 P1 P2 . . . . .\n# # # # # # . # .")
    player = Opponent(level)
    while not session.outcome and session.cursor < 40:
        view = session.view
        (_, leader), (row, trailer) = view.players
        onward = "x" if row == 0 and trailer > leader else "d" if leader < 8 else "s"
        session.play(player.choose(view, lambda n: n < 40).move if view.turn else onward)
    assert session.outcome == ("arrived ahead", 0, False)


@pytest.mark.parametrize("level", LEVELS)
def test_against_itself_it_finishes(level):
    for seed in range(4):
        session = self_play(played(GAME, MazeSetup(generate(seed))), 400, (level, level))
        assert session.outcome and session.outcome.reason != "stalled"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "position",
    [
        generate(1)._replace(points=(-(10**30), -(10**30))),
        generate(1, 99, 99)._replace(points=(10**400, 7)),
        read_position("P1 +3 # ? P2"),
        read_position("P1 # P2"),
    ],
    ids=["in debt", "huge", "walled off", "shut in"],
)
def test_it_has_a_legal_move_on_odd_boards(level, position):
    assert Opponent(level).choose(position, lambda n: n < 20).move in legal_moves(position)


def test_a_hint_says_why():
    text = FORK.format("30 50")
    said = explain(read_position(text)._replace(secrets=NO_SECRETS), choice(text))
    assert said == "Go west. A mystery is 1 step away. You are behind, so it is worth the risk."


def test_it_resigns_only_what_is_hopeless():
    hopeless, one_triple_away = FORK.format("3 90"), FORK.format("40 150").replace(". ? ", "x3 x3 ")
    assert is_hopeless(read_position(hopeless)) and not is_hopeless(read_position(one_triple_away))


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_its_seed_varies_its_play_and_nothing_else_does(level):
    def game(seed, *, forgetful=False):
        session, player = played(GAME, MazeSetup(generate(5))), Opponent(level, seed)
        while session.cursor < 40 and not session.outcome:
            player = Opponent(level, seed) if forgetful else player
            session.play(player.choose(session.view, bool).move)
        return tuple(session.moves)

    assert len({game(seed) for seed in range(6)}) > 2
    assert game(1) == game(1, forgetful=True)


def test_medium_does_not_dance_for_ever_with_a_rival_who_mirrors_it():
    rows = [". . . . . . . . .", ". # # # # # # # .", "? . P1 . . . . . .", "# # # # P2 # # # ."]
    position = read_position("points: 10 14\nquiet: 41\n" + "\n".join(rows))
    near, far = (position._replace(players=((2, 2), cell)) for cell in ((3, 4), (0, 1)))
    assert Opponent("medium").choose(near, bool).move == Opponent("medium").choose(far, bool).move
