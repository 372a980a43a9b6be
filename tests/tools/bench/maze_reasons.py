"""How fast and how often maze puzzles are explained: python -m tests.tools.bench.maze_reasons

It also holds the pool's ratings against a second simulated player. `--show N` prints N examples.
"""

import sys
from collections import Counter
from statistics import correlation, median
from time import process_time

from rules.books import pool
from rules.dice import Dice
from rules.maze import GAME, legal_moves, write_position
from rules.maze.defence import best_line
from rules.maze.solver import Solver
from rules.maze.teaching.ideas import ideas_in
from rules.maze.teaching.lines import Line
from rules.maze.teaching.misses import Fate, miss_in
from rules.maze.teaching.words import explain_miss, explain_win, hints
from tests.tools.compose.maze_players import rating, searchers_chance
from tests.tools.compose.maze_pool import campaign_and_book, start_of


def random_miss(start, dice):
    """Return a line that follows the solution for a while, and ends with a random wrong move."""
    win, solver = Line.of(start, best_line(start)), Solver(start)
    wrong = [
        [*win.moves[:at], move]
        for at, view in enumerate(win.views[:-1])
        if not view.turn
        for move in legal_moves(view)
        if move not in solver.winning_moves(view, view.moves_left)
    ]
    return Line.of(start, dice.pick(wrong)) if wrong else None


def ranks(values):
    ordered = sorted(values)
    return [ordered.index(it) + ordered.count(it) / 2 for it in values]


def show(starts, dice):
    for start in starts:
        win, miss = Line.of(start, best_line(start)), miss_in(random_miss(start, dice))
        print(f"{write_position(start)}Win in {start.moves_left}: {''.join(win.moves)}")
        print(explain_win(win, ideas_in(win)).text, *(it for it, _ in hints(win, ideas_in(win))))
        print(f"Miss {''.join(miss.line.moves)}: {explain_miss(miss).text}\n")


def main():
    dice, pooled = Dice("maze reasons"), list(pool(GAME.key).values())
    starts = [*campaign_and_book(), *(start_of(it.fields) for it in pooled)]
    if "--show" in sys.argv:
        return show(dice.shuffled(starts)[: int(sys.argv[-1])], dice)
    seconds, reasons, lengths = {"miss": [], "idea": []}, Counter(), []
    for start in starts:
        played, began = random_miss(start, dice), process_time()
        if played:
            lengths.append(len(explain_miss(miss := miss_in(played)).text))
            seconds["miss"].append(process_time() - began)
            reasons[(miss.fault or miss.fate).name] += 1
        began, win = process_time(), Line.of(start, best_line(start))
        lengths.append(len(explain_win(win, ideas_in(win)).text))
        seconds["idea"].append(process_time() - began)
    for name, times in seconds.items():
        print(f"{name}: median {median(times):.3f} s, worst {max(times):.3f} s, of {len(times)}")
    print(f"No simple reason: {reasons[Fate.UNEXPLAINED.name] / reasons.total():.1%}", reasons)
    print(f"The longest text has {max(lengths)} characters.")
    campaign = [rating(start) for start in starts[:48]]
    print(f"The campaign is rated {min(campaign)} to {max(campaign)}.")
    sample = pooled[::4]
    hardness = [-searchers_chance(start_of(it.fields)) for it in sample]
    agreement = correlation(ranks([it.rating for it in sample]), ranks(hardness))
    print(f"Rank correlation with the second player, over {len(sample)}: {agreement:.2f}")


if __name__ == "__main__":
    main()
