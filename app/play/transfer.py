"""Export and import, for the commands and both front ends. Each says what it did in a sentence."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import partial

from app import files
from app.play.spec import AnySpec
from app.store import Store
from app.store.players import DEFAULT_NAME
from app.store.transfer import packing
from app.store.transfer.export import collect
from app.store.transfer.merge import Merged, merge
from app.store.transfer.rows import Progress
from rules.game import TercetError
from rules.words import counted, listed

_MOST_NAMES = 5
_START_BYTES = 4096  # enough of a file to tell whether it is an export


def file_name(day: date) -> str:
    """Return the name to suggest for an export."""
    return f"progress-{day}.tercet"


def export_data(store: Store) -> tuple[bytes, str]:
    """Return an export file's bytes, and a sentence. Raises `TercetError` if there can be none."""
    progress, left_out = collect(store)
    people = progress.people
    contents = [
        counted(len(people), "player"),
        counted(sum(len(it.games) for it in people), "game"),
        counted(sum(name.startswith("board/") for it in people for name in it.notes), "board"),
    ]
    said = f"Exported {listed(contents)}, to import on another device."
    if left_out:
        said += f" Left out {counted(left_out, 'game or board', 'games or boards')}: unreadable."
    return packing.pack(progress), said


def import_data(store: Store, games: Mapping[str, AnySpec], data: bytes) -> str:
    """Merge an export file's bytes. Raises `TercetError`, having changed nothing, to refuse it."""
    # A store with a size limit is on a shared server, which must not unpack more than could fit.
    read = store.database.read
    limits = zip(read("PRAGMA max_page_count"), read("PRAGMA page_size"), strict=False)
    room = min([packing.MAX_UNPACKED_BYTES, *(3 * pages * size for (pages,), (size,) in limits)])
    return import_progress(store, games, packing.unpack(data, room))


def import_progress(store: Store, games: Mapping[str, AnySpec], progress: Progress) -> str:
    """Merge an export that has been read. Raises `TercetError` if it cannot be saved."""
    return _describe(merge(store, progress, partial(_rival_of, games)))


def export_file(store: Store, path: str) -> str:
    """Write an export that only this user can read. It replaces no file but an earlier export.

    An export with no games never replaces one that has some.
    """
    exists = os.path.isfile(path)
    if exists and not packing.is_export(files.read_start(path, _START_BYTES)):
        raise TercetError(f"{path} is not an earlier export, so it stays: choose another name")
    data, said = export_data(store)
    has_games = store.database.read("SELECT 1 FROM games LIMIT 1")
    if exists and not has_games and any(it.games for it in read_file(path).people):
        raise TercetError(f"there are no games to export, so {path} keeps the ones that it has")
    files.save_private(path, data)
    return said


def export_to_choice(store: Store, name: str, path: str) -> str:
    """Do as `export_file` does, and say where. If `path` is a folder, the file gets `name`."""
    path = os.path.abspath(os.path.join(path, name) if os.path.isdir(path) else path)
    return f"{export_file(store, path)} The file is {path}"


def read_file(path: str) -> Progress:
    """Read an export, for `import_progress`. Raises `TercetError`, with the cause, to refuse it."""
    return files.load_bytes(path, packing.unpack, packing.MAX_BYTES)


def _rival_of(games: Mapping[str, AnySpec], key: str, setup: str) -> str:
    with suppress(TercetError, KeyError, ValueError, TypeError, AttributeError):
        return games[key].terms(games[key].rules.read_setup(json.loads(setup))).rival
    return ""


def _describe(merged: Merged) -> str:
    counts, sentences = merged.counts, []
    nouns = {"added": "game", "boards": "board", "settings": "setting"}
    if added := [counted(counts[key], noun) for key, noun in nouns.items() if counts[key]]:
        sentences.append(f"Added {listed(added)}.")
    if counts["continued"]:
        sentences.append(f"Brought {counted(counts['continued'], 'game')} up to date.")
    if merged.gainers not in ([], [DEFAULT_NAME]):
        sentences.append(f"This progress is under {_names(merged.gainers)}.")
    if others := [it for it in merged.new_players if it not in merged.gainers]:
        sentences.append(f"New here: {_names(others)}.")
    if merged.gainers and merged.current.name not in merged.gainers:
        sentences.append(f"You are playing as {merged.current.name}: Players changes that.")
    if not sentences and counts:
        return "Added no game or board, only remembered choices."
    return " ".join(sentences) or "Nothing was added: all of it is here already."


def _names(names: list[str]) -> str:
    more = [counted(len(names) - _MOST_NAMES, "other")] if len(names) > _MOST_NAMES else []
    return listed([*names[:_MOST_NAMES], *more])
