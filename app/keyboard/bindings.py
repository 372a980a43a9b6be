"""Bindings, and the lists made from them: the footer, the help and the command palette."""

from typing import Any

from textual.binding import ActiveBinding, Binding
from textual.keys import key_to_character
from textual.screen import Screen

from widgets.bars import KeyHint

_SHOWN = {
    **{"left": "←", "right": "→", "up": "↑", "down": "↓"},
    **{"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "ctrl+p": "^p"},
}


def bind(
    keys: str,
    action: str,
    label: str,
    about: str = "",
    id: str | None = None,
    *,
    priority: bool = False,
) -> Binding:
    """`label` is for the footer, and empty to stay out of it. `about` is for help and palette.

    A `priority` binding wins over the focused widget's, and runs a little sooner.
    """
    tooltip = about or label
    return Binding(keys, action, label, bool(label), priority=priority, tooltip=tooltip, id=id)


def shown(key: str) -> str:
    if key in _SHOWN or len(key) == 1:
        return _SHOWN.get(key, key)
    if key.startswith("shift+"):
        return f"Shift+{shown(key.removeprefix('shift+'))}"
    character = key_to_character(key)
    return character if character and character.strip() and character.isprintable() else key.title()


def actions_of(screen: Screen[Any]) -> list[list[ActiveBinding]]:
    """For each thing that a screen can do now, its bindings, in the order declared."""
    active: dict[str, list[ActiveBinding]] = {}
    for each in screen.active_bindings.values():
        if each.node in (screen, screen.app):
            active.setdefault(each.binding.action, []).append(each)
    # Textual lists remapped keys last, so go by the declarations. Its own have no tooltip.
    declared = [
        binding.action
        for owner in (*type(screen).__mro__, *type(screen.app).__mro__)
        for binding in vars(owner).get("BINDINGS", ())
        if isinstance(binding, Binding) and binding.tooltip
    ]
    return [active[action] for action in dict.fromkeys(declared) if action in active]


def footer_hints(screen: Screen[Any]) -> list[KeyHint]:
    """Bindings with one label share a place, as in `wasd Move`."""
    groups: dict[str, list[ActiveBinding]] = {}
    for first, *_ in actions_of(screen):
        if first.binding.show:
            groups.setdefault(first.binding.description, []).append(first)
    return [
        KeyHint(
            "".join(shown(each.binding.key) for each in group),
            label,
            full_action(group[0]) if len(group) == 1 else "",
        )
        for label, group in groups.items()
    ]


def full_action(active: ActiveBinding) -> str:
    """An action that can be run from any widget."""
    action = active.binding.action
    if action.startswith("app."):
        return action
    return f"screen.{action}" if isinstance(active.node, Screen) else f"app.{action}"


def help_rows(screen: Screen[Any]) -> list[tuple[str, str]]:
    """Each thing that the screen can do now, with all of its keys."""
    rows: dict[str, list[str]] = {}
    for group in actions_of(screen):
        keys = (shown(each.binding.key) for each in group)
        rows.setdefault(group[0].binding.tooltip, []).extend(keys)
    return [
        (f"{keys[0]}-{keys[-1]}" if len(keys) > 6 else " ".join(keys), about)
        for about, keys in rows.items()
    ]


def key_for(screen: Screen[Any], action: str) -> str:
    """An action's first key, as it is shown; nothing if the screen cannot do that now."""
    keys = (key for key, each in screen.active_bindings.items() if each.binding.action == action)
    return shown(next(keys, ""))
