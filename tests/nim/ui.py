from textual.binding import Binding

from app.screens.form import Field, same_labels
from app.screens.play import PlayScreen
from app.screens.report import ReportScreen
from app.screens.setup import SetupPage
from app.screens.ui import GameUI
from tests.nim.spec import SPEC
from widgets.frame import Board, Panel
from widgets.lines import line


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


class NimUI(GameUI):
    game = SPEC
    setup_screen, play_screen, report_screen = NimSetup, NimPlay, ReportScreen
    board, score = Heap, SticksLeft

    def history_line(self, take, number, width):
        return line(f"{number} took one")


UI = NimUI()
