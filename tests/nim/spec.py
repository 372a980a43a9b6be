from app.help import Help
from app.play.report import Report
from app.play.spec import GameSpec
from tests.nim.rules import GAME
from widgets.lines import line


class NimSpec(GameSpec):
    rules = GAME
    tagline = "Take every stick."
    help = Help("Nim", "Take every stick.")
    keys = ["one"]

    def report(self, match, player):
        return Report(line("No sticks left."))


SPEC = NimSpec()
