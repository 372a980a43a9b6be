"""`tercet train`, which opens the next puzzle of Training or lists the pool."""

import json
from argparse import Namespace

from app.commands import Commands, Opening, add_command, open_game
from app.games import load_games
from app.store.training import Focus
from rules.books import pool
from rules.game import TercetError, extras_of

_GAMES = load_games()
_KINDS = {key: it.puzzles for key, it in _GAMES.items() if it.puzzles and it.puzzles.themes}


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "train", train)
    about = f"{', '.join(_KINDS)}; default: all of them, mixed"
    command.add_argument("game", nargs="?", choices=_KINDS, metavar="GAME", help=about)
    command.add_argument("--theme", default="", metavar="NAME", help="only puzzles of this theme")
    command.add_argument("--json", action="store_true", help="list the puzzles, and do not play")


def train(arguments: Namespace) -> int | Opening:
    """Play puzzles at your level, one after another."""
    keys, theme = [arguments.game] if arguments.game else list(_KINDS), arguments.theme.lower()
    if theme:
        known = {name: key for key in keys for name in _KINDS[key].themes}
        if theme not in known:
            raise TercetError(f"{theme[:30]!r} is not a theme. The themes are: {', '.join(known)}")
        keys = [known[theme]]
    if not arguments.json:
        focus = Focus(keys[0], theme) if theme or arguments.game else Focus()
        return open_game(lambda opener: opener.train(focus))
    listed = (
        {
            "game": key,
            "rating": it.rating,
            "themes": it.themes,
            "puzzle": _KINDS[key].as_json(extras_of(_GAMES[key].rules).puzzle_from(it.fields)),
        }
        for key in keys
        for it in pool(key).values()
        if theme in ("", *it.themes)
    )
    print("[" + ",".join(f"\n  {json.dumps(it)}" for it in listed) + "\n]")
    return 0
