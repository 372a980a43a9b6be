"""Parsers for Ball Collision's board, move and output files, tolerant of how they were saved."""

import re
from collections.abc import Sequence
from itertools import islice

from rules.ball.board import LETTERS, STEPS, WHITE, Board
from rules.ball.hand import read_hand
from rules.ball.setup import BallSetup
from rules.game import FormatError
from rules.text import (
    SEPARATORS,
    Token,
    count_titles,
    filled_lines,
    has_title_word,
    read_grid,
    take_header,
    tokens,
    unify_line_ends,
)
from rules.words import clean_title

MAX_SIDE = 200
MAX_MOVES = 1_000_000
_MOVES = "".join(STEPS)
_MOVES_HEADINGS = "Your movement is:", "Your optimal path is:"
# The headings of output.txt and bonus.txt, keyed by their letters in lower case.
_HEADINGS = {
    re.sub(r"\W", "", heading.lower()): heading
    for heading in ("Game board:", *_MOVES_HEADINGS, "Your output is:", "Game Over!")
}
# The labels of their figures, keyed by their letters in upper case.
_LABELS = {it.replace(" ", "").upper(): it for it in ("Score", "Best score", "Number of movements")}
_FIGURE = re.compile(f"({'|'.join(_LABELS)}):?(.*)")


def read_board(text: str) -> Board:
    """Parse a board file and return only its board.

    Raises `FormatError`, with the line and column, unless the text is exactly one valid board.
    """
    return read_setup(text).board


def read_setup(text: str, title: str = "Board") -> BallSetup:
    """Parse a board file, including its `title:` and `hand:` lines.

    `title` is used if the file gives none. Raises `FormatError` if the file is not valid.
    """
    lines = list(islice(filled_lines(text), MAX_SIDE + 10))
    title_line, hand_line = take_header(lines, "title"), take_header(lines, "hand")
    try:
        hand = read_hand(hand_line.text) if hand_line else None
    except FormatError as error:
        raise (hand_line or lines[0]).error(error.cause) from None
    return BallSetup(
        _read_rows(lines), clean_title(title_line.text if title_line else "") or title, hand=hand
    )


def _read_rows(lines: list[Token]) -> Board:
    """Parse the rows of a board, skipping any title lines above them."""
    last = lines[-1].text if lines else ""
    lines = lines[count_titles(lines, lambda line: _is_title(line, LETTERS, last)) :]
    if lines and all(set(_letters(line.text)) <= set(_MOVES) for line in lines):
        raise lines[0].error("this has only L, R, U and D and no '*': it looks like a move file")
    for line in lines:
        _refuse_unknown(line, LETTERS, f"a cell is one of {' '.join(LETTERS)}")
    rows = read_grid(lines, lambda line: tokens(line, ""), MAX_SIDE)
    whites = [cell for row in rows for cell in row if cell.text == WHITE]
    if not whites:
        raise rows[0][0].error("the board has no white ball '*'")
    if len(whites) > 1:
        raise whites[1].error(f"a second white ball '*': the first is on line {whites[0].line}")
    return tuple("".join(cell.text for cell in row).upper() for row in rows)


def read_moves(text: str) -> str:
    """Parse a move file into one string, such as `RUR`. Raises `FormatError` if it is not valid."""
    lines = list(islice(filled_lines(text), 10))
    if not lines:
        raise FormatError("there are no moves in it", 1, 1)
    last = lines[-1].text
    first = lines[count_titles(lines, lambda line: _is_title(line, _MOVES, last))].line
    body = Token(unify_line_ends(text).split("\n", first - 1)[-1], first, 1)
    if WHITE in body.text:
        _refuse_unknown(body, _MOVES, "with its '*', this looks like a board, not a move file")
    _refuse_unknown(body, _MOVES, "a move is L, R, U or D")
    if sum(map(body.text.count, _MOVES + _MOVES.lower())) > MAX_MOVES:
        raise body.error(f"a move file has at most {MAX_MOVES:,} moves")
    return _letters(body.text)


def comparable(output: str, model: Sequence[str] = ()) -> list[str]:
    """Return the lines of an output.txt or a bonus.txt, normalised in case and spacing.

    A fall leaves a blank cell, which cannot be seen in a row that is run together or oddly spaced.
    Such a row takes its spacing from the same line of `model`, if their letters agree.
    """
    lines: list[str] = []
    for line in filled_lines(output):
        bare, row = _letters(line.text), line.text.strip().upper()
        heading = re.sub(r"\W", "", bare.lower())
        model_line = model[len(lines)] if len(lines) < len(model) else ""
        if heading in _HEADINGS:
            if heading == "gameboard" and not any(map(_is_row, lines)):
                lines.clear()  # only a title came before
            lines.append(_HEADINGS[heading])
        elif figure := _FIGURE.fullmatch(bare):
            lines.append(f"{_LABELS[figure[1]]}: {figure[2]}")
        elif len(lines) > 1 and lines[-2] in _MOVES_HEADINGS and not bare.strip(_MOVES):
            lines[-1] += " " + " ".join(bare)
        elif re.fullmatch(r"\S( \S)*(   \S( \S)*)?", row) and _is_row(row):
            lines.append(row)
        else:
            lines.append(model_line if _letters(model_line) == bare else " ".join(bare))
    return lines


def has_title(output: str) -> bool:
    """Return whether an output.txt or a bonus.txt has lines above its board's heading."""
    headings = [re.sub(r"\W", "", line.text.lower()) for line in filled_lines(output)]
    return "gameboard" in headings[1:]


def _is_row(line: str) -> bool:
    """Return whether a line has only board letters and spaces."""
    return not line.strip(LETTERS + " ")


def _letters(text: str) -> str:
    """Return `text` in upper case, without its separators."""
    separators = re.findall(f"[{SEPARATORS}]", "".join(set(text)))
    return text.translate(dict.fromkeys(map(ord, separators))).upper()


def _refuse_unknown(text: Token, known: str, advice: str) -> None:
    """Raise `FormatError` at the first character that is neither a separator nor in `known`."""
    if found := re.search(f"[^{SEPARATORS}{known}{known.lower()}]", text.text):
        before = text.text[: found.start()]
        line, column = text.line + before.count("\n"), len(before) - before.rfind("\n")
        raise FormatError(f"unknown letter {found[0]!r}: {advice}", line, column)


def _is_title(line: str, known: str, sample: str) -> bool:
    """Return whether a line at the top of a file is a title, and not data.

    `known` has the letters that data may use, and `sample` is a line known to be data. A doubtful
    line counts as data, so that a typing mistake is reported and not skipped.
    """
    letters, words = _letters(line[:1000]), _words(line)
    unknown = sum(letter not in known for letter in letters)
    if not unknown or WHITE in letters.strip("*") or words[0] in ("LEFT", "RIGHT", "UP", "DOWN"):
        return False
    if 2 * sum(len(word) == 1 and word in known for word in words) > len(words):
        return False
    if has_title_word(line) or line.lstrip().startswith(("# ", "//")):
        return True
    if max(map(len, words)) < 3:
        return False
    width, run_together = len(_letters(sample[:1000])), len(_words(sample)) == 1
    same_case = line.isupper() if sample.isupper() else line.islower()
    if run_together and width > 1 and len(words) == 1 and same_case:
        return False
    if known == _MOVES:
        return 2 * unknown > len(letters)
    return unknown >= 2 and (3 if len(letters) == width else 4) * unknown >= len(letters)


def _words(line: str) -> list[str]:
    return [token.text.upper() for token in tokens(Token(line[:1000], 0, 0))]
