"""How often simulated players meet each stage's goal, at each table size. About fifteen minutes.

`make bench NAME=stages ARGS="mind 100"` takes one game, with fewer games a cell.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations, product
from math import sqrt
from statistics import fmean, median

from benchmarks.report import Report
from tests.rigs import made
from tests.rigs.players import mash_space
from trainer.mind.rules import stages as mind_stages
from trainer.mindjob.rules import stages as mindjob_stages

STAGES = {"mind": mind_stages.STAGES, "mindjob": mindjob_stages.STAGES}
SEATS = {"mind": (2, 3, 4), "mindjob": (2, 4, 8)}
PLAYERS = {
    "mind": ("--my-noise 0.5", "--my-noise 0.28", "--my-noise 0.12"),
    "mindjob": ("--my-skill novice", "--my-skill casual", "--my-skill expert"),
}
NAMES = ("beginner", "middling", "expert")
WITHIN_REACH = 0.25


def cell(game: str, games: int, which: tuple[int, str, int]) -> tuple[float, float]:
    """The share of games that meet the goal, and their median minutes."""
    players, who, stage = which
    flags = f"--stage {stage} --players {players} {who}"
    # The flag draws the company, and the other seed deals the cards.
    sessions = (made.simulated(game, seed, flags=f"{flags} --seed {seed}") for seed in range(games))
    runs = [made.run_of(session) for session in sessions]
    return fmean(run.met_goal for run in runs), median(run.duration_ms for run in runs) / 60_000


def masher_passes(stage: int, players: int, games: int) -> float:
    """Return the share of goals that are met in The Mind by playing every card at once."""
    met = []
    for seed in range(games):
        session = mash_space(mind_stages.at_stage(stage, players, seed), seed)
        met.append(made.run_of(session).met_goal)
    return fmean(met)


def clearly_easier(rates: list[float], games: int) -> list[str]:
    """Later stages that are easier than an earlier one by three standard errors."""
    return [
        f"{later + 1} than {earlier + 1}"
        for (earlier, p), (later, q) in combinations(enumerate(rates), 2)
        if q - p > 3 * sqrt((p * (1 - p) + q * (1 - q) + 0.02) / games)
    ]


def measure(report: Report, pool: ProcessPoolExecutor, game: str, games: int) -> None:
    stages = len(STAGES[game])
    for players in SEATS[game]:
        cells = product([players], PLAYERS[game], range(1, stages + 1))
        shares, minutes = zip(*pool.map(partial(cell, game, games), cells), strict=True)
        rates = [list(shares[at : at + stages]) for at in range(0, len(shares), stages)]
        report.note(f"{game}, {players} players, {games} games a cell")
        for name, own in zip(NAMES, rates, strict=True):
            report.note(f"{name:9}{''.join(f'{100 * rate:5.0f}' for rate in own)}")
        longest = [max(minutes[stage::stages]) for stage in range(stages)]
        report.note(f"{'minutes':9}{''.join(f'{each:5.1f}' for each in longest)}")
        beginner, _, expert = rates
        reach = [sum(rate >= WITHIN_REACH for rate in own) for own in rates]
        easier = [pair for own in rates for pair in clearly_easier(own, games)]
        report.target(beginner[0] >= 0.4 and beginner[-1] < 0.03, "beginners: 40% first, 3% last")
        report.target(0.1 <= expert[-1] <= 0.6, "experts: 10% to 60% of the last")
        report.target(reach[0] + 2 <= reach[1] <= reach[2] - 2, f"within reach: {reach}")
        report.target(not easier, f"clearly easier than an earlier stage: {easier or 'none'}")
        if game == "mindjob":
            report.target(max(longest) <= 5, "no median over five minutes")
        else:
            # A game has to fit a five-minute day. A beginner's games are shorter than these.
            own_minutes = minutes[stages : 2 * stages]
            suited = min(range(stages), key=lambda stage: abs(rates[1][stage] - 0.5))
            length = own_minutes[suited]
            report.target(length <= 5, f"a middling player's own stage takes {length:.1f} minutes")
            for stage in (1, 2):
                share = masher_passes(stage, players, games)
                report.target(share <= 0.25, f"mashing passes stage {stage} in {share:.0%} (25%)")


if __name__ == "__main__":
    chosen = [name for name in SEATS if name in sys.argv] or list(SEATS)
    count = next((int(word) for word in sys.argv[1:] if word.isdigit()), 300)
    with Report() as report, ProcessPoolExecutor() as pool:
        for name in chosen:
            measure(report, pool, name, count)
