"""A small optimizer for maximum a posteriori estimates, so that the trainer needs no scipy."""

from collections.abc import Callable, Sequence
from itertools import chain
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
        self._likelihood = likelihood
        self._priors = priors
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
            gain = log_density - self._log_posterior
            if gain > 0:
                self.parameters = candidate
                self._log_posterior = log_density
                self.scores = scores
                return gain > TOLERANCE
        return False

    def maximize(self, most_steps: int = 40) -> None:
        for _ in range(most_steps):
            if not self.step():
                break

    def standard_errors(self) -> Vector:
        """Return each parameter's standard error.

        It is the larger of the model's own estimate and the cluster-robust (sandwich) estimate.
        """
        covariance = self._covariance()
        influences = []
        for cluster in self.scores:
            if cluster:
                total_score = [sum(column) for column in zip(*cluster, strict=True)]
                influences.append(_times(covariance, total_score))
        errors = []
        for at, row in enumerate(covariance):
            robust_variance = sum(influence[at] ** 2 for influence in influences)
            errors.append(sqrt(max(row[at], robust_variance)))
        return errors

    def _clamp(self, parameters: Vector) -> Vector:
        pairs = zip(parameters, self._priors, strict=True)
        return [max(prior.low, min(value, prior.high)) for value, prior in pairs]

    def _evaluate(self, parameters: Vector) -> tuple[float, Scores]:
        """Return the log posterior, up to a constant, and the scores of the likelihood."""
        log_density, scores = self._likelihood(parameters)
        pairs = zip(parameters, self._priors, strict=True)
        penalty = sum(((value - prior.mean) / prior.sd) ** 2 / 2 for value, prior in pairs)
        return log_density - penalty, scores

    def _columns(self) -> list[tuple[float, ...]]:
        """Return, for each parameter, its score in every observation."""
        return list(zip(*chain.from_iterable(self.scores), strict=True))

    def _gradient(self) -> Vector:
        terms = zip(self._columns(), self.parameters, self._priors, strict=True)
        return [sum(column) - (value - prior.mean) / prior.sd**2 for column, value, prior in terms]

    def _covariance(self) -> list[Vector]:
        """Return the inverse of the scores' outer product plus the priors' precision."""
        columns = self._columns()
        information = []
        for at, prior in enumerate(self._priors):
            row = [sum(map(mul, columns[at], column)) for column in columns]
            row[at] += 1 / prior.sd**2
            information.append(row)
        return _inverse(information)


def _inverse(matrix: list[Vector]) -> list[Vector]:
    """Invert a positive definite matrix by Gauss-Jordan elimination. No pivot can be zero."""
    size = len(matrix)
    rows = [row + [0.0] * size for row in matrix]
    for i in range(size):
        rows[i][size + i] = 1.0
    for i in range(size):
        rows[i] = [value / rows[i][i] for value in rows[i]]
        for j in range(size):
            if j != i:
                rows[j] = [a - rows[j][i] * b for a, b in zip(rows[j], rows[i], strict=True)]
    return [row[size:] for row in rows]


def _times(matrix: list[Vector], vector: Vector) -> Vector:
    return [sum(map(mul, row, vector)) for row in matrix]
