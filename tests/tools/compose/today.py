"""Print the books for Today: python -m tests.tools.compose.today maze|ball POOL, or ... number

A pool is the output of `compose_mazes` or `compose_open_tricks`. A released book must never change,
so this only records how the books were chosen. `tests/rules/test_today_books.py` checks them.
"""

import json
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

from app.games.ball.spec.campaign import all_levels
from app.games.maze.spec.campaign import puzzle_text, puzzles
from rules.ball import read_setup
from rules.ball.hand import write_hand
from rules.books import DAYS
from rules.dice import Dice
from rules.final_number import dealt
from rules.final_number.reasons import sure_share
from rules.maze import read_position
from rules.maze.game import puzzle
from tests.tools.compose import mazes as compose_mazes
from tests.tools.compose.ball_shapes import cells_that_matter
from tests.tools.compose.mazes import is_straight

WEEKS = DAYS // 7
# From Monday to Sunday
MAZE_MOVES = 3, 4, 5, 6, 7, 8, 9
TRICK_MOVES = 6, 7, 8, 9, 10, 11, 12


def book_entry(setup):
    """Return a maze puzzle as the fields of a line of the book."""
    lines = (" ".join(line.split()) for line in puzzle_text(setup.position).splitlines())
    return [" / ".join(lines), str(setup.win_in)]


def in_weeks(days):
    """Interleave a list of lines for each weekday, in a mixed order."""
    shuffled = [Dice("today", day).shuffled(lines) for day, lines in enumerate(days)]
    return [" | ".join(fields) for week in zip(*shuffled, strict=True) for fields in week]


def choose(pool, lengths, length_of, merit, keys_of, taken):
    """Return the best of the pool for each weekday. No two share any of their `keys_of`."""
    supply = Counter(length for length, _ in {(length_of(it), it["seed"]) for it in pool})
    days = {}
    for length in sorted(lengths, key=supply.get):  # the scarcest choose first
        days[length] = []
        for each in sorted((it for it in pool if length_of(it) == length), key=merit, reverse=True):
            if len(days[length]) < WEEKS and taken.isdisjoint(keys := keys_of(each)):
                taken |= keys
                days[length].append(each)
    return [days[length] for length in lengths]


def maze_book(pool):
    def merit(it):
        study = compose_mazes.Study(*(it[name] for name in compose_mazes.Study._fields))
        is_rare = bool({"order", "deny", "block", "chase", "box"} & set(study.ideas))
        return compose_mazes.merit(study) + 2 * is_rare

    def keys_of(it):
        position = read_position(it["position"])
        return {(it["seed"], it["moves"] // 3), (position.maze, position.players, position.bonuses)}

    def length_of(it):
        """Few wins in 3 are more than a straight walk, so Monday has the gentle wins in 4 too."""
        return 3 if it["moves"] == 4 and it["surprises"] <= 1 else it["moves"]

    starts = [level.setup.position for level in puzzles()]
    taken = {(it.maze, it.players, it.bonuses) for it in starts}
    related = {it["seed"] for it in pool if keys_of(it) & taken}
    pool = [it for it in pool if len(it["fooled"]) >= 2 and it["seed"] not in related]
    pool = [it for it in pool if not is_straight(read_position(it["position"]), it["moves"])]
    days = choose(pool, MAZE_MOVES, length_of, merit, keys_of, taken)
    return in_weeks(
        [book_entry(puzzle(read_position(it["position"]), it["moves"])) for it in day]
        for day in days
    )


def ball_book(pool):
    def merit(it):
        bounces = sum(map(str.islower, it["answer"]))
        laps = max(0, max(Counter(it["answer"].upper()).values()) - 5)
        return min(it["detour"], 3) + min(bounces, 3) + len(it["ideas"]) - 2 * laps

    def keys_of(it):
        return {
            (it["seed"], len(it["answer"]) // 3),
            cells_that_matter(read_setup(it["text"]).board),
        }

    def fields(it):
        setup = read_setup(it["text"])
        return " ".join(setup.board), write_hand(setup.hand), str(it["best"])

    taken = {cells_that_matter(level.setup.board) for level in all_levels()}
    related = {it["seed"] for it in pool if keys_of(it) & taken}
    pool = [it for it in pool if it["seed"] not in related]
    days = choose(pool, TRICK_MOVES, lambda it: len(it["answer"]), merit, keys_of, taken)
    return in_weeks([list(map(fields, day)) for day in days])


def number_book():
    levels = []
    for level in range(1, 6):
        hands = islice(dealt.puzzles(Dice("today", level), level), DAYS)
        easiest_first = sorted(hands, key=sure_share, reverse=True)
        texts = [" ".join(map(str, it.hand)) for it in easiest_first]
        weekdays = (texts[at : at + WEEKS] for at in range(0, DAYS, WEEKS))
        levels.append([Dice("today", level, "order").shuffled(it) for it in weekdays])
    return in_weeks([list(zip(*day, strict=True)) for day in zip(*levels, strict=True)])


if __name__ == "__main__":
    game, *paths = sys.argv[1:]
    lines = (line for path in paths for line in Path(path).read_text(encoding="utf-8").splitlines())
    books = {"maze": maze_book, "ball": ball_book, "number": lambda _: number_book()}
    print("\n".join(books[game](list(map(json.loads, lines)))))
