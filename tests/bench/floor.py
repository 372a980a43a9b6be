"""The least that a Textual app can be: what the speed benchmark measures against.

Given the name of a stock widget, it has one of those too, used as Tercet would use it.
"""

import sys

from textual import widgets
from textual.app import App
from textual.widgets import Static

EXTRA = "".join(sys.argv[1:])


class Floor(App):
    BINDINGS = [(key, "bell", "Undo") for key in "zabcdefg"] if EXTRA == "Footer" else []
    CSS = (
        "#extra { dock: right; width: 26; border: round gray; } OptionList { height: 29; }"
        if EXTRA
        else ""
    )
    presses = 0

    def compose(self):
        yield Static("Pressed 0")
        if EXTRA == "Footer":
            yield widgets.Footer()
        elif EXTRA:
            yield getattr(widgets, EXTRA)(id="extra")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"Pressed {self.presses}")
        row = f"[gray]{self.presses:>3}[/] [blue]P1 east[/] [green]+4[/]"
        if EXTRA == "OptionList":
            self.query_one("#extra").add_option(row).scroll_end(animate=False, immediate=True)
        elif EXTRA == "Static":
            self.query_one("#extra").update("\n".join([row] * 6), layout=self.presses == 1)


if __name__ == "__main__":
    Floor().run()
