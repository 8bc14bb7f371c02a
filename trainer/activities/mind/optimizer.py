"""Finding the top of a likelihood. It is our own, to keep scipy out of an install."""

from collections.abc import Callable, Sequence
from math import sqrt
from operator import mul

from msgspec import Struct

Vector = list[float]
Scores = list[list[Vector]]
"""Each observation's gradient of its own log likelihood, in groups that may share a bias."""
ENOUGH = 0.005


class Prior(Struct, frozen=True):
    mean: float
    sd: float
    low: float
    high: float


class Climb:
    """Newton's method, with the outer product of the scores standing in for the curvature."""

    def __init__(
        self,
        likelihood: Callable[[Vector], tuple[float, Scores]],
        priors: Sequence[Prior],
        start: Vector,
    ) -> None:
        self._likelihood, self._priors = likelihood, priors
        self.at = self._bounded(start)
        self._height, self.scores = self._posterior(self.at)

    def step(self) -> bool:
        """Go uphill, and say whether that still gained anything."""
        direction = _times(self._covariance(), self._gradient())
        for shrink in (1, 0.5, 0.2, 0.05):
            to = self._bounded([a + shrink * d for a, d in zip(self.at, direction, strict=True)])
            height, scores = self._posterior(to)
            if (gain := height - self._height) > 0:
                self.at, self._height, self.scores = to, height, scores
                return gain > ENOUGH
        return False

    def to_the_top(self, most_steps: int = 40) -> None:
        for _ in range(most_steps):
            if not self.step():
                break

    def standard_errors(self) -> Vector:
        """The larger of the model's own error and the one that shows between groups."""
        covariance = self._covariance()
        sums = (
            [sum(column) for column in zip(*group, strict=True)] for group in self.scores if group
        )
        pulls = [_times(covariance, total) for total in sums]
        return [
            sqrt(max(covariance[at][at], sum(pull[at] ** 2 for pull in pulls)))
            for at in range(len(covariance))
        ]

    def _bounded(self, at: Vector) -> Vector:
        return [max(p.low, min(value, p.high)) for value, p in zip(at, self._priors, strict=True)]

    def _posterior(self, at: Vector) -> tuple[float, Scores]:
        height, scores = self._likelihood(at)
        pairs = zip(at, self._priors, strict=True)
        return height - sum(((value - p.mean) / p.sd) ** 2 / 2 for value, p in pairs), scores

    def _columns(self) -> list[tuple[float, ...]]:
        return list(zip(*(row for group in self.scores for row in group), strict=True))

    def _gradient(self) -> Vector:
        parameters = zip(self._columns(), self.at, self._priors, strict=True)
        return [sum(column) - (value - p.mean) / p.sd**2 for column, value, p in parameters]

    def _covariance(self) -> list[Vector]:
        columns, size = self._columns(), len(self.at)
        rows = [
            [sum(map(mul, columns[i], column)) for column in columns]
            + [float(i == j) for j in range(size)]
            for i in range(size)
        ]
        for i, prior in enumerate(self._priors):
            rows[i][i] += 1 / prior.sd**2
        for i in range(size):  # Gauss-Jordan; the matrix is positive definite, so no pivot is zero
            rows[i] = [value / rows[i][i] for value in rows[i]]
            for j in set(range(size)) - {i}:
                rows[j] = [a - rows[j][i] * b for a, b in zip(rows[j], rows[i], strict=True)]
        return [row[size:] for row in rows]


def _times(matrix: list[Vector], vector: Vector) -> Vector:
    return [sum(map(mul, row, vector)) for row in matrix]
