"""Load the player's remapped keys from keys.toml."""

import tomllib
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from textual.keys import Keys

from app import files
from app.keyboard.layouts import plain_name
from rules.game import TercetError
from rules.text import unify_line_ends

SHARED_KEYS = {
    "app": ("help", "quit", "back", "players"),
    "game": ("undo", "redo", "restart", "hint", "new", "share", "give_up"),
    "friend": ("draw", "withdraw", "claim", "give_seat", "link"),
}
"""Sections and names of keys.toml. Each game declares its own. A binding's id is `section.name`."""


def load_keymap(path: Path, known: Mapping[str, Collection[str]]) -> dict[str, str]:
    """Return comma-separated keys by binding id, or {} if the file does not exist.

    `known` has the valid names in each section. Raises `TercetError` if the file is invalid.
    """
    if not path.exists():
        return {}
    try:
        sections = files.load(str(path), lambda text: tomllib.loads(_tidy(text)))
    except tomllib.TOMLDecodeError as error:
        raise TercetError(f"{path}: {error}") from error
    keymap: dict[str, str] = {}
    for section, names in sections.items():
        if section not in known or not isinstance(names, dict):
            raise TercetError(f"{path}: the sections are {', '.join(f'[{s}]' for s in known)}")
        for name, keys in names.items():
            if name not in known[section]:
                raise TercetError(f"{path}: [{section}] has {', '.join(known[section])}")
            keymap[f"{section}.{name}"] = ",".join(_read_keys(keys, f"{path}: {section}.{name}"))
    return keymap


def _tidy(text: str) -> str:
    return unify_line_ends(text).replace("\N{NO-BREAK SPACE}", " ")


def _read_keys(keys: object, place: str) -> Iterable[str]:
    listed = keys
    if isinstance(keys, str):
        listed = [keys] if len(keys) == 1 else keys.split(",")
    named = {key.value for key in Keys} | {"space", "comma", "minus"}
    for key in listed if isinstance(listed, list) and listed else [""]:
        name = plain_name(str(key).strip().lower())
        if len(str(key).strip()) != 1 and name not in named:
            raise TercetError(f"{place}: {key!r} is not a key, such as 'k', 'f2' or 'ctrl+z'")
        yield "comma" if name == "," else name  # Textual separates keys with commas
