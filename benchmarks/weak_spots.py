"""Whether a planted weakness gets its drill, goes once it is cured, and spares ordinary players.

A day is one warm-up drill and one or two table games among opponents of the player's own skill.
The argument is the number of players for each planted weakness.
"""

import sys
from statistics import fmean

from benchmarks.report import Report
from tests.rigs.weak_players import PLANTED, Planted, WeakPlayer
from trainer.mindjob.mistakes import ADVICE, DrillKind
from trainer.mindjob.weak_spots import LATEST_CARDS, WeakSpots
from trainer.storage.sessions import Session

ORDINARY_DAYS, TWO_WEEKS = 30, 14


def drills_for(days: list[list[Session]]) -> list[DrillKind | None]:
    """The drills that are offered after these days, the most needed first."""
    latest: list[Session] = []
    cards = 0
    for session in reversed([session for day in days for session in day]):
        latest.insert(0, session)
        cards += len(session.counted)
        if cards >= LATEST_CARDS:
            break
    return [ADVICE[weakness.mistake].drill for weakness in WeakSpots(latest).found]


def share_of_days_told(seed: int) -> float:
    player = WeakPlayer(seed)
    days = [player.day(number) for number in range(ORDINARY_DAYS)]
    return fmean(bool(drills_for(days[:end])) for end in range(1, ORDINARY_DAYS + 1))


def found_and_kept(seed: int, planted: Planted) -> tuple[bool, bool]:
    """Whether the right drill comes first on some day, and is still given after the cure."""
    drill = ADVICE[planted.mistake].drill
    player = WeakPlayer(seed, planted)
    days = [player.day(number) for number in range(TWO_WEEKS)]
    found = any(drills_for(days[:end])[:1] == [drill] for end in range(TWO_WEEKS, 0, -1))
    cured = WeakPlayer(seed)
    days += [cured.day(number) for number in range(TWO_WEEKS, 2 * TWO_WEEKS)]
    return found, drill in drills_for(days)


if __name__ == "__main__":
    players = int(sys.argv[1]) if len(sys.argv) > 1 else 42
    with Report() as report:
        days_told, results = [], {planted: [] for planted in PLANTED}
        for seed in range(players):
            days_told.append(share_of_days_told(seed))
            for planted in PLANTED:
                results[planted].append(found_and_kept(seed, planted))
        told = fmean(days_told)
        report.target(told <= 0.1, f"ordinary players are told of one on {told:.1%} of days (10%)")
        for planted in PLANTED:
            found, kept = map(fmean, zip(*results[planted], strict=True))
            report.target(
                found >= 0.8 and kept <= 0.1,
                f"{planted}: its drill within two weeks in {found:.0%} (80%), "
                f"and still two weeks after its cure in {kept:.0%} (10%)",
            )
