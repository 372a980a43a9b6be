"""The two levels that do not search. They keep nothing between moves, so a daily is the same for
everyone who makes the same moves.
"""

from rules.dice import Dice
from rules.maze.opponent.race import Race

_EASY_SIGHT = 9
_WHIM = 0.65  # how far a player's liking for a bonus may be from its worth
_LEANING = 4.0  # how much more it likes the rival's half of the maze, while the game is level


def easy_target(race: Race, seed: str) -> int:
    """A near addition, and else the goal."""
    seen = [
        (steps / _liking(seed, race, cell), cell)
        for cell, steps, _, adds, _, _ in race.nearby(race.cells[race.turn])
        if adds and steps <= _EASY_SIGHT
    ]
    return min(seen)[1] if seen else race.roads.goals[race.turn]


def medium_target(race: Race, seed: str) -> int:
    """Home with a safe lead, else the most gain a step, else a gamble if the race would be lost."""
    seat, roads = race.turn, race.roads
    mine, theirs = race.points[seat], race.points[1 - seat]
    home, chase = (roads.to_goal[each][race.cells[each]] for each in (seat, 1 - seat))
    if mine > theirs * (1 + home / 8) + 8 and not race.is_crowded:
        return roads.goals[seat]
    # A multiplier taken is also one denied, but that is never worth multiplying a debt for.
    stake = mine + theirs / 2 if mine >= 0 else mine
    nearby = race.nearby(race.cells[seat])
    prizes = [
        (gain / steps * _liking(seed, race, cell), cell)
        for cell, steps, _, adds, gains, _ in nearby
        if (gain := adds + gains * stake) > 0
    ]
    mysteries = [cell for cell, *_, hidden in nearby if hidden]
    if prizes:
        return max(prizes)[1]
    return mysteries[0] if mysteries and mine + chase <= theirs else roads.goals[seat]


def steady_target(race: Race) -> int:
    """For when nothing has happened for long.

    A choice that depends on where the rival stands can flip with each of its steps, and the
    rival's with ours, for ever. This one does not.
    """
    seat = race.turn
    hopes = [cell for cell, *_ in race.nearby(race.cells[seat]) if cell in race.bonuses]
    return (
        hopes[0] if hopes and race.points[seat] <= race.points[1 - seat] else race.roads.goals[seat]
    )


def _liking(seed: str, race: Race, cell: int) -> float:
    """A whim lasts all through a game, so it varies the play and never makes it dither.

    On a fair board, the best answer to a good step is its mirror image, and the two never meet.
    Leaning toward the rival's side of the diagonal breaks that.
    """
    bottom, right = race.roads.cell(race.roads.goals[0])
    sides = [
        y * right > x * bottom for y, x in map(race.roads.cell, (cell, race.cells[1 - race.turn]))
    ]
    whim = 1 + _WHIM * (2 * Dice(seed, race.turn, cell).fraction() - 1)
    return whim * _LEANING if race.points[0] == race.points[1] and sides[0] == sides[1] else whim
