"""Ninety days of practice for simulated players: their ladders, their days and their drills.

`make bench NAME=months` checks every target. `ARGS="ladder mind 9"` runs one section (`ladder`,
`days` or `drills`) for one game, with that many players of each kind.
`ARGS="--read mind learner 5"` prints what one player is dealt and told on days of five minutes.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from benchmarks.report import Report
from tests.rigs import made
from tests.rigs.players import BEST, GOOD, NEW, Player, practice
from trainer.home.daily_summary import summary
from trainer.mind.rules import stages as mind_stages
from trainer.mind.rules.timing import Timing
from trainer.mindjob.rules import stages as table_stages
from trainer.mindjob.rules.skills import SKILLS
from trainer.progress.ladder import STAGES, Ladder, Move
from trainer.progress.plan import another_game_is_due
from trainer.storage.preferences import SEATS, Preferences
from trainer.terminal.printing import print_lines

DAYS = 90
KINDS = {"stays-new": (NEW, NEW), "learner": (NEW, GOOD), "expert": (BEST, BEST)}
"""How each kind of player plays on the first day and on the last, from the weakest kind up."""
DAY_MINUTES, WARM_UP_MINUTES = 5, 1.5
MOST_DAYS = 0.75
"""At least this share of five-minute days should take four to seven minutes."""
ABSURD_MINUTES = 12

EVEN_BEGINNER = Timing(0.3, 0.5, lapses=True), SKILLS["novice"]
EVEN = Timing(0.35, 0.28, lapses=True), SKILLS["casual"]
"""These two players are imperfect in every way alike, and so have no particular weakness."""
PLANTED = {
    "mind": {
        "hurries after a teammate's card": ({"hurry": 0.6}, "--theme after"),
        "drags after a teammate's card": ({"hurry": 1.6}, "--theme after"),
        "rushes long gaps": ({"exponent": 0.65}, "--theme long"),
    },
    "mindjob": {
        "lets wrong calls pass": ({"notices": 0.3}, "trainer slap"),
        "slaps right calls": ({"false_slaps": 0.15}, "trainer slap"),
    },
}
"""For each weakness: the change to the even player, and a part of the right drill's command."""


def climb(game: str, kind: str, seats: int, seed: int) -> list[Move]:
    """The moves of one player's games in ninety five-minute days. Nothing is saved."""
    player, deals = Player(*KINDS[kind], Preferences()), Random(f"{game} {kind} {seats} {seed}")
    runs, ladder = [], Ladder([])
    for day in range(1, DAYS + 1):
        timing, skill = player.on_day(day, seed)
        minutes_spent, when = WARM_UP_MINUTES, made.ago(DAYS - day)
        while True:
            table = (ladder.offered, seats, ladder.company_seed)
            if game == "mind":
                settings = mind_stages.at_stage(*table)
                session = made.play_mind(settings, deals.getrandbits(31), timing, when)
            else:
                settings = table_stages.at_stage(*table)
                session = made.play_table(settings, made.CLEAN, deals.getrandbits(31), skill, when)
            runs.append(made.run_of(session))
            ladder = Ladder(runs)
            minutes_spent += session.duration_ms / 60_000
            usual_minutes = median(run.duration_ms for run in runs[-5:]) / 60_000
            if not another_game_is_due(minutes_spent, DAY_MINUTES, usual_minutes):
                break
    return ladder.moves


def longest_losing_run(moves: Sequence[Move]) -> int:
    spells = groupby(move.run.met_goal for move in moves)
    return max((len(list(games)) for met, games in spells if not met), default=0)


def games_until_placed(moves: Sequence[Move]) -> int:
    """How many games it took to come within a stage of the player's later average standing."""
    settled = fmean(move.after for move in moves[30:])
    return next(games for games, move in enumerate(moves, 1) if move.after >= settled - 1)


def ladder_section(report: Report, game: str, players: int) -> None:
    for seats in SEATS[game]:
        ends = []
        for kind in KINDS:
            climbs = [climb(game, kind, seats, seed) for seed in range(players)]
            later = [move for moves in climbs for move in moves[10:]]
            # At the last stage there is no harder table to offer, so its games are left out.
            below_the_top = [move for move in later if move.before < STAGES] or later
            met = fmean(move.run.met_goal for move in below_the_top)
            losing = median(map(longest_losing_run, climbs))
            ends.append(fmean(moves[-1].after for moves in climbs))
            who = f"{game}, {seats} seats, {kind}:"
            report.target(0.4 <= met <= 0.65, f"{who} {met:.0%} of goals met (40% to 65%)")
            report.target(losing <= 7, f"{who} longest losing run {losing:g} (at most 7)")
            if kind == "expert":
                placed = median(map(games_until_placed, climbs))
                report.target(placed <= 15, f"{who} placed after {placed:g} games (at most 15)")
        apart = min(higher - lower for lower, higher in pairwise(ends))
        standings = ", ".join(f"{end:.1f}" for end in ends)
        report.target(apart >= 2, f"{game}, {seats} seats: they end at {standings} (2 apart)")


