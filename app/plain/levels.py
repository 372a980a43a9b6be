"""Asks which level of a campaign to play."""

from collections.abc import Sequence

from app.plain.context import Context
from app.plain.rows import read_number
from app.play.saved import SavedGame
from app.progress.levels import Level, next_level
from app.store import Store
from rules.words import counted


def choose_level(context: Context, key: str, levels: Sequence[Level]) -> SavedGame:
    """Return the game of the level that the player chooses. `key` is the game's."""
    usual = next_level(context.store, levels)

    def read(answer: str) -> Level | None:
        if answer.lower() == "list":
            return None
        return levels[read_number(answer, len(levels), "level") - 1] if answer else usual

    question = (
        f"Which level? Type a number from 1 to {len(levels)}, or list to hear them all, "
        f"or press Enter for {usual.number}."
    )
    while not (level := context.console.ask(question, read)):
        context.console.say(*(_describe(it, context.store) for it in levels))
    return context.opener.level(key, level.setup)


def _describe(level: Level, store: Store) -> str:
    earned = level.stars_earned(store)
    said = "solved with help" if level.is_solved(store) else "not solved"
    if earned:
        said = "solved, with its star" if level.most_stars == 1 else counted(earned, "star")
    return f"{level.number}. {level.name}: {said}."
