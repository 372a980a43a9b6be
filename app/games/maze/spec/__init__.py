"""How MazeApolis is run: its seats, hints and puzzles, and what a result counts for."""

from app.games.maze.spec import coach, hosting
from app.games.maze.spec.campaign import category_of, puzzle_text, puzzles
from app.games.maze.spec.rating import ratings, ratings_up_to
from app.games.maze.spec.seats import seats_for
from app.games.maze.text import seat_names
from app.games.maze.text.help import HELP, PUZZLES_HELP, puzzle_help
from app.games.maze.text.report import MazeMatch, puzzle_report, race_report
from app.help import Help
from app.play.credit import Terms
from app.play.report import Report
from app.play.saved import SavedGame as SavedGame
from app.play.seats import Seat as Seat
from app.play.spec import Hint, HostedSpec, Puzzles
from app.progress.levels import Level
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from app.store import Store as Store
from rules.maze import GAME, MazeSetup, Position, Step
from rules.maze.game import FRIEND, LEVELS, fresh_board
from rules.maze.moves import DRAW, FORFEIT, RESIGN
from rules.maze.teaching.themes import THEMES
from rules.session import Session


class MazeSpec(HostedSpec[MazeSetup, Position, Step]):
    rules = GAME
    tagline = "Race through a maze, and arrive with more points than your rival."
    help = HELP
    puzzles = Puzzles(
        title="Maze puzzles",
        name_of_one="Maze puzzle",
        letter="w",
        tagline="Win in a few moves, whatever your rival does. Only one first move does it.",
        campaign=puzzles,
        help=PUZZLES_HELP,
        as_json=lambda it: {"position": puzzle_text(it.position), "moves": it.win_in},
        themes=THEMES,
    )
    has_hints = True
    give_up_moves, forfeit_moves, draw_move = RESIGN, FORFEIT, DRAW
    keys = ("north", "west", "south", "east", "waste", "home")

    deal = staticmethod(hosting.deal)
    next_round = staticmethod(fresh_board)
    public_setup = staticmethod(hosting.public_setup)
    seen_from = staticmethod(hosting.seen_from)
    seats = staticmethod(seats_for)
    names = staticmethod(seat_names)
    ratings = staticmethod(ratings)
    solution = staticmethod(coach.solution)
    explain = staticmethod(coach.explain)

    def terms(self, setup: MazeSetup) -> Terms:
        if setup.win_in:
            return Terms(category_of(setup), is_puzzle=True)
        seat = setup.own_seat
        rival = "" if seat is None else setup.kinds[1 - seat]
        return Terms(
            category_of(setup),
            has_practice=True,
            rival=rival if setup.generated and rival in LEVELS else "",
            seat=seat or 0,
            needs_host=FRIEND in setup.kinds,
        )

    def setting_name(self, setup: MazeSetup) -> str:
        if setup.win_in:
            custom = f"{setup.title or 'Puzzle'}, win in {setup.win_in}"
            return setup.title if self.level_of(setup) else custom
        seat, maze = setup.own_seat, setup.position.maze
        sides = " v ".join(setup.kinds) if seat is None else f"v {setup.kinds[1 - seat]}"
        if seat is not None and setup.kinds[1 - seat] == FRIEND and setup.names[1 - seat]:
            sides = f"v {setup.names[1 - seat]}"
        custom = "" if setup.generated else ", custom"
        return f"{setup.title or f'{maze.rows}x{maze.columns}'} {sides}{custom}"

    def help_for(self, setup: MazeSetup) -> Help:
        return puzzle_help(setup.win_in) if setup.win_in else HELP

    def without_claims(self, setup: MazeSetup) -> MazeSetup:
        """Remove the `generated` flag, which would make a shared board a rated one.

        A puzzle gets its true title if it is in the campaign, and cannot borrow one if it is not.
        """
        if level := self.level_of(setup):
            return setup._replace(title=level.title)
        if setup.win_in and any(setup.title.casefold() == it.title.casefold() for it in puzzles()):
            return setup._replace(title=f"Shared: {setup.title}")
        return setup._replace(generated=False)

    async def rematch(self, search: SearchProcess, setup: MazeSetup) -> MazeSetup:
        return fresh_board(setup, fresh_seed())

    def level_of(self, setup: MazeSetup) -> Level | None:
        return super().level_of(setup) if setup.win_in else None  # a race needs no campaign read

    async def hint(
        self, search: SearchProcess, session: Session[MazeSetup, Position, Step], given: int
    ) -> Hint:
        if session.setup.win_in:
            return await coach.puzzle_hint(search, session, given)
        return await coach.race_hint(search, session.view)

    def has_solution(self, setup: MazeSetup) -> bool:
        return bool(setup.win_in)

    def report(self, match: MazeMatch, player: str) -> Report:
        if match.session.setup.win_in:
            return puzzle_report(match)
        return race_report(match, player, ratings_up_to(match.saved))


SPEC = MazeSpec()
