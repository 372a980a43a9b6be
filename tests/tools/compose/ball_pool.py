"""Compose or prove the pool of trick shots for Training.

python -m tests.tools.compose.ball_pool compose   fills training.txt, and can be stopped and resumed
python -m tests.tools.compose.ball_pool prove     checks every puzzle, and the ratings' order
"""

import argparse
import sys
from bisect import insort
from collections import Counter, defaultdict
from functools import partial
from itertools import count, islice
from statistics import correlation

from app.games.ball.spec.campaign import TRICKS, levels
from rules.ball import GAME, BallSetup
from rules.ball.board import BLACK, HOLE, SPENT, WALL, reachable_targets
from rules.ball.hand import hand_of, write_hand
from rules.ball.reasons.ideas import ideas_in
from rules.ball.reasons.reach import Reach
from rules.ball.solver.hands import solve_hand
from rules.ball.tricks import find_unneeded_obstacle, trace
from rules.books import DATA, book, pool
from rules.dice import Dice
from tests.tools.compose.ball_players import backtracking_effort, balls_on, rating
from tests.tools.compose.ball_shapes import cells_that_matter
from tests.tools.compose.open_tricks import put

FILE, POOL_SIZE = DATA / "ball/training.txt", 1040
BANDS = range(550, 1850, 50)
IN_A_BAND, MOST_ALIKE = 46, 10
"""The most puzzles in a band of ratings, and how many of those may have the same themes."""
SIZES = {2: [(3, 5), (4, 4), (4, 5), (4, 6)], 3: [(4, 5), (4, 6), (5, 5), (5, 6)]}
SIZES |= {4: [(5, 5), (5, 6), (5, 7), (6, 7)], 5: [(5, 6), (5, 7)]}
"""The sizes of board for each number of reds and yellows."""


def random_board(dice, balls, hardness):
    rows, columns = dice.pick(SIZES[balls])
    letters = "*" + "".join(dice.pick("RRY") for _ in range(balls))
    letters += WALL * round(rows * columns * (0.18 * hardness + 0.15 * dice.fraction()))
    letters += BLACK * dice.pick([0, 0, 0, 1, 2]) + HOLE * dice.pick([0, 0, 1, 2, 3])
    cells = "".join(dice.shuffled(letters.ljust(rows * columns, SPENT)))
    return tuple(cells[at : at + columns] for at in range(0, len(cells), columns))


def lone_routes(board, most_moves):
    """Yield routes that clear a board, and that no other does with the same moves or fewer.

    The moves used are packed a byte each, so that one subtraction compares all four counts.
    """
    reach, tops = Reach(board), 0x80808080
    bits = {cell: 1 << at for at, cell in enumerate(sorted(balls_on(board)))}
    exits = {
        cell: [(it, to, ~bits.get(to, 0), 256 ** "LRUD".index(it)) for it, to in reach.exits(cell)]
        for cell in reach.distances(reach.start)
    }
    layer, hands = {(reach.start, sum(bits.values()), 0): ""}, defaultdict(list)
    for _ in range(most_moves):
        following = {}
        for (cell, left, used), route in layer.items():
            for move, to, keep, unit in exits[cell]:
                rest, spent = left & keep, used + unit
                state = rest and to, rest, spent
                if state in following:
                    following[state] = None  # there are two ways to it
                    continue
                known = hands[state[:2]]
                for other in known:
                    if (spent + tops - other) & tops == tops:
                        break
                else:
                    following[state] = None if route is None else route + move
                    known.append(spent)
        yield from (route for (_, left, _), route in following.items() if route and not left)
        layer = {state: route for state, route in following.items() if state[1]}


def twists(board, route):
    return len(route) + sum(step.bounced for step in trace(board, route))


def line_for(setup, answer):
    """Return a puzzle's line in the pool, or None unless `answer` alone wins, and clears it."""
    found, state = solve_hand(setup.board, setup.hand), GAME.start(setup)
    themes = ", ".join(idea.theme for idea in ideas_in(state, answer))
    for move in answer:
        state = GAME.play(state, move)[0]
    if (found.moves, found.ways, found.complete) != (answer, 1, True) or balls_on(state.board):
        return None
    fields = " ".join(setup.board), write_hand(setup.hand), found.score
    return themes and " | ".join(map(str, (rating(setup, answer), themes, *fields)))


