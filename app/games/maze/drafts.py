"""The editor's support for mazes."""

from app.editor.draft import Draft
from app.editor.kind import Brush, DraftKind, Findings
from app.games.maze.referee import REFEREE
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from app.store import Store
from rules.game import Cell
from rules.maze import GAME, MazeSetup, Position, draw_mysteries, read_position, write_position
from rules.maze.game import HUMAN
from rules.maze.position import MYSTERY, distances
from rules.maze.text import MAX_SIDE, read_title
from rules.words import counted
from widgets.maze.board import SIZES, bonus_tile, player_tile
from widgets.text import line
from widgets.tiles import FLOOR, WALL, Tile

STAR_RIVALS = ("easy", "medium", "hard")
_TILES = {".": FLOOR, "#": WALL, "P1": player_tile(0), "P2": player_tile(1)}


def draft_of(position: Position, title: str) -> Draft:
    lines = write_position(position).splitlines(keepends=True)
    usual = (position.turn, position.points, position.quiet) == (0, (1, 1), 0)
    cells = tuple(tuple(row.split()) for row in lines[3:])
    return Draft(cells, title, "" if usual else "".join(lines[:3]))


def stars_earned(store: Store, setup: MazeSetup) -> int:
    """Return a maze's stars: 1 for an unassisted win against easy, 2 for medium, 3 for hard."""
    for stars, rival in reversed(list(enumerate(STAR_RIVALS, 1))):
        category = REFEREE.terms(setup._replace(kinds=(HUMAN, rival))).category
        if store.records.best(store.player_id, GAME.key, category):
            return stars
    return 0


class MazeDrafts(DraftKind[MazeSetup]):
    game = GAME.key
    first = Draft(((".",) * 11,) * 7, "My maze").painted({(0, 0): "P1", (6, 10): "P2"})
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
    can_mirror = True

    def read(self, text: str, name: str) -> Draft:
        return draft_of(read_position(text), read_title(text) or name)

    def tile(self, token: str) -> Tile:
        return _TILES.get(token) or bonus_tile(MYSTERY if token[0] == MYSTERY else token)

    def setup(self, draft: Draft) -> MazeSetup:
        position = draw_mysteries(read_position(draft.text), fresh_seed())
        return MazeSetup(position, (HUMAN, "medium"), title=draft.title)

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
        return Findings([*lines, line(bonuses), line(fairness)])


MAZE_DRAFTS = MazeDrafts()
