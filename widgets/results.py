"""The chart of a player's recent results, or of their rating."""

from collections.abc import Sequence

from textual.reactive import reactive

from widgets.canvas import Canvas
from widgets.chart import line_chart
from widgets.lines import EMPTY_LINE, Line, line

MARKS = {
    "w": ("W", "$gain"),
    "d": ("D", "$info"),
    "l": ("L", "$loss"),
    "s": ("✓", "$gain"),
    "u": ("·", "$muted"),
}
"""How each letter of `Records.recent` is shown."""


class ResultsChart(Canvas):
    """Shows a letter for each game, with a bar up for a win and down for a loss.

    A puzzle has a tick and a bar if it was solved, and otherwise only a dot.
    If `ratings` has two or more values, a line chart of them replaces the bars.
    """

    DEFAULT_CSS = "ResultsChart { padding: 0 1; }"

    results = reactive("")
    ratings: reactive[Sequence[int]] = reactive(())

    def draw(self, width: int, height: int) -> list[Line]:
        results = self.results[-(width // 2) :]
        letters = line(*((f"{MARKS[each][0]} ", f"bold {MARKS[each][1]}") for each in results))
        if len(self.ratings) > 1:
            low, high = min(self.ratings), max(self.ratings)
            heights = [(rating - low) / max(1, high - low) for rating in self.ratings]
            chart = line_chart([(heights, "$info")], [str(high), str(low)], width, height - 1)
            return [*chart, letters]
        if not results:
            return [line(("Finish a game to see it here.", "$muted"))]

        def bars(shown: str) -> Line:
            return line(*(("█ " if each in shown else "  ", MARKS[each][1]) for each in results))

        reach = min(3, (height - 1) // 2)
        margin = [EMPTY_LINE] * ((height - 1) // 2 - reach)
        return [*margin, *[bars("ws")] * reach, letters, *[bars("l")] * reach]
