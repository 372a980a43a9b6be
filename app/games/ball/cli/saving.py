"""Write output.txt and bonus.txt, without losing what a file of that name already holds."""

import os
import sys
from collections.abc import Callable

from app import files
from app.commands import say
from app.games.ball.cli.runs import difference, show_difference
from rules.ball.files import comparable
from rules.ball.results import is_right_output, read_bonus
from rules.game import TercetError
from rules.text import filled_lines


def save(path: str, text: str) -> None:
    """Write a result, replacing any file. On a terminal, say so and give its score."""
    files.save(path, text)
    if path != "-" and sys.stderr.isatty():
        say(f"Wrote {path}. {text.splitlines()[-1]}")


def save_output(path: str, text: str) -> bool:
    """Write output.txt unless something would be lost. Return whether the file has this result."""

    def loss(old: str) -> str:
        return "" if is_right_output(old) else "it has something that a run cannot write again"

    return _save_unless_lost(path, text, loss, "use -o FILE")


def save_bonus(path: str, text: str) -> bool:
    """Write bonus.txt unless something would be lost. Return whether the file has this result.

    Any right path of the same length, on the same board, counts as this result.
    """

    def loss(old: str) -> str | None:
        if not (before := read_bonus(old)):
            return "it has something that the solver cannot write again"
        found = read_bonus(text)
        if not found or found.start != before.start or len(before.played) > len(found.played):
            return ""
        is_shorter = len(before.played) < len(found.played)
        return "it has a shorter path than the one found now" if is_shorter else None

    return _save_unless_lost(path, text, loss, "use `ball solve -o FILE`")


def _save_unless_lost(path: str, text: str, loss: Callable[[str], str | None], how: str) -> bool:
    """`loss` takes the file's text, and returns why it must be kept, or "" if it need not be.

    It returns None if the file is as good an answer as `text`.
    """
    advice = f"To write elsewhere, or to replace it, {how}."
    try:
        old = files.load(path, str, files.MOVES_LIMIT) if os.path.isfile(path) else ""
    except TercetError as error:
        say(f"{error}. It was left as it is. {advice}")
        return False
    if old == text or not any(filled_lines(old)) or (reason := loss(old)) == "":
        save(path, text)
        return True
    if reason is None:
        say(f"{path} has an equally short path already, so it was left as it is.")
        return True
    actual = comparable(text)
    if not (diff := difference(comparable(old, actual), actual, path)):
        say(f"{path} has this result already, under a title, so it was left as it is.")
        return True
    show_difference(diff)
    say(f"{path} was left as it is: {reason}. {advice}")
    return False
