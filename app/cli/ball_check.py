"""`ball check`: run each board and move file under some folders, and compare the output."""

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
_NAMES = "board.txt", "move.txt", "output.txt"


class FileSet(NamedTuple):
    """The paths of a folder's three files. A path is empty if that file is missing."""

    folder: str
    board: str
    moves: str
    expected: str

    @property
    def missing(self) -> list[str]:
        return [name for name, path in zip(_NAMES, self[1:], strict=True) if not path]


class Result(NamedTuple):
    folder: str
    result: str
    diff: list[str]
    error: str | None = None


def check_folders(folders: list[str], *, as_json: bool) -> int:
    """Print each result, and return the exit status: 0 all match, 1 some differ, 2 an error."""
    found = {
        os.path.realpath(each.board or each.moves or each.expected or each.folder): each
        for folder in folders
        for each in list(_sets_below(folder)) or [FileSet(folder, "", "", "")]
    }
    results = [_check(each) for each in found.values() if not each.missing]
    if as_json and results:
        print(json.dumps([each._asdict() for each in results], indent=1))
    elif not as_json:
        for each in results:
            print(printable(f"{each.result:10}{each.error or each.folder}"), flush=True)
            show_difference(each.diff)
    skipped = [each for each in found.values() if each.missing]
    for files in skipped:
        say(f"skipped   {files.folder}: it has no {' or '.join(files.missing)}")
    skipped_note = f" Skipped {counted(len(skipped), 'incomplete folder')}." if skipped else ""
    if not results:
        nothing = f"no board.txt, move.txt and output.txt in or below {', '.join(folders)}."
        raise TercetError(nothing + skipped_note)
    if skipped or not as_json:
        same = sum(each.result == "same" for each in results)
        say(f"{same} of {counted(len(results), 'set')} gave the expected output.{skipped_note}")
    return max(_STATUSES[each.result] for each in results)


def _check(files: FileSet) -> Result:
    try:
        actual = comparable(play_files(files.board, files.moves)[1])
        diff = difference(load_expected(files.expected, actual), actual, files.expected)
    except TercetError as error:
        return Result(files.folder, "error", [], str(error))
    return Result(files.folder, "different" if diff else "same", diff)


def _sets_below(top: str) -> Iterator[FileSet]:
    """Yield a set for each folder that has any of the three files."""

    def unreadable(error: OSError) -> None:
        raise TercetError(f"{error.filename}: {(error.strerror or 'cannot be read').lower()}")

    for folder, below, _ in os.walk(top, onerror=unreadable):
        below[:] = sorted((name for name in below if not name.startswith(".")), key=_natural_key)
        board, moves, expected = (_find(folder, name) for name in _NAMES)
        home = folder
        if (board or moves) and os.path.basename(os.path.abspath(folder)).lower() == "input":
            home = os.path.normpath(os.path.join(folder, os.pardir))
            expected = _find(home, "output.txt") or expected
        inputs = [os.path.join(folder, name) for name in below if name.lower() == "input"]
        inputs_below = any(_find(each, name) for each in inputs for name in _NAMES[:2])
        if board or moves or (expected and not inputs_below):
            yield FileSet(os.path.normpath(home), board, moves, expected)


def _find(folder: str, name: str) -> str:
    """Return the path of file `name` in `folder`, ignoring case, or "" if there is none."""
    paths = (os.path.join(folder, it) for it in sorted(os.listdir(folder)) if it.lower() == name)
    return next(filter(os.path.isfile, paths), "")


def _natural_key(name: str) -> str:
    """Return a sort key that orders numbers by value, so that IO2 comes before IO10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), name)
