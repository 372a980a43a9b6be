"""The editor's screen: the board, the brushes, and what the solver finds."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Static
from textual.worker import WorkerCancelled

from app.editor.brushes import Brushes
from app.editor.draft import Draft, EditHistory, cells_between
from app.editor.kind import DraftKind
from app.editor.my_boards import MyBoards
from app.editor.saving import DraftSaver
from app.help import Help
from app.keyboard.bindings import key_for
from app.screens.buttons import Buttons
from app.screens.dialogs import Confirm, Pick
from app.screens.form import same_labels
from app.screens.page import Bookmark, Page, titled
from app.screens.prompt import Prompt
from app.screens.share import ShareScreen
from app.search.process import SearchDied
from app.sharing import things_to_share
from rules.game import Cell, FormatError, Json
from rules.session import Session
from rules.words import clean_title, counted, read_pair
from widgets.board import BoardView
from widgets.draft import DraftBoard, DraftFrame, Marks
from widgets.frame import Frame
from widgets.lines import Line, line
from widgets.text import content, text

_ARROWS = ("up", (-1, 0)), ("left", (0, -1)), ("down", (1, 0)), ("right", (0, 1))
_STUDY_AFTER_SECONDS = 0.15  # so that a drag starts one search, and not one for each cell


class EditorScreen(Page):
    """Edits `draft`, or a new board. `DraftSaver` explains `board_id` and `path`."""

    DEFAULT_CSS = """
    EditorScreen {
        #side { width: 20; }
        #findings { padding: 0 1; }
        Buttons { display: none; }
        /* A phone held upright: the panels go under the board, with buttons for the main keys. */
        &.-phone #body { layout: vertical; }
        &.-phone #side { width: 100%; height: 11; }
        &.-sideways #side { width: 28; }
        &.-thumbs Buttons { display: block; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("enter", "try", "Try", tooltip="Try the board, and come back"),
        Binding("c", "share", "Share", tooltip="Share code", id="game.share"),
        Binding("a", "set('hand')", "Hand", tooltip="Set the hand, or none"),
        Binding("o", "set('points')", "Points", tooltip="Set the starting points"),
        Binding("r", "resize", "Size", tooltip="Change the size"),
        Binding("z", "undo", "Undo", id="game.undo"),
        Binding("t", "retitle", "Title", tooltip="Change the title"),
        Binding("m", "mirror", "Mirror", tooltip="Mirror each change by the half turn"),
        Binding("s", "save", "Save", tooltip="Save as a file"),
        Binding("y", "redo", "Redo", id="game.redo"),
        Binding("n", "new", "New", tooltip="A new board", id="game.new"),
        Binding("d", "delete", "Delete this board", show=False),
        Binding("space", "paint", "Paint at the cursor", show=False),
        *(
            Binding(str(n), f"brush({n - 1})", "Paint with that brush", show=False)
            for n in range(1, 9)
        ),
        *(Binding(key, f"step{step}", "Move the cursor", show=False) for key, step in _ARROWS),
        *(
            Binding(f"shift+{key}", f"draw{by}", f"Paint going {key}", show=False)
            for key, by in _ARROWS
        ),
    ]

    draft: var[Draft] = var(Draft(()), init=False)
    cursor: var[Cell] = var((0, 0), init=False)
    brush = var(1, init=False)
    """The index of the brush in use."""
    tokens: var[tuple[str, ...]] = var((), init=False)
    """The token that each brush paints now."""
    mirroring = var(False, init=False)
    findings: var[tuple[Line, ...]] = var((), init=False, always_update=True)
    frame: var[DraftFrame | None] = var(None)

    def __init__(
        self, kind: DraftKind[Any], draft: Draft | None = None, board_id: str = "", path: str = ""
    ) -> None:
        self._kind, self._game = kind, self.app.games[kind.game]
        super().__init__(f"{self._game.rules.title} · editor")
        self._history = EditHistory((draft or kind.first)._replace(aim=()))
        self._saver = DraftSaver(MyBoards(self.store, kind.game), board_id, path)
        self._out_of_reach: frozenset[Cell] = frozenset()
        self._dragged_from: Cell | None = None
        self._aim: tuple[int, ...] = ()  # what has been proven about the draft

    @property
    def selection_holder(self) -> Widget:
        return self.focused or self.query_one(DraftBoard)

    def compose_body(self) -> ComposeResult:
        kind = self._kind
        yield DraftBoard(kind.tile, kind.edge, kind.cell_sizes).data_bind(EditorScreen.frame)
        brushes = titled(Brushes(kind.brushes), "Brush")
        brushes.data_bind(EditorScreen.tokens, EditorScreen.brush)
        yield Vertical(brushes, titled(Static(id="findings"), "This board"), id="side")

    def compose_below(self) -> ComposeResult:
        labels = {"undo": "Undo", "retitle": "Title", "new": "New board"}  # the footer has the rest
        choices = [(key_for(self, it), label, f"screen.{it}") for it, label in labels.items()]
        yield Buttons(choices, can_focus=False).add_class("low")

    def help(self) -> Help:
        rules = [
            self._how_to_paint,
            "A brush marked + has several kinds: choose it again for the next.",
            "The board is kept from its first change, and the set-up step lists it.",
            "Save writes it as a file, which commands such as solve can read.",
            "A cell that cannot be reached is shaded.",
            *self._kind.tips,
        ]
        return Help("Editor", "Draw a board of your own, try it, and send it to a friend.", rules)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "set":
            return self._kind.option is not None and self._kind.option.name == parameters[0]
        if action == "brush":
            return parameters[0] in range(len(self._kind.brushes))
        if action == "save":
            return self.app.has_files
        return action != "mirror" or self._kind.can_mirror

    def bookmark(self) -> Bookmark:
        return Bookmark("edit", {"board": self._saver.board_id})

    def restore(self, values: Json) -> None:
        board_id = values["board"]
        self._open(MyBoards(self.store, self._kind.game).all().get(board_id), board_id)

    # Showing the state

    def on_mount(self) -> None:
        self.tokens = tuple(brush.tokens[0] for brush in self._kind.brushes)
        self.draft = self._history.draft
        self.say(self._how_to_paint, "$muted")

    @property
    def _how_to_paint(self) -> str:
        if self.app.is_touch:
            return "Pick a brush, then tap or drag to paint."
        return "Pick a brush, then click or drag. Or use the arrows, and a digit to paint."

    def watch_draft(self, draft: Draft) -> None:
        self.workers.cancel_group(self, "study")
        self._aim = ()
        try:
            setup = self._kind.setup(draft)
        except FormatError as error:
            self._out_of_reach = frozenset()
            self.findings = (line((f"{error.cause[0].upper()}{error.cause[1:]}.", "$loss")),)
        else:
            self._out_of_reach = frozenset(self._kind.out_of_reach(setup))
            self.findings = (line(("Working it out…", "$muted")),)
            self._study(setup)
        self.query_one(DraftBoard).border_title = text(
            "{} · {} x {}".format(draft.title, *draft.size)
        )
        self.set_reactive(EditorScreen.cursor, self.validate_cursor(self.cursor))
        self.mutate_reactive(EditorScreen.cursor)  # its watcher makes the frame

    def validate_cursor(self, cell: Cell) -> Cell:
        rows, columns = self.draft.size
        return max(0, min(cell[0], rows - 1)), max(0, min(cell[1], columns - 1))

    def watch_cursor(self, cursor: Cell) -> None:
        marks = Marks(cursor, self._out_of_reach, self._kind.scenery(self.draft))
        self.frame = Frame(self.draft.cells, overlay=marks)

    def watch_findings(self, findings: tuple[Line, ...]) -> None:
        option, value = self._kind.option, self._option_text
        shown = [line((f"{option.name.title()} ", "$muted"), value)] if option and value else []
        missed = f"{counted(len(self._out_of_reach), 'cell')} out of reach."
        warning = [line((missed, "$prompt"))] if self._out_of_reach else []
        lines = [*warning, *findings, *shown]
        if self.has_class("-phone"):  # the panel is wide and low
            lines = [sum((line(" · ") + it for it in lines), ())[1:]]
        self.query_one("#findings", Static).update(content(*lines))

    def watch_mirroring(self, mirroring: bool) -> None:
        self.caution = "mirroring" if mirroring else ""

    @work(group="study")
    async def _study(self, setup: Any) -> None:
        await asyncio.sleep(_STUDY_AFTER_SECONDS)
        try:
            findings = await self._kind.study(self.app.search, setup)
        except SearchDied:
            self.findings = (line(("The solver keeps stopping.", "$loss")),)
            return
        self.findings, self._aim = tuple(findings.lines), findings.aim
        self._saver.keep_aim(self.draft, findings.aim)

    # Painting

    def action_step(self, down: int, right: int) -> None:
        self.cursor = self.cursor[0] + down, self.cursor[1] + right

    def action_draw(self, down: int, right: int) -> None:
        self.action_step(down, right)
        self.action_paint()

    def action_brush(self, index: int) -> None:
        here = self.draft.cells[self.cursor[0]][self.cursor[1]]
        self._select_brush(index, next_token=here == self.tokens[index])
        self.action_paint()

    def action_paint(self) -> None:
        self._paint([self.cursor], stroke=False)

    def _paint(self, cells: list[Cell], *, stroke: bool) -> None:
        draft, token = self.draft, self.tokens[self.brush]
        for cell in cells:
            draft = self._kind.painted(draft, cell, token, mirrored=self.mirroring)
        self._edit(draft, stroke=stroke)

    @on(BoardView.CellPointed)
    def _drag(self, event: BoardView.CellPointed) -> None:
        start, end = self._dragged_from, event.cell if event.dragging else None
        self._dragged_from = end
        if not event.dragging:
            self._history.end_stroke()
        elif end:  # a quick drag is reported only now and then, so paint the cells in between too
            cells = [
                it for it in cells_between(start or end, end) if it == self.validate_cursor(it)
            ]
            self._paint(cells, stroke=True)
            self.cursor = end

    @on(Brushes.Chosen)
    def _brush_clicked(self, event: Brushes.Chosen) -> None:
        self._select_brush(event.index, next_token=event.index == self.brush)

    def action_mirror(self) -> None:
        self.mirroring = not self.mirroring

    def action_undo(self) -> None:
        self._history.undo()
        self._follow_history()

    def action_redo(self) -> None:
        self._history.redo()
        self._follow_history()

    # Size, title, hand or points, and starting or deleting a board

    async def action_resize(self) -> None:
        def read(typed: str) -> Draft:
            return self._kind.resized(self.draft, *read_pair(typed))

        prompt = Prompt("Size", "Rows x columns.", read, "{}x{}".format(*self.draft.size))
        await self.app.ask(prompt, self._edit)

    async def action_retitle(self) -> None:
        def read(typed: str) -> Draft:
            return self.draft._replace(title=clean_title(typed) or self.draft.title)

        prompt = Prompt("Title", "What is this board called?", read, self.draft.title)
        await self.app.ask(prompt, self._edit)

    async def action_set(self, name: str) -> None:
        if option := self._kind.option:
            read, now = partial(self._kind.with_option, self.draft), self._option_text
            await self.app.ask(Prompt(name.title(), option.question, read, now), self._edit)

    @property
    def _option_text(self) -> str:
        return self._kind.option_text(self.draft)

    async def action_new(self) -> None:
        starts = self._kind.starts
        question = Pick("New board", "What do you want to make?", same_labels(starts))
        await self.app.ask(question, lambda name: self._open(starts[name]))

    def _open(self, draft: Draft | None, board_id: str = "") -> None:
        self._history = EditHistory((draft or self._kind.first)._replace(aim=()))
        self._saver = DraftSaver(MyBoards(self.store, self._kind.game), board_id)
        self.draft = self._history.draft

    async def action_delete(self) -> None:
        def delete(_: bool) -> None:
            self._saver.delete()
            self.action_back()

        question = Confirm(f"Delete {self.draft.title}?", "Games played on it stay.", "Delete")
        await self.app.ask(question, delete)

    # Trying, sharing and saving the board

    async def action_try(self) -> None:
        if session := await self._session():
            await self.app.open(
                self.app.opener.new_game(session, note="Go back to return to the editor.")
            )

    async def action_share(self) -> None:
        if session := await self._session():
            await self.app.push_screen(ShareScreen(list(things_to_share(session, "", ""))))

    async def action_save(self) -> None:
        if await self._session():
            await self._saver.save_as_file(self, self.draft)

    async def _session(self) -> Session[Any, Any, Any] | None:
        """Return a new session on the draft. If it is unplayable, say why and return None."""
        if self._kind.plays_its_aim:
            with suppress(WorkerCancelled):
                await asyncio.gather(*(it.wait() for it in self.workers if it.node is self))
        try:
            return Session(self._game.rules, self._kind.setup(self.draft._replace(aim=self._aim)))
        except FormatError as error:
            self.say(f"Not yet: {error.cause}.", "$loss")
            return None

    def _edit(self, draft: Draft, *, stroke: bool = False) -> None:
        self._history.edit(draft, stroke=stroke)
        self._follow_history()

    def _follow_history(self) -> None:
        """Show and save the history's current draft, if it has changed."""
        if self._history.draft != self.draft:
            self.draft = self._history.draft
            self._saver.save(self.draft)
            self.say("Kept under My boards.", "$muted")

    def _select_brush(self, index: int, *, next_token: bool) -> None:
        self.brush = index
        if next_token:
            own = self._kind.brushes[index].tokens
            following = own[(own.index(self.tokens[index]) + 1) % len(own)]
            self.tokens = (*self.tokens[:index], following, *self.tokens[index + 1 :])
