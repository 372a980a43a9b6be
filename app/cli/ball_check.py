"""`ball check`: every set of a board, its moves and their expected output below some folders."""

import json
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from app.cli.ball_runs import difference, load_expected, play_files, show_difference
from app.cli.options import say
from rules.ball.files import comparable
from rules.game import TercetError
from rules.words import counted, printable

_STATUSES = {"same": 0, "different": 1, "error": 2}


class FileSet(NamedTuple):
    folder: str
    board: str
    moves: str
    expected: str


class Result(NamedTuple):
    folder: str
    result: str
    diff: list[str]
    error: str | None = None


def check_folders(folders: list[str], *, as_json: bool) -> int:
    sets = {os.path.realpath(it.board): it for folder in folders for it in _sets_below(folder)}
    if not sets:
        raise TercetError(f"no board.txt, move.txt and output.txt in or below {', '.join(folders)}")
    results = [_check(each) for each in sets.values()]
    if as_json:
        print(json.dumps([each._asdict() for each in results], indent=1))
    else:
        for each in results:
            print(printable(f"{each.result:10}{each.error or each.folder}"), flush=True)
            show_difference(each.diff)
        same = sum(each.result == "same" for each in results)
        say(f"{same} of {counted(len(results), 'set')} gave the expected output.")
    return max(_STATUSES[each.result] for each in results)


def _check(files: FileSet) -> Result:
    try:
        actual = comparable(play_files(files.board, files.moves)[1])
        diff = difference(load_expected(files.expected, actual), actual, files.expected)
    except TercetError as error:
        return Result(files.folder, "error", [], str(error))
    return Result(files.folder, "different" if diff else "same", diff)


def _sets_below(top: str) -> Iterator[FileSet]:
    def unreadable(error: OSError) -> None:
        raise TercetError(f"{error.filename}: {(error.strerror or 'cannot be read').lower()}")

    for folder, below, _ in os.walk(top, onerror=unreadable):
        below[:] = sorted((name for name in below if not name.startswith(".")), key=_naturally)
        board, moves = _find(folder, "board.txt"), _find(folder, "move.txt")
        if not (board and moves):
            continue
        home = folder
        if os.path.basename(os.path.abspath(folder)).lower() == "input":
            home = os.path.normpath(os.path.join(folder, os.pardir))
        if expected := _find(home, "output.txt") or _find(folder, "output.txt"):
            yield FileSet(home, board, moves, expected)
        else:
            say(f"{home} has no output.txt, so it was not checked.")


def _find(folder: str, name: str) -> str:
    """A file's path, in whatever case its name was saved; nothing if it is not there."""
    paths = (os.path.join(folder, it) for it in sorted(os.listdir(folder)) if it.lower() == name)
    return next(filter(os.path.isfile, paths), "")


def _naturally(name: str) -> str:
    """So that IO2 comes before IO10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), name)
