"""A fourth game, written as docs/architecture.md says, against the plain `Game` interface."""

from typing import NamedTuple

from textual.binding import Binding

from app.match.help_text import Help
from app.match.report import Report
from app.screens.form import Field, same_labels
from app.screens.play import PlayScreen
from app.screens.plugin import GamePlugin
from app.screens.report import ReportScreen
from app.screens.setup import SetupPage
from rules.game import IllegalMove, MalformedMove, Outcome, Summary, field
from rules.lines import line
from widgets.frame import Board, Frame, Panel


class Take(NamedTuple):
    revealed: bool = False
    failed: bool = False


class Nim:
    key, title, score_name = "nim", "Nim", "sticks"

    def start(self, sticks):
        return sticks

    def legal_moves(self, sticks):
        return ["1"] if sticks else []

    def play(self, sticks, move):
        if move != "1":
            raise MalformedMove("the only move is 1")
        if not sticks:
            raise IllegalMove("the heap is empty")
        return sticks - 1, Take()

    def outcome(self, sticks):
        return None if sticks else Outcome("empty", 0)

    def view(self, sticks):
        return sticks

    def summarise(self, setup, sticks, failures):
        result = "unfinished" if sticks else "won"
        return Summary(f"a heap of {setup}", result, setup - sticks, setup, setup)

    def challenge(self, seed):
        return 7

    def write_setup(self, sticks):
        return {"sticks": sticks}

    def read_setup(self, data):
        return field(data, "sticks", int)


class Heap(Board):
    def draw_frame(self, frame, width, height):
        return [line("|" * frame.view)]


class SticksLeft(Panel):
    BORDER_TITLE = "Sticks"

    def draw_frame(self, frame, width, height):
        return [line(f"{frame.view} left")]


class NimSetup(SetupPage):
    GAME_KEY = "nim"

    def fields(self):
        return [Field("sticks", "Sticks", same_labels(["5", "9"]))]

    def setup(self):
        return int(self.chosen("sticks"))


class NimPlay(PlayScreen):
    BINDINGS = [Binding("1", "move('1')", "Take", id="nim.one")]


class NimReport(ReportScreen):
    def describe(self):
        return Report(line("No sticks left."), [])


class NimPlugin(GamePlugin):
    rules = Nim()
    tagline = "Take every stick."
    help = Help("Nim", "Take every stick.")
    keys = ["one"]

    def setup_screen(self):
        return NimSetup()

    def play_screen(self, match):
        return NimPlay(match)

    def report_screen(self, match):
        return NimReport(match)

    def board(self):
        return Heap()

    def score(self):
        return SticksLeft()

    def history_line(self, take, number, width):
        return line(f"{number} took one")

    def sample(self):
        return Frame(5)


NIM = NimPlugin()
