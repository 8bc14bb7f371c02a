"""A model of the player's timing in The Mind, fitted by maximum likelihood under weak priors.

The log of a wait lies around log(motor + pace × 10 × (gap / 10)^exponent × hurry), and each game
has a pace of its own, as a random effect. The error is a mixture. Some share of the waits vary as
real people's do: as a whole, and with the heavy tails of Student's t with 3 degrees of freedom. The
others vary as a steady count does: normally, and in the counted part alone. A wait that was cut
short is right-censored: it counts as "at least this long".
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import chain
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
"""No fit is made from fewer plays than this."""
SETTLED_PLAYS = 50
"""With this many plays, a fit is no longer a rough guess."""
MOTOR_SD_MS = 40
"""The standard deviation of the time that it takes to press the key."""
ROUNDS = 3
"""How many times the fit alternates between each game's own pace and the shared parameters."""
ROUNDS_WITH_LED_RUNS = 5
"""It takes more rounds to fit runs whose pace was set for the player, as that of puzzles is."""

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
    """How many of the waits ended in a play."""

    @property
    def timing(self) -> Timing:
        return Timing(
            pace_s=self.pace_s.value,
            noise=self.noise.value,
            exponent=self.exponent.value,
            motor_ms=self.motor_ms,
            hurry=self.hurry.value,
            lapses=self.heavy > 0.5,
        )

    @property
    def settled(self) -> bool:
        return self.plays >= SETTLED_PLAYS


def puzzle_waits(session: PuzzleSession) -> list[Wait]:
    """Return the waits of those puzzles in a run that are like a game.

    Such a puzzle has the run's commonest pace throughout, and does not call for a star.
    """
    whole = [puzzle for puzzle in session.puzzles if not puzzle.void and not puzzle.star_due]
    if not whole:
        return []
    usual_s = mode(puzzle.pace_s for puzzle in whole)
    waits = []
    for puzzle in whole:
        if puzzle.pace_s == usual_s and puzzle.theme != "change":
            waits += waits_of(puzzle.position)
    return waits


def fit_sessions(games: Iterable[MindSession], runs: Iterable[PuzzleSession] = ()) -> Fit | None:
    """Fit the player's timing to saved games and runs of puzzles. None means too few plays."""
    in_games, in_runs = waits_in(games, runs)
    return _cached_fit(tuple(map(tuple, in_games)), tuple(map(tuple, in_runs)))


@lru_cache(maxsize=2)
def _cached_fit(
    games: tuple[tuple[Wait, ...], ...], led: tuple[tuple[Wait, ...], ...]
) -> Fit | None:
    """Keep the last fits, since home asks after every session and most sessions add no wait."""
    return fit(games, led)


def waits_in(
    games: Iterable[MindSession], runs: Iterable[PuzzleSession]
) -> tuple[list[list[Wait]], list[list[Wait]]]:
    """Return the player's waits in each game, and in each run of puzzles that has any."""
    in_games = []
    for game in games:
        in_games.append(list(chain.from_iterable(map(waits_of, game.levels))))
    in_runs = [waits for waits in map(puzzle_waits, runs) if waits]
    return in_games, in_runs


def fit(games: Sequence[Sequence[Wait]], led: Sequence[Sequence[Wait]] = ()) -> Fit | None:
    """Fit the player's timing to their waits, or return None if there are too few plays.

    `led` has the waits of runs whose pace was set for the player, such as puzzles. The hurry is
    shrunk toward none by Bayesian model averaging, with a Savage-Dickey Bayes factor.
    """
    found = posterior_mode(games, led)
    if found is None:
        return None
    hurry = found.hurry
    log_hurry = log(hurry.value)
    standard_error = log(hurry.high / hurry.value) / 1.96
    hurry_prior = PRIORS[4]
    z = log_hurry / standard_error
    bayes_factor = standard_error / hurry_prior.sd * exp(min(z**2 / 2, 50))
    discount = log_hurry / (1 + bayes_factor)
    # The part of the hurry that is taken away belongs to the pace instead.
    played = [wait for wait in chain(*games, *led) if wait.played]
    pace_factor = exp(discount * fmean(wait.after_teammate for wait in played))
    pace = Estimate(*(figure * pace_factor for figure in astuple(found.pace_s)))
    return replace(found, pace_s=pace, hurry=replace(hurry, value=exp(log_hurry - discount)))


def posterior_mode(
    own_games: Sequence[Sequence[Wait]],
    led: Sequence[Sequence[Wait]] = (),
    priors: Sequence[Prior] = PRIORS,
    fewest_plays: int = FEWEST_PLAYS,
) -> Fit | None:
    """Return the maximum a posteriori fit, or None if there are too few plays.

    The search alternates between the shared parameters and each game's own pace. The paces of `led`
    runs are fitted freely. They count toward the player's usual pace only if no game has a play.
    """
    games = [*own_games, *led]
    played = [wait for wait in chain(*games) if wait.played]
    if len(played) < fewest_plays:
        return None
    rough_pace_s = median(max(wait.wait_ms - MOTOR_MS, 100) / 1000 / wait.gap for wait in played)
    points = [list(map(_point, game)) for game in games]
    start = [log(rough_pace_s), 1, MOTOR_MS / 1000, log(0.3), 0, 0]
    game_paces = [0.0] * len(games)
    played_in_a_game = any(wait.played for wait in chain(*own_games))
    anchored = len(own_games) if played_in_a_game else len(games)
    for _ in range(ROUNDS_WITH_LED_RUNS if led else ROUNDS):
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
        pace_s=_exp(pace),
        exponent=exponent,
        noise=_exp(noise),
        hurry=_exp(hurry),
        motor_ms=1000 * values[2],
        heavy=1 / (1 + exp(-values[5])),
        game_paces=tuple(game_paces),
        games=len(own_games),
        plays=len(played),
    )


