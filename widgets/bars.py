"""The title bar and the message line that every page has."""

from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive, var
from textual.widget import Widget

from widgets.canvas import Canvas
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import content, first_lines, spread, text, wrap

_NOT_SAVING = "not saving", "bold $loss"


class TitleBar(Widget):
    """The page's heading on the left, and any warnings and the `status` on the right."""

    DEFAULT_CSS = "TitleBar { height: 1; text-wrap: nowrap; }"

    heading = reactive("")
    is_saving = reactive(True)
    caution = reactive("")  # a word or two, such as "assisted"
    status: reactive[Line] = reactive(EMPTY_LINE)

    def render(self) -> Content:
        left = line((" Tercet", "bold $info"), (self.heading and f" · {self.heading}", "bold"))
        right = EMPTY_LINE if self.is_saving else line(_NOT_SAVING, "  ")
        if self.caution:
            right += line((self.caution, "$prompt"), "  ")
        right = line(" ") + right + self.status + line(" ")
        return content(spread(left, right, self.size.width))


class MessageLine(Canvas):
    """Shows what has just happened. It takes more lines only while a message needs them."""

    DEFAULT_CSS = "MessageLine { height: auto; min-height: 1; max-height: 4; padding: 0 1; }"

    message: var[Line] = var(EMPTY_LINE)

    def watch_message(self, before: Line, message: Line) -> None:
        can_grow = self.size and self.styles.is_auto_height  # a hidden one has no size
        if can_grow and self._height_for(before) != self._height_for(message):
            self.refresh(layout=True)
        self.redraw()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(wrap(self.message, width))

    def draw(self, width: int, height: int) -> list[Line]:
        return first_lines(wrap(self.message, width), width, height)

    def _height_for(self, message: Line) -> float:
        least = self.styles.min_height
        rows = len(wrap(message, self.size.width)) + self.gutter.height
        return max(rows, least.value if least else 0)


class MessagePanel(MessageLine):
    """Replaces the message line and the title bar's warning in a window too short for them."""

    BORDER_TITLE = "Message"
    DEFAULT_CSS = """
    MessagePanel {
        min-height: 6;
        max-height: 11;
        padding: 0;
        border: round $faint;
        border-title-color: $info;
        border-title-style: bold;
    }
    """

    is_saving = var(True)
    caution = var("")

    def watch_is_saving(self) -> None:
        self._show_warning()

    def watch_caution(self) -> None:
        self._show_warning()

    def _show_warning(self) -> None:
        self.border_subtitle = text((self.caution, "$prompt") if self.is_saving else _NOT_SAVING)
