"""A model of the player's timing in The Mind, fitted by maximum likelihood.

The log of a wait is normal around log(motor + pace × 10 × (gap / 10)^exponent). Noise acts on the
counted part only. A wait that was cut short counts as "at least this long", and one wait in a
hundred is allowed to be a lapse of any length, so that a phone call does not spoil the fit.
"""

from collections.abc import Iterable, Sequence
from math import erfc, exp, log, pi, sqrt
from operator import mul
from statistics import median

from msgspec import Struct

from trainer.games.mind.events import Started
from trainer.games.mind.record import LevelRecord
from trainer.games.mind.timing import MOTOR_MS, REFERENCE_GAP, Timing
from trainer.games.mind.waits import Wait, WaitReader
from trainer.seats import PLAYER
from trainer.storage.formats import MindSession

GAMES = 30
FEWEST_PLAYS = 10
LAPSE = 0.01
MOTOR_SD_MS = 40

# The parameters are log pace, exponent, motor delay in seconds and log noise. The priors are weak,
# and matter only until there are a few dozen plays.
PRIOR_MEANS = (log(0.35), 1.0, MOTOR_MS / 1000, log(0.3))
PRIOR_SDS = (3.0, 0.3, 0.12, 2.0)
BOUNDS = ((log(0.02), log(15)), (0.2, 2.0), (0.05, 1.5), (log(0.01), log(3)))

Vector = list[float]
Point = tuple[float, float, bool]


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


class Fit(Struct, frozen=True):
    pace_s: Estimate
    exponent: Estimate
    noise: Estimate
    motor_ms: float
    games: int
    plays: int
    censored: int

    @property
    def timing(self) -> Timing:
        return Timing(self.pace_s.value, self.noise.value, self.exponent.value, self.motor_ms)

    @property
    def rushes_long_gaps(self) -> bool:
        return self.exponent.high < 1 and self.exponent.value < 0.93


def fits(mode: str, practice: str | None) -> bool:
    """Face-up base games only, and not deals that the player had seen before."""
    return mode == "base" and practice != "mistakes"


def waits_of(level: LevelRecord, seat: int = PLAYER) -> list[Wait]:
    reader = WaitReader([len(hand) for hand in level.hands])
    # Times count from the deal until something says that the level was started later.
    started = any(isinstance(event, Started) for event in level.events)
    events = level.events if started else [Started(0), *level.events]
    return [wait for event in events for wait in reader.read(event) if wait.seat == seat]


def fit_sessions(games: Iterable[MindSession]) -> Fit | None:
    return fit([[wait for level in game.levels for wait in waits_of(level)] for game in games])


def fit(games: Sequence[Sequence[Wait]]) -> Fit | None:
    """From the waits of each game. None until there are enough plays."""
    played = [wait for game in games for wait in game if wait.played]
    if len(played) < FEWEST_PLAYS:
        return None
    points = [
        [(log(w.gap / REFERENCE_GAP), log(w.wait_ms / 1000), w.played) for w in g] for g in games
    ]
    rough_pace_s = median(max(wait.wait_ms - MOTOR_MS, 100) / 1000 / wait.gap for wait in played)
    at = _bounded([log(rough_pace_s), *PRIOR_MEANS[1:3], log(0.4)])
    likelihood, scores = _evaluate(at, points)
    for _ in range(40):
        step = _times(_covariance(scores), _gradient(at, scores))
        for shrink in (1, 0.5, 0.2, 0.05):
            to = _bounded([value + shrink * change for value, change in zip(at, step, strict=True)])
            better, better_scores = _evaluate(to, points)
            if better > likelihood:
                break
        gain = better - likelihood
        if gain > 0:
            at, likelihood, scores = to, better, better_scores
        if gain < 0.005:
            break
    pace, exponent, _, noise = (
        Estimate(value, value - 1.96 * error, value + 1.96 * error)
        for value, error in zip(at, _standard_errors(scores), strict=True)
    )
    censored = sum(map(len, games)) - len(played)
    return Fit(_exp(pace), exponent, _exp(noise), 1000 * at[2], len(games), len(played), censored)


