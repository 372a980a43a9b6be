"""How a game of Ball Collision counts in the records."""

from app.games.ball.campaign import built_in, built_in_boards, category_of, level_of
from app.match.referee import Referee, Terms
from rules.ball import GAME, BallSetup
from rules.ball.board import POINTS
from rules.ball.game import best_in_book


class BallReferee(Referee[BallSetup]):
    def terms(self, setup: BallSetup) -> Terms:
        if not setup.hand:
            return Terms(category_of(setup))
        level = level_of(setup)
        best = level.best if level else best_in_book(setup)
        if setup.generated:  # an endless trick shot's answer takes every ball
            best = sum(POINTS.get(letter, 0) for letter in "".join(setup.board))
        return Terms(category_of(setup), is_puzzle=True, only_best_wins=True, best=best)

    def without_claims(self, setup: BallSetup) -> BallSetup:
        """Remove the `generated` flag, and prefix a generated or built-in title with "Shared:".

        A board that really is a built-in one is replaced by the built-in set-up.
        """
        ours = [each.title for each in built_in_boards()]
        taken = setup.generated or setup.title.casefold() in map(str.casefold, ours)
        title = f"Shared: {setup.title}" if taken else setup.title
        return built_in(setup) or setup._replace(title=title, generated=False)


REFEREE = BallReferee(GAME)
