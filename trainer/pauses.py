"""The allowance of pauses, which both games share."""

FREE_PAUSES = 3
"""How many pauses of a run may take away a card or a puzzle, or gain time to think about it.

What a pause takes away is dealt afresh, so without a limit all the hard ones could be skipped.
"""
