"""Seeds for new games. The screenshots fix them."""

from random import Random

SEEDS = Random()


def fresh_seed(chosen: int | None = None) -> str:
    return str(SEEDS.getrandbits(48) if chosen is None else chosen)
