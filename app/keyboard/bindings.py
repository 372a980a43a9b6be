"""Build a screen's footer, help and command palette from its bindings.

A binding's `description` is its label in the footer. The help and the palette use its `tooltip` if
it has one, and else its description. A binding with neither is left out of them.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rich.cells import cell_len
from textual.binding import ActiveBinding, Binding
from textual.keys import key_to_character
from textual.screen import Screen

_LABELS = {
    **{"left": "←", "right": "→", "up": "↑", "down": "↓"},
    **{"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "ctrl+p": "^p"},
}
_ALWAYS_IN_FOOTER = ("app.back", "app.help", "app.quit")  # by id
_FOOTER_GAPS = 3  # the spaces that go with each label
_PALETTE_WIDTH = 10
_GRID_BUTTONS = 8  # with the palette's


def key_label(key: str) -> str:
    """Return a key's name as players see it, such as `Esc` for `escape`."""
    if key in _LABELS or len(key) == 1:
        return _LABELS.get(key, key)
    if key.startswith("shift+"):
        return f"Shift+{key_label(key.removeprefix('shift+'))}"
    character = key_to_character(key)
    return character if character and character.strip() and character.isprintable() else key.title()


def key_for(screen: Screen[Any], action: str) -> str:
    """Return the label of an action's first key, or "" if the screen cannot do that now."""
    keys = (key for key, each in screen.active_bindings.items() if each.binding.action == action)
    return key_label(next(keys, ""))


def explanation(binding: Binding) -> str:
    """Return what the help and the palette say that a binding does."""
    return binding.tooltip or binding.description


def actions_of(screen: Screen[Any]) -> list[list[ActiveBinding]]:
    """Return the bindings for each action that a screen can do now, in the order declared."""
    active: dict[str, list[ActiveBinding]] = {}
    for each in _in_declared_order(screen, screen.active_bindings).values():
        if each.node in (screen, screen.app) and explanation(each.binding):
            active.setdefault(each.binding.action, []).append(each)
    return list(active.values())


def named_actions(screen: Screen[Any]) -> dict[str, ActiveBinding]:
    """Return what the palette lists, by name. Keys that share a name are left out."""
    bindings = [each[0] for each in actions_of(screen)]
    titles = [explanation(each.binding) for each in bindings]
    return {
        title: each
        for title, each in zip(titles, bindings, strict=True)
        if titles.count(title) == 1 and each.binding.action != "command_palette"
    }


def is_for_touch(binding: Binding) -> bool:
    """Return whether a finger needs this action. Arrows and their like are for a keyboard."""
    return not (binding.group or binding.key.startswith("shift+") or binding.key == "ctrl+z")


def help_rows(screen: Screen[Any]) -> list[tuple[str, str]]:
    """Return the keys and the explanation for each thing that a screen can do now."""
    rows: dict[str, list[str]] = {}
    for group in actions_of(screen):
        keys = (key_label(each.binding.key) for each in group)
        rows.setdefault(explanation(group[0].binding), []).extend(keys)
    return [
        (f"{keys[0]}-{keys[-1]}" if len(keys) > 6 else ", ".join(keys), about)
        for about, keys in rows.items()
    ]


def fit_to_footer(
    screen: Screen[Any], bindings: Mapping[str, ActiveBinding], *, as_grid: bool
) -> dict[str, ActiveBinding]:
    """Return the bindings in declared order, hiding those that do not fit in the footer.

    Back, Help and Quit are never hidden. The palette still lists the hidden ones. With `as_grid`,
    the footer is a grid of buttons, which leaves out groups such as the arrows.
    """
    ordered = _in_declared_order(screen, bindings)
    entries: dict[str, dict[str, Binding]] = {}  # by label, the first binding of each action
    for binding in (each.binding for each in ordered.values() if each.binding.show):
        label = binding.group.description if binding.group else binding.description
        entries.setdefault(label, {}).setdefault(binding.action, binding)

    def width(label: str) -> int:
        keys = "".join(key_label(binding.key) for binding in entries[label].values())
        return cell_len(keys + label) + _FOOTER_GAPS

    hidden: set[str] = set()
    for label in [it for it in entries if as_grid and any(b.group for b in entries[it].values())]:
        hidden.update(entries.pop(label))
    for label in reversed(list(entries)):
        fits = sum(map(width, entries)) + _PALETTE_WIDTH <= screen.app.size.width
        fits = len(entries) < _GRID_BUTTONS if as_grid else fits
        if not fits and not any(it.id in _ALWAYS_IN_FOOTER for it in entries[label].values()):
            hidden.update(entries.pop(label))
    return {
        key: each._replace(binding=replace(each.binding, show=False))
        if each.binding.action in hidden
        else each
        for key, each in ordered.items()
    }


def _in_declared_order(
    screen: Screen[Any], bindings: Mapping[str, ActiveBinding]
) -> dict[str, ActiveBinding]:
    """Sort a screen's own bindings before its base classes', and the app's last.

    Textual lists base classes first, and moves a remapped key to the end.
    """
    declared = [
        binding.action
        for owner in (*type(screen).__mro__, *type(screen.app).__mro__)
        for binding in vars(owner).get("BINDINGS", ())
        if isinstance(binding, Binding)
    ]
    # An action that a subclass declares again, such as Back, keeps its base class's place.
    place = {action: index for index, action in enumerate(declared)}
    return dict(sorted(bindings.items(), key=lambda pair: place.get(pair[1].binding.action, -1)))
