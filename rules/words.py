"""Formatting and parsing of numbers, and cleaning of text that users enter."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from rules.game import FormatError, TercetError

MAX_NAME = 24
MAX_TITLE = 60
YOU = "You"
"""The name shown for a player who has not chosen one."""
ANONYMOUS = "Anonymous"
"""The same, in someone else's game."""
# The Unicode categories of control characters, surrogates and line breaks.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
# The bidirectional controls, which can reverse the rest of a line.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """Return `text` without control characters, which a terminal would obey and not show."""
    if text.isprintable():
        return text
    return "".join(
        character
        for character in text
        if unicodedata.category(character) not in _UNPRINTABLE and character not in _DIRECTION_MARKS
    )


def clean_name(text: str) -> str:
    """Return a player's name as it is stored: printable, normalised and with single spaces.

    Raises `TercetError` if the name is empty or too long.
    """
    name = unicodedata.normalize("NFC", " ".join(printable(" ".join(text.split())).split()))
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise TercetError("A name cannot be empty.")
    if len(name) > MAX_NAME:
        raise TercetError(f"A name has at most {MAX_NAME} characters; this one has {len(name)}.")
    return name


def clean_title(text: str) -> str:
    """Return a title as it is stored: printable, on one line and cut to `MAX_TITLE`."""
    return printable(" ".join(text.split()))[:MAX_TITLE]


def read_pair(text: str) -> tuple[int, int]:
    """Parse a size such as `11x15` into rows and columns, or raise `FormatError`."""
    found = re.fullmatch(r"\s*(\d{1,9})\s*[x×*, ]\s*(\d{1,9})\s*", text.lower())
    if not found:
        raise FormatError("a size is rows x columns, such as 11x15")
    return int(found[1]), int(found[2])


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return a number with its noun in the singular or plural, such as `1 move` or `3 moves`."""
    return f"{short(number)} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """Return items as a phrase, such as `8, 9 or 10`."""
    *first, last = [*items] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def whose(name: str) -> str:
    """Return `Ada's`, or `Your` for the name `YOU`."""
    return "Your" if name == YOU else f"{name}'s"


def scored(score: int, score_name: str) -> str:
    """Return a score as a phrase, such as `8 failures` or `a score of 15`."""
    if score_name.endswith("s"):
        return counted(score, score_name[:-1])
    return f"a {score_name} of {short(score)}"


def percent(change: float) -> str:
    """Return a change of chance with its sign, such as `+19%`. No change is `0%`."""
    return f"{round(100 * change):+}%" if round(100 * change) else "0%"


def whole(number: int) -> str:
    """Return an integer as text, however many digits it has.

    `str` refuses integers of more than 4,300 digits, and a maze's points have no limit.
    """
    if number.bit_length() < 10_000:
        return str(number)
    return str(Decimal(number))


def read_whole(digits: str) -> int:
    """Parse an integer of any length, from text already known to be one."""
    return int(Decimal(digits))


def short(number: int, room: int = 12) -> str:
    """Return a number as text: in full if it fits in `room` characters, or else like `1.2e45`."""
    text = whole(number)
    if len(text) <= max(room, 5):  # the `1.2e45` form has at least 5 characters
        return text
    digits = text.lstrip("-")
    return f"{'-' if number < 0 else ''}{digits[0]}.{digits[1]}e{len(digits) - 1}"


def sentence(text: str) -> str:
    """Return a phrase, such as an error's, with a capital letter and a full stop."""
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('.', '?', '!')) else '.'}"


def duration(seconds: float) -> str:
    """Return a time as `m:ss`, or as `h:mm:ss` from an hour up."""
    minutes, seconds = divmod(int(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
