"""A model of the player's timing in The Mind, fitted by maximum likelihood under weak priors.

The log of a wait lies around log(motor + pace × 10 × (gap / 10)^exponent × hurry), and each game
has a pace of its own, as a random effect. The error is a mixture. Some share of the waits vary as
real people's do: as a whole, and with the heavy tails of Student's t with 3 degrees of freedom. The
others vary as a steady count does: normally, and in the counted part alone. A wait that was cut
short is right-censored: it counts as "at least this long".
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from math import atan, erfc, exp, log, pi, sqrt
from statistics import fmean, median, mode

from msgspec import Struct
from msgspec.structs import astuple, replace

from trainer.mind.rules.timing import MOTOR_MS, REFERENCE_GAP, T_SPREAD, Timing
from trainer.mind.rules.waits import Wait
from trainer.mind.sessions import MindSession, PuzzleSession
from trainer.mind.timing.optimizer import BHHH, Prior, Scores, Vector
from trainer.mind.timing.waits import waits_of

GAMES, PUZZLE_RUNS = 30, 10
"""How many of the latest games, and of the latest runs of puzzles, the model is fitted to."""
FEWEST_PLAYS = 10
SETTLED_PLAYS = 50
"""With this many plays a fit is settled: no longer a rough guess."""
MOTOR_SD_MS = 40
ROUNDS = 3
"""How often the games' own paces and the rest of the model are fitted to each other."""

# The priors are weak, and matter only until there are a few dozen plays.
PRIORS = (
    Prior(log(0.35), 3.0, log(0.02), log(15)),  # log pace
    Prior(1.0, 0.3, 0.2, 2.5),  # exponent
    Prior(MOTOR_MS / 1000, 0.12, 0.05, 1.5),  # motor delay, in seconds
    Prior(log(0.3), 2.0, log(0.01), log(3)),  # log noise
    Prior(0.0, 0.5, log(0.1), log(10)),  # log hurry
    Prior(0.0, 2.0, -5, 5),  # log odds that a wait has heavy tails
)

Point = tuple[float, float, bool, bool]
"""One wait for the likelihood: log(gap / 10), log seconds, played, and after a teammate's card."""


class Estimate(Struct, frozen=True):
    """A fitted value and its 95% interval."""

    value: float
    low: float
    high: float


class Fit(Struct, frozen=True):
    """The player's timing as fitted to their waits. `Timing` says what the parameters mean."""

    pace_s: Estimate
    exponent: Estimate
    noise: Estimate
    hurry: Estimate
    motor_ms: float
    heavy: float
    """The share of the waits that have heavy tails."""
    game_paces: tuple[float, ...]
    """How far each game's pace lies from the player's usual one, in logs."""
    games: int
    plays: int
    """How many of the waits ended in a play. The others are `censored`."""
    censored: int

    @property
    def timing(self) -> Timing:
        figures = (self.pace_s.value, self.noise.value, self.exponent.value)
        return Timing(*figures, self.motor_ms, self.hurry.value, lapses=self.heavy > 0.5)

    @property
    def settled(self) -> bool:
        return self.plays >= SETTLED_PLAYS


def puzzle_waits(session: PuzzleSession) -> list[Wait]:
    """A run's waits that are like a game's: at its usual pace, and with no star to ask for."""
    whole = [puzzle for puzzle in session.puzzles if not puzzle.void and not puzzle.star_due]
    usual_s = mode(puzzle.pace_s for puzzle in whole) if whole else None
    alike = (puzzle for puzzle in whole if puzzle.pace_s == usual_s and puzzle.theme != "change")
    return [wait for puzzle in alike for wait in waits_of(puzzle.position)]


def fit_sessions(games: Iterable[MindSession], runs: Iterable[PuzzleSession] = ()) -> Fit | None:
    own, led = (tuple(map(tuple, waits)) for waits in waits_in(games, runs))
    return _cached_fit(own, led)


@lru_cache(maxsize=2)
def _cached_fit(
    games: tuple[tuple[Wait, ...], ...], led: tuple[tuple[Wait, ...], ...]
) -> Fit | None:
    """Home and the plan ask again after every session, and most sessions add no wait."""
    return fit(games, led)


