"""How well a player's timing is recovered from simulated games, and how often a habit is misread.

About ten minutes.
"""

from concurrent.futures import ProcessPoolExecutor
from itertools import count, product
from random import Random

from msgspec.structs import replace

from benchmarks.report import Report
from trainer.mind.game.simulate import around, play_mind
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.timing import Timing, newcomer
from trainer.mind.timing.fit import GAMES, SETTLED_PLAYS, Fit, fit, fit_sessions, waits_of

PLAYERS = 50
TIMINGS = [Timing(*pair) for pair in product((0.3, 0.6, 1.2), (0.1, 0.3, 0.6))]
LOOKERS = 300
HABITS = ("drags", "rushes", "hurries")


def fitted(who: Timing | str, player: int) -> Fit:
    settings = around(Settings(), who) if isinstance(who, Timing) else Settings()
    seeds = range(player * GAMES, (player + 1) * GAMES)
    return fit_sessions(play_mind(settings, seed, who) for seed in seeds)


def just_settled(who: Timing, player: int) -> Fit:
    games = []
    for seed in count(player * 1000):
        levels = play_mind(around(Settings(), who), seed, who).levels
        games.append([wait for level in levels for wait in waits_of(level)])
        if sum(wait.played for game in games for wait in game) >= SETTLED_PLAYS:
            break
    return fit(games)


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


def habits(report: Report, pool: ProcessPoolExecutor) -> None:
    people = [newcomer(Random(player)) for player in range(LOOKERS)]
    kinds = {
        "stand-ins of 0.3": ([Timing(0.35, 0.3)] * LOOKERS, ()),
        "newcomers with no habit": ([replace(each, exponent=1, hurry=1) for each in people], ()),
        "newcomers who only drag": ([replace(each, hurry=1) for each in people], ("drags",)),
        "newcomers who only hurry": ([replace(each, exponent=1) for each in people], ("hurries",)),
        "newcomers": (people, ("drags", "hurries")),
        "stand-ins who rush": ([Timing(0.35, 0.3, 0.75)] * LOOKERS, ("rushes",)),
    }
    for name, (players, true) in kinds.items():
        for when, method in (("just settled", just_settled), (f"{GAMES} games", fitted)):
            told = [each.habits for each in pool.map(method, players, range(LOOKERS), chunksize=10)]
            shares = {habit: sum(habit in each for each in told) / LOOKERS for habit in HABITS}
            report.target(
                all(share <= 0.05 for habit, share in shares.items() if habit not in true),
                f"{name}, {when}: {', '.join(f'{h} {s:.1%}' for h, s in shares.items())}; "
                "at most 5% for each false one",
            )


if __name__ == "__main__":
    with Report() as report, ProcessPoolExecutor() as pool:
        recovery(report, pool)
        habits(report, pool)
