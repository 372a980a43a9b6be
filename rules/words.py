"""Numbers and users' text, made fit to store and to show."""

import re
import unicodedata
from decimal import Decimal

from rules.game import FormatError, TercetError

MAX_NAME = 24
MAX_TITLE = 60
# Controls, surrogates and line breaks, and the marks that turn the rest of a line backwards.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """`text` without the characters that a terminal would obey instead of show."""
    if text.isprintable():
        return text
    return "".join(
        character
        for character in text
        if unicodedata.category(character) not in _UNPRINTABLE and character not in _DIRECTION_MARKS
    )


def clean_name(text: str) -> str:
    """A player's name as it is kept. Raises `TercetError` if it is empty or too long."""
    name = unicodedata.normalize("NFC", " ".join(printable(" ".join(text.split())).split()))
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise TercetError("A name cannot be empty.")
    if len(name) > MAX_NAME:
        raise TercetError(f"A name has at most {MAX_NAME} characters; this one has {len(name)}.")
    return name


def clean_title(text: str) -> str:
    return printable(" ".join(text.split()))[:MAX_TITLE]


def read_pair(text: str) -> tuple[int, int]:
    """A size such as `11x15`. Raises `FormatError`."""
    found = re.fullmatch(r"\s*(\d{1,9})\s*[x×*, ]\s*(\d{1,9})\s*", text.lower())
    if not found:
        raise FormatError("a size is rows x columns, such as 11x15")
    return int(found[1]), int(found[2])


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{short(number)} {noun if abs(number) == 1 else plural or noun + 's'}"


def scored(score: int, score_name: str) -> str:
    """Such as `8 failures`, or `a score of 15`."""
    if score_name.endswith("s"):
        return counted(score, score_name[:-1])
    return f"a {score_name} of {short(score)}"


def percent(change: float) -> str:
    """Return a change of chance with its sign, such as `+19%`. No change is `0%`."""
    return f"{round(100 * change):+}%" if round(100 * change) else "0%"


def whole(number: int) -> str:
    """Every digit of a number. `str` alone refuses past 4,300, and points have no limit."""
    if number.bit_length() < 10_000:
        return str(number)
    return str(Decimal(number))


def read_whole(digits: str) -> int:
    """The reverse of `whole`, for text already known to be an integer."""
    return int(Decimal(digits))


def short(number: int, room: int = 12) -> str:
    """A number in about `room` characters: exact if it fits, else like `1.2e45`."""
    text = whole(number)
    if len(text) <= max(room, 5):  # the other form is never shorter than that
        return text
    digits = text.lstrip("-")
    return f"{'-' if number < 0 else ''}{digits[0]}.{digits[1]}e{len(digits) - 1}"
