"""A match between two MazeApolis players, and its score."""

import asyncio
import json
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack, closing
from math import sqrt

from app.cli.options import exit_on_signals, progress_bar, say
from app.match.match import Match
from app.match.seats import Seat
from app.search.engines import Forfeit, Side, open_side
from rules.game import Outcome
from rules.maze import GAME, MazeSetup, Position
from rules.maze.moves import FORFEIT
from rules.session import Session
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
        cleanup.enter_context(exit_on_signals())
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


class _SideSeat(Seat):
    """It thinks in this process, since nothing else here is waiting."""

    def __init__(self, side: Side) -> None:
        self._side = side

    async def choose(self, view: Position) -> str:
        try:
            return self._side.move(view)
        except Forfeit as forfeit:
            say(f"P{view.turn + 1} forfeits: {forfeit}")
            return FORFEIT[view.turn]


def play_game(position: Position, sides: list[Side]) -> Outcome:
    match = Match(Session(GAME, MazeSetup(position)), [_SideSeat(side) for side in sides])
    return asyncio.run(match.play_out())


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
