"""Access to an app's driver, for what Textual has no method for, such as the window's title."""

from typing import Any

from textual.app import App
from textual.driver import Driver


def driver_of(app: App[Any]) -> Driver | None:
    """Return the driver of a running app. Textual has no public attribute for it."""
    return app._driver
