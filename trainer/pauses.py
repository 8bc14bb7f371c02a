"""Both games allow the same number of free pauses."""

FREE_PAUSES = 3
"""A run may have this many pauses that take away a card or a puzzle, or give time to think about
one.

A card that a pause takes away is replaced by a new one. Without a limit, the player could skip all
the hard cards by pausing.
"""
