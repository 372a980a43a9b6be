"""Final Number's set-up screen, which shows the chance of winning."""

from collections.abc import Iterable, Sequence

from app.screens.form import Field
from app.screens.setup import SetupPage
from rules.final_number import GAME, NumberSetup, Settings, chance_to_win
from rules.final_number.game import JUMPS, LEVELS, TRIES
from rules.final_number.wording import title_of
from rules.words import counted
from widgets.lines import Line, line


class NumberSetupScreen(SetupPage):
    GAME_KEY = GAME.key
    REMEMBERED = "mode", "difficulty", "clues"

    def fields(self) -> Sequence[Field]:
        usual = Settings()
        return [
            Field("mode", "Mode", {it: title_of(it) for it in JUMPS}, usual.mode),
            Field("difficulty", "Difficulty", {it: title_of(it) for it in TRIES}, usual.difficulty),
            Field("clues", "Clues", {"on": "On", "classic": "Classic"}),
        ]

    def details(self) -> Iterable[Line]:
        settings = self.setup().settings
        chance = chance_to_win(settings)
        roughly = f"{float(chance):.1%}" if chance >= 0.01 else f"1 in {round(1 / chance):,}"
        told = "with a clue after a miss" if settings.clues else "and no clues"
        yield line(f"{counted(settings.tries, 'try', 'tries')} a level, {told}.")
        first, last = settings.maximum(1), settings.maximum(LEVELS)
        yield line(f"The top number, MAX, goes from {first} to {last}.")
        yield line(("With perfect play, your chance of no Game Over:", "$muted"))
        yield line(("100%" if chance == 1 else roughly, "bold $gain"))

    def setup(self) -> NumberSetup:
        clues = self.chosen("clues") == "on"
        return NumberSetup(
            Settings(self.chosen("mode"), self.chosen("difficulty"), clues), self.seed
        )
