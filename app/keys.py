"""Key bindings: how they are made, shown and remapped, and how any layout reaches them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from textual import events
from textual.binding import Binding
from textual.keys import Keys, key_to_character
from textual.screen import Screen

from rules.game import TercetError
from rules.text import unify_line_ends
from widgets.chrome import KeyHint

REMAPPABLE = {
    "app": ("help", "quit", "back", "players"),
    "game": ("undo", "redo", "restart", "hint", "new", "share", "give_up"),
    "maze": ("north", "west", "south", "east", "waste"),
    "ball": ("left", "right", "up", "down", "bank", "open", "watch", "save"),
}
"""The sections and names of keys.toml. A binding's id is `section.name`."""

_RUSSIAN = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")
_SHOWN = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "escape": "Esc",
    "minus": "-",
    "full_stop": ".",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


def bind(keys: str, action: str, label: str, about: str = "", id: str | None = None) -> Binding:
    """`label` is for the footer, and empty to stay out of it. `about` is for the help.

    Priority bindings run in the app's own queue, so keys act in the order they were pressed,
    even when one of them changes the screen.
    """
    return Binding(keys, action, label, bool(label), priority=True, tooltip=about or label, id=id)


def plain_key(event: events.Key) -> events.Key:
    """The same key without Caps Lock, Shift or a Russian layout."""
    typed = event.character if event.is_printable else event.key.removeprefix("shift+")
    letter = (typed or "").lower().translate(_RUSSIAN)
    if len(letter) == 1 and letter.isascii() and letter.isalpha() and letter != event.key:
        return events.Key(letter, letter)
    return event


def footer_hints(screen: Screen[Any]) -> list[KeyHint]:
    """Bindings with one label share a place, as in `wasd Move`."""
    groups: dict[str, list[str]] = {}
    for binding, *_ in _by_action(screen):
        if binding.show:
            groups.setdefault(binding.description, []).append(binding.key)
    return [
        KeyHint("".join(map(shown, keys)), label, keys[0] if len(keys) == 1 else "")
        for label, keys in groups.items()
    ]


def help_rows(screen: Screen[Any]) -> list[tuple[str, str]]:
    """Each thing that the screen can do now, with all of its keys."""
    rows: dict[str, list[str]] = {}
    for bindings in _by_action(screen):
        rows.setdefault(bindings[0].tooltip, []).extend(shown(each.key) for each in bindings)
    return [
        (f"{keys[0]}-{keys[-1]}" if len(keys) > 6 else " ".join(keys), about)
        for about, keys in rows.items()
        if about
    ]


def keys_for(screen: Screen[Any], action: str) -> list[str]:
    return [each.key for group in _by_action(screen) for each in group if each.action == action]


def key_for(screen: Screen[Any], action: str) -> str:
    """An action's first key, as it is shown; nothing if the screen cannot do that now."""
    return "".join(map(shown, keys_for(screen, action)[:1]))


def load_keymap(path: Path) -> dict[str, str]:
    """Keys by binding id, from a file that may not exist. Raises `TercetError`."""
    if not path.exists():
        return {}
    import tomllib

    from app import files

    try:
        sections = files.load(str(path), lambda text: tomllib.loads(_tidy(text)))
    except tomllib.TOMLDecodeError as error:
        raise TercetError(f"{path}: {error}") from error
    keymap: dict[str, str] = {}
    for section, names in sections.items():
        if section not in REMAPPABLE or not isinstance(names, dict):
            raise TercetError(f"{path}: the sections are {', '.join(f'[{s}]' for s in REMAPPABLE)}")
        for name, keys in names.items():
            if name not in REMAPPABLE[section]:
                raise TercetError(f"{path}: [{section}] has {', '.join(REMAPPABLE[section])}")
            keymap[f"{section}.{name}"] = ",".join(_read_keys(keys, f"{path}: {section}.{name}"))
    return keymap


def _tidy(text: str) -> str:
    return unify_line_ends(text).replace("\N{NO-BREAK SPACE}", " ")


def _read_keys(keys: object, place: str) -> Iterable[str]:
    listed = keys.split(",") if isinstance(keys, str) else keys
    named = {key.value for key in Keys} | {"space"}
    for key in listed if isinstance(listed, list) and listed else [""]:
        name = str(key).strip().lower()
        if len(name) != 1 and name not in named:
            raise TercetError(f"{place}: {key!r} is not a key, such as 'k', 'f2' or 'ctrl+z'")
        yield name


def _by_action(screen: Screen[Any]) -> Iterable[list[Binding]]:
    actions: dict[str, list[Binding]] = {}
    for active in screen.active_bindings.values():
        if active.binding.priority:  # the others are Textual's own, for moving the focus
            actions.setdefault(active.binding.action, []).append(active.binding)
    # Textual lists remapped keys last, so go by the order in which the actions were declared.
    declared = [
        binding.action
        for owner in (*type(screen).__mro__, type(screen.app))
        for binding in vars(owner).get("BINDINGS", ())
        if isinstance(binding, Binding)
    ]
    return [actions[action] for action in dict.fromkeys(declared) if action in actions]


def shown(key: str) -> str:
    if key in _SHOWN or len(key) == 1:
        return _SHOWN.get(key, key)
    character = key_to_character(key)
    return character if character and character.strip() and character.isprintable() else key.title()
