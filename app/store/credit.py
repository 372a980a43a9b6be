"""What a game counts for, as it is stored. `app.match.credit` decides it."""

from typing import NamedTuple

from rules.game import Result


class Credit(NamedTuple):
    """Which statistics a game counts towards. Each field is a column of the `games` table."""

    result: Result = "unfinished"
    practice: bool = False
    counted: bool = False  # it is included in the totals of games played and won
    sets_best: bool = False  # it may be a personal best, and so earn stars
    extends_streak: bool = False
    wins_daily: bool = False
    rival: str = ""  # the level that it is rated against, if it is rated
    lost_if_left: bool = False  # it is rated only if left for another game, and then as a loss
