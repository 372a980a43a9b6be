"""A match between two MazeApolis players, and its score."""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack, closing
from math import sqrt

from app.cli import say
from app.cli.options import progress_bar
from app.search.engines import Forfeit, Side, open_side
from rules.game import Outcome
from rules.maze import GAME, Position, outcome, play
from rules.words import printable


def run_match(
    names: tuple[str, str],
    boards: Iterable[Position],
    games: int,
    seconds: float,
    seed: str,
    as_json: bool,
) -> None:
    tally: Counter[str] = Counter()
    with ExitStack() as cleanup:
        sides = [
            cleanup.enter_context(closing(open_side(name, seconds, f"{seed}/{index}")))
            for index, name in enumerate(names)
        ]
        bar = cleanup.enter_context(progress_bar())
        task = bar.add_task("Playing", total=games)
        try:
            for board in boards:
                for seat in (0, 1):
                    ending = play_game(board, sides[::-1] if seat else sides)
                    tally.update([ending.result_for(seat), ending.reason, "games"])
                    tally["P1 won"] += ending.winner == 0
                    score = f"{tally['won']} won, {tally['draw']} drawn, {tally['lost']} lost"
                    bar.update(task, advance=1, description=score)
        except KeyboardInterrupt:
            if not tally:
                raise
            say(f"Stopped after {tally['games']} of {games} games.")
    _print_result(names, tally, as_json)


def play_game(position: Position, seats: list[Side]) -> Outcome:
    while not (ending := outcome(position)):
        try:
            move = seats[position.turn].move(GAME.view(position))
        except Forfeit as forfeit:
            say(f"P{position.turn + 1} forfeits: {forfeit}")
            return Outcome("forfeited", 1 - position.turn)
        position, _ = play(position, move)
    return ending


def interval(score: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sensible near 0 and 1. Draws make it a little wide."""
    weight = 1.96**2 / games
    middle = (score + weight / 2) / (1 + weight)
    reach = sqrt(weight * score * (1 - score) + weight**2 / 4) / (1 + weight)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def _print_result(names: tuple[str, str], tally: Counter[str], as_json: bool) -> None:
    games = tally["games"]
    score = (tally["won"] + tally["draw"] / 2) / games
    first_seat = (tally["P1 won"] + tally["draw"] / 2) / games
    low, high = interval(score, games)
    if as_json:
        result = {
            "a": names[0],
            "b": names[1],
            "games": games,
            "wins": tally["won"],
            "draws": tally["draw"],
            "losses": tally["lost"],
            "score": round(score, 4),
            "interval": [round(low, 4), round(high, 4)],
            "p1_score": round(first_seat, 4),
            "stalls": tally["stalled"],
            "forfeits": tally["forfeited"],
        }
        print(json.dumps(result))
        return
    print(printable(f"{names[0]} against {names[1]}, {games} games"))
    print(f"Won {tally['won']}, drew {tally['draw']}, lost {tally['lost']}")
    print(f"Score {score:.1%} (95% interval {low:.1%} to {high:.1%})")
    print(f"P1 scored {first_seat:.1%}; stalls {tally['stalled']}; forfeits {tally['forfeited']}")
