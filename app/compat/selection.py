"""Finds the selection in a stock widget, which Textual does not make public."""

from textual import widgets  # it loads each class when first used, and the menu needs only one
from textual.geometry import Offset
from textual.scroll_view import ScrollView
from textual.widget import Widget


def selection_in(widget: Widget) -> Offset:
    """Return where a widget's highlighted row or cell starts on screen, or else its content."""
    # The four classes below are all `ScrollView`s, and naming one imports it.
    if not isinstance(widget, ScrollView):
        return widget.content_region.offset
    within = widget.scroll_offset
    if isinstance(widget, widgets.OptionList):
        within = Offset(0, widget._index_to_line.get(widget.highlighted or 0, 0))
    elif isinstance(widget, widgets.Input):
        return widget.cursor_screen_offset
    elif isinstance(widget, widgets.DataTable):
        within = widget._get_cell_region(widget.cursor_coordinate).offset
    elif isinstance(widget, widgets.Tree):
        within = Offset(0, max(0, widget.cursor_line))
    region = widget.content_region
    return region.offset + region.size.clamp_offset(within - widget.scroll_offset)