def _point(wait: Wait) -> Point:
    return log(wait.gap / REFERENCE_GAP), log(wait.wait_ms / 1000), wait.played, wait.after_teammate


def _exp(estimate: Estimate) -> Estimate:
    return Estimate(exp(estimate.value), exp(estimate.low), exp(estimate.high))


def _random_effects(
    scores: Scores, before: Vector, anchored: int
) -> tuple[Vector, float, float, float]:
    """Estimate each game's pace, and shrink it toward the usual pace as far as the games agree.

    This is a random-effects meta-analysis, with DerSimonian and Laird's estimator of `tau_squared`,
    the variance between games. `before` has the previous estimates. Only the first `anchored` games
    are shrunk, and the rest are free.

    Return four things: the paces, how far the usual pace has to move, the standard error that the
    paces add to it, and their effective degrees of freedom. Paces are in logs.
    """
    information, unpooled = [], []
    for previous, game in zip(before, scores, strict=True):
        pace_scores = [row[0] for row in game]
        weight = sum(score**2 for score in pace_scores) + 1e-9
        newton_step = sum(pace_scores) / weight
        information.append(weight)
        unpooled.append(previous + max(-1, min(newton_step, 1)))
    paces, free = unpooled[:anchored], unpooled[anchored:]
    weights = information[:anchored]
    total = sum(weights)
    mean = fmean(paces, weights)
    cochran_q = sum(w * (pace - mean) ** 2 for w, pace in zip(weights, paces, strict=True))
    excess = max(cochran_q - (anchored - 1), 0)
    tau_squared = excess / max(total - sum(w * w for w in weights) / total, 1)
    shrinkage = [tau_squared / (tau_squared + 1 / weight) for weight in weights]
    mean = fmean(paces, [1 / (tau_squared + 1 / weight) for weight in weights])
    pooled = [share * (pace - mean) for share, pace in zip(shrinkage, paces, strict=True)]
    variance = tau_squared / anchored
    if free:
        variance += 1 / max(total, 1)
    game_paces = pooled + [pace - mean for pace in free]
    return game_paces, mean, sqrt(variance), sum(shrinkage) + len(free)


def _log_likelihood(
    games: list[list[Point]], game_paces: Vector, parameters: Vector
) -> tuple[float, Scores]:
    """Return the log likelihood of all the waits, and each wait's score, grouped by game.

    A variable named `by_x` is a derivative with respect to x.
    """
    log_pace, exponent, motor_s, log_noise, log_hurry, log_odds = parameters
    noise = exp(log_noise)
    motor_variance = (MOTOR_SD_MS / 1000) ** 2
    scale = noise / T_SPREAD * sqrt(3)
    share = 1 / (1 + exp(-log_odds))
    total = 0.0
    scores = []
    for game, game_pace in zip(games, game_paces, strict=True):
        rows = []
        for x, log_wait, played, hurried in game:
            counted = REFERENCE_GAP * exp(log_pace + game_pace + exponent * x + hurried * log_hurry)
            whole = motor_s + counted
            count_variance = (noise * counted) ** 2
            miss = log_wait - log(whole)
            sd = sqrt(count_variance + motor_variance) / whole
            z, t = miss / sd, miss / scale
            normal = (1 - share) * exp(-z * z / 2) / (sqrt(2 * pi) * sd)
            heavy = share * 2 / (pi * (1 + t * t) ** 2 * scale)
            # Differentiate the wait's likelihood by the logs of its mean and of its two spreads.
            if played:
                chance = normal + heavy
                heavy_chance = heavy
                bend = 4 * t / (1 + t * t)
                by_mean = normal * z / sd + heavy * bend / scale
                by_sd = normal * (z * z - 1)
                by_scale = heavy * (bend * t - 1)
            else:
                heavy_chance = share * max(0.5 - (atan(t) + t / (1 + t * t)) / pi, 1e-12)
                chance = (1 - share) * erfc(z / sqrt(2)) / 2 + heavy_chance
                by_mean = normal + heavy
                by_sd = normal * miss
                by_scale = heavy * miss
            total += log(chance)
            by_count_sd = by_sd * count_variance / (count_variance + motor_variance) / chance
            by_motor = (by_mean - by_sd) / whole / chance
            by_pace = by_motor * counted + by_count_sd
            by_noise = by_count_sd + by_scale / chance
            by_odds = heavy_chance / chance - share
            rows.append([by_pace, by_pace * x, by_motor, by_noise, by_pace * hurried, by_odds])
        scores.append(rows)
    return total, scores
