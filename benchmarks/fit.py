"""How well a player's pace and noise are recovered from 30 simulated games."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product

from benchmarks.report import Report
from trainer.activities.mind.fit import GAMES, fit_sessions
from trainer.activities.mind.game.stand_in import around, play_mind
from trainer.games.mind.settings import Settings
from trainer.games.mind.timing import Timing

PLAYERS = 50
TIMINGS = [Timing(*pair) for pair in product((0.3, 0.6, 1.2), (0.1, 0.3, 0.6))]


def errors(timing: Timing) -> list[tuple[float, float, bool]]:
    """For each simulated player: the error in pace and in noise, and whether the interval held."""
    settings, found = around(Settings(), timing), []
    for player in range(PLAYERS):
        seeds = range(player * GAMES, (player + 1) * GAMES)
        fit = fit_sessions(play_mind(settings, seed, timing) for seed in seeds)
        held = fit.pace_s.low <= timing.pace_s <= fit.pace_s.high
        found.append(
            (fit.pace_s.value / timing.pace_s - 1, fit.noise.value / timing.noise - 1, held)
        )
    return found


if __name__ == "__main__":
    with Report() as report, ProcessPoolExecutor() as pool:
        for timing, found in zip(TIMINGS, pool.map(errors, TIMINGS), strict=True):
            paces, noises, held = zip(*found, strict=True)
            good = sum(abs(pace) <= 0.1 and abs(noise) <= 0.25 for pace, noise, _ in found)
            report.target(
                good == PLAYERS,
                f"pace {timing.pace_s}, noise {timing.noise}: {good} of {PLAYERS} within "
                "10% and 25%; "
                f"pace {min(paces):+.0%} to {max(paces):+.0%}, "
                f"noise {min(noises):+.0%} to {max(noises):+.0%}, interval held {sum(held)}",
            )