def shapes_in_use():
    boards = [it.setup.board for it in levels(TRICKS)]
    boards += [tuple(rows.split()) for rows, _, _ in book(GAME.key)]
    return set(map(cells_that_matter, boards))


def new_lines(puzzles):
    """Yield lines for the bands of ratings that have room. Each comes from a board of its own."""
    shapes, room = shapes_in_use(), Counter(dict.fromkeys(BANDS, IN_A_BAND))
    shapes |= {cells_that_matter(GAME.puzzle_from(it.fields).board) for it in puzzles}
    room -= Counter(it.rating // 50 * 50 for it in puzzles)
    alike = Counter((it.rating // 50 * 50, ", ".join(it.themes)) for it in puzzles)

    def band_of(board, answer):
        return rating(BallSetup(board, hand=hand_of(answer)), answer) // 50 * 50

    for seed in count():
        dice, wanted = Dice("ball pool", len(puzzles), seed), [it for it in BANDS if room[it]]
        hardness = (dice.pick(wanted) - BANDS[0]) / (BANDS[-1] - BANDS[0])
        balls = 2 + int(min(2.1, 2.4 * hardness) + dice.fraction())
        most_moves = 6 + round(10 * hardness)
        board = random_board(dice, balls, hardness)
        if len(reachable_targets(board)) < balls:
            continue
        routes = [
            it for it in lone_routes(board, most_moves) if len(it) > 3 and max(hand_of(it)) <= 7
        ]
        routes = sorted(routes, key=partial(twists, board))[-4:] + dice.shuffled(routes)[:2]
        answer = max(routes, key=lambda it: room.get(band_of(board, it), 0), default="")
        hand = hand_of(answer)
        if not (answer and room.get(band_of(board, answer))):
            continue
        if not line_for(BallSetup(board, hand=hand), answer):
            continue
        while obstacle := find_unneeded_obstacle(board, answer):
            board = put(board, obstacle, SPENT)
        line, band = line_for(BallSetup(board, hand=hand), answer), band_of(board, answer)
        if (
            not (line and room.get(band))
            or alike[kind := (band, line.split(" | ")[1])] >= MOST_ALIKE
        ):
            continue
        if (shape := cells_that_matter(board)) not in shapes:
            alike[kind] += 1
            shapes.add(shape)
            room[band] -= 1
            yield line


def compose():
    puzzles = list(pool(GAME.key).values())
    lines = FILE.read_text(encoding="utf-8").splitlines() if puzzles else []
    for line in islice(new_lines(puzzles), max(0, POOL_SIZE - len(lines))):
        insort(lines, line, key=lambda it: int(it.split()[0]))
        FILE.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def is_proven(puzzle):
    """Whether a pool puzzle has one answer, and the rating, themes and best score on its line."""
    setup = GAME.puzzle_from(puzzle.fields)
    line = " | ".join([str(puzzle.rating), ", ".join(puzzle.themes), *puzzle.fields])
    return line == line_for(setup, solve_hand(setup.board, setup.hand).moves)


def ranks(values):
    ordered = sorted(values)
    return [ordered.index(it) + ordered.count(it) / 2 for it in values]


def prove():
    puzzles = list(pool(GAME.key).values())
    if wrong := [it.fields for it in puzzles if not is_proven(it)]:
        sys.exit(f"Not proven: {wrong}")
    ratings = [it.rating for it in puzzles]
    print(f"{len(puzzles)} proven, rated {min(ratings)} to {max(ratings)}")
    print(dict(Counter(theme for it in puzzles for theme in it.themes)))
    setups = (it.setup for it in levels(TRICKS))
    campaign = [rating(it, solve_hand(it.board, it.hand).moves) for it in setups]
    print(f"The campaign is rated {min(campaign)} to {max(campaign)}")
    efforts = [
        backtracking_effort(GAME.puzzle_from(it.fields), int(it.fields[2])) for it in puzzles
    ]
    agreement = correlation(ranks(ratings), ranks(efforts))
    print(f"Rank correlation with the player who backtracks: {agreement:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["compose", "prove"])
    if parser.parse_args().mode == "prove":
        prove()
    else:
        compose()
