"""`ball check`: run each board and move file under some folders, and compare the output."""

import json
import os
from collections.abc import Iterator
from typing import NamedTuple

from app.commands import say
from app.games.ball.cli.runs import difference, load_expected, play_files, show_difference
from app.games.ball.cli.sets import FileSet, near_misses, sets_below
from rules.ball.files import comparable
from rules.game import TercetError
from rules.words import counted, listed, printable

_STATUSES = {"same": 0, "different": 1, "error": 2}
_NO_SET = "no board.txt, move.txt and output.txt in or below it"


class Result(NamedTuple):
    folder: str
    result: str
    diff: list[str]
    error: str | None = None


def check_folders(folders: list[str], *, as_json: bool) -> int:
    """Print each result, and return the exit status: 0 all match, 1 some differ, 2 an error."""
    results = list(_results(folders))
    if as_json:
        print(json.dumps([each._asdict() for each in results], indent=1))
    else:
        for each in results:
            print(printable(f"{each.result:10}{each.error or each.folder}"), flush=True)
            show_difference(each.diff)
    errors = [each.error for each in results if each.error]
    if errors or not as_json:
        same = sum(each.result == "same" for each in results)
        unchecked = f" The first error: {errors[0]}" if errors else ""
        say(f"{same} of {counted(len(results), 'set')} gave the expected output.{unchecked}")
    return max(_STATUSES[each.result] for each in results)


def _results(folders: list[str]) -> Iterator[Result]:
    """Check each set once. A folder with only one of the files is named, but is not a set."""
    seen = set[tuple[str, str]]()
    for folder in dict.fromkeys(folders):
        found, errors = sets_below(folder)
        for error in errors:
            yield _error(error.filename, (error.strerror or "cannot be read").lower())
        if not errors and all(len(files.missing) > 1 for files in found):
            sets = found or [FileSet(folder, "", "", ())]
            near = next((it for it in sets if near_misses(it)), None)
            yield _error(near.folder, _lacks(near)) if near else _error(folder, _NO_SET)
            continue
        for files in found:
            inputs = os.path.dirname(files.board or files.moves)
            if (place := (os.path.realpath(files.folder), os.path.realpath(inputs))) in seen:
                continue
            seen.add(place)
            if len(files.missing) > 1:
                say(f"skipped   {files.folder}: {_lacks(files)}")
            else:
                yield _check(files)


def _check(files: FileSet) -> Result:
    if files.missing:
        return _error(files.folder, _lacks(files))
    diff = []
    try:
        actual = comparable(play_files(files.board, files.moves)[1])
        for path in files.expected:
            diff += difference(load_expected(path, actual), actual, path)
    except TercetError as error:
        return Result(files.folder, "error", [], str(error))
    return Result(files.folder, "different" if diff else "same", diff)


def _lacks(files: FileSet) -> str:
    near = printable(listed(near_misses(files)))
    return f"it has no {listed(files.missing, 'or')}{near and f', but it has {near}'}"


def _error(folder: str, cause: str) -> Result:
    return Result(folder, "error", [], f"{folder}: {cause}")
