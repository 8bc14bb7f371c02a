"""What the puzzle rating and its themes say of simulated players. About five minutes."""

from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from functools import partial
from itertools import pairwise
from random import Random
from statistics import correlation, fmean, stdev

from msgspec.structs import replace

from benchmarks.report import Report
from trainer.mind.game.simulate import around, play_mind
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.report import level_reached
from trainer.mind.puzzles.simulate import PuzzleTally, play_puzzles
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings
from trainer.mind.rules.puzzles.solver import Solver
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.timing import Timing, newcomer
from trainer.mind.sessions import PuzzleSession
from trainer.storage.sessions import now

PLAYERS = 100
NOISES = (0.5, 0.3, 0.2, 0.1)
FIRST_SEED = 70_000


def plain(noise: float, player: int) -> Timing:
    return Timing(0.35, noise)


def new(player: int) -> Timing:
    return newcomer(Random(player))


def human(noise: float, player: int) -> Timing:
    """A real newcomer's heavy tails, with their drag and hurry in proportion to the noise."""
    who, share = new(player), noise / 0.6
    return replace(
        who, noise=noise, exponent=1 + (who.exponent - 1) * share, hurry=who.hurry**share
    )


def runs(solver: Solver, player: int, days: int = 10) -> list[PuzzleSession]:
    form, settings, today = Form(), PuzzleSettings(pace_fixed=True), now()
    seeds = Random(f"{FIRST_SEED + player} {solver}")
    whens = (today - timedelta(days - day) for day in range(days))
    return [play_puzzles(settings, seeds.randrange(2**31), solver, form, when) for when in whens]


def rating_of(solver: Solver, player: int) -> int:
    return runs(solver, player)[-1].rating.value


def mean_level(who: Timing, player: int) -> float:
    seeds = range(player * 40, (player + 1) * 40)
    return fmean(len(play_mind(around(Settings(), who), seed, who).levels) for seed in seeds)


def density(report: Report, pool: ProcessPoolExecutor) -> None:
    kinds = {"newcomers": new, **{f"noise {n}": partial(plain, n) for n in (0.5, 0.3, 0.13, 0.04)}}
    for name, who in kinds.items():
        players, rates = pool.map(runs, [Solver(who(p)) for p in range(40)], range(40)), []
        everyone = PuzzleTally()
        for sessions in players:
            own = PuzzleTally()
            for session in sessions:
                everyone.add(session)
                own.add(session)
            rates.append(own.as_json()["solved_rate"])
        n = everyone.as_json()
        report.target(
            min(rates) >= 0.6 and max(rates) <= 0.85,
            f"{name} solve {min(rates):.0%} to {max(rates):.0%}, within 60% and 85%",
        )
        report.target(
            n["waits_per_run"] >= 20 and n["waits_per_minute"] >= 7 and n["long_gap_share"] >= 0.2,
            f"  {n['waits_per_run']:.1f} waits (20) in {n['median_seconds']} s, "
            f"{n['waits_per_minute']:.2f} a minute (7), {n['long_gap_share']:.0%} long (20%)",
        )


def order(report: Report, pool: ProcessPoolExecutor) -> None:
    everyone: list[tuple[Timing, int]] = []
    for kind in (plain, human):
        people = [[kind(noise, player) for player in range(PLAYERS)] for noise in NOISES]
        ratings = [list(pool.map(rating_of, map(Solver, row), range(PLAYERS))) for row in people]
        right = fmean(all(a < b for a, b in pairwise(four)) for four in zip(*ratings, strict=True))
        means = ", ".join(f"{fmean(row):.0f}" for row in ratings)
        report.target(right >= 0.95, f"{kind.__name__}: {right:.0%} in order (95%); means {means}")
        for row, rated in zip(people, ratings, strict=True):
            everyone += zip(row[:15], rated[:15], strict=True)
    everyone += [(new(player), rating_of(Solver(new(player)), player)) for player in range(15)]
    who, rated = zip(*everyone, strict=True)
    levels = list(pool.map(mean_level, who, range(len(who))))
    report.target(
        (r := correlation(rated, levels)) >= 0.9, f"r = {r:.3f} with the mean level (0.9)"
    )
    off = [level_reached(rating) - level for rating, level in zip(rated, levels, strict=True)]
    within = fmean(abs(each) <= 1 for each in off)
    report.note(
        f"the level that they are told is off by {fmean(off):+.2f}, within 1 for {within:.0%}"
    )


def steadiness(report: Report, pool: ProcessPoolExecutor) -> None:
    for name, who in {
        "noise 0.1": partial(plain, 0.1),
        "noise 0.3": partial(plain, 0.3),
        "newcomers": new,
    }.items():
        held, drifts = [], []
        solvers = [Solver(who(player)) for player in range(40)]
        for sessions in pool.map(runs, solvers, range(40), [100] * 40):
            ratings = [each.rating for each in sessions if not each.rating.provisional]
            long_run = fmean(each.value for each in ratings[30:])
            held += [each.low <= long_run <= each.high for each in ratings[:30]]
            drifts.append(long_run - ratings[0].value)
        error = stdev(drifts) / len(drifts) ** 0.5
        report.target(
            abs(fmean(drifts)) <= 2.5 * error, f"{name}: drift {fmean(drifts):+.0f} ± {error:.0f}"
        )
        report.target(
            fmean(held) >= 0.9, f"  the interval holds the long run {fmean(held):.1%} (90%)"
        )


def tricks(report: Report, pool: ProcessPoolExecutor) -> None:
    honest = min(pool.map(rating_of, (Solver(new(p)) for p in range(PLAYERS)), range(PLAYERS)))
    for trick in ("at once", "never", "star"):
        best = max(pool.map(rating_of, [Solver(new(0), trick=trick)] * 20, range(20)))
        report.target(best < honest, f"'{trick}' rates {best} at best, the worst newcomer {honest}")


if __name__ == "__main__":
    with Report() as report, ProcessPoolExecutor() as pool:
        for part in (density, order, steadiness, tricks):
            part(report, pool)
