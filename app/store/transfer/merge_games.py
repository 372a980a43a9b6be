"""Merge an export's games into a store's.

A game is known by its `identity`, which it keeps from its first save, in any store. Of two states
of one game, the later replaces the earlier if it goes on from it. Otherwise both are kept.
"""

import os
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable

from app.store.transfer import rows
from app.store.transfer.export import LINEAGES, public_lineages
from app.store.transfer.rows import GameRow
from rules.game import FormatError
from rules.record import read_record

RivalOf = Callable[[str, str], str]
"""Given a game's key and the text of a set-up, returns the level that it is rated against."""

_COLUMNS = [name for name in rows.GAME if name != "setup"]
_KNOWN = ("id", "player", "link", *_COLUMNS)
_INSERT = f"""INSERT INTO games (player, revision, engine, {", ".join(_COLUMNS)})
    VALUES (:player, :revision, '', {", ".join(f":{name}" for name in _COLUMNS)})"""
_UPDATE = f"""UPDATE games SET revision = :revision,
    {", ".join(f"{name} = :{name}" for name in _COLUMNS)} WHERE id = :id"""
_MOST_FORKS = 8  # compared for one game, so that no file can make an import take hours


def identity(game: GameRow) -> Hashable:
    return game["game"], game["started"], game["setting"], game["daily"]


class GameMerger:
    """Compares games with those that the store had when this was made."""

    def __init__(self, connection: sqlite3.Connection, rival_of: RivalOf) -> None:
        self._connection, self._rival_of = connection, rival_of
        public = public_lineages(connection.execute(LINEAGES))
        self._own_lineages = {name: own for own, name in public.items()}
        self._here: dict[Hashable, list[GameRow]] = defaultdict(list)
        self._states: dict[Hashable, GameRow] = {}
        self._endings: dict[Hashable, list[GameRow]] = defaultdict(list)
        self._first_races: dict[Hashable, GameRow] = {}
        for values in connection.execute(f"SELECT {', '.join(_KNOWN)} FROM games"):
            game = dict(zip(_KNOWN, values, strict=True))
            self._here[identity(game)].append(game)
            self._states[_state(game)] = game
            if game["counted"] and isinstance(game["updated"], float):
                self._endings[game["player"], game["game"], game["lineage"]].append(game)
                _keep_first_race(self._first_races, (game["player"], game["game"]), game)

    def usual_owner(self, games: Iterable[GameRow]) -> int | None:
        """Return the player here who has the most of these games, if anyone has any."""
        known = (self._here.get(identity(game)) for game in games)
        owners = Counter(it[0]["player"] for it in known if it)
        return max(owners, key=owners.__getitem__, default=None)

    def merge(self, player: int, games: list[GameRow]) -> Counter[str]:
        """Merge one player's games, and count those that were "added" and "continued"."""
        games = [
            game | {"lineage": self._own_lineages.get(game["lineage"], game["lineage"])}
            for game in sorted(games, key=lambda it: it["updated"])
        ]
        theirs = set(map(_state, games))
        changes = Counter[str]()
        first_races: dict[Hashable, GameRow] = {}
        for game in games:
            if known := self._states.get(_state(game)):
                game["id"] = known["id"]
            elif change := self._take(player, game, theirs):
                changes[change] += 1
                self._count_once(player, game)
            if game["counted"] and "id" in game:
                _keep_first_race(first_races, (player, game["game"]), game)
        for key, first in first_races.items():
            self._rate_later(first, self._first_races.get(key, first))
        return changes

    def _take(self, player: int, game: GameRow, theirs: set[Hashable]) -> str:
        """Store a game and give it its `id`, unless it has gone further here. Say what was done."""
        states = self._here.get(identity(game), [])[-_MOST_FORKS:]
        if any(it["link"] or _goes_on_from(it, game) for it in states):
            return ""  # with a link, the host decides the moves
        # A state that the other side still has was not replaced there, so it is not here either.
        earlier = [it for it in states if _state(it) not in theirs and _goes_on_from(game, it)]
        # The new revision makes a window that has the earlier state open save to a row of its own.
        row = game | {"player": player, "revision": int.from_bytes(os.urandom(7))}
        if game["result"] == "unfinished":
            row["imports"] = " ".join(map(repr, _path(game)))
        if earlier:
            game["id"] = earlier[0]["id"]
            self._here[identity(game)].remove(earlier[0])
            self._connection.execute(_UPDATE, row | {"id": game["id"]})
        else:
            game["id"] = self._connection.execute(_INSERT, row).lastrowid
        self._connection.execute("REPLACE INTO setups VALUES (:id, :setup)", game)
        return "continued" if earlier else "added"

    def _count_once(self, player: int, game: GameRow) -> None:
        """If copies of a game have ended on both sides, make all but the first practice."""
        endings = self._endings.get((player, game["game"], game["lineage"]), [])[:_MOST_FORKS]
        if game["counted"] and endings:
            for later in sorted([game, *endings], key=lambda it: it["updated"])[1:]:
                later["counted"] = 0
                self._connection.execute(
                    """UPDATE games SET practice = 1, assisted = 1, counted = 0, sets_best = 0,
                    rival = '' WHERE id = :id""",
                    later,
                )

    def _rate_later(self, one: GameRow, other: GameRow) -> None:
        """Rate the later of two sides' first races. Only a player's very first is unrated."""
        later = max(one, other, key=lambda it: it["updated"])
        sql = """SELECT setup FROM games JOIN setups USING (id)
            WHERE id = :id AND counted AND rival = '' AND (result = 'lost' OR NOT assisted)"""
        if one["id"] != other["id"] and (found := self._connection.execute(sql, later).fetchone()):
            values = [self._rival_of(later["game"], found[0]), later["id"]]
            self._connection.execute("UPDATE games SET rival = ? WHERE id = ?", values)


def _state(game: GameRow) -> Hashable:
    return identity(game), game["updated"], game["lineage"]


def _keep_first_race(firsts: dict[Hashable, GameRow], key: Hashable, game: GameRow) -> None:
    if game["generated"] and game["updated"] < firsts.setdefault(key, game)["updated"]:
        firsts[key] = game


def _goes_on_from(new: GameRow, old: GameRow) -> bool:
    """Return whether `new` is a later state of the game `old`, and so makes it needless."""
    if old["result"] not in ("unfinished", "watched"):
        return False
    try:
        is_later = bool(new["updated"] >= old["updated"])
        if old["result"] == "watched":  # it was a game with a friend, which has only one course
            return is_later and not old.get("link")
        if new["took_back"] and _follows(_path(new), _path(old)):
            return True
        moves, old_moves = (f"{read_record(it['record']).moves} ".lstrip() for it in (new, old))
        has_it_all = moves.startswith(old_moves) and new["assisted"] >= old["assisted"]
    except (FormatError, TypeError, ValueError):  # the one here is damaged
        return False
    return has_it_all and (is_later or new["result"] != "unfinished")


def _path(game: GameRow) -> list[float]:
    """Return the time of a game's last save in each store where it was played, in order."""
    return list(dict.fromkeys([*map(float, str(game["imports"]).split()), game["updated"]]))


def _follows(path: list[float], old: list[float]) -> bool:
    """Return whether `path` went through the same stores as `old`, and left the last no sooner."""
    last = len(old) - 1
    return len(path) > last and path[:last] == old[:last] and path[last] >= old[last]
