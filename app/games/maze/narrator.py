"""MazeApolis in plain lines: steps by their letters, and routes by their targets."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from app.games.maze import coach, surroundings
from app.games.maze.campaign import level_of
from app.games.maze.core import MazeCore
from app.games.maze.rating import next_rival, ratings
from app.games.maze.report_text import MazeMatch, puzzle_report, race_report
from app.games.maze.sentences import (
    ABOUT_LEVELS,
    describe_aim,
    describe_danger,
    describe_steps,
    describe_stop,
    spell_way,
    warn_of_loss,
)
from app.match.hint import Hint
from app.match.report import Report
from app.match.saved import SavedGame
from app.plain.context import Context
from app.plain.narrator import Narrator, read_moves
from app.plain.rows import ROWS_HELP, describe_rows, place, read_number
from app.seeds import fresh_seed
from rules.game import Cell, TercetError
from rules.maze import GAME, MazeSetup, Position, Step, generate, write_position
from rules.maze.game import HUMAN
from rules.maze.generate import USUAL_SIZES, read_size
from rules.maze.position import DIRECTIONS, MYSTERY, WASTE, key_between
from rules.maze.routes import Cells, Route, way_to
from rules.ratings import rating_text
from rules.session import Session
from rules.words import YOU, counted, listed

_NEAREST = 4  # the bonuses that `look` lists
_MOVES = DIRECTIONS | {WASTE: "waste"}
_TARGETS = "a bonus's number, a bonus such as +8 or mystery, goal, or a row and a column"


class MazeNarrator(Narrator[MazeSetup, Position, Step]):
    game = MazeCore()
    commands = (
        "Type w for north, a for west, s for south, d for east, or x to waste a turn for 1 point. "
        "Or walk to a target: go 1 for bonus 1, go +8, or go goal.",
        "Several letters on a line, such as ddsx, are played in order.",
        "go 3 5 walks to row 3, column 5, and go alone carries on to the last target. "
        "A walk stops before a mystery, or if the way is blocked.",
        "way 1, way goal and so on tell you that route, and do not walk it.",
        "bonuses lists every bonus, the nearest first. +8 adds 8, and x3 multiplies by 3.",
        ROWS_HELP,
    )

    def __init__(self, context: Context, match: MazeMatch, saved: SavedGame) -> None:
        super().__init__(context, match, saved)
        names = self.game.names(self.session.setup, saved.owner.name)
        if len(match.people) == 1:
            self._names = [YOU if seat in match.people else it for seat, it in enumerate(names)]
        else:  # "you" is then whoever is to move
            self._names = [f"P{seat + 1}" if it == YOU else it for seat, it in enumerate(names)]
        self._listed: list[Cell] = []  # the bonuses as they were last numbered
        self._targets: dict[int, Cell] = {}  # each seat's last

    @classmethod
    def new_game(cls, context: Context) -> SavedGame:
        console, store = context.console, context.store
        so_far, kinds = ratings(store), (HUMAN, HUMAN)
        rivals = ABOUT_LEVELS | {HUMAN: "Human: two players share this keyboard."}
        question = f"Who is your opponent? Your rating is {rating_text(so_far)}."
        if (rival := console.choose(question, rivals, next_rival(so_far[-1]))) != HUMAN:
            if left := store.records.rival_at_stake(store.player_id, GAME.key):
                console.say(f"{warn_of_loss(left)} Type menu to go back.")
            seatings = {(HUMAN, rival): "First.", (rival, HUMAN): "Second."}
            kinds = console.choose("Do you move first or second?", seatings, (HUMAN, rival))
        sizes = {it: "{} rows by {} columns.".format(*it.split("x")) for it in USUAL_SIZES}
        size, _ = read_size(console.choose("How big a maze?", sizes, USUAL_SIZES[1]))
        setup = MazeSetup(generate(fresh_seed(), *size), kinds, generated=True)
        return context.opener.new_game(Session(GAME, setup))

    def introduce(self) -> Iterator[str]:
        setup, level = self.session.setup, level_of(self.session.setup)
        title = f"{setup.title}: {level.name}" if level else setup.title
        size = "{} rows by {} columns".format(*setup.position.maze)
        named = ((f"P{seat + 1}", name) for seat, name in enumerate(self._names))
        sides = " ".join(f"{side} is {name}." for side, name in named if name not in (YOU, side))
        yield f"{GAME.title}{title and f', {title}'}. The maze is {size}. {sides}"
        if len(self.match.people) == 1:
            yield describe_aim(setup)
        if level:
            yield level.guidance or level.idea

    def obey(self, words: list[str]) -> None:
        view = self.session.view
        match words:
            case ["go", *target]:
                self._walk(self._way_to(target))
            case ["way", *target]:
                self.say(self._describe_way(self._way_to(target)))
            case ["bonuses"]:
                self.say(*self._list_bonuses(None))
            case ["rows" | "row", *wanted]:
                self.say(*describe_rows(surroundings.cell_names(view, self._names), wanted))
            case _:
                self.play(*read_moves(words, _MOVES))

    def describe(self, events: Sequence[Step]) -> Iterator[str]:
        """Yield one line for a move and its reply, or for more moves a line for each player."""
        steps = [it for it in events if it.move in _MOVES]
        said = [
            describe_steps([it for it in steps if it.seat == seat], self._names[seat])
            for seat in dict.fromkeys(it.seat for it in steps)
        ]
        yield from said if len(steps) > 2 else [" ".join(said)]
        if not self.session.outcome:  # after a forfeit, the report has the remark
            yield from (seat.remark for seat in self.match.seats)

    def prompt(self) -> str:
        view, left = self.session.view, self.session.view.moves_left
        parts = [
            f"{self._names[view.turn]} to move." if len(self.match.people) > 1 else "",
            describe_danger(view, self._names),
            surroundings.describe_exits(view, self._names),
            "" if left is None else f"You have {counted(left, 'move')} left.",
        ]
        return " ".join(parts)

    def look(self) -> Iterator[str]:
        view = self.session.view
        for seat in view.turn, 1 - view.turn:
            yield surroundings.describe_player(view, seat, self._names[seat])
        if view.moves_left is not None:  # a puzzle is small, and every cell of it matters
            yield from describe_rows(surroundings.cell_names(view, self._names))
        yield from self._list_bonuses(_NEAREST)
        yield self.prompt()

    def score(self) -> str:
        view = self.session.view
        return " ".join(surroundings.describe_player(view, *it) for it in enumerate(self._names))

    def board(self) -> str:
        return write_position(self.session.view)

    def report(self) -> Report:
        if self.session.setup.win_in:
            return puzzle_report(self.match, self.saved.owner.name, spell_way)
        return race_report(self.match, self.saved.owner.name)

    def describe_hint(self, hint: Hint) -> str:
        if self.session.setup.win_in or not hint.shown:
            return hint.text
        self._targets[self.session.turn] = hint.shown[-1]
        return f"{hint.text} {self._describe_way(hint.shown)}"

    @property
    def has_solution(self) -> bool:
        return bool(self.session.setup.win_in)

    def solution(self) -> Iterator[str]:
        solution = self.context.wait_for(coach.solution(self.context.search, self.session.setup))
        if self.game.is_miss(self.match):
            self.saved.note_help()
        yield coach.ABOUT_SOLUTION
        yield from (describe_steps([it], self._names[it.seat]) for it in solution.events)

    # Targets and routes

    def _list_bonuses(self, most: int | None) -> Iterator[str]:
        view = self.session.view
        self._listed = surroundings.nearest_bonuses(view, view.turn)
        yield from surroundings.describe_bonuses(view, self._names, self._listed[:most])
        if not self._listed:
            yield "No bonus is left."
        elif most and len(self._listed) > most:
            yield f"Type bonuses to hear all {len(self._listed)}."

    def _way_to(self, words: list[str]) -> Cells:
        view, seat = self.session.view, self.session.turn
        target = self._targets[seat] = self._target(
            [it for it in words if it not in ("to", "the", "bonus", "row", "column")]
        )
        if target == view.players[seat]:
            raise TercetError("you are there already")
        if not (cells := way_to(view, seat, target)):
            raise TercetError(
                "that is a wall" if target in view.maze.walls else "there is no way there"
            )
        return cells

    def _target(self, words: list[str]) -> Cell:
        view, seat, bonuses = self.session.view, self.session.turn, self.session.view.bonus_cells()
        match words:
            case [] if seat in self._targets:
                return self._targets[seat]
            case ["goal"]:
                return view.maze.goal(seat)
            case [row, column]:
                rows, columns, _ = view.maze
                return read_number(row, rows, "row") - 1, read_number(column, columns, "column") - 1
            case [number] if number.isdigit() and self._listed:
                cell = self._listed[read_number(number, len(self._listed), "bonus") - 1]
                if cell not in bonuses:
                    raise TercetError(f"bonus {number} is gone. Type look to number them afresh")
                return cell
            case [name]:
                wanted, nearest = (
                    name.replace("mystery", MYSTERY),
                    surroundings.nearest_bonuses(view, seat),
                )
                for cell in (it for it in nearest if bonuses[it] == wanted):
                    return cell
        raise TercetError(f"there is no such target. Name {_TARGETS}")

    def _describe_way(self, cells: Cells) -> str:
        view = self.session.view
        moves = spell_way(key_between(*it) for it in pairwise([view.players[view.turn], *cells]))
        names = surroundings.cell_names(view, self._names)
        passed = listed(filter(None, (names[y][x] for y, x in cells[:-1])))
        way = f"The way to {place(cells[-1])} is {counted(len(cells), 'step')}: {moves}."
        return f"{way} It passes {passed}." if passed else way

    def _walk(self, cells: Cells) -> None:
        route = Route(self.session.view, self.session.turn, cells)
        self.play(route)
        if route.stopped and not self.session.outcome:
            self.say(describe_stop(route.stopped))
        if len(self.match.people) == 1 and not (route.stopped or self.session.outcome):
            race = surroundings.describe_race(self.session.view, self._names)
            self.say(race, *self._list_bonuses(_NEAREST))
