"""Who may not slap, and for how long.

A false slap bars a seat from the next card. If that were all, slapping every other card blindly
would beat judging, because it is so much quicker. So the bar grows for a seat that is mostly wrong.
"""

from collections import Counter


class SlapBans:
    def __init__(self) -> None:
        self.cards: Counter[int] = Counter()
        """For each seat, how many of the coming cards it may not slap."""
        self._excess: Counter[int] = Counter()
        """False slaps less good ones."""

    def hit(self, seat: int) -> None:
        self._excess[seat] -= 1

    def false(self, seat: int) -> None:
        self._excess[seat] += 1
        self.cards[seat] = max(2 * self._excess[seat] - 1, 1)

    def serve(self) -> frozenset[int]:
        """A card is flipped: the seats that have to sit it out."""
        barred = frozenset(+self.cards)
        self.cards -= Counter(barred)
        return barred

    def unserve(self, barred: frozenset[int]) -> None:
        """The card was taken away again."""
        self.cards.update(barred)
