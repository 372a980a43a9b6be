"""Training's screen: the kinds of puzzle with their ratings, and the themes."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import OptionList, Static

from app.help import Help
from app.play.training_choices import HELP, choices
from app.screens.list_page import ListPage, Row
from app.screens.page import Bookmark, titled
from app.screens.preview import Previewed
from app.screens.ui import ui_of
from app.store.training import Focus
from widgets.lines import line
from widgets.text import content


class TrainingScreen(ListPage):
    """It previews the puzzle that the highlighted row would give."""

    DEFAULT_CSS = """
    TrainingScreen {
        #rows { height: 1fr; }
        #choices > #details { height: 9; }
        &.-short #details, &.-usual #details { display: none; }
        &.-phone Preview, &.-phone #details { display: none; }
        &.-phone #body #choices { height: 1fr; }
    }
    """
    BINDINGS = [Binding("enter", "play", "Train", tooltip="Train this", priority=True)]

    def __init__(self) -> None:
        super().__init__(HELP.title)
        self._focus_of: dict[str, Focus] = {}  # by each row's action

    def compose_choices(self) -> ComposeResult:
        yield titled(OptionList(id="rows"), "What to train")
        with titled(VerticalScroll(id="details", can_focus=False), "About"):
            yield Static(content(line((HELP.goal, "$info")), line((HELP.rules[0], "$muted"))))

    def help(self) -> Help:
        return HELP

    def bookmark(self) -> Bookmark:
        return Bookmark("training")

    def read_rows(self) -> Iterator[Row]:
        opener, themes_of = self.app.opener, ""
        for focus, name, figure, note in choices(opener):
            if focus.theme and focus.game != themes_of:
                themes_of = focus.game
                yield Row(line())
                yield Row(line((f"{opener.trained[themes_of].name_of_one} themes", "$info")))
            action = f"train{tuple(focus)!r}"
            self._focus_of[action] = focus
            label = line((name, "" if focus.theme else "bold"))
            yield Row(label, action=action, note=note, remark=line((figure, "$muted")))

    def watch_highlighted(self, row: Row) -> None:
        self.say(row.note, "$muted")
        session = self.app.opener.next_in_training(self._focus_of[row.action]).session
        ui = ui_of(self.app.games[session.game.key])
        self.previewed = Previewed(ui, ui.frame_of(session, self.player), "Your next puzzle")

    def action_play(self) -> None:
        self.query_one(OptionList).action_select()

    async def action_train(self, game: str, theme: str) -> None:
        await self.app.go_to(partial(self.app.opener.train, Focus(game, theme)))
