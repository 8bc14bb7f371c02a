"""Each use of randomness has its own stream, so that no choice by a player can change a deal."""

from random import Random, SystemRandom


def stream(seed: int, *purpose: object) -> Random:
    """Return a random generator for one purpose, such as `stream(seed, "deal", level)`.

    The same seed and purpose give the same random numbers in any process.
    """
    return Random("/".join(map(str, (seed, *purpose))))


def fresh_seed() -> int:
    return SystemRandom().randrange(2**31)
