"""What may move between stores. Export and import both pass everything through these checks.

Only what is listed here moves, so links, tickets, secrets and engine commands stay where they are.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, get_args

from app.store.notes import DrawnBoard
from rules.game import FormatError, Json, Result
from rules.record import read_record, write_record

Check = Callable[[Any], object]
GameRow = dict[str, Any]
"""A game's columns by name, with at least the keys of `GAME`."""

LAST_ID = 2**53
SETTINGS = ("theme", "ascii_only", "reduced_motion", "bell")


@dataclass
class Person:
    """A player with their notes and games."""

    id: int
    name: str
    notes: dict[str, str] = field(default_factory=dict)
    games: list[GameRow] = field(default_factory=list)


@dataclass
class Progress:
    """The contents of an export."""

    current: int  # the id of the player who was playing
    settings: dict[str, str]
    people: list[Person] = field(default_factory=list)


def _text(pattern: str) -> Check:
    matches = re.compile(pattern, re.ASCII).fullmatch
    return lambda value: type(value) is str and matches(value)


def _count(most: int) -> Check:
    return lambda value: type(value) is int and 0 <= value <= most


def _is_time(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= 2**34


def _is_setup(text: Any) -> bool:
    if type(text) is not str or not text.isascii() or text.count("[") + text.count("{") > 200:
        return False  # deeper nesting might parse here, and overflow the stack of a later reader
    try:
        return isinstance(json.loads(text), dict)
    except ValueError:
        return False


_FLAG = _count(1)
_LABEL = _text(r"[^\ud800-\udfff]{0,1000}")
_TIME = r"\d{1,11}(\.\d{1,20})?(e-\d{1,3})?"
_DATE = _text(r"(\d{4}-\d\d-\d\d)?")
GAME: dict[str, Check] = {
    "game": _text(r"[a-z]{1,20}"),
    "setting": _LABEL,
    "category": _LABEL,
    "lineage": _text(r"[0-9a-f]{16}"),
    "started": _is_time,
    "updated": _is_time,
    "imports": _text(rf"({_TIME}( {_TIME})*)?"),
    "daily": _DATE,
    "day": _DATE,
    "training": _LABEL,
    "result": _text("|".join(get_args(Result))),
    "moves": _count(10**9),
    "score": _text(r"-?\d{1,50000}"),
    "merit": _text(r"\d{1,50100}"),
    "rival": _text(r"[a-z]{0,20}"),
    "aids": _text(r"( ?[a-z]{1,20}@\d{1,9})*"),
    **dict.fromkeys(("assisted", "took_back", "practice", "counted", "sets_best"), _FLAG),
    **dict.fromkeys(("shared", "generated", "is_puzzle"), _FLAG),
    "record": _text(r"[ -~]*"),
    "setup": _is_setup,
}
"""The columns of a game that move, with its set-up, and a check for each."""


def checked_game(data: Json) -> GameRow:
    """Return the part of a game that moves. Raises `FormatError` if any of that is invalid."""
    game = {name: data.get(name) for name in GAME}
    for name, is_valid in GAME.items():
        if not is_valid(game[name]):
            raise FormatError(f"a game's '{name}' is missing or invalid")
    record = read_record(data["record"])
    if record.game != game["game"]:
        raise FormatError("a game has the record of another game")
    return game | {"record": write_record(record._replace(setup={}))}


def checked_settings(settings: Json) -> dict[str, str]:
    return {name: settings[name] for name in SETTINGS if _LABEL(settings.get(name))}


# Notes

_CELLS = {
    "maze": _text(r"[.#?]|P[12]|\+[1-9]|x[23]|\?([+-][1-9]|[x/][23])"),
    "ball": _text(r"[*RYBHWXGPODLFN]"),
}
_AIM_LENGTHS = {"maze": (0, 1), "ball": (0, 2)}
_LONGEST_SIDE = 200
_HEADERS = _text(r"(turn: P[12]\npoints:( -?\d{1,10000}){2}\nquiet: \d{1,9}\n)?")
_HAND = _text(r"( ?[LRUD]\d{1,9})*")
_SIZE = _text(r"([7-9]|[1-9]\d)x([7-9]|[1-9]\d)")


def _is_line(value: Any) -> bool:
    return bool(_LABEL(value)) and not re.search("[\0-\x1f\x7f-\x9f]", value)


def _is_board(game: str, text: str) -> bool:
    rows, title, headers, hand, aim = DrawnBoard(*json.loads(text))
    cells = [row.split() for row in rows]
    return bool(
        {type(rows), type(aim)} == {list}
        and 0 < len(cells) <= _LONGEST_SIDE
        and all(0 < len(row) == len(cells[0]) <= _LONGEST_SIDE for row in cells)
        and all(map(_CELLS[game], {cell for row in cells for cell in row}))
        and _is_line(title)
        and _HEADERS(headers)
        and _HAND(hand)
        and len(aim) in _AIM_LENGTHS[game]
        and all(map(_count(10**9), aim))
    )


def _are_choices(text: str) -> bool:
    choices = json.loads(text)
    return all(map(_is_line, choices.values())) and bool(_SIZE(choices.get("size", "7x7")))


_NOTES: dict[str, Check] = {
    r"board/maze/\w{1,40}": lambda text: _is_board("maze", text),
    r"board/ball/\w{1,40}": lambda text: _is_board("ball", text),
    r"setup/[a-z]{1,20}": _are_choices,
    r"lesson/[\w/-]{1,40}": _is_line,
    r"furthest/[\w, -]{1,60}": _text(r"[1-5]"),
    r"training/focus": _is_line,
}


def is_moving_note(name: Any, value: Any) -> bool:
    """Return whether a note is of a kind that moves. Raises `FormatError` if it is invalid."""
    for pattern, is_valid in _NOTES.items():
        if type(name) is str and re.fullmatch(pattern, name, re.ASCII):
            try:
                if value.isascii() and is_valid(value):
                    return True
            except (ValueError, TypeError, AttributeError, RecursionError):
                pass
            raise FormatError(f"the note '{name}' is invalid")
    return False
