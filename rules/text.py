"""Helpers for parsing board and move files, which accept any usual line end, separator or title."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.game import FormatError

# A regular expression for words that suggest a title. Spreadsheets may write a `sep=` line.
_TITLE_WORDS = "board|move|maze|game|level|ball|puzzle|position|sheet|grid|title|input|^sep="
_MAX_TITLE_LINES = 5
# How many lines at the top of a file are searched for a header such as `hand:`.
_MAX_HEAD_LINES = _MAX_TITLE_LINES + 2
SEPARATORS = "\\s,;\"'\ufeff\u200b"
"""The characters allowed between cells, written for use inside `[...]` in a regular expression."""


class Token(NamedTuple):
    """A piece of a file's text, with the line and column where it starts, counted from 1."""

    text: str
    line: int
    column: int

    def error(self, cause: str) -> FormatError:
        """Return a `FormatError` that points at this token."""
        return FormatError(cause, self.line, self.column)

    @property
    def shown(self) -> str:
        """The text as quoted in an error message, cut short if it is long."""
        return repr(self.text if len(self.text) <= 20 else self.text[:20] + "...")


def unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def filled_lines(text: str) -> Iterator[Token]:
    """Yield each line that has something other than separators in it."""
    text = unify_line_ends(text)
    filled = re.compile(f"[^{SEPARATORS}]")
    number, start = 1, 0
    while found := filled.search(text, start):
        number += text.count("\n", start, found.start())
        begin = text.rfind("\n", 0, found.start()) + 1
        start = text.find("\n", found.start())
        if start < 0:
            start = len(text)
        yield Token(text[begin:start], number, 1)


def tokens(line: Token, pattern: str = "+") -> Iterator[Token]:
    """Yield the words of a line, or its single characters if `pattern` is empty."""
    for found in re.finditer(f"[^{SEPARATORS}]{pattern}", line.text):
        yield Token(found.group(), line.line, found.start() + 1)


def take_header(lines: list[Token], name: str) -> Token | None:
    """Remove a header such as `title: Three each` from the top of `lines`, and return its value.

    Return None if there is no such header. Raises `FormatError` if a header other than the title is
    given twice.
    """
    pattern = re.compile(f"[{SEPARATORS}]*{name}[{SEPARATORS}]*:", re.IGNORECASE)
    found = [
        (line, start) for line in lines[:_MAX_HEAD_LINES] if (start := pattern.match(line.text))
    ]
    if len(found) > 1 and name != "title":  # extra titles are skipped later
        raise found[1][0].error(f"'{name}' is given twice")
    for line, start in found:
        lines.remove(line)
        value = " ".join(line.text[start.end() :].split()).strip(' ,;"')
        return Token(value, line.line, start.end() + 1)
    return None


def has_title_word(line: str) -> bool:
    return bool(re.search(_TITLE_WORDS, line.lower()))


def count_titles(lines: list[Token], is_title: Callable[[str], bool]) -> int:
    """Return how many lines at the top are titles. The last line never counts as one."""
    count = 0
    while count < min(len(lines) - 1, _MAX_TITLE_LINES) and is_title(lines[count].text):
        count += 1
    return count


def read_grid(
    lines: list[Token], cells: Callable[[Token], Iterator[Token]], limit: int
) -> list[list[Token]]:
    """Split each line into tokens with `cells`, and return the rows.

    Raises `FormatError` unless they form a rectangle of at most `limit` rows and columns, with no
    empty cell.
    """
    if not lines:
        raise FormatError("the board is empty", 1, 1)
    if len(lines) > limit:
        raise lines[limit].error(f"a board has at most {limit} rows")
    rows: list[list[Token]] = []
    for line in lines:
        rows.append([])
        for cell in cells(line):
            if len(rows[-1]) == limit:
                raise cell.error(f"a board has at most {limit} columns")
            rows[-1].append(cell)
        inside = line.text[rows[-1][0].column - 1 : rows[-1][-1].column]
        if gap := re.search(r"[,;][ \"]*[,;]", inside):
            raise FormatError("a cell is empty", line.line, rows[-1][0].column + gap.start() + 1)
    widths = [len(row) for row in rows]
    usual = max(widths, key=widths.count)
    for row in rows:
        if len(row) != usual:
            example = rows[widths.index(usual)][0].line
            raise row[min(usual, len(row) - 1)].error(
                f"the rows differ in length: this one has {len(row)} cells, "
                f"but line {example} has {usual}"
            )
    return rows
