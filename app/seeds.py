"""Random seeds for new games. Screenshot tests seed `SEEDS` to get the same games each time."""

from random import Random

SEEDS = Random()


def fresh_seed(chosen: int | None = None) -> str:
    """Return `chosen` as text, or a new random seed if it is None."""
    return str(SEEDS.getrandbits(48) if chosen is None else chosen)
