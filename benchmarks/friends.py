"""Doubles, forecasts and the reading of a table, against simulated players whose truth is known.

`make bench NAME=friends ARGS=forecast` takes one of `sitting`, `forecast`, `speed` and `reading`.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from math import exp
from random import Random
from statistics import fmean, median
from time import process_time

from msgspec.structs import replace

from benchmarks.report import Report
from tests.mind.coach.claims import pace_claims
from tests.rigs import made
from trainer.mind.friends.described import ADAPTS
from trainer.mind.friends.double import fit_double
from trainer.mind.friends.forecast import Forecast
from trainer.mind.friends.forecast_screen import weak_seat
from trainer.mind.friends.forecast_table import Change
from trainer.mind.game.simulate import around
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.temperaments import Character
from trainer.mind.rules.timing import TYPICAL_NEWCOMER, Timing, newcomer

GUESTS, TABLES, TRUE_GAMES = 400, 60, 400
MIXES = ((0, 1), (0, 0.2), (0, 0.5), (0.6, 1))
"""Tables of anybody, of steady players, of fair ones, and of newcomers."""
FIGURES = ("pace_s", "noise", "exponent", "hurry")


def a_sitting(seed: int) -> tuple[Timing, Timing, int, float]:
    guest = newcomer(Random(f"guest {seed}"))
    hands = made.sitting(guest, seed)
    double = fit_double(hands)
    return guest, double.timing, double.plays, sum(hand.duration_ms for hand in hands) / 60_000


def measure_sittings(report: Report, pool: ProcessPoolExecutor) -> None:
    guests, doubles, plays, minutes = zip(*pool.map(a_sitting, range(GUESTS)), strict=True)
    report.note(f"a sitting: {median(plays):.0f} waits in {median(minutes):.1f} minutes of play")

    def within(name: str, guesses: tuple[Timing, ...]) -> float:
        pairs = zip(guests, guesses, strict=True)
        return fmean(abs(getattr(b, name) / getattr(a, name) - 1) <= 0.25 for a, b in pairs)

    for name in FIGURES:
        found, guessed = within(name, doubles), within(name, (TYPICAL_NEWCOMER,) * GUESTS)
        told = f"{name} within 25%: {found:.0%}; by guessing a typical newcomer, {guessed:.0%}"
        if name == "pace_s":
            report.target(found >= 0.8, f"{told} (80%)")
        else:
            report.note(told)


def somebody(rng: Random, shares: tuple[float, float] = (0, 1)) -> Timing:
    """Between an expert at 0 and a newcomer at 1, in noise and in habits. All have heavy tails."""
    new, share = newcomer(rng), rng.uniform(*shares)
    return Timing(
        max(new.pace_s * 1.3, 0.15),
        0.12 * 5**share,
        1 + share * (new.exponent - 1),
        rng.uniform(300, 550),
        new.hurry**share,
        lapses=True,
    )


def a_dozen_games(who: Timing, rng: Random) -> list:
    """Beside an expert, on days whose pace differs by some 10%."""
    days = (replace(who, pace_s=who.pace_s * exp(rng.gauss(0, 0.1))) for _ in range(12))
    return [made.play_mind(around(Settings(), who), rng.getrandbits(31), day) for day in days]


def a_forecast(seed: int) -> dict:
    """True players take up each other's pace at rates of their own, which no double knows."""
    rng = Random(f"table {seed}")
    people = [
        Character(
            name, somebody(rng, MIXES[seed // 3 % len(MIXES)]), rng.uniform(0.1, ADAPTS["steadily"])
        )
        for name in "abcd"[: 2 + seed % 3]
    ]
    doubles = [fit_double(a_dozen_games(p.timing, rng)).seated_as(p.name) for p in people]
    forecast, true = Forecast(made.forecast_table(doubles), seed), made.forecast_table(people)
    for _ in forecast.steps:
        pass

    def reached(change: Change) -> float:
        return fmean(true.play(10**6 + deal, change).number for deal in range(TRUE_GAMES))

    level, own, others = reached(Change()), people[0].timing, [p.timing for p in people[1:]]
    blamed, is_own = weak_seat(forecast.table), all(own.noise > each.noise for each in others)
    return {
        "forecast": forecast.mean_level,
        "true": level,
        "gains": [(gain, reached(change) - level) for change, gain in forecast.gains],
        "single": any(gain.change.single for gain in forecast.gains),
        "blame": blamed and blamed.startswith("Yours") == is_own,
    }


def measure_forecasts(report: Report, pool: ProcessPoolExecutor) -> None:
    tables = list(pool.map(a_forecast, range(TABLES)))
    true = [table["true"] for table in tables]
    near = fmean(abs(table["forecast"] - table["true"]) <= 1 for table in tables)
    constant = max(
        fmean(abs(guess - level) <= 1 for level in true) for guess in [t + 1 for t in true]
    )
    report.target(near >= 0.8, f"{TABLES} tables, within a level: {near:.0%} (80%)")
    report.note(f"the best constant guess: {constant:.0%}")
    report.note(f"mean error: {fmean(t['forecast'] - t['true'] for t in tables):+.2f} levels")
    gains = [pair for table in tables for pair in table["gains"]]
    report.note(f"{len(gains)} gains named; {sum(real <= 0 for _, real in gains)} were none")
    report.note(f"they were off by {median(abs(a - b) for a, b in gains):.2f} levels at the median")
    report.note(f"a single change was named for {fmean(t['single'] for t in tables):.0%} of tables")
    blames = [table["blame"] for table in tables if table["blame"] != ""]
    report.note(f"whose the weak seat is: said {len(blames)} times, {blames.count(False)} falsely")


def measure_speed(report: Report, pool: ProcessPoolExecutor) -> None:
    for players, who in ((2, TYPICAL_NEWCOMER), (4, TYPICAL_NEWCOMER), (3, Timing(0.35, 0.16))):
        history, start = a_dozen_games(who, Random(0)), process_time()
        people = [fit_double(history).seated_as(name) for name in "abcd"[:players]]
        for _ in Forecast(table := made.forecast_table(people), 0).steps:
            pass
        middle = process_time()
        for seed in range(2000):
            made.play_mind(table.settings, seed)
        ratio = (middle - start) / (process_time() - middle)
        told = f"{players} seats, noise {who.noise:.2f}: {ratio:.2f} of 2,000 simulated games"
        report.target(ratio <= 1, told)


def a_game_read(times: float, adapts: float, seed: int) -> Counter[str]:
    """What is said of a friend whose pace starts at so many times the player's."""
    own = somebody(rng := Random(f"reading {seed}"))
    theirs = replace(somebody(rng), pace_s=own.pace_s * times)
    settings = Settings(team=("a",), friends=(Character("a", theirs, adapts),), lives=4)
    return pace_claims(settings, seed, own)


def measure_readings(report: Report, pool: ProcessPoolExecutor) -> None:
    for times, adapts in product((1, 0.6, 1.6), (0, ADAPTS["slowly"])):
        games = list(pool.map(partial(a_game_read, times, adapts), range(GUESTS)))
        right = fmean(game["told"] > game["false"] for game in games)
        wrong = fmean(game["false"] > 0 for game in games)
        total = sum(games, Counter())
        report.target(
            wrong <= 0.05,
            f"a friend at {times} times your pace, adapting by {adapts}: told truly in {right:.0%} "
            f"of games, and falsely in {wrong:.1%} (5%); your interval holds your pace "
            f"{1 - total['missed'] / total['given']:.0%} of the time",
        )


if __name__ == "__main__":
    parts = {"sitting": measure_sittings, "forecast": measure_forecasts, "speed": measure_speed}
    parts["reading"] = measure_readings
    with Report() as report, ProcessPoolExecutor() as pool:
        for name, measure in parts.items():
            if name in sys.argv or not sys.argv[1:]:
                measure(report, pool)
