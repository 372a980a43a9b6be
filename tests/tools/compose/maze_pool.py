"""Compose and prove the maze's pool for Training: python -m tests.tools.compose.maze_pool MODE

offer FIRST_SEED LAST_SEED   print random puzzles, one JSON line each
harden NUDGES < OFFERS       print a harder puzzle for each offer
choose < OFFERS              print the pool
prove                        prove every puzzle in the pool, with its rating and its themes
"""

import json
import sys
from collections import Counter
from itertools import product

from app.games.maze.spec.campaign import puzzles
from rules.books import book, pool
from rules.dice import Dice
from rules.maze import GAME, legal_moves, outcome, play
from rules.maze.defence import best_line, defend
from rules.maze.game import puzzle
from rules.maze.position import WASTE, distances
from rules.maze.solver import solve
from rules.maze.teaching.ideas import ideas_in
from rules.maze.teaching.lines import Line
from rules.maze.teaching.misses import steps_needed
from rules.maze.teaching.needs import Means, is_needed
from rules.maze.teaching.themes import THEME_OF, THEMES
from tests.tools.compose.maze_players import rating
from tests.tools.compose.mazes import BONUSES, nudged, open_cells, random_position
from tests.tools.compose.today import book_entry

LOWEST, HIGHEST, BAND, PER_BAND = 550, 1900, 50, 74
MOST_WASTING = 0.25


def start_of(fields):
    return GAME.start(GAME.puzzle_from(fields))


def campaign_and_book():
    return [*(GAME.start(it.setup) for it in puzzles()), *map(start_of, book(GAME.key))]


def shape(position):
    """Return what a board shares with its mirrors, turns and shifts, whatever its numbers."""
    things = {cell: bonus[0] for cell, bonus in position.bonus_cells().items()}
    things |= dict.fromkeys(position.maze.walls, "#")
    things |= dict(zip(position.players, "12", strict=True))
    images = []
    for down, right, order in product((1, -1), repeat=3):
        cells = [(y * down, x * right)[::order] for y, x in things]
        top, left = map(min, zip(*cells, strict=True))
        moved = ((y - top, x - left) for y, x in cells)
        images.append(tuple(sorted(zip(moved, things.values(), strict=True))))
    return min(images)


def themes_of(start):
    found = {THEME_OF.get(it.kind) for it in ideas_in(Line.of(start, best_line(start)))}
    return [name for name in THEMES if name in found]


def turns_on_a_waste(start):
    """Whether either side wastes in the main line, or no win does without a waste."""
    return WASTE in best_line(start) or is_needed(start, Means.WASTING)


def any_straight_walk_wins(view):
    """Whether P1 wins by walking to its goal, whichever open shortest way it takes."""
    if ending := outcome(view):
        return ending.winner == 0
    if view.turn:
        return any_straight_walk_wins(play(view, defend(view))[0])
    after = (play(view, move)[0] for move in legal_moves(view))
    nearer = [it for it in after if it.arrived(0) or steps_needed(it) < steps_needed(view)]
    return bool(nearer) and all(map(any_straight_walk_wins, nearer))


def offers_a_choice(start):
    return len(legal_moves(start)) > 1 and not any_straight_walk_wins(start)


def as_start(position, longest):
    """Return a position with its `moves_left`, if it is a puzzle."""
    is_whole = len(distances(position.maze, position.players[0])) == len(open_cells(position))
    position = position._replace(moves_left=None)
    if not is_whole or position.arrived(0) or position.arrived(1) or outcome(position):
        return None
    proof = solve(position, longest)
    is_puzzle = len(proof.first) == 1 and proof.moves > 1
    return position._replace(moves_left=proof.moves) if is_puzzle else None


def offer(seed):
    dice, start = Dice("maze pool", seed), None
    longest, shortest = dice.between(5, 8), 2 + seed % 3
    while not start or len(start.bonus_cells()) > 5 or start.moves_left < shortest:
        start = as_start(random_position(dice, BONUSES * dice.between(1, 2)), longest)
    return start


