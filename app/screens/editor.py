"""The editor, for any game that says what its boards are made of."""

import asyncio
import os
from collections.abc import Iterable
from typing import Any

from textual import on, work
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import OptionList, Static

from app.keyboard.bindings import bind
from app.screens.dialogs import Confirm
from app.screens.drafts import Draft, DraftKind
from app.screens.my_boards import MyBoards
from app.screens.page import Page, titled
from app.screens.plugin import Help
from app.screens.prompt import Prompt
from app.search.process import SearchDied
from rules.game import Cell, FormatError, TercetError
from rules.session import Session
from rules.words import clean_title, counted, read_pair
from widgets.board import BoardView
from widgets.draft import DraftBoard, Marks
from widgets.frame import Frame
from widgets.text import Line, content, line, text

_ARROWS = ("up", (-1, 0)), ("left", (0, -1)), ("down", (1, 0)), ("right", (0, 1))
_STUDY_AFTER_SECONDS = 0.15  # so that a drag starts one search, and not one for each cell


class EditorScreen(Page):
    AUTO_FOCUS = ""
    BINDINGS = [
        bind("enter", "try", "Try", "Try the board, and come back"),
        bind("z", "undo", "Undo", id="game.undo"),
        bind("r", "resize", "Size", "Change the size"),
        bind("t", "retitle", "Title", "Change the title"),
        bind("a", "deal", "Hand", "Set the hand, or none"),
        bind("m", "mirror", "Mirror", "Mirror each change by the half turn"),
        bind("s", "save", "Save", "Save as a file"),
        bind("c", "share", "Share", "Share code", "game.share"),
        bind("y", "redo", "Redo", id="game.redo"),
        bind("n", "new", "New", "A new board", "game.new"),
        bind("d", "delete", "", "Delete this board"),
        bind("space", "paint", "", "Paint at the cursor"),
        *(bind(str(n), f"brush({n - 1})", "", "Paint with that brush") for n in range(1, 9)),
        *(bind(key, f"step{step}", "", "Move the cursor") for key, step in _ARROWS),
        *(bind(f"shift+{key}", f"draw{by}", "", f"Paint going {key}") for key, by in _ARROWS),
    ]

    def __init__(
        self, kind: DraftKind, draft: Draft | None = None, name: str = "", path: str = ""
    ) -> None:
        """`name` is the draft's place in My boards, if it has one, and `path` its file."""
        super().__init__()
        self.game = self.shell.games[kind.game]
        self.heading = f"{self.game.rules.title} · editor"
        self._kind, self._path = kind, path
        self._boards = MyBoards(self.store, kind.game)
        self._place = name or self._boards.new_id()
        self._drafts, self._at = [draft or kind.first], 0
        self._cursor, self._mirroring, self._in_stroke = (0, 0), False, False
        self._out_of_reach: frozenset[Cell] = frozenset()
        self._tokens = [brush.tokens[0] for brush in kind.brushes]
        self._brush = 1
        self.board = DraftBoard(kind.tile, kind.edge, kind.cell_sizes)
        self._palette = titled(OptionList(id="brushes"), "Brush")
        self._palette.can_focus = False  # the arrows are for the cursor
        self._findings = titled(Static(id="findings"), "This board")

    @property
    def draft(self) -> Draft:
        return self._drafts[self._at]

    def compose_body(self) -> Iterable[Widget]:
        yield self.board
        yield Vertical(self._palette, self._findings, id="side")

    def help(self) -> Help:
        rules = [
            "Pick a brush, then click or drag. A digit paints with that brush at the cursor.",
            "A brush marked + has several kinds: choose it again for the next.",
            "The board is kept under My boards, in the set-up step, from its first change.",
            "A cell that cannot be reached is shaded.",
        ]
        return Help("Editor", "Draw a board of your own, try it, and send it to a friend.", rules)

    def status(self) -> Line:
        return line(("mirroring  " if self._mirroring else "", "$prompt")) + super().status()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "deal":
            return self._kind.read_hand is not None
        if action == "save":
            return self.shell.has_files
        return action != "mirror" or self._kind.can_mirror

    def on_mount(self) -> None:
        self._list_brushes()
        self._show_draft()
        self.say("Click or drag to paint, or use the arrows and the digits.", "$muted")

    # Painting

    def action_step(self, down: int, right: int) -> None:
        self._move_cursor((self._cursor[0] + down, self._cursor[1] + right))

    def action_draw(self, down: int, right: int) -> None:
        self.action_step(down, right)
        self.action_paint()

    def action_brush(self, index: int) -> None:
        here = self.draft.cells[self._cursor[0]][self._cursor[1]]
        self._take_brush(index, next_kind=here == self._tokens[index])
        self.action_paint()

    def action_paint(self) -> None:
        token = self._tokens[self._brush]
        self._change(self._kind.painted(self.draft, self._cursor, token, mirrored=self._mirroring))

    @on(BoardView.CellPointed)
    def _drag(self, event: BoardView.CellPointed) -> None:
        if not event.dragging:
            self._in_stroke = False
        elif event.cell and self._move_cursor(event.cell):
            before = self._at
            self.action_paint()
            self._in_stroke |= self._at != before

    @on(OptionList.OptionSelected)
    def _pick_brush(self, event: OptionList.OptionSelected) -> None:
        self._take_brush(event.option_index, next_kind=event.option_index == self._brush)

    def action_undo(self) -> None:
        self._go_to(self._at - 1)

    def action_redo(self) -> None:
        self._go_to(self._at + 1)

    def action_mirror(self) -> None:
        self._mirroring = not self._mirroring
        self.update_bars()

    # The rest of a board

    async def action_resize(self) -> None:
        def read(typed: str) -> Draft:
            rows, columns = read_pair(typed)
            if not 1 <= min(rows, columns) <= max(rows, columns) <= self._kind.largest_side:
                raise TercetError(f"Each side is 1 to {self._kind.largest_side}.")
            return self._kind.resized(self.draft, rows, columns)

        prompt = Prompt("Size", "Rows x columns.", read, "{}x{}".format(*self.draft.size))
        await self.shell.ask(prompt, self._change)

    async def action_retitle(self) -> None:
        def read(typed: str) -> Draft:
            return self.draft._replace(title=clean_title(typed) or self.draft.title)

        prompt = Prompt("Title", "What is this board called?", read, self.draft.title)
        await self.shell.ask(prompt, self._change)

    async def action_deal(self) -> None:
        def read(typed: str) -> Draft:
            read_hand = self._kind.read_hand
            return self.draft._replace(hand=read_hand(typed) if read_hand and typed.strip() else "")

        question = "Such as L3 R3 U3 D1, or nothing for free moves."
        await self.shell.ask(Prompt("Hand", question, read, self.draft.hand), self._change)

    def action_new(self) -> None:
        self._place, self._path = self._boards.new_id(), ""
        self._drafts, self._at = [self._kind.first], 0
        self._show_draft()

    async def action_delete(self) -> None:
        def delete(_: bool) -> None:
            self._boards.delete(self._place)
            self.action_back()

        question = Confirm(f"Delete {self.draft.title}?", "Games played on it stay.", "Delete")
        await self.shell.ask(question, delete)

    # Using it

    async def action_try(self) -> None:
        if session := self._session():
            saved = self.shell.new_game(session, note="Esc goes back to the editor.")
            await self.shell.open(saved)

    async def action_share(self) -> None:
        from app.screens.share import ShareScreen

        if session := self._session():
            await self.app.push_screen(ShareScreen(session))

    async def action_save(self) -> None:
        from app.screens.file_chooser import save_after_asking

        async def chosen(path: str) -> None:
            self._path = os.path.join(path, "board.txt") if os.path.isdir(path) else path
            await save_after_asking(self, {self._path: self.draft.text})

        if self._session():
            path = self._path or "board.txt"
            chooser = self.shell.file_dialog("Save", "A file for the board.", os.path.abspath, path)
            await self.shell.ask(chooser, chosen)

    def _session(self) -> Session[Any, Any, Any] | None:
        try:
            return Session(self.game.rules, self._kind.setup(self.draft))
        except FormatError as error:
            self.say(f"Not yet: {error.cause}.", "$loss")
            return None

    def _change(self, draft: Draft) -> None:
        if draft != self.draft:
            kept = self._at if self._in_stroke else self._at + 1  # a whole drag is undone at once
            self._drafts[kept:] = [draft._replace(aim=())]
            self._go_to(kept)

    def _go_to(self, index: int) -> None:
        if 0 <= index < len(self._drafts):
            self._at = index
            self._boards.keep(self._place, self.draft)
            self._show_draft()
            self.say("Kept under My boards.", "$muted")
            self.tell_notices()

    def _take_brush(self, index: int, *, next_kind: bool) -> None:
        tokens = self._kind.brushes[index].tokens
        if next_kind:
            self._tokens[index] = tokens[(tokens.index(self._tokens[index]) + 1) % len(tokens)]
        self._brush = index
        self._list_brushes()

    def _list_brushes(self) -> None:
        rows = []
        for number, (name, kinds) in enumerate(self._kind.brushes, 1):
            token = f"{self._tokens[number - 1]:3}"
            more = "+" if len(kinds) > 1 else ""
            rows.append(text((f"{number} ", "bold $prompt"), (token, "bold"), name, more))
        self._palette.set_options(rows)
        self._palette.highlighted = self._brush

    def _move_cursor(self, cell: Cell) -> bool:
        """False if it had to stop at the edge."""
        rows, columns = self.draft.size
        self._cursor = max(0, min(cell[0], rows - 1)), max(0, min(cell[1], columns - 1))
        self.board.frame = Frame(self.draft.cells, overlay=Marks(self._cursor, self._out_of_reach))
        return self._cursor == cell

    def _show_draft(self) -> None:
        self.workers.cancel_group(self, "study")
        try:
            setup = self._kind.setup(self.draft)
        except FormatError as error:
            self._out_of_reach = frozenset()
            self._findings.update(text((f"{error.cause[0].upper()}{error.cause[1:]}.", "$loss")))
        else:
            self._out_of_reach = frozenset(self._kind.out_of_reach(setup))
            self._show_findings([line(("Working it out…", "$muted"))])
            self._study(setup)
        self.board.border_title = text("{} · {} x {}".format(self.draft.title, *self.draft.size))
        self._move_cursor(self._cursor)

    def _show_findings(self, lines: Iterable[Line]) -> None:
        hand = [line((self.draft.hand, "bold $prompt"))] if self.draft.hand else []
        missed = f"{counted(len(self._out_of_reach), 'cell')} out of reach."
        warning = [line((missed, "$prompt"))] if self._out_of_reach else []
        self._findings.update(content(*hand, *lines, *warning))

    @work(group="study")
    async def _study(self, setup: Any) -> None:
        await asyncio.sleep(_STUDY_AFTER_SECONDS)
        try:
            findings = await self._kind.study(self.shell.search, setup)
        except SearchDied:
            self._show_findings([line(("The solver keeps stopping.", "$loss"))])
            return
        self._show_findings(findings.lines)
        self._drafts[self._at] = self.draft._replace(aim=findings.aim)
        if self._boards.has(self._place):
            self._boards.keep(self._place, self.draft)
