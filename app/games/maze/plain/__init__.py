"""MazeApolis in plain lines: steps by their letters, and routes by their targets."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from app.games.maze.plain import surroundings
from app.games.maze.plain.review import describe_review
from app.games.maze.plain.targets import MOST_LISTED, NEAREST, Targets
from app.games.maze.spec import SPEC
from app.games.maze.spec import coach as coach
from app.games.maze.spec.rating import next_rival, ratings, ratings_up_to
from app.games.maze.spec.review import review_of
from app.games.maze.text import (
    ABOUT_LEVELS,
    describe_aim,
    describe_danger,
    describe_steps,
    describe_stop,
    spell_moves,
)
from app.games.maze.text.report import MazeMatch, puzzle_report, race_report
from app.plain.context import Context
from app.plain.narrator import Narrator, read_moves
from app.plain.rows import ROWS_HELP, describe_rows, place
from app.play.report import Report
from app.play.saved import SavedGame
from app.play.spec import Hint
from app.search.process import SearchDied
from app.seeds import fresh_seed
from app.store.credit import Aid as Aid
from rules.game import TercetError
from rules.maze import GAME, MazeSetup, Position, Step, generate, write_position
from rules.maze.game import HUMAN
from rules.maze.generate import USUAL_SIZES, read_size
from rules.maze.position import DIRECTIONS, MYSTERY, WASTE
from rules.maze.routes import Cells, Route, way_to
from rules.ratings import rating_text
from rules.session import Session
from rules.words import YOU, counted
from widgets.lines import line

_MOVES = DIRECTIONS | {WASTE: "waste"}
_GO_ON = "Type go to step on it and carry on."


class MazeNarrator(Narrator[MazeSetup, Position, Step]):
    game = SPEC
    commands = (
        "Type w for north, a for west, s for south, or d for east. x wastes a turn, and costs 1 "
        "point. Or walk to a target: go 1 for bonus 1, go +8, or go goal.",
        "Several letters on a line, such as ddsx, are played in order.",
        "go 3 5 walks to row 3, column 5, and go alone carries on to the last target. "
        "A walk stops before a mystery, or if the way is blocked.",
        "way 1, way goal and so on tell you that route, and do not walk it.",
        f"bonuses lists the nearest {MOST_LISTED}. Each keeps its number for the whole game.",
        "+8 adds 8, and x3 multiplies by 3. A mystery may add, subtract, multiply or divide.",
        ROWS_HELP,
    )

    def __init__(self, context: Context, match: MazeMatch, saved: SavedGame) -> None:
        super().__init__(context, match, saved)
        names = self.game.names(self.session.setup, saved.player_name)
        if len(match.people) == 1 and not self.session.player:
            self._names = [YOU if seat in match.people else it for seat, it in enumerate(names)]
        else:  # "you" is then whoever is to move
            self._names = [f"P{seat + 1}" if it == YOU else it for seat, it in enumerate(names)]
        self._targets = Targets(self.session, self._names)
        self._stopped: Cells = ()  # the rest of a walk that last stopped before a mystery

    @classmethod
    def new_game(cls, context: Context) -> SavedGame:
        console, store = context.console, context.store
        so_far, kinds = ratings(store), (HUMAN, HUMAN)
        rivals = ABOUT_LEVELS | {HUMAN: "Human: two players share this keyboard."}
        question = f"Who is your opponent? Your rating is {rating_text(so_far)}."
        if (rival := console.choose(question, rivals, next_rival(so_far[-1]))) != HUMAN:
            seatings = {(HUMAN, rival): "First.", (rival, HUMAN): "Second."}
            kinds = console.choose("Do you move first or second?", seatings, (HUMAN, rival))
        sizes = {it: "{} rows by {} columns.".format(*it.split("x")) for it in USUAL_SIZES}
        size, _ = read_size(console.choose("How big a maze?", sizes, USUAL_SIZES[1]))
        setup = MazeSetup(generate(fresh_seed(), *size), kinds, generated=True)
        return context.opener.new_game(Session(GAME, setup))

    def introduce(self) -> Iterator[str]:
        setup, level = self.session.setup, SPEC.level_of(self.session.setup)
        title = f"{setup.title}: {level.name}" if level else setup.title
        size = "{} rows by {} columns".format(*setup.position.maze)
        named = ((f"P{seat + 1}", name) for seat, name in enumerate(self._names))
        sides = " ".join(f"{side} is {name}." for side, name in named if name not in (YOU, side))
        yield f"{GAME.title}{title and f', {title}'}. The maze is {size}. {sides}"
        if len(self.match.people) == 1:
            yield describe_aim(setup)
        yield "If the first to arrive is not ahead, the other pays 1 point for each move to go."
        if level:
            yield level.guidance or level.idea

    def obey(self, words: list[str]) -> None:
        view = self.session.view
        match words:
            case ["go", *target]:
                self._walk(self._targets.way_to(target))
            case ["way", *target]:
                self.say(self._targets.describe_way(self._targets.way_to(target)))
            case ["bonuses"]:
                self.say(*self._targets.list_bonuses(MOST_LISTED))
            case ["rows" | "row", *wanted]:
                self.say(*describe_rows(surroundings.cell_names(view, self._names), wanted))
            case _:
                self.play(*read_moves(words, _MOVES))

    def describe(self, events: Sequence[Step]) -> Iterator[str]:
        steps = [it for it in events if it.move in _MOVES]
        arrival = next((at for at, it in enumerate(steps[:-1], 1) if it.arrived), 0)
        if arrival:
            yield from self._describe_steps(steps[:arrival])
            chase = self.session.view_at(self.session.cursor - len(events) + arrival)
            yield describe_danger(chase, self._names)
        yield from self._describe_steps(steps[arrival:])
        if not self.session.outcome:  # after a forfeit, the report has the remark
            yield from (seat.remark for seat in self.match.seats)

    def _describe_steps(self, steps: Sequence[Step]) -> list[str]:
        """Return one line for a move and its reply, or for more moves a line for each player."""
        said = [
            describe_steps([it for it in steps if it.seat == seat], self._names[seat])
            for seat in dict.fromkeys(it.seat for it in steps)
        ]
        return said if len(steps) > 2 else [" ".join(said)]

    def prompt(self) -> str:
        view, left = self.session.view, self.session.view.moves_left
        parts = [
            f"{self._names[view.turn]} to move." if len(self.match.people) > 1 else "",
            describe_danger(view, self._names),
            surroundings.describe_exits(view, self._names),
        ]
        if left is not None:
            parts.append(f"The rival is at {place(view.players[1])}.")
            parts.append(f"You have {counted(left, 'move')} left.")
        return " ".join(parts)

    def look(self) -> Iterator[str]:
        view = self.session.view
        for seat in view.turn, 1 - view.turn:
            yield surroundings.describe_player(view, seat, self._names[seat])
        if view.moves_left is not None:  # a puzzle is small, and every cell of it matters
            yield from describe_rows(surroundings.cell_names(view, self._names))
        yield from self._targets.list_bonuses(NEAREST)
        yield self.prompt()

    def score(self) -> str:
        view = self.session.view
        return " ".join(surroundings.describe_player(view, *it) for it in enumerate(self._names))

    def board(self) -> str:
        return write_position(self.session.view)

    def report(self) -> Report:
        if self.session.setup.win_in:
            report = puzzle_report(self.match, spell_moves)
            return report._replace(remarks=[line(it) for it in self._describe_line_shown()])
        return race_report(
            self.match, self.saved.player_name, ratings_up_to(self.saved), self._names
        )

    def describe_hint(self, hint: Hint) -> str:
        if self.session.setup.win_in or not hint.shown:
            return hint.text
        self._targets.last[self.session.turn] = hint.shown[-1]
        return f"{hint.text} {self._targets.describe_way(hint.shown)}"

    def describe_replay(self, session: Session[MazeSetup, Position, Step]) -> Iterator[str]:
        return (describe_steps([it], self._names[it.seat]) for it in session.events)

    def words_after_game(self) -> dict[str, Callable[[], object]]:
        return {} if self.session.setup.win_in else {"review": self._review}

    def _review(self) -> None:
        self.say("Reviewing the game. This takes a few seconds.")
        session, seat = self.session, self.session.setup.own_seat or 0
        review = self.context.wait_for(review_of(self.context.search, session))
        names = ["P1", "P2"] if self._names[0] == self._names[1] else self._names
        self.say(*describe_review(review, names, seat, session.outcome))

    def _describe_line_shown(self) -> Iterator[str]:
        """Say the best that could follow a miss, unless it is what was played."""
        with suppress(SearchDied):
            why = self.context.wait_for(coach.explain(self.context.search, self.session))
            if why and why.departs_from(self.session.moves):
                steps = self.session.with_moves(why.line).events[why.at :]
                own, rival = (
                    spell_moves(it.move for it in steps if it.seat == at) for at in (0, 1)
                )
                yield f"At best, from that move, you would play {own}. The rival: {rival}."

    def _walk(self, cells: Cells) -> None:
        session, seat = self.session, self.session.turn
        # A route may begin with a mystery, which only a player who was told of it has chosen.
        if (
            cells[1:]
            and session.view.bonus_cells().get(cells[0]) == MYSTERY
            and cells != self._stopped
        ):
            self._stopped = cells
            raise TercetError(f"that way begins with a mystery. {_GO_ON}")
        route = Route(session.view, seat, cells)
        self.play(route)
        if session.outcome:
            return
        if route.stopped:
            self._stopped = way_to(session.view, seat, cells[-1])
            self.say(describe_stop(route.stopped, _GO_ON))
        elif len(self.match.people) == 1:
            race = surroundings.describe_race(session.view, self._names)
            self.say(race, *self._targets.list_bonuses(NEAREST))


NARRATOR = MazeNarrator
