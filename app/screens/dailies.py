"""The list of the daily challenges: a full game of each kind, the same for everyone."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.widgets import OptionList

from app.match.help_text import Help
from app.screens.list_page import ListPage, Row
from app.screens.page import Bookmark, titled
from rules.catalog import daily_streak
from rules.lines import line


class DailiesScreen(ListPage):
    DEFAULT_CSS = "DailiesScreen.-slim.-tall #rows { height: auto; }"

    def __init__(self) -> None:
        super().__init__("Daily challenges")

    def compose_choices(self) -> ComposeResult:
        yield titled(OptionList(id="rows"), "Daily challenges")

    def help(self) -> Help:
        return Help(
            "Daily challenges",
            "Each game has one challenge a day, and it is the same for everyone.",
            [
                "Only your first try counts. Win it unassisted to build that game's streak.",
                "A challenge is a full game. For short puzzles that you can retry, open Today.",
            ],
            [(line(("★", "$prompt")), "won today")],
        )

    def bookmark(self) -> Bookmark:
        return Bookmark("dailies")

    def read_rows(self) -> Iterator[Row]:
        for game in self.app.games.values():
            won = self.store.records.days_won(self.store.player_id, game.key)
            streak = daily_streak(won, self.app.today)
            star = "★ " if self.app.today.isoformat() in won else ""
            remark = line((star, "$prompt"), (f"streak {streak}" if streak else "", "$muted"))
            note = "A full game, the same for everyone today."
            yield Row(line(game.rules.title), game, day=self.app.today, note=note, remark=remark)
