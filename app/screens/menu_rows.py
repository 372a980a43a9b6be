"""The rows of the menu, made from the games and from what the player has stored."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime

from app.match.numbering import moves_of_entry
from app.match.today import TodayRecord
from app.net.calls import Call
from app.screens.list_page import Row
from app.screens.plugin import AnyPlugin
from app.store import Store
from app.store.games import Entry
from app.store.players import DEFAULT_NAME
from rules.catalog import daily_challenge
from rules.lines import EMPTY_LINE, line
from rules.words import counted
from widgets.text import width_of

_MOST_TO_CONTINUE = 2  # unfinished games listed for each game; the rest are in the records
_LONGEST_LABEL = 26


def menu_rows(
    store: Store,
    games: Sequence[AnyPlugin],
    today: date,
    calls: Sequence[Call],
    *,
    with_progress: bool,
) -> Iterator[Row]:
    """Yield the rows from the top: Today, the games with their puzzles, and those to continue.

    `with_progress` adds how far the player has got with the puzzles, which reads every campaign.
    """
    yield from _today_rows(store, games, today)
    for number, game in enumerate(games, 1):
        label = line((f"{number} ", "bold $prompt"), (game.rules.title, "bold"))
        yield Row(label, game, f"game({number})", note=game.tagline)
        if kind := game.puzzles:
            yield Row(
                line((f"{kind.letter}   ", "bold $prompt"), kind.title),
                game,
                f"puzzles('{kind.letter}')",
                note=kind.tagline,
                remark=line((kind.progress(store) if with_progress else "", "$muted")),
                setup=kind.sample(store) if with_progress else None,
            )
    unfinished = [
        (entry, game)
        for game in games
        for entry in store.games.to_continue(store.player_id, game.key, _MOST_TO_CONTINUE)
    ]
    offers = list(_rematch_rows(store))[:_MOST_TO_CONTINUE]
    if unfinished or offers or calls:
        yield Row(EMPTY_LINE)
        label = line(("c ", "bold $prompt"), ("Continue", "bold $gain"))
        action = "continue_latest" if unfinished or calls else ""
        note = f"{calls[0].words}." if calls else "Go on with the game that you played last."
        yield Row(label, action=action, note=note)
    for call in calls[:_MOST_TO_CONTINUE]:
        label = line(("Go to ", "bold $prompt"), (call.friend, "$info"))
        yield Row(label, action=f"app.answer_call({call.table!r})", note=f"{call.words}.")
    yield from offers
    for entry, game in sorted(unfinished, key=lambda pair: -pair[0].updated):
        yield _continue_row(store, game, entry, today)
    yield Row(EMPTY_LINE)
    note = "Paste a share code, or a link, that a friend has sent you."
    yield Row(line(("Open a friend's code", "$info")), action="open_code", note=note)
    if store.players.current.name == DEFAULT_NAME:
        note = "Your games and records are kept under your name."
        yield Row(line(("Choose your name", "$info")), action="choose_name", note=note)


def _today_rows(store: Store, games: Sequence[AnyPlugin], today: date) -> Iterator[Row]:
    """Yield the row for Today, which previews its first unsolved puzzle, and a gap."""
    kinds = {game.key: (game, game.puzzles) for game in games if game.puzzles}
    if not kinds:
        return
    record = TodayRecord(store, kinds)
    game, _ = kinds[record.next_unsolved(today) or record.keys[0]]
    streak = record.streak(today)
    yield Row(
        line(("t ", "bold $prompt"), ("Today" if streak else "Today's puzzles", "bold $mystery")),
        game,
        "today",
        note="A puzzle in each game, the same for everyone. About ten minutes in all.",
        remark=line(
            (f"streak {streak}  " if streak else "", "$prompt"),
            (f"{record.solved(today)} of {len(kinds)}", "$muted"),
        ),
        setup=daily_challenge(game.key, today).setup,
    )
    yield Row(EMPTY_LINE)


def _rematch_rows(store: Store) -> Iterator[Row]:
    """Yield a row for each friend with whom a rematch is on offer, or a game has just ended."""
    listed = set[str]()
    for link, friend, _, is_asked in store.rematches.current():
        if friend not in listed:
            listed.add(friend)
            note = "A rematch is on offer." if is_asked else "Go back to ask for one, or accept."
            label = line("Rematch with ", (friend, "$info"))
            yield Row(label, action=f"app.join({link!r})", note=f"{note} You must both be there.")


def _continue_row(store: Store, game: AnyPlugin, entry: Entry, today: date) -> Row:
    played = datetime.fromtimestamp(entry.updated)
    setting = game.name_of_entry(store, entry)
    when = f"{played:%H:%M}" if played.date() == today else f"{played:%b %d}"
    moves = moves_of_entry(store, game.referee, entry)
    note = f"{setting}: {counted(moves, 'move')}, last played {played:%Y-%m-%d %H:%M}."
    label = line(f"{game.key.title()} ", (setting, "$info"))
    if width_of(label) > _LONGEST_LABEL:  # the note has the setting, and this would cut it short
        label = line(game.rules.title)
    return Row(label, game, game_id=entry.id, note=note, remark=line((when, "$muted")))
