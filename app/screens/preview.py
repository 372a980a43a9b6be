"""The preview of a game's board, shown beside the menu and the set-up screens."""

from dataclasses import replace
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.reactive import var

from app.screens.page import Page
from app.screens.plugin import AnyPlugin
from widgets.frame import AnyBoard, AnyFrame
from widgets.text import text


class Previewed(NamedTuple):
    """What a preview shows. An empty `title` means the game's own title."""

    game: AnyPlugin
    frame: AnyFrame
    title: str = ""


class Preview(Container):
    """Shows any game's board. It mounts each game's own board widget when that is first needed."""

    BLANK = True

    previewed: var[Previewed | None] = var(None)

    def __init__(self) -> None:
        super().__init__()
        self._boards: dict[str, AnyBoard] = {}

    def watch_previewed(self, previewed: Previewed | None) -> None:
        if not previewed:
            return
        game, frame, title = previewed
        if game.key not in self._boards:
            self._boards[game.key] = game.board()
            self.mount(self._boards[game.key])
        for key, board in self._boards.items():
            board.display = key == game.key
        self._boards[game.key].border_title = text(title or game.rules.title)
        self._boards[game.key].frame = replace(frame, followed_seats=())


class Choices(Vertical):
    """The column beside a preview."""

    BLANK = True


class PreviewPage(Page):
    """A page with a column of `#choices` on the left, and a `Preview` of a board beside it."""

    DEFAULT_CSS = """
    PreviewPage {
        #choices { width: 31; }
        #details { padding: 0 1; }
        &.-medium #choices, &.-wide #choices { width: 40; }
        /* A phone held upright: the preview goes under the choices. */
        &.-slim.-tall #body { layout: vertical; }
        &.-slim.-tall #choices { width: 100%; height: auto; }
        &.-slim.-tall #choices > #details { height: 7; }
    }
    """

    previewed: var[Previewed | None] = var(None)

    def compose_body(self) -> ComposeResult:
        with Choices(id="choices"):
            yield from self.compose_choices()
        yield Preview().data_bind(PreviewPage.previewed)

    def compose_choices(self) -> ComposeResult:
        """Yield the widgets of the left column, from the top."""
        raise NotImplementedError
