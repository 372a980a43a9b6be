"""`tercet maze ...`"""

import sys
from argparse import ArgumentParser, Namespace

from app import files
from app.cli.answers import note_answer_shown
from app.cli.options import (
    Commands,
    add_address,
    add_command,
    add_group,
    add_seed,
    number_from,
    say,
)
from app.games.maze.referee import printed_board
from app.launch import launch, launch_editor
from app.seeds import fresh_seed
from rules.game import FormatError, TercetError
from rules.maze import (
    GAME,
    MazeSetup,
    Position,
    Step,
    draw_mysteries,
    generate,
    legal_moves,
    outcome,
    read_position,
    write_position,
)
from rules.maze.game import ENGINE, HUMAN, LEVELS
from rules.maze.generate import DEFAULT_SIZE, read_size
from rules.maze.text import read_title, split_positions
from rules.session import Session

_SIDE_HELP = "easy, medium, hard, expert or exec:COMMAND"


def add_commands(commands: Commands) -> None:
    group = add_group(commands, "maze", "MazeApolis, a maze race for points.")

    command = add_command(group, "play", play_on_screen)
    command.add_argument("file", nargs="?", metavar="FILE", help="default: a generated board")
    _add_board_options(command)
    command.add_argument("--opponent", default="medium", help=f"human, {_SIDE_HELP}")
    command.add_argument("--seat", type=int, choices=(1, 2), default=1, help="yours; 1 moves first")

    command = add_command(group, "host", host)
    command.add_argument("file", nargs="?", metavar="FILE", help="default: a generated board")
    _add_board_options(command)
    command.add_argument("--seat", type=int, choices=(1, 2), default=1, help="yours; 1 moves first")
    add_address(command)

    _add_board_options(add_command(group, "new", new))
    add_command(group, "edit", edit).add_argument("file", nargs="?", metavar="FILE")

    command = add_command(group, "run", run_keys)
    command.add_argument("file", metavar="FILE")
    command.add_argument("keys", metavar="KEYS", help="w, a, s, d and x, such as ddsx")
    command.add_argument("--seed", type=int, default=0, metavar="N", help="fills each bare '?'")

    command = add_command(group, "review", review_keys)
    command.add_argument("file", metavar="FILE")
    command.add_argument("keys", metavar="KEYS")
    command.add_argument("--seed", type=int, default=0, metavar="N", help="fills each bare '?'")
    command.add_argument("--json", action="store_true")

    command = add_command(group, "bot", bot)
    command.add_argument("--level", choices=LEVELS, default="medium")
    _add_time(command)

    command = add_command(group, "match", match)
    command.add_argument("a", metavar="A", help=_SIDE_HELP)
    command.add_argument("b", metavar="B", help=_SIDE_HELP)
    games = number_from(1, 100_000)
    command.add_argument("--games", type=games, metavar="N", help="default: 20, or 2 a board")
    _add_board_options(command)
    command.add_argument("--boards", metavar="FILE", help="positions, with empty lines between")
    _add_time(command)
    command.add_argument("--json", action="store_true")


def play_on_screen(arguments: Namespace) -> int:
    """Play on screen."""
    from app.search.engines import command_of

    seed = fresh_seed(arguments.seed)
    board, note = _board(arguments, seed)
    engine = "" if arguments.opponent == HUMAN else command_of(arguments.opponent)
    kind = ENGINE if engine else arguments.opponent
    kinds = (HUMAN, kind) if arguments.seat == 1 else (kind, HUMAN)
    setup = board._replace(position=draw_mysteries(board.position, seed), kinds=kinds)
    return launch(lambda app: app.opener.new_game(Session(GAME, setup), engine=engine, note=note))


def host(arguments: Namespace) -> int:
    """Invite a friend elsewhere, by a link."""
    from app.games.maze.lobby import LobbyScreen
    from app.net.links import read_address
    from app.net.network import Invitation

    address = read_address(arguments.listen, arguments.public_url)
    board, _ = _board(arguments, fresh_seed(arguments.seed))
    return launch(lambda app: LobbyScreen(Invitation(board, arguments.seat - 1, address)))


def new(arguments: Namespace) -> int:
    """Print a generated board."""
    size, note = _size(arguments)
    if note:
        say(note)
    position = generate(fresh_seed(arguments.seed), *size)
    print(write_position(position, headers=False), end="")
    if arguments.seed is not None:  # `maze play` could deal the very same mysteries
        note_answer_shown(GAME.key, printed_board(MazeSetup(position)))
    return 0