def merit(start):
    return rating(start) - 40 * len(start.bonus_cells()) - 200 * (WASTE in best_line(start))


def harden(seed, start, nudges):
    """Return the hardest puzzle that a series of small changes gives."""
    dice, best, most = Dice("maze pool", seed, nudges), start, merit(start)
    for _ in range(nudges):
        other, longest = nudged(dice, start), min(9, start.moves_left + 1)
        if len(other.bonus_cells()) <= 5 and other != start and (other := as_start(other, longest)):
            if (worth := merit(other)) > most:
                best, most = other, worth
            if worth > most - 30:  # a sideways step may lead somewhere
                start = other
    return best


def describe(seed, start):
    return {
        "seed": seed,
        "fields": book_entry(puzzle(start, start.moves_left)),
        "rating": rating(start),
        "themes": themes_of(start),
        "wastes": turns_on_a_waste(start),
        "line": "".join(best_line(start)),
    }


def is_a_long_wait(line):
    return set(line) == {WASTE} or line.count(WASTE) > 7


def choose(offers):
    """Fill each band of ratings, always with the puzzle whose themes and line are the rarest."""
    shapes, chosen = set(map(shape, campaign_and_book())), []
    seeds, lines = {}, Counter()  # a seed's second puzzle must be easier than its first
    offers = [it for it in offers if it["themes"] and not is_a_long_wait(it["line"])]
    offers = [it for it in offers if offers_a_choice(start_of(it["fields"]))]
    for floor in reversed(range(LOWEST, HIGHEST, BAND)):
        band = [it for it in offers if floor <= it["rating"] < floor + BAND]
        themes, taken = Counter(), []

        def sameness(it, themes=themes):
            usual = sum(themes[name] for name in it["themes"]) / len(it["themes"])
            return usual + 3 * lines[it["line"]] + 2 * it["line"].count(WASTE)

        while band and len(taken) < PER_BAND:
            band.remove(each := min(band, key=sameness))
            is_full = sum(it["wastes"] for it in taken) >= int(MOST_WASTING * PER_BAND)
            form = shape(start_of(each["fields"]))
            is_related = seeds.get(each["seed"], HIGHEST * 2) - each["rating"] < 150
            if not (form in shapes or is_related or (each["wastes"] and is_full)):
                shapes.add(form)
                seeds[each["seed"]] = each["rating"]
                lines[each["line"]] += 1
                themes.update(each["themes"])
                taken.append(each)
        chosen += taken
    for it in sorted(chosen, key=lambda it: it["rating"]):
        yield " | ".join([str(it["rating"]), ", ".join(it["themes"]), *it["fields"]])


def prove(pooled):
    """Check one puzzle of the pool, and return whether it turns on a waste."""
    start = start_of(pooled.fields)
    assert as_start(start, start.moves_left) == start and offers_a_choice(start), pooled
    assert (rating(start), themes_of(start)) == (pooled.rating, pooled.themes), pooled
    return turns_on_a_waste(start)


def main(mode, *rest):
    if mode == "offer":
        for seed in range(int(rest[0]), int(rest[1]) + 1):
            print(json.dumps(describe(seed, offer(seed))), flush=True)
    elif mode == "harden":
        for it in map(json.loads, sys.stdin):
            harder = harden(it["seed"], start_of(it["fields"]), int(rest[0]))
            print(json.dumps(describe(it["seed"], harder)), flush=True)
    elif mode == "choose":
        print("\n".join(choose(map(json.loads, sys.stdin))))
    else:
        every = pool(GAME.key).values()
        wasting = sum(map(prove, every))
        assert 3 * wasting <= len(every)
        print(f"All {len(every)} are proven, and {wasting} turn on a waste.")
        print(dict(Counter(name for it in every for name in it.themes)))


if __name__ == "__main__":
    main(*sys.argv[1:])
