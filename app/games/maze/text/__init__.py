"""The sentences that describe a move or a result in MazeApolis."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from app.store.players import DEFAULT_NAME
from rules.game import Outcome
from rules.maze import MazeSetup, Position, Step
from rules.maze.game import DEFENCE, HUMAN
from rules.maze.moves import Ending
from rules.maze.position import DIRECTIONS, WASTE
from rules.maze.routes import MYSTERY_NEXT
from rules.words import YOU, counted, listed, short

CORNERS = "bottom right", "top left"  # each seat's goal
ABOUT_LEVELS = {
    "easy": "Easy heads for a + bonus near it, and plans no further.",
    "medium": "Medium picks good bonuses, one at a time.",
    "hard": "Hard plans a few bonuses ahead, for both sides.",
    "expert": "Expert plans as far as it can, and thinks during your turn too.",
}
_NAMES = {HUMAN: "Guest", DEFENCE: "Rival"}
ARROWS = {"w": "↑", "a": "←", "s": "↓", "d": "→", WASTE: "x"}
_ENDINGS: dict[str, str] = {
    Ending.ARRIVED_AHEAD: "{winner} arrived, and had more points.",
    Ending.BOTH_ARRIVED: "Both arrived. {winner} had more points.",
    Ending.LEVEL: "Both arrived with the same points.",
    Ending.CHASER_SPENT: "{loser} ran out of points in the chase.",
    Ending.NO_MOVE: "{loser} had no step to take, and no point to pay for a waste.",
    Ending.STALLED: "No points changed for too long.",
    Ending.AGREED: "Both players agreed to it.",
    Ending.RESIGNED: "{loser} gave up.",
    Ending.FORFEITED: "{loser} forfeited{cause}.",
    Ending.OUT_OF_MOVES: "{loser} ran out of moves.",
}


def seat_names(setup: MazeSetup, player: str) -> tuple[str, ...]:
    names, own = [], YOU if player == DEFAULT_NAME else player
    for seat, (kind, name) in enumerate(zip(setup.kinds, setup.names, strict=True)):
        usual = own if seat == setup.own_seat else _NAMES.get(kind, kind.title())
        names.append(usual if name in ("", YOU) else name)
    return tuple(names)


def describe_steps(steps: Sequence[Step], name: str) -> str:
    """Say what one or more moves of one player did, and how many points they now have."""
    s, es, has = ("", "", "have") if name == YOU else ("s", "es", "has")
    last, points = steps[-1], f"{has} {counted(steps[-1].after, 'point')}"
    did = f"step{s} {DIRECTIONS[last.move]}" if last.move in DIRECTIONS else f"waste{s} a turn"
    if len(steps) > 1:
        did = (
            f"go {spell_way(it.move for it in steps)}"
            if name == YOU
            else f"makes {len(steps)} moves"
        )
    taken = [
        f"{it.bonus} (from a mystery)" if it.revealed else it.bonus for it in steps if it.bonus
    ]
    deeds = [f"take{s} {listed(taken)}"] * bool(taken) + [f"reach{es} the goal"] * last.arrived
    if not deeds:
        return f"{name} {did}, and {points}."
    return f"{name} {listed([did, *deeds])}. {name} {points}."


def spell_way(moves: Iterable[str]) -> str:
    """Return steps and wastes as a phrase, such as `3 east, 1 south`."""
    runs = ((move, len(list(run))) for move, run in groupby(moves))
    return ", ".join(
        f"{count} {DIRECTIONS[move]}" if move in DIRECTIONS else counted(count, "waste")
        for move, count in runs
    )


def spell_moves(moves: Iterable[str]) -> str:
    """Return steps and wastes one by one, such as `east, east, waste`."""
    return ", ".join(DIRECTIONS.get(move, "waste") for move in moves)


def describe_stop(obstacle: str, how_to_go_on: str) -> str:
    """Say why a route has stopped, and at a mystery how to go on."""
    stop = f"The route stops: {obstacle}."
    return f"{stop} {how_to_go_on}" if obstacle == MYSTERY_NEXT else stop


def describe_danger(view: Position, names: Sequence[str]) -> str:
    """Explain the chase, or warn of a draw. Return "" if there is neither."""
    if view.chasing:
        chaser, points = names[view.turn], short(view.points[1 - view.turn])
        pays = "You pay" if chaser == YOU else f"{chaser} pays"
        return f"The chase! {pays} 1 point a move, and must arrive with more than {points}."
    if left := view.stall_warning:
        return f"A draw in {counted(left, 'move')}, unless points change."
    return ""


def describe_aim(setup: MazeSetup) -> str:
    """Say who the player is, and how to win."""
    seat = setup.own_seat or 0
    within = f", within {counted(setup.win_in, 'move')}" if setup.win_in else ""
    aim = f"Reach your goal ({CORNERS[seat]}) with more points than P{2 - seat}{within}."
    return f"You are P{seat + 1}. {aim}"


def describe_result(ending: Outcome, names: Sequence[str], people: Collection[int]) -> str:
    """Return a report's headline. `people` are the seats played from this keyboard."""
    if ending.winner is None:
        return "It is a draw."
    if list(people) != [ending.winner]:
        return f"{names[ending.winner]} won{' this time.' if len(people) == 1 else '!'}"
    name = names[ending.winner]
    return "You won!" if name == YOU else f"Well played, {name}: you won!"


def why_it_ended(ending: Outcome, names: Sequence[str], cause: str = "") -> str:
    """Say what ended a game. `cause` follows the word "forfeited", if the loser did."""
    winner = ending.winner or 0
    return _ENDINGS[ending.reason].format(
        winner=names[winner], loser=names[1 - winner], cause=cause
    )
