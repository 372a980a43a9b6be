"""Styled text as plain tuples. The screens draw the styles, and plain mode leaves them out.

Markup is never parsed, so users' text is safe to show. A style is written as Textual writes it,
such as `"bold $gain"` or `"$paper on $p1"`.
"""

from rules.words import printable

Span = tuple[str, str]
"""Some text and its style."""

Line = tuple[Span, ...]
EMPTY_LINE: Line = ()
SEAT_COLOURS = ("$p1", "$p2")


def line(*parts: str | Span) -> Line:
    """Build a line from strings and `(text, style)` pairs, making the text safe to print."""
    spans = ((part, "") if isinstance(part, str) else part for part in parts)
    return tuple((printable(words), style) for words, style in spans)


def unstyled(spans: Line) -> str:
    return "".join([words for words, _ in spans])


def stars(count: int, most: int = 3, *, is_solved: bool = False) -> Line:
    """Return `most` stars, of which `count` are filled. If solved with none, a tick is first."""
    if is_solved and not count:
        return ("✓", "$gain"), ("☆" * (most - 1), "$faint")
    return ("★" * count, "$prompt"), ("☆" * (most - count), "$faint")
