"""A QR code in half blocks."""

import segno
from textual.reactive import reactive

from widgets.canvas import Canvas
from widgets.lines import Line, line
from widgets.text import centre_block, wrap

_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
_SQUARES = ("  ", "on $white"), ("  ", "on $black")
_QUIET_ZONE = 2  # the white margin that a camera needs, in squares


class QRCode(Canvas):
    """Shows a link as a QR code, or says that there is no room for it."""

    DEFAULT_CSS = "QRCode { width: 1fr; height: 1fr; }"

    link = reactive("")

    def draw(self, width: int, height: int) -> list[Line]:
        if not self.link:
            return []
        code = segno.make_qr(self.link, error="L")
        rows = [list(map(int, row)) for row in code.matrix_iter(border=_QUIET_ZONE)]
        side = len(rows)
        # The code is black on white in every theme, since many cameras read nothing else.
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
