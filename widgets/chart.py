"""Small line charts. Each series has its own glyphs, so colour is never the only difference."""

from collections.abc import Callable, Sequence
from math import copysign, log10

from rules.words import short
from widgets.lines import EMPTY_LINE, Line, line

PENS = ("─│╭╮╰╯", "━┃┏┓┗┛")
_LOG_FROM = 200  # a wider range gets a log scale, or small values would lie flat on the axis


def line_chart(
    series: Sequence[tuple[Sequence[float], str]],
    labels: Sequence[str],
    width: int,
    height: int,
    marks: Sequence[tuple[int, str, str]] = (),
) -> list[Line]:
    """Draw up to two series, each a list of values from 0 to 1 and a style.

    `labels` are spaced evenly down the y axis. Each mark is an index into the first series, a
    character to draw on the line there, and its style. Returns no lines if there is too little
    room.
    """
    margin = max(map(len, labels))
    columns = width - margin - 1
    if columns < 2 or height < 2:
        return []
    grid = [[(" ", "")] * columns for _ in range(height)]

    def row_of(value: float) -> int:
        return round((1 - value) * (height - 1))

    def rows_of(values: Sequence[float]) -> list[int]:
        last = len(values) - 1
        return [row_of(values[round(x * last / (columns - 1))]) for x in range(columns)]

    for (values, style), pen in zip(series, PENS, strict=False):
        across, upright, down_right, down_left, up_right, up_left = tuple(pen)
        rows = rows_of(values)
        for x, (before, row) in enumerate(zip([rows[0], *rows], rows, strict=False)):
            for y in range(min(before, row), max(before, row)):
                grid[y][x] = upright, style
            grid[before][x] = up_left if row < before else down_left, style
            corner = down_right if row < before else up_right
            grid[row][x] = across if row == before else corner, style
    for index, character, style in marks:
        values = series[0][0]
        x = round(index * (columns - 1) / max(1, len(values) - 1))
        # With more values than columns, the line skips some, so take its nearest cell.
        drawn = rows_of(values)[max(0, x - 1) : x + 1]
        grid[min(max(row_of(values[index]), min(drawn)), max(drawn))][x] = character, style
    at_row = {row_of(1 - i / (len(labels) - 1)): label for i, label in enumerate(labels)}
    lines: list[Line] = []
    for y, cells in enumerate(grid):
        label = f"{at_row.get(y, ''):>{margin}}"
        axis = "┤" if y in at_row else "│"
        lines.append(((label, "$muted"), (axis, "$faint"), *cells))
    return lines


def move_axis(moves: int, margin: int, width: int) -> Line:
    """Return an x axis of move numbers, for a chart whose plot starts at column `margin`."""
    columns = width - margin
    pitches = 1, 2, 5, 10, 20, 50, 100, 500, max(1, moves)
    pitch = next(n for n in pitches if 6 * moves <= n * columns or n >= moves)
    row = "move".ljust(margin)
    for move in range(0, moves + 1, pitch):
        row = row.ljust(margin + move * (columns - 1) // max(1, moves))
        row += str(move) if len(row) + len(str(move)) <= width else ""
    return line((row, "$muted"))


def points_chart(
    series: Sequence[tuple[Sequence[int], str, str]], width: int, height: int
) -> list[Line]:
    """Draw series of integers above a legend. Each series is its values, a name and a style."""
    low = min(0, *(min(values) for values, _, _ in series))
    high = max(low + 1, *(max(values) for values, _, _ in series))
    logarithmic = high - low > _LOG_FROM
    scale: Callable[[int], float] = _signed_log if logarithmic else float
    bottom, span = scale(low), scale(high) - scale(low)
    scaled = [([(scale(it) - bottom) / span for it in row], style) for row, _, style in series]
    legend = EMPTY_LINE
    for (_, name, style), pen in zip(series, PENS, strict=False):
        legend += line((f"  {pen[0] * 2} {name}", style))
    if logarithmic:
        legend += line(("  (log scale)", "$muted"))
    chart = line_chart(scaled, [short(high, 7), short(low, 7)], width, height - 1)
    return [*chart, legend] if chart else []


def _signed_log(value: int) -> float:
    return copysign(log10(abs(value) + 1), -1 if value < 0 else 1)
