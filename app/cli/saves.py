"""The commands that work on stored games, whichever game they are."""

import json
from argparse import ArgumentTypeError, Namespace
from contextlib import closing
from datetime import date, datetime

from app.commands import Commands, Opening, add_command, open_game, read_day, say
from app.games import KEYS, load_games
from app.net.links import find_link
from app.play.listing import moves_of_entry
from app.sharing import code_of_stored
from app.store import Store
from app.store.games import Entry, result_text
from rules.game import TercetError
from rules.record import restore
from rules.share import read_code
from rules.words import clean_name, printable, short, whole


def add_commands(commands: Commands) -> None:
    add_command(commands, "resume", resume)
    add_command(commands, "open", open_code).add_argument("code", nargs="+", metavar="CODE")
    command = add_command(commands, "daily", daily)
    command.add_argument("game", choices=KEYS, metavar="GAME", help=", ".join(KEYS))
    command.add_argument("--date", type=_past_day, metavar="YYYY-MM-DD", help="default: today")
    add_command(commands, "history", history).add_argument("--json", action="store_true")


def switch_player(text: str) -> None:
    name = clean_name(text)
    with closing(Store()) as store:
        store.players.switch(name)
        for notice in store.database.notices:
            say(notice)
        if store.database.problem:
            raise TercetError(f"the name cannot be saved: {store.database.problem}")
        print(f"Playing as {store.players.current.name}.")


def resume(arguments: Namespace) -> Opening:
    """Continue the latest unfinished game."""
    return open_game(lambda opener: opener.latest())


def open_code(arguments: Namespace) -> Opening:
    """Open a share code, or a friend's link."""
    if link := find_link(" ".join(arguments.code)):
        return Opening(lambda app: app.opener.lobby(link), needs_screen="joining a friend")
    session = restore(read_code(" ".join(arguments.code)))
    return open_game(lambda opener: opener.shared(session))


def daily(arguments: Namespace) -> Opening:
    """Play a game's puzzle of the day."""
    day = arguments.date or date.today()
    return open_game(lambda opener: opener.puzzle_of_day(arguments.game, day))


def history(arguments: Namespace) -> int:
    """List every player's games, newest first."""
    with closing(Store(create=False)) as store:
        entries = store.games.of_all_players()
        if arguments.json:
            print("[" + ",".join(f"\n  {_as_json(store, entry)}" for entry in entries) + "\n]")
        else:
            _print_table(store, entries)
        for notice in store.database.notices:
            say(notice)
    return 0


def _print_table(store: Store, entries: list[Entry]) -> None:
    games = load_games()
    row = "{:>5}  {:16}  {:6}  {:20}  {:>5}  {:>8}  {}".format
    heading = row("id", "when", "game", "result", "moves", "score", "player")
    print(heading if entries else "No games yet.")
    for entry in entries:
        when = f"{datetime.fromtimestamp(entry.updated):%Y-%m-%d %H:%M}"
        result, score = result_text(entry), "-" if entry.is_puzzle else short(entry.score, 8)
        game = games.get(entry.game)
        moves = moves_of_entry(store, game, entry) if game else entry.moves
        print(printable(row(entry.id, when, entry.game, result, moves, score, entry.player)))


def _as_json(store: Store, entry: Entry) -> str:
    fields = entry._asdict()
    del fields["today"], fields["is_puzzle"], fields["training"]
    fields["updated"] = datetime.fromtimestamp(entry.updated).astimezone().isoformat("T", "seconds")
    fields["daily"] = entry.daily or None
    try:
        fields["code"] = code_of_stored(store, entry)
    except TercetError as error:
        fields |= {"code": None, "error": str(error)}
    del fields["score"]  # written by hand, since `json` refuses an integer of many digits
    return f'{json.dumps(fields)[:-1]}, "score": {whole(entry.score)}}}'


def _past_day(text: str) -> date:
    if (day := read_day(text)) > date.today():
        raise ArgumentTypeError(f"the puzzle for {day} is not out yet")
    return day
