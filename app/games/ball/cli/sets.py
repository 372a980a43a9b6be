"""Find the sets of board.txt, move.txt and expected output.txt below a folder."""

import os
import re
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

_NAMES = "board.txt", "move.txt", "output.txt"


class FileSet(NamedTuple):
    """The paths of a set's files. Each is empty if that file is missing."""

    folder: str
    board: str
    moves: str
    expected: tuple[str, ...]

    @property
    def missing(self) -> list[str]:
        return [name for name, path in zip(_NAMES, self[1:], strict=True) if not path]


def near_misses(files: FileSet) -> list[str]:
    """Return the files beside a set's own that may be its missing ones, such as moves.txt."""
    found = filter(None, (files.board, files.moves, *files.expected))
    others = {}
    for folder in dict.fromkeys((files.folder, *map(os.path.dirname, found))):
        with suppress(OSError):
            for name in sorted(os.listdir(folder or os.curdir)):
                if name.lower() not in _NAMES and os.path.isfile(os.path.join(folder, name)):
                    others[name.lower()] = os.path.relpath(os.path.join(folder, name), files.folder)

    def is_near(name: str, wanted: str) -> bool:
        stem, wanted = name.partition(".")[0], wanted.removesuffix(".txt")
        return wanted in stem or bool(get_close_matches(stem, [wanted], cutoff=0.75))

    near = ([it for it in others if is_near(it, wanted)] for wanted in files.missing)
    return list(dict.fromkeys(others[names[0]] for names in near if names))


def sets_below(top: str) -> tuple[list[FileSet], list[OSError]]:
    """Return a set for each folder with any of the files, and the errors from reading folders."""
    sets, errors, visited = list[FileSet](), list[OSError](), set[str]()
    for folder, below, _ in os.walk(top, onerror=errors.append, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            below.clear()
            continue
        visited.add(real)
        below[:] = sorted((name for name in below if not name.startswith(".")), key=_natural_key)
        try:
            sets.append(_set_in(folder))
        except OSError as error:
            errors.append(error)
    used = {path for each in sets if each.board or each.moves for path in each.expected}
    return [it for it in sets if it.board or it.moves or set(it.expected) - used], errors


def _set_in(folder: str) -> FileSet:
    board, moves = _find(folder, "board.txt"), _find(folder, "move.txt")
    home, places = folder, [folder]
    if (board or moves) and os.path.basename(os.path.abspath(folder)).lower() == "input":
        home = os.path.normpath(os.path.join(folder, os.pardir))
        places += [home, _find(home, "output")]
    expected = (_find(place, "output.txt") for place in places if os.path.isdir(place))
    return FileSet(os.path.normpath(home), board, moves, tuple(filter(None, expected)))


def _find(folder: str, name: str) -> str:
    """Return the path of `name` in `folder`, ignoring case, or "" if it is not there."""
    paths = (os.path.join(folder, it) for it in sorted(os.listdir(folder)) if it.lower() == name)
    usable = (it for it in paths if os.path.isfile(it) or os.path.isdir(it))  # a pipe would block
    return next(map(os.path.normpath, usable), "")


def _natural_key(name: str) -> str:
    """Return a sort key that orders numbers by value, so that IO2 comes before IO10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), name)
