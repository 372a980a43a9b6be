"""Read and write the user's files, with errors that name the file and the cause."""

import os
import re
import shlex
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar
from urllib.parse import urlsplit

from rules.game import FormatError, TercetError

T = TypeVar("T")

MEGABYTE = 1_000_000
BOARD_LIMIT = MEGABYTE
MOVES_LIMIT = 16 * MEGABYTE  # a million moves, one a line, in UTF-16, with room to spare
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
)


def load(path: str, parse: Callable[[str], T], limit: int = BOARD_LIMIT) -> T:
    """Read a text file of at most `limit` bytes, and return `parse(text)`.

    The path `-` is standard input. Raises `TercetError`, naming the file, if either step fails.
    """
    return load_bytes(path, lambda data: parse(decode(data)), limit)


def load_bytes(path: str, parse: Callable[[bytes], T], limit: int) -> T:
    """Do as `load` does, for a file that is not text."""
    try:
        return parse(_read(path, limit))
    except FormatError as error:
        place = f", line {error.line}, column {error.column}" if error.line else ""
        raise TercetError(f"{path}{place}: {error.cause}") from error
    except (OSError, ValueError) as error:
        raise TercetError(f"{path}: {_cause(error, path)}") from error


def read_start(path: str, size: int) -> bytes:
    """Return the first bytes of a file. Raises `TercetError` if it cannot be read."""
    try:
        with open(path, "rb") as file:
            return file.read(size)
    except OSError as error:
        raise TercetError(f"{path}: {_cause(error, path)}") from error


def decode(data: bytes) -> str:
    """Return the text in a file's bytes. Raises `FormatError` for a binary file."""
    import chardet  # imported late: it is slow to load, and the menu does not need it

    data = data.rstrip(b"\x1a")  # DOS editors end a file with Ctrl+Z
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=max(1, len(data)))
    text = data.decode(found["encoding"] or "ascii", errors="replace")
    if not found["encoding"] or re.search("[\0-\x08\x0e-\x1f]", text):
        raise FormatError("this is a binary file, not text", 1, 1)
    return text


def save(path: str, text: str) -> None:
    """Write text to a file atomically, as UTF-8. The path `-` is standard output."""
    if path == "-":
        sys.stdout.write(text)
    else:
        _save(path, text.encode("utf-8"), is_private=False)


def save_private(path: str, data: bytes) -> None:
    """Write a file atomically, so that only this user can read it."""
    if path == "-":
        raise TercetError("this is not text, so it needs a file's name and not -")
    _save(path, data, is_private=True)


def _save(path: str, data: bytes, *, is_private: bool) -> None:
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:  # such as /dev/null, which must not be replaced
                device.write(data)
        else:
            _replace(os.path.realpath(path), data, is_private=is_private)
    except (OSError, ValueError) as error:
        raise TercetError(f"cannot write {path}: {_cause(error, path)}") from error


def make_folder(path: str) -> None:
    try:
        os.makedirs(path, exist_ok=True)
    except (OSError, ValueError) as error:
        raise TercetError(f"cannot make the folder {path}: {_cause(error, path)}") from error


def refuse_overwrite(output: str, *inputs: str) -> None:
    """Raise `TercetError` if `output` is the same file as one of `inputs`."""
    if any(is_same_file(output, path) for path in inputs):
        raise TercetError(f"{output} is an input too: write the result to another file")


def is_same_file(first: str, second: str) -> bool:
    return os.path.isfile(first) and os.path.isfile(second) and os.path.samefile(first, second)


def typed_path(text: str) -> str:
    """Return the path that the user typed or dragged in. Raises `TercetError` if it is unusable.

    A file dragged into a terminal arrives quoted, escaped or as a `file://` URL.
    """
    path = text if os.path.exists(text) else os.path.expanduser(_unquoted(text.strip()))
    if path in ("", "-"):
        raise TercetError("Type a path.")
    if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
        raise TercetError(f"{path} is not an ordinary file.")
    return path


def _unquoted(text: str) -> str:
    from urllib.request import url2pathname  # slow: it loads Python's whole HTTP client

    bare = text.strip("'\"")
    with suppress(ValueError, OSError):
        if bare.lower().startswith("file://"):
            return url2pathname(urlsplit(bare, allow_fragments=False).path)
        if (
            os.name != "nt"
            and ("\\" in text or bare != text)
            and len(words := shlex.split(text)) == 1
        ):
            return words[0]
    return bare


def _read(path: str, limit: int) -> bytes:
    too_large = FormatError(f"the file is larger than the limit of {limit // MEGABYTE} MB")
    with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
        if os.fstat(file.fileno()).st_size > limit:
            raise too_large
        data = file.read(limit + 1)  # a pipe's size is not known in advance
    if len(data) > limit:
        raise too_large
    return data


def _replace(path: str, data: bytes, *, is_private: bool) -> None:
    scratch = f"{path}.{os.urandom(4).hex()}.tmp"
    opener = partial(os.open, mode=0o600 if is_private else 0o666)
    try:
        with open(scratch, "xb", opener=opener) as file:
            file.write(data)
            if is_private:  # it may be the only copy, so a power cut must not leave it empty
                file.flush()
                os.fsync(file.fileno())
        if os.path.exists(path) and not is_private:
            os.chmod(scratch, stat.S_IMODE(os.stat(path).st_mode))
        os.replace(scratch, path)
    finally:
        if os.path.exists(scratch):
            os.remove(scratch)


def _cause(error: OSError | ValueError, path: str) -> str:
    if os.path.isdir(path):
        return "this is a folder, not a file"
    return (getattr(error, "strerror", None) or str(error)).lower()
