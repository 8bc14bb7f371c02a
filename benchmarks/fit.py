"""How well a player's timing is recovered from simulated games."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product

from benchmarks.report import Report
from trainer.mind.game.simulate import around, play_mind
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.timing import Timing
from trainer.mind.timing.fit import GAMES, Fit, fit_sessions

PLAYERS = 50
TIMINGS = [Timing(*pair) for pair in product((0.3, 0.6, 1.2), (0.1, 0.3, 0.6))]


def fitted(who: Timing | str, player: int) -> Fit:
    settings = around(Settings(), who) if isinstance(who, Timing) else Settings()
    seeds = range(player * GAMES, (player + 1) * GAMES)
    return fit_sessions(play_mind(settings, seed, who) for seed in seeds)


def recovery(report: Report, pool: ProcessPoolExecutor) -> None:
    for timing in TIMINGS:
        fits = list(pool.map(fitted, [timing] * PLAYERS, range(PLAYERS)))
        paces = [each.pace_s.value / timing.pace_s - 1 for each in fits]
        noises = [each.noise.value / timing.noise - 1 for each in fits]
        good = sum(abs(a) <= 0.1 and abs(b) <= 0.25 for a, b in zip(paces, noises, strict=True))
        held = sum(each.pace_s.low <= timing.pace_s <= each.pace_s.high for each in fits)
        report.target(
            good == PLAYERS,
            f"pace {timing.pace_s}, noise {timing.noise}: {good} of {PLAYERS} within 10% and 25%; "
            f"pace {min(paces):+.0%} to {max(paces):+.0%}, "
            f"noise {min(noises):+.0%} to {max(noises):+.0%}, interval held {held}",
        )
    noises = [each.noise.value for each in pool.map(fitted, ["expert"] * PLAYERS, range(PLAYERS))]
    report.target(
        all(abs(noise / 0.13 - 1) <= 0.25 for noise in noises),
        f"adapting experts of 0.13 read {min(noises):.3f} to {max(noises):.3f}, within 25%",
    )


if __name__ == "__main__":
    with Report() as report, ProcessPoolExecutor() as pool:
        recovery(report, pool)