def _exp(estimate: Estimate) -> Estimate:
    return Estimate(exp(estimate.value), exp(estimate.low), exp(estimate.high))


def _bounded(parameters: Vector) -> Vector:
    return [
        max(low, min(value, high)) for value, (low, high) in zip(parameters, BOUNDS, strict=True)
    ]


def _evaluate(parameters: Vector, games: list[list[Point]]) -> tuple[float, list[list[Vector]]]:
    """The log posterior, and each wait's gradient of it (its score), game by game."""
    log_pace, exponent, motor_s, log_noise = parameters
    noise, jitter = exp(log_noise), (MOTOR_SD_MS / 1000) ** 2
    total = -sum(
        ((p - m) / s) ** 2 / 2 for p, m, s in zip(parameters, PRIOR_MEANS, PRIOR_SDS, strict=True)
    )
    scores = []
    for game in games:
        rows = []
        for x, log_wait, played in game:
            counted = REFERENCE_GAP * exp(log_pace + exponent * x)
            whole, scatter = motor_s + counted, (noise * counted) ** 2
            sd = sqrt(scatter + jitter) / whole
            z = (log_wait - log(whole)) / sd
            if z < -4.5 and not played:
                continue  # cut short so soon that it says nothing
            density = (1 - LAPSE) * exp(-z * z / 2) / sqrt(2 * pi)
            if played:
                chance = density / sd + LAPSE / 7  # lapses are spread over seven units of log time
                by_mean, by_sd = density / sd / chance * z / sd, density / sd / chance * (z * z - 1)
            else:
                chance = (1 - LAPSE) * erfc(z / sqrt(2)) / 2 + LAPSE / 2
                by_mean, by_sd = density / chance / sd, density / chance * z
            total += log(chance / (1 if played else 1 - LAPSE / 2))
            by_noise = by_sd * scatter / (scatter + jitter)
            by_motor = (by_mean - by_sd) / whole
            by_pace = by_motor * counted + by_noise
            rows.append([by_pace, by_pace * x, by_motor, by_noise])
        scores.append(rows)
    return total, scores


def _gradient(parameters: Vector, scores: list[list[Vector]]) -> Vector:
    rows = [row for game in scores for row in game]
    return [
        sum(row[at] for row in rows) - (parameters[at] - PRIOR_MEANS[at]) / PRIOR_SDS[at] ** 2
        for at in range(len(parameters))
    ]


def _covariance(scores: list[list[Vector]]) -> list[Vector]:
    """The inverse of the information, which is taken as the outer product of the scores."""
    columns = list(zip(*(row for game in scores for row in game), strict=True))
    size = len(columns)
    rows = [
        [sum(map(mul, columns[i], columns[j])) + (i == j) / PRIOR_SDS[i] ** 2 for j in range(size)]
        + [float(i == j) for j in range(size)]
        for i in range(size)
    ]
    for i in range(size):  # Gauss-Jordan; the matrix is positive definite, so no pivot is zero
        rows[i] = [value / rows[i][i] for value in rows[i]]
        for j in set(range(size)) - {i}:
            rows[j] = [a - rows[j][i] * b for a, b in zip(rows[j], rows[i], strict=True)]
    return [row[size:] for row in rows]


def _standard_errors(scores: list[list[Vector]]) -> Vector:
    """The larger of the model's own error and that seen between games, whose paces differ."""
    covariance = _covariance(scores)
    pulls = [_times(covariance, list(map(sum, zip(*game, strict=True)))) for game in scores if game]
    return [
        sqrt(max(covariance[at][at], sum(pull[at] ** 2 for pull in pulls)))
        for at in range(len(covariance))
    ]


def _times(matrix: list[Vector], vector: Vector) -> Vector:
    return [sum(map(mul, row, vector)) for row in matrix]
