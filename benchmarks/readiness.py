"""How often the answer to "Am I ready?" is false for simulated players.

Each player climbs the ladder, and is given the answer after every game. The answer is false if that
player, at the very table that it names, does worse than it promises.
`make bench NAME=readiness ARGS="mind 6"` takes one game, with that many players of each kind.
"""

import sys
from statistics import fmean, median

from benchmarks.report import Report
from tests.rigs.players import BEST, GOOD, NEW
from tests.rigs.readiness import against_the_promise, told_after_each_game

SEATS = {"mind": (2, 3, 4), "mindjob": (2, 3, 4, 6)}
ABILITIES = {"beginner": NEW, "middling": GOOD, "expert": BEST}
LADDER_GAMES, TRIAL_GAMES = 40, 150
MOST_FALSE = 0.1


def measure(report: Report, game: str, players: int) -> None:
    for seats in SEATS[game]:
        false: list[bool] = []
        for name, ability in ABILITIES.items():
            told = []
            for seed in range(players):
                told += told_after_each_game(game, ability, seats, LADDER_GAMES, seed)
            tables = [each.table for each in told if each.table]
            results = [against_the_promise(ability, table, TRIAL_GAMES) for table in tables]
            false += [result < 1 for result in results]
            if results:
                report.note(
                    f"{name}: {len(tables)} of {len(told)} answers name a table, "
                    f"{fmean(result < 1 for result in results):.0%} falsely; typically the player "
                    f"does {median(results):.1f} times as well as promised. {told[-1].sentence}"
                )
        said = f"{fmean(false):.1%} of {len(false)} answers are false (at most {MOST_FALSE:.0%})"
        report.target(fmean(false) <= MOST_FALSE, f"{game}, {seats} seats: {said}")


def main(game: str = "", players: str = "8") -> None:
    with Report() as report:
        for each in [game] if game else SEATS:
            measure(report, each, int(players))


if __name__ == "__main__":
    main(*sys.argv[1:])
