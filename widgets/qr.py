"""A QR code in half blocks."""

import segno

from widgets.canvas import BALL_CLASSES, Canvas
from widgets.text import Line, centre_block, line, wrap

_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
_SQUARES = ("  ", "on $white"), ("  ", "on $black")
_QUIET = 2


class QRCode(Canvas):
    COMPONENT_CLASSES = BALL_CLASSES

    _modules: list[list[int]] = []

    def show(self, link: str) -> None:
        code = segno.make_qr(link, error="L")
        self._modules = [list(map(int, row)) for row in code.matrix_iter(border=_QUIET)]
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        """Black on white in every theme, since many cameras read nothing else."""
        rows, side = self._modules, len(self._modules)
        if not rows:
            return []
        if self.ascii_only and 2 * side <= width and side <= height:
            lines = [tuple(_SQUARES[dark] for dark in row) for row in rows]
        elif not self.ascii_only and side <= width and side <= 2 * height:
            pairs = zip(rows[::2], [*rows[1::2], [0] * side], strict=False)
            glyphs = ("".join(map(_HALVES.__getitem__, zip(*pair, strict=True))) for pair in pairs)
            lines = [((row, "$black on $white"),) for row in glyphs]
        else:
            excuse = "A larger window would show the link as a QR code."
            return wrap(line((excuse, "$muted")), width)
        return centre_block(lines, width, height)
