"""A match between two MazeApolis players, and its score."""

import asyncio
import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack, closing
from math import sqrt

from app import files
from app.commands import progress_bar, say
from app.compat.signals import ENDING, handling
from app.games.maze.cli.boards import size_of
from app.games.maze.tasks.engines import Forfeit, Side, open_side
from app.play.match import Match
from app.play.seats import Seat
from app.seeds import fresh_seed
from rules.game import Outcome
from rules.maze import GAME, MazeSetup, Position, Step, draw_mysteries, generate
from rules.maze.game import ENGINE, LEVELS
from rules.maze.moves import FORFEIT, Ending
from rules.maze.text import split_positions
from rules.record import record_of
from rules.session import Session
from rules.share import write_code
from rules.words import printable


def match(arguments: Namespace) -> int:
    """Play two sides against each other, each board from both seats."""
    seed = fresh_seed(arguments.seed)
    size, note = size_of(arguments)
    if note:
        say(note)
    boards = None
    if arguments.boards:
        boards = files.load(arguments.boards, split_positions, 4 * files.BOARD_LIMIT)
    games = arguments.games or (2 * len(boards) if boards else 20)
    if games % 2:
        say(f"Each board is played from both seats, so there will be {games + 1} games.")

    def board(number: int) -> Position:
        if boards:
            return draw_mysteries(boards[number % len(boards)], f"{seed}/{number}")
        return generate(f"{seed}/{number}", *size)

    positions = map(board, range((games + 1) // 2))
    sides = arguments.a, arguments.b
    run_match(sides, positions, games + games % 2, arguments.time / 1000, seed, arguments.json)
    return 0


def run_match(
    names: tuple[str, str],
    boards: Iterable[Position],
    games: int,
    seconds: float,
    seed: str,
    as_json: bool,
) -> None:
    tally, codes = Counter[str](), list[str]()
    with ExitStack() as cleanup:
        # Exit by an exception, so that the engines are closed.
        cleanup.enter_context(handling(lambda number: sys.exit(128 + number), *ENDING))
        sides = [
            cleanup.enter_context(closing(open_side(name, seconds, f"{seed}/{index}")))
            for index, name in enumerate(names)
        ]
        bar = cleanup.enter_context(progress_bar())
        task = bar.add_task("Playing", total=games)
        try:
            for board in boards:
                for seat in (0, 1):
                    order = slice(None, None, -1 if seat else 1)
                    session = Session(GAME, _setup(board, *names[order]))
                    ending = play_game(session, sides[order])
                    if as_json:
                        codes.append(write_code(record_of(session)))
                    tally.update([ending.result_for(seat), ending.reason, "games"])
                    tally["P1 won"] += ending.winner == 0
                    score = f"{tally['won']} won, {tally['draw']} drawn, {tally['lost']} lost"
                    bar.update(task, advance=1, description=score)
        except KeyboardInterrupt:
            if not tally:
                raise
            say(f"Stopped after {tally['games']} of {games} games.")
    _print_result(names, tally, codes[: tally["games"]], as_json)


class _SideSeat(Seat):
    """A seat for a computer player. It blocks the event loop, which has nothing else to run."""

    def __init__(self, side: Side) -> None:
        self._side = side

    async def choose(self, view: Position) -> str:
        try:
            return self._side.move(view)
        except Forfeit as forfeit:
            say(f"P{view.turn + 1} forfeits: {forfeit}")
            return FORFEIT[view.turn]


def _setup(position: Position, *sides: str) -> MazeSetup:
    """Return the set-up of one game. An engine's command is left out, so no code reveals it."""
    first, second = (side if side in LEVELS else ENGINE for side in sides)
    return MazeSetup(position, (first, second))


def play_game(session: Session[MazeSetup, Position, Step], sides: list[Side]) -> Outcome:
    return asyncio.run(Match(session, [_SideSeat(side) for side in sides]).play_out())


def interval(score: float, games: int) -> tuple[float, float]:
    """Return Wilson's 95% confidence interval for a mean score between 0 and 1.

    It stays accurate near 0 and 1. Draws make it slightly too wide.
    """
    weight = 1.96**2 / games
    middle = (score + weight / 2) / (1 + weight)
    reach = sqrt(weight * score * (1 - score) + weight**2 / 4) / (1 + weight)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def _print_result(
    names: tuple[str, str], tally: Counter[str], codes: list[str], as_json: bool
) -> None:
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
            "stalls": tally[Ending.STALLED],
            "forfeits": tally[Ending.FORFEITED],
            "codes": codes,
        }
        print(json.dumps(result))
        return
    print(printable(f"{names[0]} against {names[1]}, {games} games"))
    print(f"Won {tally['won']}, drew {tally['draw']}, lost {tally['lost']}")
    print(f"Score {score:.1%} (95% interval {low:.1%} to {high:.1%})")
    print(f"P1 scored {first_seat:.1%}; stalls {tally['stalled']}; forfeits {tally['forfeited']}")
