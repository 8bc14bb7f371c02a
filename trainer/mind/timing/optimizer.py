"""Maximum a posteriori estimation by the BHHH method. It is our own, to do without scipy."""

from collections.abc import Callable, Sequence
from math import sqrt
from operator import mul

from msgspec import Struct

Vector = list[float]
Scores = list[list[Vector]]
"""Each observation's score (the gradient of its log likelihood), in clusters such as games."""
TOLERANCE = 0.005
"""The search stops when a step raises the log posterior by no more than this."""


class Prior(Struct, frozen=True):
    """A normal prior on one parameter, and the bounds within which that parameter is kept."""

    mean: float
    sd: float
    low: float
    high: float


class BHHH:
    """A search for the mode of a posterior, by the method of Berndt, Hall, Hall and Hausman.

    That is Newton's method, with the outer product of the scores standing in for the Hessian.
    `likelihood` maps parameters to their log likelihood and its scores.
    """

    def __init__(
        self,
        likelihood: Callable[[Vector], tuple[float, Scores]],
        priors: Sequence[Prior],
        start: Vector,
    ) -> None:
        self._likelihood, self._priors = likelihood, priors
        self.parameters = self._clamp(start)
        self._log_posterior, self.scores = self._evaluate(self.parameters)

    def step(self) -> bool:
        """Take one step with a backtracking line search, and say whether it gained enough."""
        direction = _times(self._covariance(), self._gradient())
        for step_size in (1, 0.5, 0.2, 0.05):
            candidate = self._clamp(
                [a + step_size * d for a, d in zip(self.parameters, direction, strict=True)]
            )
            log_density, scores = self._evaluate(candidate)
            if (gain := log_density - self._log_posterior) > 0:
                self.parameters, self._log_posterior, self.scores = candidate, log_density, scores
                return gain > TOLERANCE
        return False

    def maximize(self, most_steps: int = 40) -> None:
        for _ in range(most_steps):
            if not self.step():
                break

    def standard_errors(self) -> Vector:
        """For each parameter, the larger of its model-based and cluster-robust (sandwich) error."""
        covariance = self._covariance()
        sums = (
            [sum(column) for column in zip(*group, strict=True)] for group in self.scores if group
        )
        influences = [_times(covariance, total) for total in sums]
        return [
            sqrt(max(covariance[at][at], sum(influence[at] ** 2 for influence in influences)))
            for at in range(len(covariance))
        ]

    def _clamp(self, parameters: Vector) -> Vector:
        return [
            max(p.low, min(value, p.high))
            for value, p in zip(parameters, self._priors, strict=True)
        ]

    def _evaluate(self, parameters: Vector) -> tuple[float, Scores]:
        """The log posterior, up to a constant, and the scores of the likelihood."""
        log_density, scores = self._likelihood(parameters)
        pairs = zip(parameters, self._priors, strict=True)
        return log_density - sum(((value - p.mean) / p.sd) ** 2 / 2 for value, p in pairs), scores

    def _columns(self) -> list[tuple[float, ...]]:
        return list(zip(*(row for group in self.scores for row in group), strict=True))

    def _gradient(self) -> Vector:
        terms = zip(self._columns(), self.parameters, self._priors, strict=True)
        return [sum(column) - (value - p.mean) / p.sd**2 for column, value, p in terms]

    def _covariance(self) -> list[Vector]:
        """The inverse of the information: the scores' outer product plus the priors' precision."""
        columns, size = self._columns(), len(self.parameters)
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
