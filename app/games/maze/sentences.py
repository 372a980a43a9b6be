"""The sentences that describe a move or a result in MazeApolis."""

from collections.abc import Iterator, Sequence

from rules.game import Outcome
from rules.maze import Position, Step, outcome
from rules.words import counted, short

_ENDINGS = {
    "arrived ahead": "{winner} arrived, and had more points.",
    "both arrived": "Both arrived, and {winner} had more points.",
    "level": "Both arrived with the same points.",
    "chaser spent": "{loser} ran out of points in the chase.",
    "no move": "{loser} was boxed in, with no point left to waste a turn.",
    "stalled": "No points changed for too long.",
    "agreed": "Both players agreed to it.",
    "resigned": "{loser} gave up.",
    "forfeited": "{loser} forfeited{cause}.",
    "out of moves": "{loser} ran out of moves.",
}


def why_it_ended(ending: Outcome, names: Sequence[str], forfeit: str = "") -> str:
    """Say what ended a game. `forfeit` is the cause, if the loser forfeited."""
    winner, cause = ending.winner or 0, forfeit and f": {forfeit}"
    return _ENDINGS[ending.reason].format(
        winner=names[winner], loser=names[1 - winner], cause=cause
    )


def how_it_got_away(views: Sequence[Position], steps: Sequence[Step]) -> str:
    """Describe a failed try, given each of its positions and the steps between them."""
    deeds = " and ".join(_deeds(views, steps))
    return f"It {deeds}. {_ending(views)}" if deeds else _ending(views)


def _deeds(views: Sequence[Position], steps: Sequence[Step]) -> Iterator[str]:
    if taken := [step.bonus for step in steps if step.seat == 1 and step.bonus]:
        yield f"took the {', the '.join(taken)}"
    turns = [view for view in views[:-1] if view.turn == 0 and not view.chasing]
    if sat := sum(view.players[1] == view.maze.goal(0) for view in turns):
        yield f"stood on your goal for {counted(sat, 'turn')}"
    elif blocked := sum(view.is_blocked(0) for view in turns):
        yield f"blocked your shortest way for {counted(blocked, 'turn')}"


def _ending(views: Sequence[Position]) -> str:
    end, ending = views[-1], outcome(views[-1])
    arrival = next((view for view in views if view.chasing), None)
    if arrival and arrival.arrived(0):
        own, rival = arrival.points
        chase = f"It had {short(rival)}, and still had {short(end.points[1])} after the chase."
        return f"You arrived with {counted(own, 'point')}. {chase}"
    if arrival:
        own, rival = arrival.points
        opening = f"It reached its goal with {counted(rival, 'point')}, and you had {short(own)}"
        to_go = arrival.steps_to_go(0) or 0
        if own <= rival:
            return f"{opening}."
        if own - to_go <= rival:
            return f"{opening}: too few to pay for {counted(to_go, 'more step')} and stay ahead."
        if ending and ending.reason != "out of moves":
            return f"{opening}. The chase cost you that lead."
    if ending and ending.reason == "no move":
        return "You were boxed in, with no point left to waste a turn."
    if ending and ending.reason == "stalled":
        return "No points changed for too long, which is a draw."
    return f"Your moves ran out, {counted(end.steps_to_go(0) or 0, 'step')} from your goal."
