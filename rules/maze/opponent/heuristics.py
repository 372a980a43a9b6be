"""Rules of thumb for choosing a target without a search, as the easy and medium levels do.

These functions keep no state between moves, so with one seed the same moves get the same replies.
"""

from rules.dice import Dice
from rules.maze.opponent.state import SearchState

# The easy level ignores bonuses that are more steps away than this.
_EASY_SIGHT = 9
# Each bonus's appeal is multiplied by a random factor within this much of 1.
_PREFERENCE_NOISE = 0.65
# While the points are equal, a bonus in the rival's half of the maze has this many times the
# appeal.
_RIVAL_SIDE_WEIGHT = (
    4.0  # how much more it likes the rival's half of the maze, while the game is level
)


def easy_target(state: SearchState, seed: str) -> int:
    """Return the easy level's target: a nearby addition, or the goal if none is in sight."""
    scored = [
        (steps / _preference(seed, state, cell), cell)
        for cell, steps, _, addend, _, _ in state.nearby(state.cells[state.turn])
        if addend and steps <= _EASY_SIGHT
    ]
    return min(scored)[1] if scored else state.graph.goals[state.turn]


def medium_target(state: SearchState, seed: str) -> int:
    """Return the medium level's target.

    With a safe lead, that is the goal. Otherwise it is the bonus that gains most per step. If no
    visible bonus gains anything, it is the nearest mystery when going to the goal would not win,
    and the goal when it would.
    """
    seat, graph = state.turn, state.graph
    mine, theirs = state.points[seat], state.points[1 - seat]
    home, chase = (graph.to_goal[each][state.cells[each]] for each in (seat, 1 - seat))
    if mine > theirs * (1 + home / 8) + 8 and not state.is_crowded:
        return graph.goals[seat]
    # Taking a multiplier also denies it to the rival, so half of the rival's points count too. With
    # negative points they do not: multiplying would only deepen the loss.
    stake = mine + theirs / 2 if mine >= 0 else mine
    nearby = state.nearby(state.cells[seat])
    scored = [
        (gain / steps * _preference(seed, state, cell), cell)
        for cell, steps, _, addend, growth, _ in nearby
        if (gain := addend + growth * stake) > 0
    ]
    mysteries = [cell for cell, *_, is_mystery in nearby if is_mystery]
    if scored:
        return max(scored)[1]
    return mysteries[0] if mysteries and mine + chase <= theirs else graph.goals[seat]


def fallback_target(state: SearchState) -> int:
    """Return the goal if the player leads or no bonus is in reach, and else the nearest bonus.

    This is used after many quiet moves, because it ignores where the rival stands. Two players who
    each react to the other's position can step back and forth for ever.
    """
    seat = state.turn
    bonuses = [cell for cell, *_ in state.nearby(state.cells[seat]) if cell in state.bonuses]
    return (
        bonuses[0]
        if bonuses and state.points[seat] <= state.points[1 - seat]
        else state.graph.goals[seat]
    )


def _preference(seed: str, state: SearchState, cell: int) -> float:
    """Return the factor by which the player to move favours the bonus at `cell`.

    The factor has a random part, which is fixed for the whole game so that games differ but the
    player does not keep changing target. While the points are equal, it also favours the rival's
    side of the diagonal. Without that, two players on a symmetric board would mirror each other and
    never meet.
    """
    bottom, right = state.graph.cell(state.graph.goals[0])
    sides = [
        y * right > x * bottom
        for y, x in map(state.graph.cell, (cell, state.cells[1 - state.turn]))
    ]
    noise = 1 + _PREFERENCE_NOISE * (2 * Dice(seed, state.turn, cell).fraction() - 1)
    return (
        noise * _RIVAL_SIDE_WEIGHT
        if state.points[0] == state.points[1] and sides[0] == sides[1]
        else noise
    )
