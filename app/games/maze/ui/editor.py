"""The editor's support for mazes."""

import re

from app.editor.draft import Draft
from app.editor.kind import Brush, DraftKind, Findings, Option
from app.games.maze.spec import SPEC
from app.games.maze.ui.board import SIZES, bonus_tile, goal_tile, player_tile
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from app.store import Store
from rules.game import Cell, FormatError
from rules.maze import GAME, MazeSetup, Position, draw_mysteries, read_position, write_position
from rules.maze.game import HUMAN, puzzle
from rules.maze.position import DIRECTIONS, MYSTERY, distances
from rules.maze.solver import USUAL_LIMIT, why_no_puzzle
from rules.maze.text import MAX_SIDE, read_title
from rules.words import counted, listed, whole
from widgets.lines import line
from widgets.tiles import FLOOR, WALL, Tile

STAR_RIVALS = ("easy", "medium", "hard")
_SECONDS = 1.5
_SMALL_PUZZLE = ". . . . .\n. # P1 +2 .\n. . # . .\n. . P2 . ."
_TILES = {".": FLOOR, "#": WALL, "P1": player_tile(0), "P2": player_tile(1)}


def draft_of(position: Position, title: str) -> Draft:
    lines = write_position(position).splitlines(keepends=True)
    usual = (position.turn, position.points, position.quiet) == (0, (1, 1), 0)
    cells = tuple(tuple(row.split()) for row in lines[3:])
    return Draft(cells, title, "" if usual else "".join(lines[:3]))


def _read_headers(draft: Draft) -> Position:
    """Return a draft's turn, points and quiet count, on a stand-in for a board that may be bad."""
    return read_position(f"{draft.headers}P1 . P2")


async def _prove(search: SearchProcess, position: Position) -> Findings:
    """Say whether a position is a puzzle. If it is, the aim is its number of moves."""
    if why_no_puzzle(position):
        has_mystery = MYSTERY in position.bonus_cells().values()
        return Findings([line(("A puzzle has no mystery.", "$muted"))] if has_mystery else [])
    moves, first, complete = await search.ask("maze.proof", write_position(position), _SECONDS)
    if not moves:
        said = f"No forced win in {USUAL_LIMIT} moves." if complete else "Too big for a puzzle."
        return Findings([line((said, "$muted"))])
    if len(first) > 1:
        ways = listed((DIRECTIONS.get(it, "waste") for it in first), "or")
        said = f"Win in {moves}, starting {ways}. A puzzle has only one first move."
        return Findings([line((said, "$prompt"))])
    return Findings([line((f"Win in {moves}, one first move", "bold $gain"))], (moves,))


def stars_earned(store: Store, setup: MazeSetup) -> int:
    """Return a maze's stars: 1 for an unassisted win against easy, 2 for medium, 3 for hard."""
    for stars, rival in reversed(list(enumerate(STAR_RIVALS, 1))):
        category = SPEC.terms(setup._replace(kinds=(HUMAN, rival))).category
        if store.records.best(store.player_id, GAME.key, category):
            return stars
    return 0


class MazeDrafts(DraftKind[MazeSetup]):
    game = GAME.key
    starts = {
        "A race": Draft(((".",) * 11,) * 7, "My maze").painted({(0, 0): "P1", (6, 10): "P2"}),
        "A puzzle": draft_of(read_position(_SMALL_PUZZLE), "My puzzle"),
    }
    brushes = [
        Brush("open", ["."]),
        Brush("wall", ["#"]),
        Brush("add", [f"+{n}" for n in range(1, 10)]),
        Brush("double", ["x2"]),
        Brush("treble", ["x3"]),
        Brush("mystery", [MYSTERY]),
        Brush("first", ["P1"]),
        Brush("second", ["P2"]),
    ]
    pieces = {"P1": "P2", "P2": "P1"}
    largest_side = MAX_SIDE
    edge = WALL
    cell_sizes = SIZES
    can_mirror = plays_its_aim = True
    tips = [
        "A forced win with one first move is a puzzle, and is tried and shared as one.",
        "Only a small board can be proven, so start a puzzle with New board.",
        "P1's goal is the bottom right corner, and P2's is the top left.",
    ]
    option = Option("points", "What P1 and P2 start with, such as 1 4.")

    def read(self, text: str, name: str) -> Draft:
        return draft_of(read_position(text), read_title(text) or name)

    def tile(self, token: str) -> Tile:
        return _TILES.get(token) or bonus_tile(MYSTERY if token[0] == MYSTERY else token)

    def scenery(self, draft: Draft) -> dict[Cell, Tile]:
        rows, columns = draft.size
        goals = {(rows - 1, columns - 1): goal_tile(0), (0, 0): goal_tile(1)}
        return {(y, x): it for (y, x), it in goals.items() if draft.cells[y][x] == self.blank}

    def setup(self, draft: Draft) -> MazeSetup:
        position = draw_mysteries(read_position(draft.text), fresh_seed())
        if draft.aim:
            return puzzle(position, draft.aim[0], draft.title)
        return MazeSetup(position, (HUMAN, "medium"), title=draft.title)

    def option_text(self, draft: Draft) -> str:
        return " ".join(map(whole, _read_headers(draft).points))

    def with_option(self, draft: Draft, typed: str) -> Draft:
        if not (found := re.fullmatch(r"\s*(-?[0-9]{1,9})[\s,]+(-?[0-9]{1,9})\s*", typed)):
            raise FormatError("the points are two whole numbers, such as 1 4")
        position = _read_headers(draft)._replace(points=(int(found[1]), int(found[2])))
        return draft._replace(headers=draft_of(position, "").headers)

    def out_of_reach(self, setup: MazeSetup) -> list[Cell]:
        maze, players = setup.position.maze, setup.position.players
        closed = maze.walls.union(*(distances(maze, cell) for cell in players))
        return [
            (y, x) for y in range(maze.rows) for x in range(maze.columns) if (y, x) not in closed
        ]

    async def study(self, search: SearchProcess, setup: MazeSetup) -> Findings:
        position, lines = setup.position, []
        for seat in (0, 1):
            if (steps := position.steps_to_go(seat)) is None:
                lines.append(line((f"P{seat + 1} cannot reach its goal.", "$loss")))
            else:
                lines.append(line((f"P{seat + 1}: {counted(steps, 'step')}", "$info")))
        cells = draft_of(GAME.view(position), "").cells
        turned = tuple(tuple(self.pieces.get(it, it) for it in row[::-1]) for row in cells[::-1])
        fairness = (
            ("Fair to both.", "$gain") if turned == cells else ("The two ends differ.", "$muted")
        )
        bonuses = counted(len(position.bonus_cells()), "bonus", "bonuses")
        proof = await _prove(search, position)
        lines += [line(bonuses), line(fairness)]
        shared = line((f"Shares as a {'puzzle' if proof.aim else 'race'}", "bold"))
        return proof._replace(lines=[shared, *proof.lines, *lines])


DRAFTS = MazeDrafts()
