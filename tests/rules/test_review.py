"""The review of a maze: its chart, turning points, totals and verdict."""

import pytest

from rules.game import Outcome
from rules.maze import GAME, MazeSetup, generate
from rules.maze.opponent import review as reviewing
from rules.maze.opponent.chances import Chart
from rules.maze.opponent.reasons import why_better
from rules.maze.opponent.review import Review, review, verdict
from tests.playing import maze_game, played, self_play
from tests.rules.test_opponent import FORK

NAMES = "Ada", "Bo"


def review_of(session):
    return review([session.view_at(cursor) for cursor in range(session.cursor + 1)], session.events)


def reviewed(text, moves):
    return review_of(maze_game(text, moves))


@pytest.mark.parametrize(("points", "chance"), [("3 6", 0), ("3 5", 0.5), ("3 4", 1)])
def test_the_chase_is_computed_exactly(points, chance):
    assert reviewed(f"points: {points}\n. . P2\n. # .\n. . P1", "").chances == [chance]


def test_a_review_calls_a_mystery_luck_and_blames_no_fair_gamble():
    for hidden in ("x3", "/3"):
        (point,) = reviewed(FORK.format("30 50").replace("?", f"?{hidden}"), "a").turning_points
        assert (point.kind, point.swing > 0) == ("luck", hidden == "x3")


def test_a_review_blames_a_needless_gamble_even_if_it_paid():
    found = reviewed(FORK.format("50 30").replace("?", "?x3"), "a")
    slips = [(it.move, it.better[-1], it.reason) for it in found.turning_points if it.better]
    assert [it[:2] for it in slips] == [(1, (2, 7))]
    assert "Better was the goal" in slips[0][2] and slips[0][2].endswith("with 50 points to 30.")


def reason_for(text, played, better, moves=""):
    """Compare two routes along a board's first row, each given by its columns."""
    session = maze_game(text, moves)
    routes = ([(0, x) for x in columns] for columns in (played, better))
    return why_better([session.view_at(0)], session.events, 0, *routes)


@pytest.mark.parametrize(
    ("row", "played", "better", "ending"),
    [
        (". +1 P1 . x3 .", [1], [3, 4], "2 steps away and worth 20 points, not 1."),
        (". +1 P1 +2 x3 .", [1], [3, 4], "2 steps away and worth 26 points, not 1."),
        (". ? P1 . +3 .", [1], [3, 4], "2 steps away and worth a sure 3 points."),
        (". . P1 +3 . .", [1, 0], [3], "1 step away and worth 3 points."),
        ("x2 . P1 x2 . .", [1, 0], [3], "1 step nearer."),
        ("? . P1 ? . .", [1, 0], [3], "1 step nearer."),
        (". x2 P1 . . x2", [1], [3, 4, 5], "won more often in trial games."),
        (". x3 P1 . . +2", [1], [3, 4, 5], "won more often in trial games."),
        (". ? P1 . . ?", [1], [3, 4, 5], "won more often in trial games."),
        (". +1 P1 ? x3 .", [1], [3, 4], "won more often in trial games."),
    ],
)
def test_a_reason_gives_the_true_difference_or_claims_none(row, played, better, ending):
    text = f"points: 10 40\n. {row} P2\n. . . . . . . ."
    said = reason_for(text, [x + 1 for x in played], [x + 1 for x in better])
    assert said.endswith(ending) and ("Better was" in said) != ("trial" in said)


def test_a_review_says_what_the_other_order_gains_only_if_the_player_took_both():
    text = "points: 5 1\n. +8 P1 x3 . . P2"
    assert reason_for(text, [3], [1], "daada") == (
        "took the x3 before the +8 at row 1, column 2. The other order gives 16 more points."
    )
    assert "order" not in reason_for(text, [3], [1], "da")


@pytest.mark.parametrize("names", [("You", "Easy"), ("Easy", "You"), NAMES, ("P1", "P2")])
def test_a_review_names_the_side_that_took_the_better_bonus(names):
    text = "points: 20 30\n. +1 P1 . x3 . . P2\n. # # # # # # .\n. . . . . . . ."
    (point,) = reviewed(text, "aadada").turning_points
    said = point.describe(names)
    assert said.startswith(f"{names[0]} went") and said.endswith(f". {names[1]} took that bonus.")


