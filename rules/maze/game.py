"""MazeApolis's set-up, and its implementation of the `Game` interface."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple
from zlib import crc32

from rules.books import line_of_day
from rules.game import Extras, FormatError, Json, Result, Summary, field
from rules.maze import moves
from rules.maze.generate import MIN_SIDE, draw_mysteries, generate
from rules.maze.position import NO_SECRETS, Position
from rules.maze.solver import MAX_LIMIT, why_no_puzzle
from rules.maze.text import read_position, write_position
from rules.words import MAX_NAME, clean_title, printable

HUMAN = "human"
ENGINE = "engine"
FRIEND = "friend"
DEFENCE = "defence"
LEVELS = ("easy", "medium", "hard", "expert")


class MazeSetup(NamedTuple):
    """The starting position of a game, and who plays it.

    `kinds` says who has each seat: `human`, `friend` (over the network), `engine` or one of the
    `LEVELS`. An empty name means the local player's own name, or the computer's. An engine's
    command is deliberately not stored here, so that no record or share code can carry one.

    In a puzzle, `win_in` is the number of moves that P1 has, and P2's kind is `defence`.
    """

    position: Position
    kinds: tuple[str, str] = (HUMAN, HUMAN)
    names: tuple[str, str] = ("", "")
    generated: bool = False  # if so, playing again generates a new board
    title: str = ""  # a titled board has its own personal bests
    win_in: int = 0

    @property
    def own_seat(self) -> int | None:
        """The first seat with a local human player, or None if there is none."""
        return self.kinds.index(HUMAN) if HUMAN in self.kinds else None

    @property
    def checksum(self) -> str:
        """Six hex digits that identify the board and the rival, whatever the title."""
        position = self.position
        board = sorted(position.maze.walls), position.bonuses, position.players, _sides(self)
        return f"{crc32(ascii(board).encode()) >> 8:06x}"


def puzzle(position: Position, moves: int, title: str = "") -> MazeSetup:
    """Return the set-up in which a player must win as P1 within `moves`, against best defence."""
    return MazeSetup(position, (HUMAN, DEFENCE), title=title, win_in=moves)


class MazeApolis(Extras):
    """The rules of MazeApolis. `Game` and `Extras` describe the methods."""

    key = "maze"
    title = "MazeApolis"
    score_name = "points"

    legal_moves = staticmethod(moves.legal_moves)
    play = staticmethod(moves.play)
    outcome = staticmethod(moves.outcome)

    def start(self, setup: MazeSetup) -> Position:
        return draw_mysteries(setup.position, 0)._replace(moves_left=setup.win_in or None)

    def view(self, position: Position) -> Position:
        return position._replace(secrets=NO_SECRETS)

    def turn(self, position: Position) -> int:
        return position.turn

    def seat_of(self, position: Position, move: str) -> int:
        return int(move[1]) - 1 if move in (*moves.RESIGN, *moves.FORFEIT) else position.turn

    def board_text(self, setup: MazeSetup) -> str:
        if setup.win_in:
            return f"{write_position(setup.position)}win in {setup.win_in}"
        return write_position(self.view(setup.position), headers=False)

    def puzzle_of_day(self, day: date) -> MazeSetup:
        return self.puzzle_from(line_of_day(self.key, day))._replace(title=f"Maze puzzle of {day}")

    def puzzle_from(self, fields: Sequence[str]) -> MazeSetup:
        """The fields are the position, with `/` between its lines, and the number of moves."""
        lines, win_in = fields
        return puzzle(read_position(lines.replace(" / ", "\n")), int(win_in), "Training")

    def state_bytes(self, position: Position) -> int:
        growth = 2 * len(position.bonus_cells())  # no bonus more than triples the points
        return (max(points.bit_length() for points in position.points) + growth) // 8

    def summarise(self, setup: MazeSetup, position: Position, failures: int) -> Summary:
        seat, ending = setup.own_seat, moves.outcome(position)
        size = f"{position.maze.rows}x{position.maze.columns}"
        result: Result = "unfinished"
        if ending:
            result = "watched" if seat is None else ending.result_for(seat)
        sides = _sides(setup)
        points = position.points[seat or 0]
        setting = f"{size} {sides}"
        if setup.title:
            setting = f"{setup.title} {sides} #{setup.checksum}"
        if setup.win_in:  # every win in time is as good as any other
            return Summary(setting, result, position.played, points, 0)
        return Summary(setting, result, position.played, points, points)

    def challenge(self, seed: str) -> MazeSetup:
        return MazeSetup(generate(seed), (HUMAN, "medium"), generated=True)

    def write_setup(self, setup: MazeSetup) -> Json:
        position = self.start(setup)
        usual = (position.turn, position.points, position.quiet) == (0, (1, 1), 0)
        lines = write_position(position, headers=not usual).splitlines()
        data = {
            "position": "\n".join(" ".join(line.split()) for line in lines),
            "kinds": list(setup.kinds),
            "names": list(setup.names),
            "generated": setup.generated,
        }
        optional = {"title": setup.title, "win_in": setup.win_in}
        return data | {name: value for name, value in optional.items() if value}

    def read_setup(self, data: Json) -> MazeSetup:
        kinds, names = field(data, "kinds", list), field(data, "names", list)
        if "win_in" in data:
            return _read_puzzle(data)
        if len(kinds) != 2 or any(kind not in (HUMAN, FRIEND, ENGINE, *LEVELS) for kind in kinds):
            raise FormatError("each of the two seats holds a human, a level or an engine")
        if len(names) != 2 or not all(isinstance(name, str) for name in names):
            raise FormatError("each of the two seats has a name")
        first, second = (printable(name)[:MAX_NAME] for name in names)
        position = read_position(field(data, "position", str))
        generated, title = field(data, "generated", bool), _read_title(data)
        return MazeSetup(position, (kinds[0], kinds[1]), (first, second), generated, title)


def fresh_board(setup: MazeSetup, seed: str) -> MazeSetup:
    """Return the set-up for playing again.

    A generated board is replaced by a new one of the same size. Any other board keeps its layout
    and gets new contents for its mysteries.
    """
    maze = setup.position.maze
    if setup.generated:
        size = max(maze.rows, MIN_SIDE), max(maze.columns, MIN_SIDE)
        return setup._replace(position=generate(seed, *size))
    return setup._replace(
        position=draw_mysteries(setup.position._replace(secrets=NO_SECRETS), seed)
    )


def _read_title(data: Json) -> str:
    return clean_title(field(data, "title", str)) if "title" in data else ""


def _read_puzzle(data: Json) -> MazeSetup:
    position, win_in = read_position(field(data, "position", str)), field(data, "win_in", int)
    if not 1 <= win_in <= MAX_LIMIT:
        raise FormatError(f"a puzzle is a win in 1 to {MAX_LIMIT} moves")
    if reason := why_no_puzzle(position):
        raise FormatError(reason)
    return puzzle(position, win_in, _read_title(data))


def _sides(setup: MazeSetup) -> str:
    """Return a label such as `v hard`. Stored checksums depend on the wording, so it must stay."""
    seat = setup.own_seat
    return " v ".join(setup.kinds) if seat is None else f"v {setup.kinds[1 - seat]}"


GAME = MazeApolis()
