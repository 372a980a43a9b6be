"""Setting up Final Number, with the exact chance of winning."""

from collections.abc import Iterable, Sequence

from app.screens.form import Field, SetupPage
from rules.final_number import GAME, NumberSetup, Settings, chance_to_win
from rules.final_number.game import JUMPS, LEVELS, TRIES
from rules.words import counted
from widgets.final_number.wording import title_of
from widgets.text import BLANK, Line, line


class NumberSetupScreen(SetupPage):
    def __init__(self) -> None:
        super().__init__(GAME.key)
        usual = Settings()
        self._mode = Field("Mode", list(map(title_of, JUMPS)), title_of(usual.mode))
        self._difficulty = Field(
            "Difficulty", list(map(title_of, TRIES)), title_of(usual.difficulty)
        )
        self._clues = Field("Clues", ["On", "Classic"], "On")
        self.remember(*self.fields())

    def fields(self) -> Sequence[Field]:
        return self._mode, self._difficulty, self._clues

    def details(self) -> Iterable[Line]:
        settings = self.setup().settings
        chance = chance_to_win(settings)
        roughly = f"{float(chance):.1%}" if chance >= 0.01 else f"1 in {round(1 / chance):,}"
        yield line(f"{counted(settings.tries, 'try', 'tries')} a level.")
        yield line(f"MAX goes from {settings.maximum(1)} to {settings.maximum(LEVELS)}.")
        yield BLANK
        yield line(("Chance to win a run with best play:", "$muted"))
        yield line((str(chance), "bold $gain"), f" ({roughly})" if chance.numerator > 1 else "")

    def setup(self) -> NumberSetup:
        mode, difficulty = (
            it.value.lower().replace(" ", "-") for it in (self._mode, self._difficulty)
        )
        return NumberSetup(Settings(mode, difficulty, self._clues.value == "On"), self.seed)
