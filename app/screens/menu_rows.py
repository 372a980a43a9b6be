"""The rows of the menu, made from the games and from what the player has stored."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime

from app import menu_items as items
from app.net.calls import Call
from app.play.listing import moves_of_entry, name_among_games, puzzles_done, sample_puzzle
from app.play.opener import Opener
from app.play.spec import AnySpec
from app.screens.list_page import Row
from app.store import Store
from app.store.games import Entry
from rules.catalog import daily_challenge
from rules.words import counted
from widgets.lines import EMPTY_LINE, line

_UNDER_CONTINUE = 3  # rows, so that the whole menu fits at 80x24; the records have every game
_MOST_FRIENDS = 2  # of those who call, and of those who offer a rematch


def menu_rows(
    opener: Opener,
    today: date,
    calls: Sequence[Call],
    *,
    with_progress: bool,
) -> Iterator[Row]:
    """Yield the rows from the top: Today, Training, the games, Continue, and the rest.

    `with_progress` adds how far the player has got with the puzzles, which reads every campaign.
    """
    store, games = opener.store, list(opener.games.values())
    yield from _today_rows(opener, today)
    if opener.trained:
        yield _item_row(items.TRAINING, "training", "bold $mystery")
    for number, game in enumerate(games, 1):
        label = line((game.rules.title, "bold"))
        yield Row(label, game, f"game({number})", note=game.tagline, key=f"{number} ")
        if kind := game.puzzles:
            yield Row(
                line(f"  {kind.title}"),
                game,
                f"puzzles('{kind.letter}')",
                note=kind.tagline,
                remark=line((puzzles_done(store, game) if with_progress else "", "$muted")),
                setup=sample_puzzle(store, game) if with_progress else None,
                key=f"{kind.letter} ",
            )
    to_continue = list(_continue_rows(store, games, calls))
    if len(to_continue) <= _UNDER_CONTINUE:  # the gap gives its line to the last of them
        yield Row(EMPTY_LINE)
    yield from to_continue
    yield _item_row(items.OPEN, "open_code")
    yield _item_row(items.RECORDS, "records")
    yield _item_row(items.SETTINGS, "settings")
    if items.is_unnamed(store):
        yield _item_row(items.CHOOSE_NAME, "choose_name", "$info")
    else:
        yield _item_row(items.PLAYERS, "app.players")


def _item_row(item: items.Item, action: str, style: str = "") -> Row:
    return Row(line((item.name, style)), action=action, note=item.note, key=f"{item.key:2}")


def _today_rows(opener: Opener, today: date) -> Iterator[Row]:
    """Yield the row for Today, which previews its first unsolved puzzle."""
    record = opener.today_record()
    if not record.keys:
        return
    game = opener.games[record.next_unsolved(today) or record.keys[0]]
    streak = record.streak(today)
    yield _item_row(items.TODAY, "today", "bold $mystery")._replace(
        game=game,
        remark=line(
            (f"streak {streak}  " if streak else "", "$prompt"),
            (f"{record.solved(today)} of {len(record.keys)}", "$muted"),
        ),
        setup=daily_challenge(game.key, today).setup,
    )


def _continue_rows(store: Store, games: Sequence[AnySpec], calls: Sequence[Call]) -> Iterator[Row]:
    """Yield Continue, and under it the friends who wait and then the latest unfinished games."""
    unfinished = [
        (entry, game)
        for game in games
        for entry in store.games.to_continue(store.player_id, game.key, _UNDER_CONTINUE)
    ]
    unfinished.sort(key=lambda pair: -pair[0].updated)
    rows = [*map(_call_row, calls[:_MOST_FRIENDS]), *list(_rematch_rows(store))[:_MOST_FRIENDS]]
    room = max(0, _UNDER_CONTINUE - len(rows))
    rows += (_unfinished_row(store, game, entry) for entry, game in unfinished[:room])
    if rows:
        action = "continue_latest" if unfinished or calls else ""
        note = f"{calls[0].words}." if calls else "Go on with the game that you played last."
        yield _item_row(items.CONTINUE, action, "bold $gain")._replace(note=note)
        yield from (row._replace(label=line("  ", *row.label)) for row in rows)


def _call_row(call: Call) -> Row:
    label = line(("Go to ", "bold $prompt"), (call.friend, "$info"))
    return Row(label, action=f"app.answer_call({call.table!r})", note=f"{call.words}.")


def _rematch_rows(store: Store) -> Iterator[Row]:
    """Yield a row for each friend with whom a rematch is on offer, or a game has just ended."""
    listed = set[str]()
    for link, friend, _, is_asked in store.rematches.current():
        if friend not in listed:
            listed.add(friend)
            note = "A rematch is on offer." if is_asked else "Go back to ask for one, or accept."
            label = line("Rematch with ", (friend, "$info"))
            yield Row(label, action=f"app.join({link!r})", note=f"{note} You must both be there.")


def _unfinished_row(store: Store, game: AnySpec, entry: Entry) -> Row:
    name, played = name_among_games(store, game, entry), datetime.fromtimestamp(entry.updated)
    moves = moves_of_entry(store, game, entry)
    note = f"{name}: {counted(moves, 'move')}, last played {played:%b %d %H:%M}."
    return Row(line((name, "$info")), game, game_id=entry.id, note=note)
