"""The panel for a trick shot's hand: how many moves are left in each direction."""

from app.games.ball.ui.board import BallFrame, Guidance
from rules.ball import BallState, Roll
from widgets.big import big
from widgets.frame import Panel
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import centre_block

ARROWS = {"L": "←", "R": "→", "U": "↑", "D": "↓"}
_CARD_WIDTH = 8


class HandView(Panel[BallState, Roll, Guidance]):
    BORDER_TITLE = "Hand"
    DEFAULT_CSS = "HandView { border-title-color: $prompt; }"

    def draw_frame(self, frame: BallFrame, width: int, height: int) -> list[Line]:
        hand = frame.view.hand
        cards = [self._card(move, hand.holds(move) if hand else 0) for move in ARROWS]
        across = 4 if width >= 4 * _CARD_WIDTH else 2
        rows = [
            sum(parts, EMPTY_LINE)
            for first in range(0, 4, across)
            for parts in zip(*cards[first : first + across], strict=True)
        ]
        return centre_block(rows, width, height)

    def _card(self, move: str, count: int) -> list[Line]:
        style = "bold $prompt" if count else "$faint"
        digits = big(str(count), plain=self.ascii_only or count > 9)
        labels = (move, ARROWS[move], " ")
        return [
            line((f" {label} ", "bold" if count else style), (row.ljust(_CARD_WIDTH - 3), style))
            for label, row in zip(labels, digits, strict=True)
        ]
