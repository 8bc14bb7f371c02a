"""Random streams. Each use has its own, so that no choice of a player can shift a deal."""

from random import Random, SystemRandom


def stream(seed: int, *purpose: object) -> Random:
    """A random generator for one purpose.

    The same seed and purpose give the same in any process.
    """
    return Random("/".join(map(str, (seed, *purpose))))


def fresh_seed() -> int:
    return SystemRandom().randrange(2**31)