@pytest.mark.parametrize("name", ["You", "Ada", "P1"])
@pytest.mark.parametrize(
    ("ending", "chance", "luck", "judgement", "words"),
    [
        (Outcome("agreed", None), 0.8, 0, 0, "when {within} had a winning chance of 80%."),
        (Outcome("resigned", 1), 0.8, 0, 0, "it: {within} gave up with a winning chance of 80%."),
        (Outcome("forfeited", 1), 0.8, 0, 0, "it: {within} forfeited with"),
        (Outcome("arrived ahead", 0), 1, 0, 0, "it: {within} won by small steps."),
        (Outcome("arrived ahead", 0), 1, 0.5, 0, "favoured {within}."),
        (Outcome("arrived ahead", 1), 0, 0, -0.5, "luck. {name} made"),
    ],
)
def test_every_verdict_names_the_right_side(name, ending, chance, luck, judgement, words):
    said = verdict(Review([chance], [], [luck, 0], [judgement, 0]), (name, "Bo"), ending)
    assert words.format(name=name, within=name.replace("You", "you")) in said


def test_a_blunder_just_after_a_good_mystery_is_not_put_down_to_luck():
    session = played(GAME, MazeSetup(generate(51, 7, 7)), "dwdwdwdwswssdsdssssssas")
    found = review_of(session)
    assert found.chances[4] < found.chances[3]  # P2 found +2
    assert [(it.move, it.seat) for it in found.turning_points if it.better] == [(6, 1)]
    assert found.chances[6] - found.chances[5] > 0.3
    assert verdict(found, NAMES, session.outcome).startswith("Choices mattered more than luck. Bo")


def test_the_chart_changes_at_a_mystery_by_its_effect_whatever_happens_around_it():
    session = played(GAME, MazeSetup(generate(51, 7, 7)), "dwdwdwdw")
    views = [session.view_at(cursor) for cursor in range(9)]
    line = Chart(views, {0: 0.1, 4: 0.5, 6: 0.9, 8: 0.9}, {4: -0.1}).smoothed()
    assert line[3:5] == [0.6, 0.5]


def test_resigning_is_no_move_and_decides_a_game_that_was_nearly_won():
    session = maze_game("points: 90 3\nP1 . . . .\n. . +1 . .\n. . . . P2", [*"dwd", "r1"])
    found = review_of(session)
    assert len(found.chances) == 4 and found.chances[-1] > 0.9
    assert verdict(found, NAMES, session.outcome).startswith("Giving up decided it: Ada gave up")


def test_resigning_a_game_that_luck_had_lost_does_not_decide_it():
    session = maze_game(FORK.format("30 50").replace("?", "?/3"), ["a", "r1"])
    said = verdict(review_of(session), NAMES, session.outcome)
    assert said == "Luck decided it: the mysteries favoured Bo."


@pytest.mark.parametrize("seed", range(40))
def test_the_turning_points_totals_and_verdict_agree_with_the_chart(seed, monkeypatch):
    monkeypatch.setattr(reviewing, "_MAX_PLAYOUTS", 30)  # few playouts: noise must not matter
    session = self_play(played(GAME, MazeSetup(generate(seed, 7, 7 + 2 * (seed % 3)))))
    found, steps = review_of(session), session.events
    chances, luck, listed = found.chances, [0, 0], [0, 0]
    assert len(chances) == session.summary.moves + 1
    assert chances[-1] == {0: 1, 1: 0, None: 0.5}[session.outcome.winner]

    swings = {}
    for move, step in enumerate(steps, 1):
        if step.revealed:
            swings[move] = (chances[move] - chances[move - 1]) * (-1 if step.seat else 1)
            luck[step.seat] += swings[move]
            if step.before > 0 and step.bonus in ("-9", "-8", "-7") and step.before < 9:
                assert swings[move] <= 0
            if step.before > 4 and step.bonus == "x3":
                assert swings[move] >= 0
    assert found.luck == pytest.approx(luck)
    for point in found.turning_points:
        assert point.seat == steps[point.move - 1].seat and abs(point.swing) >= 0.08
        if point.kind == "luck":
            assert point.swing == pytest.approx(swings[point.move])
        else:
            assert point.played[0] == steps[point.move - 1].target
            listed[point.seat] += point.swing
            if point.move not in swings:  # a mystery's move shows its luck
                change = chances[point.move] - chances[point.move - 1]
                assert point.swing_for(0) == pytest.approx(change)
    assert all(total <= part + 1e-9 for total, part in zip(found.judgement, listed, strict=True))

    if (winner := session.outcome.winner) is not None:
        by_luck = luck[winner] - luck[1 - winner]
        by_judgement = found.judgement[winner] - found.judgement[1 - winner]
        causes = {"Luck": by_luck, "Choices": by_judgement, "No": 0.0799}
        assert verdict(found, NAMES, session.outcome).split()[0] == max(causes, key=causes.get)
