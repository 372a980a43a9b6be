"""The chart of a player's recent results, or of their rating."""

from collections.abc import Mapping, Sequence

from textual.reactive import reactive

from widgets.canvas import Canvas
from widgets.chart import PENS, line_chart
from widgets.lines import EMPTY_LINE, Line, line

MARKS = {
    "w": ("W", "$gain"),
    "d": ("D", "$info"),
    "l": ("L", "$loss"),
    "s": ("✓", "$gain"),
    "u": ("·", "$muted"),
}
"""How each letter of `Records.recent` is shown."""
_STYLES = "$info", "$prompt"


class ResultsChart(Canvas):
    """Shows a letter for each game, with a bar up for a win and down for a loss.

    A puzzle has a tick and a bar if it was solved, and otherwise only a dot.
    One or two `ratings`, each a name and its values, replace all that with a line chart.
    """

    DEFAULT_CSS = "ResultsChart { padding: 0 1; }"

    results = reactive("")
    ratings: reactive[Mapping[str, Sequence[int]]] = reactive(dict)

    def draw(self, width: int, height: int) -> list[Line]:
        results = self.results[-(width // 2) :]
        letters = line(*((f"{MARKS[each][0]} ", f"bold {MARKS[each][1]}") for each in results))
        if self.ratings:
            return self._rating_lines(width, height)
        if not results:
            return [line(("Finish a game to see it here.", "$muted"))]

        def bars(shown: str) -> Line:
            return line(*(("█ " if each in shown else "  ", MARKS[each][1]) for each in results))

        reach = min(3, (height - 1) // 2)
        margin = [EMPTY_LINE] * ((height - 1) // 2 - reach)
        return [*margin, *[bars("ws")] * reach, letters, *[bars("l")] * reach]

    def _rating_lines(self, width: int, height: int) -> list[Line]:
        low, high = min(map(min, self.ratings.values())), max(map(max, self.ratings.values()))
        series, legend = [], []
        for (name, values), pen, style in zip(self.ratings.items(), PENS, _STYLES, strict=False):
            series.append(([(it - low) / max(1, high - low) for it in values], style))
            legend.append(line((f"{pen[0] * 2} {name} {values[-1]}", style)))
        return [*line_chart(series, [str(high), str(low)], width, height - len(legend)), *legend]
