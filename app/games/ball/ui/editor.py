"""The editor's support for Ball Collision boards."""

from app.editor.draft import Draft
from app.editor.kind import Brush, DraftKind, Findings, Option
from app.games.ball.spec.coach import SECONDS, best_from
from app.games.ball.ui.board import SIZES, TILES
from app.search.process import SearchProcess
from rules.ball import GAME, BallSetup, read_setup
from rules.ball.board import PLAIN, TARGETS, find_white, reachable
from rules.ball.files import MAX_SIDE
from rules.ball.hand import read_hand, write_hand
from rules.ball.solver.hands import Answers
from rules.game import Cell
from rules.words import counted
from widgets.lines import line
from widgets.tiles import OUTSIDE, Tile

_FREE = BallSetup(("XXXXXXX", "XXXXXXX", "X*XXXRX", "XXXXXXX", "XXXXXXX"), "My board")
_TRICK = read_setup("title: My trick shot\nhand: R1 U1\nX X X X X\nX W X X X\nX * X X X\nX X R X X")


def draft_of(setup: BallSetup) -> Draft:
    hand = write_hand(setup.hand) if setup.hand else ""
    return Draft(tuple(map(tuple, setup.board)), setup.title, hand=hand)


class BallDrafts(DraftKind[BallSetup]):
    game = GAME.key
    starts = {"A board with free moves": draft_of(_FREE), "A trick shot": draft_of(_TRICK)}
    brushes = (
        *(Brush("empty", "X"), Brush("wall", "W"), Brush("hole", "H"), Brush("red", "R")),
        *(Brush("yellow", "Y"), Brush("black", "B"), Brush("white", "*"), Brush("other", PLAIN)),
    )
    pieces = {"*": "*"}
    largest_side = MAX_SIDE
    edge = OUTSIDE
    cell_sizes = SIZES
    option = Option("hand", "Such as L3 R3 U3 D1, or nothing for free moves.")

    def tile(self, token: str) -> Tile:
        return TILES[token]

    def read(self, text: str, name: str) -> Draft:
        return draft_of(read_setup(text, name))

    def setup(self, draft: Draft) -> BallSetup:
        return read_setup(draft.text)

    def option_text(self, draft: Draft) -> str:
        return draft.hand

    def with_option(self, draft: Draft, typed: str) -> Draft:
        return draft._replace(hand=write_hand(read_hand(typed)) if typed.strip() else "")

    def out_of_reach(self, setup: BallSetup) -> list[Cell]:
        board = setup.board
        reached = set(reachable(board, find_white(board)))
        balls = ((y, x) for y, row in enumerate(board) for x, it in enumerate(row) if it in TARGETS)
        return [cell for cell in balls if cell not in reached]

    async def study(self, search: SearchProcess, setup: BallSetup) -> Findings:
        if not (start := GAME.start(setup)).targets:
            return Findings([line(("There is no red or yellow to take.", "$prompt"))])
        score, moves, proven, _ = await best_from(search, start)
        lines = [line((f"Shares as {'a trick shot' if setup.hand else 'a board'}", "bold"))]
        if setup.hand and proven and score:
            found = Answers(*await search.ask("ball.answers", setup.board, setup.hand, SECONDS))
            if found.complete:
                colour = "$gain" if found.ways == 1 else "$prompt"
                lines.append(line((counted(found.ways, "answer"), colour)))
        par = len(moves)
        if not proven:
            best = f"Best found: {score} in {par}. It is too big to prove."
            return Findings([*lines, line((best, "$info"))])
        return Findings([*lines, line((f"Best {score}, par {par}", "$info"))], (score, par))


DRAFTS = BallDrafts()
