"""The least that a Textual app can be: what the speed benchmark measures against.

Given the name of a stock widget, it has one of those too, used as Tercet would use it.
"""

import sys

from textual import widgets
from textual.app import App
from textual.widgets import Static

EXTRA = "".join(sys.argv[1:])


class Floor(App):
    BINDINGS = [(str(n), f"do({n})", f"Key {n}") for n in range(10) if EXTRA == "Footer"]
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

    def check_action(self, action, parameters):
        return action != "do" or parameters[0] != self.presses % 10

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"Pressed {self.presses}")
        row = f"[gray]{self.presses:>3}[/] [blue]P1 east[/] [green]+4[/]"
        if EXTRA == "Footer":
            self.refresh_bindings()  # its keys change, as they do on every new screen
        elif EXTRA == "OptionList":
            self.query_one("#extra").add_option(row).scroll_end(animate=False, immediate=True)
        elif EXTRA == "Static":
            self.query_one("#extra").update("\n".join([row] * 6), layout=self.presses == 1)


if __name__ == "__main__":
    Floor().run()
