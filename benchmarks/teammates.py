"""How The Mind's teammates do: skill, adapting to a player, stars, speed. About five minutes."""

import time
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from math import log
from random import Random
from statistics import fmean, median
from unittest.mock import patch

from benchmarks.report import Report
from trainer.mind.game.simulate import MindTally, around, play_mind
from trainer.mind.rules import stars
from trainer.mind.rules.record import LevelRecord
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.temperaments import MIRROR, STRANGER, TEMPERAMENTS
from trainer.mind.rules.timing import Timing, newcomer

GAMES = 1000
TABLES = (2, 3, 4)
LADDER = ("novice", "casual", "expert", "counter")
WINS = {"novice": (0, 0.05), "expert": (0.55, 0.9), "counter": (0.9, 1)}


def play(settings: Settings, stand_in: Timing | None = None, count: int = GAMES) -> dict:
    tally = MindTally()
    for seed in range(count):
        tally.add(play_mind(settings, seed, stand_in))
    return tally.as_json()


def without_stars(settings: Settings) -> dict:
    with patch.object(stars, "PROPOSE_AT", float("inf")):
        return play(settings)


def skill(report: Report, pool: ProcessPoolExecutor) -> None:
    names = [name for name in TEMPERAMENTS if name not in (MIRROR, STRANGER)]
    for players in TABLES:
        starless = pool.submit(without_stars, Settings(players))
        tables = [Settings(players, (name,)) for name in names]
        of = dict(zip(names, pool.map(play, tables), strict=True))
        for name, figures in of.items():
            text = (
                f"{players} × {name}: wins {figures['win_rate']:.1%}, mean level "
                f"{figures['mean_levels']:.2f}"
            )
            if name in WINS:
                low, high = WINS[name]
                report.target(
                    low <= figures["win_rate"] <= high, f"{text}; {low:.0%} to {high:.0%}"
                )
            else:
                report.note(text)
        rising = all(of[a]["mean_levels"] < of[b]["mean_levels"] for a, b in pairwise(LADDER))
        report.target(rising, f"{players} players: levels rise from novice to counter")
        gain = 100 * (of["expert"]["win_rate"] - starless.result()["win_rate"])
        report.target(gain >= 5, f"{players} players: stars add {gain:.1f} points, at least 5")


def adapting(report: Report, pool: ProcessPoolExecutor) -> None:
    for players in TABLES:
        for pace_s in (0.3, 1.2):
            starts = (("expert", 0.6), ("expert", pace_s), ("stubborn", 0.6))
            tables = [Settings(players, (name,), start, True) for name, start in starts]
            far, matched, stubborn = pool.map(play, tables, [Timing(pace_s, 0.15)] * 3)
            ratio = far["mistakes_per_level"] / matched["mistakes_per_level"]
            limit, about = 1.3 if players == 2 else 1.5, f"{players} players beside pace {pace_s}"
            report.target(
                ratio <= limit, f"{about}: {ratio:.2f} times the mistakes, at most {limit}"
            )
            wins = stubborn["win_rate"]
            report.target(wins < 0.05, f"{about}: stubborn teammates win {wins:.1%}, under 5%")


def beside_a_person(report: Report) -> None:
    games = [play_mind(Settings(), seed, Timing(0.35, 0.3)) for seed in range(GAMES)]
    lost = [game.levels[-1] for game in games if game.result == "lost"]
    unused = fmean(level.stars > level.stars_thrown for level in lost)
    report.target(
        unused <= 0.35, f"beside noise 0.3, {unused:.0%} of losses keep a star, at most 35%"
    )
    level = fmean(len(game.levels) for game in games)
    report.target(level >= 8.2, f"and the mean level is {level:.2f}, at least 8.2")
    slow = 1 - play(Settings(last_level=3, pace_fixed=True), Timing(1.2, 0.15))["win_rate"]
    report.target(slow <= 0.25, f"a pace of 1.2 s loses {slow:.0%} by level 3, at most 25%")
    for name, settings in {
        "an expert": Settings(),
        "a stranger": Settings(team=(STRANGER,)),
        "an expert, at the beginner's table": Settings(lives=5, stars=3),
    }.items():
        people = ((seed, newcomer(Random(seed))) for seed in range(GAMES))
        levels = [len(play_mind(around(settings, who), seed, who).levels) for seed, who in people]
        far = fmean(level >= 7 for level in levels)
        report.note(f"newcomers beside {name}: mean level {fmean(levels):.1f}, {far:.0%} reach 7")
    for noise in (0.13, 0.3):
        figures = play(Settings(team=(STRANGER,)), Timing(0.26, noise))
        report.note(f"noise {noise} beside a stranger: mean level {figures['mean_levels']:.1f}")


def steadiness(report: Report) -> None:
    """Beside a player of noise 0.3, whose record is a pace of 0.35 s."""
    known = Settings(pace_known=True)
    games = [play_mind(known, seed, Timing(0.35, 0.3)) for seed in range(GAMES)]
    move = median(largest_move(game.levels[:4]) for game in games)
    report.target(move <= 0.12, f"the largest move of the pace in four levels is {move:.2f} (0.12)")
    usual = fmean(len(game.levels) for game in games)
    slower, halved = (play(known, Timing(0.35 * times, 0.3))["mean_levels"] for times in (1.4, 2))
    report.target(
        usual - slower <= 0.5,
        f"the mean level is {usual:.2f}, and {slower:.2f} on a day 40% slower: at most 0.5 less",
    )
    report.note(f"on a day twice as slow it is {halved:.2f}")


def largest_move(levels: list[LevelRecord]) -> float:
    """In logs."""
    paces = ([level.team_pace_s, *(pace.pace_s for pace in level.paces)] for level in levels)
    return max((abs(log(b / a)) for own in paces for a, b in pairwise(own)), default=0)


def speed(report: Report) -> None:
    start_s = time.process_time()
    play(Settings(4))
    rate = GAMES / (time.process_time() - start_s)
    report.target(rate >= 100, f"{rate:.0f} four-player expert games a second, at least 100")
    peaks = []
    for count in (100, GAMES):
        tracemalloc.start()
        play(Settings(4), count=count)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    growth = peaks[1] / peaks[0]
    report.target(growth < 1.5, f"ten times the games take {growth:.2f} times the memory")


if __name__ == "__main__":
    with Report() as report:
        with ProcessPoolExecutor() as pool:
            skill(report, pool)
            adapting(report, pool)
        beside_a_person(report)
        steadiness(report)
        speed(report)