def waits_in(
    games: Iterable[MindSession], runs: Iterable[PuzzleSession]
) -> tuple[list[list[Wait]], list[list[Wait]]]:
    """The player's waits in each game, and in each run of puzzles."""
    waits = [[wait for level in game.levels for wait in waits_of(level)] for game in games]
    return waits, [run for run in map(puzzle_waits, runs) if run]


def fit(games: Sequence[Sequence[Wait]], led: Sequence[Sequence[Wait]] = ()) -> Fit | None:
    """Fit the waits of each game, and of runs that were `led` at a pace not the player's own.

    The hurry is shrunk toward none by Bayesian model averaging, with a Savage-Dickey Bayes factor.
    The result is None until there are enough plays.
    """
    found = posterior_mode(games, led)
    if found is None:
        return None
    # A hurry that may well be none is mostly taken for none, and all waits then tell of the pace.
    hurry = found.hurry
    size, error = log(hurry.value), log(hurry.high / hurry.value) / 1.96
    bayes_factor = error / PRIORS[4].sd * exp(min((size / error) ** 2 / 2, 50))
    discount = size / (1 + bayes_factor)
    pace_factor = exp(
        discount * fmean(w.after_teammate for waits in (*games, *led) for w in waits if w.played)
    )
    pace = Estimate(*(figure * pace_factor for figure in astuple(found.pace_s)))
    return replace(found, pace_s=pace, hurry=replace(hurry, value=exp(size - discount)))


def posterior_mode(
    own_games: Sequence[Sequence[Wait]],
    led: Sequence[Sequence[Wait]] = (),
    priors: Sequence[Prior] = PRIORS,
    fewest_plays: int = FEWEST_PLAYS,
) -> Fit | None:
    """The maximum a posteriori fit, or None with too few plays.

    It alternates between the shared parameters and each game's own pace. The paces of `led` runs
    are free, and say nothing of the player's usual one unless there is no other play.
    """
    games = [*own_games, *led]
    played = [wait for game in games for wait in game if wait.played]
    if len(played) < fewest_plays:
        return None
    rough_pace_s = median(max(wait.wait_ms - MOTOR_MS, 100) / 1000 / wait.gap for wait in played)
    points = [list(map(_point, game)) for game in games]
    start, game_paces = [log(rough_pace_s), 1, MOTOR_MS / 1000, log(0.3), 0, 0], [0.0] * len(games)
    anchored = (
        len(own_games) if any(wait.played for game in own_games for wait in game) else len(games)
    )
    for _ in range(ROUNDS + 2 * bool(led)):
        search = BHHH(partial(_log_likelihood, points, game_paces), priors, start)
        search.maximize(most_steps=2)
        game_paces, mean, pace_error, freedom = _random_effects(search.scores, game_paces, anchored)
        start = [search.parameters[0] + mean, *search.parameters[1:]]
    search = BHHH(partial(_log_likelihood, points, game_paces), priors, start)
    search.maximize()
    values, errors = list(search.parameters), search.standard_errors()
    errors[0] = sqrt(errors[0] ** 2 + pace_error**2)
    # Fitting each game's pace takes up some of the noise, as fitting a mean does.
    values[3] += log(len(played) / max(len(played) - freedom, 1)) / 2
    pace, exponent, _, noise, hurry, _ = (
        Estimate(value, value - 1.96 * error, value + 1.96 * error)
        for value, error in zip(values, errors, strict=True)
    )
    return Fit(
        *(_exp(pace), exponent, _exp(noise), _exp(hurry)),
        motor_ms=1000 * values[2],
        heavy=1 / (1 + exp(-values[5])),
        game_paces=tuple(game_paces),
        games=len(own_games),
        plays=len(played),
        censored=sum(map(len, games)) - len(played),
    )


def _point(wait: Wait) -> Point:
    return log(wait.gap / REFERENCE_GAP), log(wait.wait_ms / 1000), wait.played, wait.after_teammate


