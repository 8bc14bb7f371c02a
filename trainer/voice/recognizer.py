"""Which enrolled word was said, by dynamic time warping against the player's own takes."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from msgspec.structs import replace

from trainer.voice.detector import Speech
from trainer.voice.encoder import Encoder
from trainer.voice.sound import PER_MS, Floats

SHORTEST_MS, KEPT_MS = 250, 75
"""What has to be left of a shortened word, with its margins; and the room that stays before it."""
FARTHEST = 0.4
"""Beyond this distance from its two nearest takes, it is no word of these."""
LEAD = 0.04
"""By how much the nearest word has to beat the next."""
FALSE_START, FALSE_STARTS_MS = 0.08, (140, 220, 300)
"""If it is this much nearer without so much of its beginning, something else was said first."""


class Recognizer:
    def __init__(self, takes: Mapping[str, Sequence[Floats]]) -> None:
        self.takes = takes
        every = [take for own in takes.values() for take in own]
        self._words = np.array([word for word, own in takes.items() for _ in own])
        self._mean = np.concatenate(every).mean(axis=0)
        self._lengths = np.array([len(take) for take in every])
        self._padded = np.zeros((len(every), self._lengths.max(), len(self._mean)), np.float32)
        for row, take in zip(self._padded, every, strict=True):
            row[: len(take)] = self._directions(take)

    def _directions(self, frames: Floats) -> Floats:
        """What all of a speaker's frames share says nothing of the word."""
        centered = frames - self._mean
        return np.asarray(centered / (np.linalg.norm(centered, axis=1, keepdims=True) + 1e-9))

    def to_each_take(self, frames: Floats) -> dict[str, Floats]:
        """The mean cosine distance along the best alignment."""
        costs = 1 - self._padded @ self._directions(frames).T
        best = np.cumsum(costs[:, :, 0], axis=1) + costs[:, :1, 0]
        for cost in np.moveaxis(costs, 2, 0)[1:]:
            entered = best + cost
            entered[:, 1:] = np.minimum(entered[:, 1:], best[:, :-1] + 2 * cost[:, 1:])
            along = np.cumsum(cost, axis=1)
            best = along + np.minimum.accumulate(entered - along, axis=1)
        ends = best[np.arange(len(best)), self._lengths - 1] / (self._lengths + len(frames))
        return {word: ends[self._words == word] for word in self.takes}

    def distances(self, frames: Floats) -> dict[str, float]:
        return {w: float(np.sort(own)[:2].mean()) for w, own in self.to_each_take(frames).items()}

    def word(self, speech: Speech, encoder: Encoder) -> str | None:
        distances = self.distances(encoder.frames(speech))
        nearest, *others = sorted(distances, key=distances.__getitem__)
        own = distances[nearest]
        if own > FARTHEST or (others and distances[others[0]] < own + LEAD):
            return None
        for cut_ms in FALSE_STARTS_MS:
            rest = np.delete(speech.samples, np.s_[KEPT_MS * PER_MS : (KEPT_MS + cut_ms) * PER_MS])
            if len(rest) > SHORTEST_MS * PER_MS:
                later = self.distances(encoder.frames(replace(speech, samples=rest)))
                if later[nearest] < own - FALSE_START:
                    return None
        return nearest

    def apart(self, word: str) -> list[float]:
        """How far each take is from the nearest other one of its word."""
        return [np.sort(self.to_each_take(take)[word])[1:2].sum() for take in self.takes[word]]

    def odd_take(self, word: str) -> int | None:
        apart = self.apart(word)
        return int(np.argmax(apart)) if max(apart) > FARTHEST else None

    def confusable(self) -> list[tuple[str, str]]:
        """Pairs in which most takes of one word are as near to the other as to their own."""
        pairs = set()
        for word, own in self.takes.items():
            rivals: Counter[str] = Counter()
            for take in own:
                nearest = {w: np.sort(each) for w, each in self.to_each_take(take).items()}
                within = nearest.pop(word)[1:2].sum()
                rivals.update(w for w, each in nearest.items() if each[0] < within + LEAD)
            pairs |= {(min(word, w), max(word, w)) for w, n in rivals.items() if 2 * n > len(own)}
        return sorted(pairs)