def days_of(player: Player, days: int, seed: int) -> Iterator[tuple]:
    """The days of `practice`, in a scratch folder."""
    with TemporaryDirectory() as home:
        os.environ["TRAINER_HOME"] = home
        yield from practice(Path(home), player, days, seed)


def days_section(report: Report, game: str, players: int) -> None:
    """The length of a five-minute day, at the smallest, the usual and the largest table."""
    for seats in sorted({SEATS[game][0], Preferences().table_size(game), SEATS[game][-1], 3}):
        for name, ability in (("beginner", NEW), ("middling", GOOD)):
            player, minutes = Player(ability, ability, Preferences((game,), 5, {game: seats})), []
            for seed in range(players):
                for _, runs, day in days_of(player, 20, seed):
                    minutes.append(sum(run.minutes_on(day.overview.today) for run in runs))
            usual, within = median(minutes), fmean(4 <= each <= 7 for each in minutes)
            who = f"{game}, {seats} seats, {name}, {len(minutes)} days:"
            report.target(4 <= usual <= 7, f"{who} the median takes {usual:.1f} minutes (4 to 7)")
            report.target(
                within >= MOST_DAYS and max(minutes) < ABSURD_MINUTES,
                f"{who} {within:.0%} take 4 to 7 ({MOST_DAYS:.0%}), "
                f"and the longest {max(minutes):.1f} (under {ABSURD_MINUTES})",
            )


def share_of_days_with_a_drill(player: Player, players: int) -> float:
    """Return the share of all days on which so many players of this kind are given a remedy."""
    drilled = []
    for seed in range(players):
        for slots, _, _ in days_of(player, DAYS, seed):
            drilled.append(any(slot.role == "remedy" for slot in slots))
    return fmean(drilled)


def drills_section(report: Report, game: str, players: int) -> None:
    chosen = Preferences((game,), 5)
    for name, who in (("beginner", EVEN_BEGINNER), ("middling", EVEN)):
        share = share_of_days_with_a_drill(Player(who, who, chosen), players)
        said = f"is given a drill on {share:.0%} of days (at most 10%)"
        report.target(share <= 0.1, f"{game}: a {name} player with no weakness {said}")
    share = share_of_days_with_a_drill(Player(NEW, NEW, chosen), players)
    said = f"is given a drill on {share:.0%} of days (at most 25%)"
    report.target(share <= 0.25, f"{game}: a newcomer who never improves {said}")
    timing, skill = EVEN
    for name, (change, right_drill) in PLANTED[game].items():
        if game == "mind":
            who = (replace(timing, **change), skill)
        else:
            who = (timing, replace(skill, **change))
        found = []
        for seed in range(2 * players):
            days = days_of(Player(who, who, chosen), 14, seed)
            commands = (slot.part.command for slots, _, _ in days for slot in slots)
            found.append(any(right_drill in command for command in commands))
        said = f"{sum(found)} of {len(found)} get the right drill within two weeks (80%)"
        report.target(fmean(found) >= 0.8, f"{game}, {name}: {said}")


def read(game: str, kind: str, minutes: int) -> None:
    player = Player(*KINDS[kind], Preferences((game,), minutes))
    for number, (slots, runs, day) in enumerate(days_of(player, DAYS, 0), 1):
        spent = sum(run.minutes_on(day.overview.today) for run in runs)
        print(f"\n== day {number}, {spent:.1f} minutes")
        for slot in slots:
            print(f"{slot.part.name}: {slot.part.why}")
        print_lines(row for row in summary(day) if row.plain.strip())


SECTIONS = {"ladder": ladder_section, "days": days_section, "drills": drills_section}


def main(section: str = "", game: str = "", players: str = "5") -> None:
    with Report() as report:
        for name in [section] if section else SECTIONS:
            for each_game in [game] if game else SEATS:
                SECTIONS[name](report, each_game, int(players))


if __name__ == "__main__":
    if sys.argv[1:2] == ["--read"]:
        read(sys.argv[2], sys.argv[3], int(sys.argv[4]))
    else:
        main(*sys.argv[1:])