def _exp(estimate: Estimate) -> Estimate:
    return Estimate(exp(estimate.value), exp(estimate.low), exp(estimate.high))


def _random_effects(
    scores: Scores, before: Vector, anchored: int
) -> tuple[Vector, float, float, float]:
    """Each game's pace, shrunk toward the usual one by as much as games are seen to agree.

    It is a random-effects meta-analysis, with DerSimonian and Laird's estimator of `tau_squared`,
    the variance between games. Only the first `anchored` games are pooled; the rest are free. With
    the paces come how far the usual pace has to move, the error that they add to it, and their
    effective degrees of freedom.
    """
    information = [sum(row[0] ** 2 for row in game) + 1e-9 for game in scores]
    unpooled = [
        was + max(-1, min(sum(row[0] for row in game) / weight, 1))
        for was, game, weight in zip(before, scores, information, strict=True)
    ]
    paces, weights, free = unpooled[:anchored], information[:anchored], unpooled[anchored:]
    total, mean = sum(weights), fmean(paces, weights)
    cochran_q = sum(w * (pace - mean) ** 2 for w, pace in zip(weights, paces, strict=True))
    tau_squared = max(cochran_q - (anchored - 1), 0) / max(
        total - sum(w * w for w in weights) / total, 1
    )
    shrinkage = [tau_squared / (tau_squared + 1 / weight) for weight in weights]
    mean = fmean(paces, [1 / (tau_squared + 1 / weight) for weight in weights])
    pooled = [share * (pace - mean) for share, pace in zip(shrinkage, paces, strict=True)]
    error = sqrt(tau_squared / anchored + (1 / max(total, 1) if free else 0))
    return [*pooled, *(pace - mean for pace in free)], mean, error, sum(shrinkage) + len(free)


def _log_likelihood(
    games: list[list[Point]], game_paces: Vector, parameters: Vector
) -> tuple[float, Scores]:
    """The log likelihood of all the waits, and each wait's score, grouped by game."""
    log_pace, exponent, motor_s, log_noise, log_hurry, log_odds = parameters
    noise, motor_variance = exp(log_noise), (MOTOR_SD_MS / 1000) ** 2
    scale, share = noise / T_SPREAD * sqrt(3), 1 / (1 + exp(-log_odds))
    total, scores = 0.0, []
    for game, game_pace in zip(games, game_paces, strict=True):
        rows = []
        for x, log_wait, played, hurried in game:
            counted = REFERENCE_GAP * exp(log_pace + game_pace + exponent * x + hurried * log_hurry)
            whole, count_variance = motor_s + counted, (noise * counted) ** 2
            miss, sd = log_wait - log(whole), sqrt(count_variance + motor_variance) / whole
            z, t = miss / sd, miss / scale
            normal = (1 - share) * exp(-z * z / 2) / (sqrt(2 * pi) * sd)
            heavy = share * 2 / (pi * (1 + t * t) ** 2 * scale)
            # How its chance grows with the usual wait, and with the log of each spread.
            if played:
                chance, heavy_chance, bend = normal + heavy, heavy, 4 * t / (1 + t * t)
                by_mean = normal * z / sd + heavy * bend / scale
                by_sd, by_scale = normal * (z * z - 1), heavy * (bend * t - 1)
            else:
                heavy_chance = share * max(0.5 - (atan(t) + t / (1 + t * t)) / pi, 1e-12)
                chance = (1 - share) * erfc(z / sqrt(2)) / 2 + heavy_chance
                by_mean, by_sd, by_scale = normal + heavy, normal * miss, heavy * miss
            total += log(chance)
            by_count_sd = by_sd * count_variance / (count_variance + motor_variance) / chance
            by_motor = (by_mean - by_sd) / whole / chance
            by_pace = by_motor * counted + by_count_sd
            by_noise, by_odds = by_count_sd + by_scale / chance, heavy_chance / chance - share
            rows.append([by_pace, by_pace * x, by_motor, by_noise, by_pace * hurried, by_odds])
        scores.append(rows)
    return total, scores
