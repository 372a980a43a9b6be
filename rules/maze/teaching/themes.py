"""The kinds of idea that a puzzle can need, and the themes of Training that they belong to."""

from enum import Enum, auto


class Kind(Enum):
    """The most telling come first."""

    TRAP = auto()
    ORDER = auto()
    BLOCK = auto()
    DENY = auto()
    HURRY = auto()  # this says when to take a bonus, and has no theme of its own
    WAIT = auto()
    COLLECT = auto()
    SECOND = auto()
    BEHIND = auto()


THEME_OF = {
    Kind.COLLECT: "collecting",
    Kind.ORDER: "add then multiply",
    Kind.DENY: "take it first",
    Kind.BLOCK: "blocking",
    Kind.TRAP: "blocking",
    Kind.WAIT: "waiting",
    Kind.SECOND: "the chase",
    Kind.BEHIND: "the chase",
}
THEMES = {
    "collecting": "Choose the way whose bonuses give you enough points.",
    "add then multiply": "A multiplier is worth more after an addition.",
    "take it first": "Take a bonus just before the rival can.",
    "blocking": "Stand where the rival has to go, or shut it in.",
    "waiting": "Waste a turn, so that the rival has to move or pay.",
    "the chase": "Whoever arrives second pays for each step.",
}
