"""Text as people really save it: any usual line end, separator or title."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.game import FormatError

_TITLE_WORDS = "board|move|maze|game|level|ball|puzzle|position|sheet|grid|title|input|^sep="
_MAX_TITLE_LINES = 5
_MAX_HEAD_LINES = _MAX_TITLE_LINES + 2
SEPARATORS = "\\s,;\"'\ufeff\u200b"
"""What may stand between cells, as the inside of a regular expression's character class."""


class Token(NamedTuple):
    text: str
    line: int
    column: int

    def error(self, cause: str) -> FormatError:
        return FormatError(cause, self.line, self.column)

    @property
    def shown(self) -> str:
        return repr(self.text if len(self.text) <= 20 else self.text[:20] + "...")


def unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def filled_lines(text: str) -> Iterator[Token]:
    """The lines that hold more than separators, found one at a time."""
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
    """A line's words, or with an empty `pattern` its single characters."""
    for found in re.finditer(f"[^{SEPARATORS}]{pattern}", line.text):
        yield Token(found.group(), line.line, found.start() + 1)


def take_header(lines: list[Token], name: str) -> Token | None:
    """Remove a line such as `title: Three each` from those at the top, and give its value."""
    pattern = re.compile(f"[{SEPARATORS}]*{name}[{SEPARATORS}]*:", re.IGNORECASE)
    found = [
        (line, start) for line in lines[:_MAX_HEAD_LINES] if (start := pattern.match(line.text))
    ]
    if len(found) > 1 and name != "title":  # any other titles are skipped, as always
        raise found[1][0].error(f"'{name}' is given twice")
    for line, start in found:
        lines.remove(line)
        value = " ".join(line.text[start.end() :].split()).strip(' ,;"')
        return Token(value, line.line, start.end() + 1)
    return None


def has_title_word(line: str) -> bool:
    return bool(re.search(_TITLE_WORDS, line.lower()))


def count_titles(lines: list[Token], is_title: Callable[[str], bool]) -> int:
    """How many of the first lines are titles. The last line never is one."""
    count = 0
    while count < min(len(lines) - 1, _MAX_TITLE_LINES) and is_title(lines[count].text):
        count += 1
    return count


def read_grid(
    lines: list[Token], cells: Callable[[Token], Iterator[Token]], limit: int
) -> list[list[Token]]:
    """A rectangle of cells, at most `limit` each way."""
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
