"""Who may not slap, and for how long.

A false slap bars a seat from the next card. If that were all, slapping every other card blindly
would beat judging, because it is so much quicker. So the bar grows for a seat that is mostly wrong.
"""

from collections import Counter


class SlapBans:
    """The seats that are barred from slapping, after false slaps."""

    def __init__(self) -> None:
        self.cards: Counter[int] = Counter()
        """For each seat, how many of the coming cards it may not slap."""
        self._excess: Counter[int] = Counter()
        """For each seat, its false slaps minus its good ones."""

    def hit(self, seat: int) -> None:
        self._excess[seat] -= 1

    def false(self, seat: int) -> None:
        self._excess[seat] += 1
        self.cards[seat] = max(2 * self._excess[seat] - 1, 1)

    def serve(self) -> frozenset[int]:
        """Count a flipped card against each ban, and return the seats that may not slap it."""
        barred = frozenset(+self.cards)
        self.cards -= Counter(barred)
        return barred

    def unserve(self, barred: frozenset[int]) -> None:
        """Undo `serve`, for a card that was taken back."""
        self.cards.update(barred)
