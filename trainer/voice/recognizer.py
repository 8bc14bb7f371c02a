"""The recognizer identifies a word by dynamic time warping against the player's own takes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import inf

import numpy as np
from msgspec import Struct

from trainer.voice.sound import Floats

ENCODED_MS = 24
"""One of the encoder's frames covers this much sound."""
FARTHEST = 0.38
"""A sound whose distance from the nearest word is greater than this is none of the words."""
LEAD = 0.04
"""The nearest word must be at least this much nearer to a sound than the second nearest is."""


class Match(Struct, frozen=True):
    """The enrolled word that is nearest to a sound, and how near it is."""

    nearest: str
    distance: float
    """This is the sound's mean distance from the two nearest takes of the word."""
    lead: float
    """The second nearest word is this much farther from the sound."""

    @property
    def near(self) -> bool:
        return self.distance <= FARTHEST

    @property
    def word(self) -> str | None:
        """The nearest word, or None if that word is too far away or another is almost as near."""
        return self.nearest if self.near and self.lead >= LEAD else None


class Recognizer:
    """A nearest-neighbor classifier of encoded sounds, whose templates are the player's takes."""

    def __init__(self, takes: Mapping[str, Sequence[Floats]]) -> None:
        self.takes = takes
        every: list[Floats] = []
        words = []
        for word, own in takes.items():
            every += own
            words += [word] * len(own)
        self._words = np.array(words)
        self._mean = np.concatenate(every).mean(axis=0)
        self._lengths = np.array([len(take) for take in every])
        self._padded = np.zeros((len(every), self._lengths.max(), len(self._mean)), np.float32)
        for row, take in zip(self._padded, every, strict=True):
            row[: len(take)] = self._directions(take)
        self.longest_ms = int(self._lengths.max()) * ENCODED_MS

    def _directions(self, frames: Floats) -> Floats:
        """Return the frames as unit vectors, after subtracting the mean frame of all takes.

        The mean is subtracted because what all frames share says nothing about the word.
        """
        centered = frames - self._mean
        return np.asarray(centered / (np.linalg.norm(centered, axis=1, keepdims=True) + 1e-9))

    def to_each_take(self, frames: Floats) -> dict[str, Floats]:
        """Return the distance from these frames to each take, grouped by word.

        The distance is the mean cosine distance along the best path of dynamic time warping.
        """
        costs = 1 - self._padded @ self._directions(frames).T
        best = np.cumsum(costs[:, :, 0], axis=1) + costs[:, :1, 0]
        for cost in np.moveaxis(costs, 2, 0)[1:]:
            entered = best + cost
            entered[:, 1:] = np.minimum(entered[:, 1:], best[:, :-1] + 2 * cost[:, 1:])
            along = np.cumsum(cost, axis=1)
            best = along + np.minimum.accumulate(entered - along, axis=1)
        ends = best[np.arange(len(best)), self._lengths - 1] / (self._lengths + len(frames))
        return {word: ends[self._words == word] for word in self.takes}

    def match(self, frames: Floats) -> Match:
        to_takes = self.to_each_take(frames).items()
        ranked = sorted((float(np.sort(own)[:2].mean()), word) for word, own in to_takes)
        distance, nearest = ranked[0]
        second = ranked[1][0] if len(ranked) > 1 else inf
        return Match(nearest, distance, second - distance)

    def apart(self, word: str) -> list[float]:
        """Return the distance from each take of a word to the nearest other take of that word.

        The distance is 0 for a word's only take.
        """
        return [_to_another_take(self.to_each_take(take)[word]) for take in self.takes[word]]

    def odd_take(self, word: str) -> int | None:
        """Return the index of the take that is unlike the word's other takes, or None."""
        apart = self.apart(word)
        return int(np.argmax(apart)) if max(apart) > FARTHEST else None

    def confusable(self) -> list[tuple[str, str]]:
        """Return the pairs of words that are easily confused.

        In such a pair, most takes of one word are about as near to the other word as to the
        remaining takes of their own word.
        """
        pairs = set()
        for word, own in self.takes.items():
            rivals: Counter[str] = Counter()
            for take in own:
                distances = self.to_each_take(take)
                to_own_word = _to_another_take(distances.pop(word))
                for rival, to_rival in distances.items():
                    if to_rival.min() < to_own_word + LEAD:
                        rivals[rival] += 1
            for rival, count in rivals.items():
                if 2 * count > len(own):
                    pairs.add((min(word, rival), max(word, rival)))
        return sorted(pairs)


def _to_another_take(to_own_takes: Floats) -> float:
    """Return a take's distance from the nearest other take of its word, or 0 if there is none."""
    if len(to_own_takes) < 2:
        return 0.0
    return float(np.sort(to_own_takes)[1])  # The nearest take of all is the take itself.
