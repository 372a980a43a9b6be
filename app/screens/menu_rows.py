"""The rows of the menu, made from the games and from what the player has stored."""

import time
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import NamedTuple

from app.screens.plugin import AnyPlugin
from app.store import Store
from app.store.games import Entry
from app.store.players import DEFAULT_NAME
from rules.catalog import daily_streak
from rules.words import counted
from widgets.text import EMPTY_LINE, Line, line

_MOST_TO_CONTINUE = 2  # unfinished games listed for each game; the rest are in the records
_REMATCH_SECONDS = 7 * 86_400  # how long an offer of a rematch is listed
_TABLE_SECONDS = 3600  # and how long a finished game's table is, without one


class Row(NamedTuple):
    """A menu row. It runs `action`, or opens a stored game or a daily, or else is a heading."""

    label: Line
    game: AnyPlugin | None = None
    action: str = ""
    game_id: int = 0  # the stored game to open
    day: date | None = None  # the date of the daily challenge to open
    note: str = ""  # shown on the message line while the row is highlighted
    remark: Line = EMPTY_LINE  # shown at the row's right edge

    @property
    def opens_game(self) -> bool:
        return bool(self.game_id or self.day)

    @property
    def is_heading(self) -> bool:
        return not (self.action or self.opens_game)


def menu_rows(store: Store, games: Sequence[AnyPlugin], today: date) -> Iterator[Row]:
    """Yield the rows from the top: the games, those to continue, and the daily challenges."""
    for number, game in enumerate(games, 1):
        label = line((f"{number} ", "bold $prompt"), (game.rules.title, "bold"))
        yield Row(label, game, f"game({number})", note=game.tagline)
    unfinished = [
        (entry, game)
        for game in games
        for entry in store.games.unfinished(store.player_id, game.key, _MOST_TO_CONTINUE)
    ]
    offers = list(_rematch_rows(store))[:_MOST_TO_CONTINUE]
    if unfinished or offers:
        yield from (Row(EMPTY_LINE), Row(line(("Continue", "bold $gain"))))
    yield from offers
    for entry, game in sorted(unfinished, key=lambda pair: -pair[0].updated):
        yield _continue_row(store, game, entry, today)
    yield from (Row(EMPTY_LINE), Row(line(("Daily challenge", "bold $mystery"))))
    for game in games:
        yield _daily_row(store, game, today)
    yield Row(EMPTY_LINE)
    note = "Paste a share code, or a link, that a friend has sent you."
    yield Row(line(("Open a friend's code", "$info")), action="open_code", note=note)
    if store.players.current.name == DEFAULT_NAME:
        note = "Your games and records are kept under your name."
        yield Row(line(("Choose your name", "$info")), action="choose_name", note=note)


def _rematch_rows(store: Store) -> Iterator[Row]:
    """Yield a row for each friend with whom a rematch is on offer, or a game has just ended."""
    now, listed = time.time(), set[str]()
    for link, friend, seen, is_asked in store.rematches.since(now - _REMATCH_SECONDS):
        if friend not in listed and (is_asked or seen > now - _TABLE_SECONDS):
            listed.add(friend)
            note = "A rematch is on offer." if is_asked else "Go back to ask for one, or accept."
            label = line("Rematch with ", (friend, "$info"))
            yield Row(label, action=f"app.join({link!r})", note=f"{note} You must both be there.")


def _continue_row(store: Store, game: AnyPlugin, entry: Entry, today: date) -> Row:
    played = datetime.fromtimestamp(entry.updated)
    setting = f"daily {entry.daily[5:]}" if entry.daily else game.name_of_saved(store, entry.id)
    when = f" {played:%H:%M}" if played.date() == today else f" {played:%b %d}"
    note = f"{setting}: {counted(entry.moves, 'move')}, last played {played:%Y-%m-%d %H:%M}."
    if entry.left:
        note = f"{setting}: it counts as a loss in your rating until you finish it."
    elif entry.lost_if_left:
        note = f"{setting}: finish it before another rated game, or it counts as a loss."
    label = line(f"{game.key.title()} ", (setting, "$info"))
    return Row(label, game, game_id=entry.id, note=note, remark=line((when, "$muted")))


def _daily_row(store: Store, game: AnyPlugin, today: date) -> Row:
    won = store.records.days_won(store.player_id, game.key)
    streak = daily_streak(won, today)
    star = "★ " if today.isoformat() in won else ""
    remark = line((star, "$prompt"), (f"streak {streak}" if streak else "", "$muted"))
    note = "Today's challenge, the same for everyone."
    return Row(line(game.rules.title), game, day=today, note=note, remark=remark)