def edit(arguments: Namespace) -> int:
    """Draw a maze on screen."""
    from app.games.maze.drafts import MAZE_DRAFTS

    return launch_editor(MAZE_DRAFTS, arguments.file)


def run_keys(arguments: Namespace) -> int:
    """Play keys on a board file, and print the position and the result."""
    position = _play_keys(arguments).state
    ending = outcome(position)
    result = "draw" if ending and ending.winner is None else "playing"
    if ending and ending.winner is not None:
        result = f"P{ending.winner + 1}"
    print(f"{write_position(position)}result: {result}")
    return 0


def review_keys(arguments: Namespace) -> int:
    """Play keys on a board file, and say where the game turned."""
    from app.cli.maze_review import print_review

    print_review(_play_keys(arguments), as_json=arguments.json)
    return 0


def bot(arguments: Namespace) -> int:
    """Be an engine: read positions from standard input, and answer each with a move."""
    from app.search.engines import BuiltIn

    player = BuiltIn(arguments.level, arguments.time / 1000)
    text, number = "", 0
    while True:
        line = sys.stdin.buffer.readline(files.BOARD_LIMIT).decode("utf-8-sig", errors="replace")
        if line.strip():
            text += line
            if len(text) > files.BOARD_LIMIT:
                raise TercetError(f"position {number + 1} is larger than the limit of 1 MB")
        elif text:
            number += 1
            print(player.move(_position_to_answer(text, number)), flush=True)
            text = ""
        if not line:
            return 0


def match(arguments: Namespace) -> int:
    """Play two sides against each other, each board from both seats."""
    from app.cli.maze_match import run_match

    seed = fresh_seed(arguments.seed)
    size, note = _size(arguments)
    if note:
        say(note)
    boards = None
    if arguments.boards:
        boards = files.load(arguments.boards, split_positions, 4 * files.BOARD_LIMIT)
    games = arguments.games or (2 * len(boards) if boards else 20)
    if games % 2:
        say(f"Each board is played from both seats, so there will be {games + 1} games.")

    def board(number: int) -> Position:
        if boards:
            return draw_mysteries(boards[number % len(boards)], f"{seed}/{number}")
        return generate(f"{seed}/{number}", *size)

    positions = map(board, range((games + 1) // 2))
    sides = arguments.a, arguments.b
    run_match(sides, positions, games + games % 2, arguments.time / 1000, seed, arguments.json)
    return 0


def _board(arguments: Namespace, seed: str) -> tuple[MazeSetup, str]:
    """And a note on its size. A file's bare mysteries are left undrawn."""
    size, note = _size(arguments)
    if not arguments.file:
        return MazeSetup(generate(seed, *size), generated=True), note
    position, title = files.load(arguments.file, lambda it: (read_position(it), read_title(it)))
    return MazeSetup(position, title=title), ""


def _play_keys(arguments: Namespace) -> Session[MazeSetup, Position, Step]:
    position = draw_mysteries(files.load(arguments.file, read_position), arguments.seed)
    session = Session(GAME, MazeSetup(position))
    for number, key in enumerate("".join(arguments.keys.replace(",", " ").split()), 1):
        try:
            session.play(key.lower())
        except TercetError as error:
            raise TercetError(f"key {number} ({key!r}): {error}") from error
    return session


def _position_to_answer(text: str, number: int) -> Position:
    try:
        position = read_position(text)
    except FormatError as error:
        raise TercetError(f"standard input, position {number}, {error}") from error
    if not legal_moves(position):
        raise TercetError(f"standard input, position {number}: the game is over")
    return position


def _size(arguments: Namespace) -> tuple[tuple[int, int], str]:
    return (DEFAULT_SIZE, "") if arguments.size is None else read_size(arguments.size)


def _add_board_options(command: ArgumentParser) -> None:
    command.add_argument("--size", metavar="RxC", help="each side 7 to 99; default: 11x15")
    add_seed(command)


def _add_time(command: ArgumentParser) -> None:
    about = "the most that hard or expert thinks for a move; default: 400"
    milliseconds = number_from(1, 60_000)
    command.add_argument("--time", type=milliseconds, default=400, metavar="MS", help=about)
