"""Ninety days of today's practice for simulated players: the stages they gain, and how long
they wait for one.

`make bench NAME=months ARGS="--read mind learner 5"` prints what one of them is dealt and told.
"""

import os
import sys
from collections import Counter
from itertools import pairwise, product
from multiprocessing import Pool
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.rigs.players import GOOD, NEW, Player, practice
from trainer.home.daily_summary import summary
from trainer.storage.preferences import Preferences
from trainer.terminal.printing import print_lines

DAYS, SEEDS = 90, 6
BECOMES = {"learner": GOOD, "stays-new": NEW}


def months(game: str, who: str, minutes: int, seed: int = 0, read: bool = False) -> tuple:
    """Stages cleared, the longest wait in days, minutes a day, the stage's share of them."""
    player, dealt = Player(NEW, BECOMES[who], Preferences((game,), minutes)), Counter()
    gains, spent, on_stages = [0], [], 0.0
    with TemporaryDirectory() as home:
        os.environ["TRAINER_HOME"] = home
        for number, (slots, runs, day) in enumerate(practice(Path(home), player, DAYS, seed), 1):
            place, today = day.paths[game].place, day.overview.today
            gains += [number] * (today in place.cleared_on.values())
            runs = {run.id: run for run in runs}.values()
            spent.append(sum(run.minutes_on(today) for run in runs))
            on_stages += sum(run.minutes_on(today) for run in runs if run.stage)
            dealt.update(slot.part.name for slot in slots if slot.role == "remedy")
            if read:
                print(
                    f"\n== day {number}", *(f"{s.part.name}: {s.part.why}" for s in slots), sep="\n"
                )
                print_lines(row for row in summary(day) if row.plain.strip())
    if read:
        print(dict(dealt))
    waits = [b - a for a, b in pairwise(gains if place.finished else [*gains, DAYS])]
    return place.cleared, max(waits), median(spent), on_stages / sum(spent)


def main() -> None:
    print("game     player     min  stages cleared      longest wait, days   minutes  at the stage")
    with Pool() as pool:
        for case in product(("mind", "mindjob"), BECOMES, (5, 15)):
            seeds = range(SEEDS if case[2] == 5 else SEEDS // 3)
            results = pool.starmap(months, [(*case, seed) for seed in seeds])
            cleared, waits, spent, share = map(sorted, zip(*results, strict=True))
            print(
                "{:8} {:10} {:3} ".format(*case),
                f"{' '.join(map(str, cleared)):19} {' '.join(map(str, waits)):20}",
                f"{median(spent):7.1f}  {median(share):.0%}",
                flush=True,
            )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--read"]:
        print(months(sys.argv[2], sys.argv[3], int(sys.argv[4]), read=True))
    else:
        main()
