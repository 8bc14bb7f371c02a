"""Ninety days of five simulated players, and their screens on days 1, 7, 30 and 90, to be read.

`make bench NAME=months ARGS="learns expert"` picks some of them.
"""

import os
import sys
from collections import Counter
from itertools import chain, pairwise
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from tests.rigs import made
from tests.rigs.players import PLAYERS, practice
from trainer.activities import ACTIVITIES
from trainer.home.daily_summary import for_tomorrow, what_changed
from trainer.terminal.printing import print_lines
from trainer.ui.overview import overview
from trainer.ui.page import ROOM, printed
from trainer.ui.stats import of_activity

READ_ON = (1, 7, 30, 90)


def months(name: str, home: Path) -> None:
    player, plans, minutes = PLAYERS[name], [], []
    for number, (parts, played, history) in enumerate(practice(home, player, 90), 1):
        plans.append(
            frozenset(part.offer.name.split(" and ")[0].rstrip("0123456789") for part in parts)
        )
        minutes.append(sum(run.duration_ms for run in played) / 60_000)
        if number in READ_ON:
            print(f"\n===== {name}, day {number}")
            print(*(f"{part.offer.name}: {part.offer.why}" for part in parts), sep="\n")
            print_lines(
                what_changed(history, played)
                + for_tomorrow(history, made.keep(home), player.chosen)
            )
            print_lines(printed(overview(history, ROOM)))
            for kind in history.own:
                print_lines(
                    printed(of_activity(history, kind, ACTIVITIES[kind].screens.stats, ROOM))
                )
    low, *_, high = quantiles(minutes, n=10)
    same = sum(a == b for a, b in pairwise(plans))
    print(
        f"\n===== {name}: {low:.1f} to {high:.1f} of {player.chosen.minutes} minutes on 8 days "
        "in 10"
    )
    print(f"the same parts as the day before on {same} days; {dict(Counter(chain(*plans)))}")


if __name__ == "__main__":
    for name in sys.argv[1:] or PLAYERS:
        with TemporaryDirectory() as home:
            os.environ["TRAINER_HOME"] = home
            months(name, Path(home))
