"""Finds the selection in a stock widget, which Textual does not make public."""

from textual.geometry import Offset
from textual.widget import Widget
from textual.widgets import DataTable, Input, OptionList, Tree


def selection_in(widget: Widget) -> Offset:
    """Return where a widget's highlighted row or cell starts on screen, or else its content."""
    if isinstance(widget, Input):
        return widget.cursor_screen_offset
    within = widget.scroll_offset
    if isinstance(widget, OptionList):
        within = Offset(0, widget._index_to_line.get(widget.highlighted or 0, 0))
    elif isinstance(widget, DataTable):
        within = widget._get_cell_region(widget.cursor_coordinate).offset
    elif isinstance(widget, Tree):
        within = Offset(0, max(0, widget.cursor_line))
    region = widget.content_region
    return region.offset + region.size.clamp_offset(within - widget.scroll_offset)
