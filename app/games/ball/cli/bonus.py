"""Run the Ball Collision solver with a time limit and a progress bar."""

import os
import sys
import time
from contextlib import ExitStack

from app.commands import progress_bar, say
from app.compat.signals import handling
from rules.ball.batch import write_bonus
from rules.ball.board import Board
from rules.ball.solver import solve
from rules.words import counted

_QUIET_SECONDS = 0.4  # delay before the progress bar, so that quick solves need not import Rich
_WRAPPING_UP_SECONDS = 0.25  # starting Python and writing the file count against the limit too


def bonus_text(board: Board, seconds: float) -> str:
    """Solve a board and return the text of bonus.txt. Warn if the path is not proven shortest.

    The search stops after `seconds`, or on Ctrl+C.
    """
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy loads faster without its threads
    started = time.monotonic()
    deadline = started + seconds - min(_WRAPPING_UP_SECONDS, seconds / 4)
    bar = None

    def interrupt(*_: object) -> None:
        nonlocal deadline
        deadline = started

    def show(length: int, bound: int) -> None:
        nonlocal bar
        elapsed = time.monotonic() - started
        if bar is None and elapsed > _QUIET_SECONDS and sys.stderr.isatty():
            bar = cleanup.enter_context(progress_bar())
            bar.add_task("", total=seconds)
        if bar:
            description = f"Best {length} moves, lower bound {bound}. Ctrl+C stops here."
            bar.update(bar.task_ids[0], description=description, completed=elapsed)

    with handling(interrupt, "SIGINT"), ExitStack() as cleanup:
        solution = solve(board, lambda: deadline - time.monotonic(), show)
    if solution.out_of_reach:
        say(f"Out of reach, and left on the board: {counted(solution.out_of_reach, 'ball')}.")
    if not solution.proven:
        say(
            f"Unproven: the best path found has {len(solution.moves)} moves, "
            f"and the lower bound is {solution.lower_bound}."
        )
    return write_bonus(board, solution.moves)
