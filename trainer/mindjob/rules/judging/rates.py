"""How well mistakes are told from right calls."""

from collections.abc import Iterable, Sequence
from statistics import NormalDist

from msgspec import Struct
from msgspec.structs import astuple

from trainer.mindjob.rules.judging.calls import JudgedCall


class Judging(Struct, frozen=True):
    """Signal detection counts: hits among the mistakes, and false slaps among the right calls."""

    hits: int
    mistakes: int
    false: int
    right_calls: int

    @classmethod
    def of(cls, calls: Sequence[JudgedCall]) -> "Judging":
        mistakes = sum(call.mistake for call in calls)
        hits = sum(call.mistake and call.slapped for call in calls)
        return cls(
            hits, mistakes, sum(call.slapped for call in calls) - hits, len(calls) - mistakes
        )

    @classmethod
    def pooled(cls, parts: Iterable["Judging"]) -> "Judging":
        return cls(*map(sum, zip((0, 0, 0, 0), *map(astuple, parts), strict=True)))

    @property
    def misjudged(self) -> int:
        return self.mistakes - self.hits + self.false

    @property
    def hit_rate(self) -> float | None:
        return self.hits / self.mistakes if self.mistakes else None

    @property
    def false_rate(self) -> float | None:
        return self.false / self.right_calls if self.right_calls else None

    @property
    def d_prime(self) -> float | None:
        """The sensitivity index d'. To keep it finite, rates of 0 and 1 move in by half a call."""

        def z(count: int, total: int) -> float:
            return NormalDist().inv_cdf(max(0.5, min(count, total - 0.5)) / total)

        if not (self.mistakes and self.right_calls):
            return None
        if (self.hit_rate, self.false_rate) in ((0, 0), (1, 1)):
            return 0.0
        return z(self.hits, self.mistakes) - z(self.false, self.right_calls)
