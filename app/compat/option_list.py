"""A workaround for `OptionList`, which raises if it is paged before it has been laid out."""

from typing import Any

from textual.command import CommandPalette
from textual.screen import Screen
from textual.widgets import OptionList


def would_crash(screen: Screen[Any], key: str) -> bool:
    """Return whether a key would page a list that has no size yet."""
    if key not in ("pageup", "pagedown"):
        return False
    # The palette pages its list while its input has the focus.
    lists = screen.query(OptionList)
    paged = (each for each in lists if each.has_focus or isinstance(screen, CommandPalette))
    return any(not each.scrollable_content_region for each in paged)
