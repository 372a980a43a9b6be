"""The export file: lines of JSON, in gzip. docs/formats.md describes it."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator

from app.files import MEGABYTE
from app.store.transfer import rows
from app.store.transfer.rows import Person, Progress
from rules.game import FormatError, Json, TercetError, field
from rules.words import clean_name

VERSION = 1
MAX_BYTES = 64 * MEGABYTE
MAX_UNPACKED_BYTES = 256 * MEGABYTE
_MAX_LINE_BYTES = 8 * MEGABYTE  # a million moves, with room to spare
_MAX_LINES = 400_000
_MAX_PLAYERS = 1000
_OPENING = b'{"format":"tercet-export",'
_GZIP = 31  # zlib's `wbits` for that format
_encode = json.JSONEncoder(separators=(",", ":")).encode


def pack(progress: Progress) -> bytes:
    """Return an export file. Raises `FormatError` if it would be too large to import."""
    lines = [f"{_encode(it)}\n".encode() for it in _objects(progress)]
    data = gzip.compress(b"".join(lines), compresslevel=4, mtime=0)
    sizes = list(map(len, lines))
    if (
        len(data) > MAX_BYTES
        or sum(sizes) > MAX_UNPACKED_BYTES
        or max(sizes) > _MAX_LINE_BYTES
        or len(lines) > _MAX_LINES
        or len(progress.people) > _MAX_PLAYERS
    ):
        raise FormatError("there is more than one export can hold")
    return data


def is_export(start: bytes) -> bool:
    """Return whether a file that starts with these bytes is an export, of any version."""
    try:
        return zlib.decompressobj(_GZIP).decompress(start, len(_OPENING)) == _OPENING
    except zlib.error:
        return False


def unpack(data: bytes, max_unpacked: int = MAX_UNPACKED_BYTES) -> Progress:
    """Read and check a whole export file. Raises `FormatError`, with the cause, to refuse it."""
    if len(data) > MAX_BYTES:
        raise FormatError(f"the file is larger than the limit of {MAX_BYTES // MEGABYTE} MB")
    if not is_export(data):
        raise FormatError("this is not a Tercet export, or its start is damaged")
    progress = Progress(0, {})
    for number, line in enumerate(_lines(data, max_unpacked), 1):
        try:
            item = json.loads(line)
            if number > 1:
                _add(progress, item)
            elif (version := field(item, "version", int)) == VERSION:
                settings = rows.checked_settings(field(item, "settings", dict))
                progress = Progress(field(item, "current", int), settings)
            else:
                break
        except TercetError as error:
            raise FormatError(f"the export is damaged at line {number}: {error}") from error
        except (ValueError, AttributeError, RecursionError) as error:
            raise FormatError(f"the export is damaged: line {number} cannot be read") from error
    if version != VERSION:
        raise FormatError("the export comes from a newer release of Tercet: update this one")
    return progress


def _objects(progress: Progress) -> Iterator[Json]:
    heading = {"format": "tercet-export", "version": VERSION}
    yield heading | {"current": progress.current, "settings": progress.settings}
    for person in progress.people:
        yield {"kind": "player", "id": person.id, "name": person.name}
        yield from ({"kind": "note", "name": k, "value": v} for k, v in person.notes.items())
        yield from ({"kind": "game", **game} for game in person.games)


def _lines(data: bytes, max_unpacked: int) -> Iterator[bytes]:
    """Return a file's lines. Its checksum and limits are checked first, as parsing is slower."""
    unpacker = zlib.decompressobj(_GZIP)
    try:
        text = unpacker.decompress(data, max_unpacked + 1)
    except zlib.error as error:
        raise FormatError("the export is damaged") from error
    if (
        len(text) > max_unpacked
        or text.count(b"\n") > _MAX_LINES
        or max(map(len, io.BytesIO(text))) > _MAX_LINE_BYTES
    ):
        raise FormatError("the export holds more than there is room for here")
    if not unpacker.eof or unpacker.unused_data:
        raise FormatError("the export is damaged or cut short")
    return io.BytesIO(text)


def _add(progress: Progress, item: Json) -> None:
    kind, people = field(item, "kind", str), progress.people
    if kind == "player":
        person = Person(field(item, "id", int), clean_name(field(item, "name", str)))
        if not 0 < person.id < rows.LAST_ID or any(it.id == person.id for it in people):
            raise FormatError("a player's id is invalid")
        if len(people) == _MAX_PLAYERS:
            raise FormatError(f"it has more than {_MAX_PLAYERS} players")
        people.append(person)
    elif not people or kind not in ("game", "note"):
        raise FormatError("this is neither a player, nor a player's game or note")
    elif kind == "game":
        people[-1].games.append(rows.checked_game(item))
    elif rows.is_moving_note(item.get("name"), item.get("value")):
        people[-1].notes[item["name"]] = item["value"]
