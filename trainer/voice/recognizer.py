"""Which enrolled word was said, by dynamic time warping against the player's own takes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import inf

import numpy as np
from msgspec import Struct

from trainer.voice.sound import Floats

ENCODED_MS = 24
"""The length of one of the encoder's frames."""
FARTHEST = 0.38
"""A sound whose distance from the nearest word is greater than this is none of the words."""
LEAD = 0.04
"""By how much the nearest word has to beat the next."""


class Match(Struct, frozen=True):
    """The word that a sound is nearest to."""

    nearest: str
    distance: float
    """The mean distance from that word's two nearest takes."""
    lead: float
    """How much farther the next nearest word is."""

    @property
    def near(self) -> bool:
        return self.distance <= FARTHEST

    @property
    def word(self) -> str | None:
        return self.nearest if self.near and self.lead >= LEAD else None


class Recognizer:
    """A nearest-neighbor classifier of encoded sounds, whose templates are the player's takes."""

    def __init__(self, takes: Mapping[str, Sequence[Floats]]) -> None:
        self.takes = takes
        every = [take for own in takes.values() for take in own]
        self._words = np.array([word for word, own in takes.items() for _ in own])
        self._mean = np.concatenate(every).mean(axis=0)
        self._lengths = np.array([len(take) for take in every])
        self._padded = np.zeros((len(every), self._lengths.max(), len(self._mean)), np.float32)
        for row, take in zip(self._padded, every, strict=True):
            row[: len(take)] = self._directions(take)
        self.longest_ms = int(self._lengths.max()) * ENCODED_MS

    def _directions(self, frames: Floats) -> Floats:
        """Unit vectors, after mean subtraction: what all frames share says nothing of the word."""
        centered = frames - self._mean
        return np.asarray(centered / (np.linalg.norm(centered, axis=1, keepdims=True) + 1e-9))

    def to_each_take(self, frames: Floats) -> dict[str, Floats]:
        """By word, the distance to each take: mean cosine distance under dynamic time warping."""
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
        (distance, nearest), (second, _) = [*ranked, (inf, "")][:2]
        return Match(nearest, distance, second - distance)

    def apart(self, word: str) -> list[float]:
        """How far each take is from the nearest other one of its word."""
        return [np.sort(self.to_each_take(take)[word])[1:2].sum() for take in self.takes[word]]

    def odd_take(self, word: str) -> int | None:
        """The index of the take that is unlike the word's others, if there is one."""
        apart = self.apart(word)
        return int(np.argmax(apart)) if max(apart) > FARTHEST else None

    def confusable(self) -> list[tuple[str, str]]:
        """Pairs in which most takes of one word are as near to the other as to their own."""
        pairs = set()
        for word, own in self.takes.items():
            rivals: Counter[str] = Counter()
            for take in own:
                nearest = {w: np.sort(row) for w, row in self.to_each_take(take).items()}
                within = nearest.pop(word)[1:2].sum()
                rivals.update(w for w, row in nearest.items() if row[0] < within + LEAD)
            pairs |= {(min(word, w), max(word, w)) for w, n in rivals.items() if 2 * n > len(own)}
        return sorted(pairs)
