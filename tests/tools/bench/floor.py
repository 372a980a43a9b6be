"""The least that a Textual app can be: what the speed benchmark measures against."""

from textual.app import App
from textual.widgets import Static


class Floor(App):
    presses = 0

    def compose(self):
        yield Static("Pressed 0")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"Pressed {self.presses}")


if __name__ == "__main__":
    Floor().run()
