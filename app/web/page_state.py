"""What the web page shows or does around the terminal. `app/web/page/page.js` reads it."""

from textual.widgets import Input

from app.screens.copying import CopyScreen
from app.screens.page import Page
from app.tercet import Tercet
from rules.game import Json
from widgets.draft import DraftBoard
from widgets.frame import Board


def page_state(app: Tercet) -> Json:
    """Return the state of the page for the screen on top.

    `copy` is text to show in a dialog of the page's own. `field` is where text is being typed, to
    be covered by a real text field on a phone. `drags` are where a finger draws, and `swipes`
    where it presses an arrow key. A place is a column, a row, a width and a height, in cells.
    """
    screen, focused = app.screen, app.focused
    colours = app.theme_variables
    state: dict[str, object] = {
        "title": app.alerts.title,
        "colours": {name: colours[name] for name in ("paper", "tile", "plain", "prompt", "goal1")},
        "depth": len(app.screen_stack) - 1,
        "copy": None,
        "field": None,
        "drags": [it.region for it in screen.query(DraftBoard)],
        "swipes": [],
    }
    if isinstance(screen, Page) and screen.TAKES_SWIPES:
        state["swipes"] = [it.region for it in screen.query(Board)]
    if isinstance(screen, CopyScreen):
        offers = [offer._asdict() for offer in screen.offers]
        state["copy"] = {"id": id(screen), "title": screen.heading, "offers": offers}
    if isinstance(focused, Input) and focused.region:
        state["field"] = {"id": id(focused), "place": focused.content_region, "text": focused.value}
    return state
