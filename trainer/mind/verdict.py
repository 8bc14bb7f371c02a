"""The Mind's rows of progress: timing, and the level reached."""

from collections.abc import Hashable, Iterable, Sequence
from datetime import date
from functools import partial
from itertools import chain
from statistics import fmean, geometric_mean

from msgspec.structs import replace

from trainer.mind.game.figures import MindRun
from trainer.mind.rules.stages import STAGES
from trainer.mind.timing.errors import SMALLEST_SPREAD, Errors, TimedRun, timing_error
from trainer.progress.skills import Measure, Readings, SkillRow
from trainer.progress.then_and_now import ended_on
from trainer.progress.verdict import Evidence, days_judged, period_of
from trainer.ui.words import percent

FEWEST_IN_DRILLS = 6
"""Puzzles, or tempo, count on a day only if they have this many graded waits."""
FEWEST_IN_GAMES = 3
FIRST_DAYS = 30
"""The verdict uses the waits of every game on this many practice days at a history's start."""
LATEST_DAYS = 60
"""The verdict also uses the waits of every game on at least this many of the latest days."""
LEVELS_PER_SPARE_LIFE = 0.8
"""Simulated players of any skill get about this much further with each spare life of a stage."""


def _closer_or_further(then: float, now: float) -> str:
    return f"{abs(now / then - 1):.0%} {'closer' if now < then else 'further off'}"


def _higher_or_lower(then: float, now: float) -> str:
    """Describe the difference between two levels, as they are rounded on screen."""
    levels = round(now, 1) - round(then, 1)
    return f"{abs(levels):.1f} levels {'higher' if levels > 0 else 'lower'}"


TIMING = Measure(
    key="timing",
    name="Timing",
    meaning="typical miss",
    label=percent,
    rises=False,
    needed=Evidence(least_size=0.15, gradual_t=2.6, sudden_t=3.6),
    describe=_closer_or_further,
    better="your timing is better",
    worse="your timing is worse",
    in_ratios=True,
)
LEVEL = Measure(
    key="level",
    name="Level reached",
    meaning="on average",
    label="{:.1f}".format,
    rises=True,
    needed=Evidence(least_size=1.0, gradual_t=2.6, sudden_t=4.5),
    describe=_higher_or_lower,
    better="you reach higher levels",
    worse="you reach lower levels",
    bounds=(0, 12),
)
ADJUSTED_LEVEL = replace(
    LEVEL,
    name="Adjusted level",
    meaning="for lives and table",
    note=f"A life more than you have now takes {LEVELS_PER_SPARE_LIFE} off a game's level.",
)
"""This measure replaces `LEVEL` if the days differ in their spare lives or their tables.

The row's values are then adjusted, and are no longer the levels that were really reached.
"""


def skills(drills: Iterable[TimedRun], games: Iterable[MindRun]) -> list[SkillRow]:
    """Return the two rows, from the runs of puzzles and tempo, and from the games."""
    counted = [run for run in drills if run.plausible and not (run.practice or run.misdated)]
    fair = [game for game in games if game.usual_pace and not game.misdated]
    on_new_deals = [game for game in fair if game.practice in (None, "level")]
    at_the_ends, in_the_middle = _games_to_read(on_new_deals, counted)
    tested = [*counted, *at_the_ends]
    read_all = partial(_timing_errors, [*tested, *in_the_middle]) if in_the_middle else None
    return [
        SkillRow(TIMING, _timing_errors(tested), read_all),
        _row_of_levels(fair),
    ]


def _games_to_read(
    games: Sequence[MindRun], drills: Sequence[TimedRun]
) -> tuple[list[MindRun], list[MindRun]]:
    """Return the games whose waits the verdict uses, and further games for the chart alone.

    Reading a game's waits is slow. Up to about three months, the verdict uses every game. It does
    not use those in the middle of a longer history, where the chart needs one game for each day
    that has no puzzles or tempo.
    """
    days = sorted({run.day for run in (*games, *drills)})
    latest_start = max(days_judged(len(days)) - LATEST_DAYS, 0)
    middle = set(days[FIRST_DAYS:latest_start])
    measured = {run.day for run in drills}
    at_the_ends, in_the_middle = [], []
    for game in games:
        if game.day not in middle:
            at_the_ends.append(game)
        elif game.day not in measured:
            in_the_middle.append(game)
            measured.add(game.day)
    return at_the_ends, in_the_middle


def _timing_errors(runs: Iterable[TimedRun]) -> Readings:
    """Return each day's timing error, for each source of waits.

    The timing error is a median, and one day has too few waits for a steady median. So the days
    are measured by their root mean square miss, and all are then multiplied by the one factor that
    gives the latest days their true timing error.
    """
    alike: dict[tuple[date, Hashable], list[TimedRun]] = {}
    for run in runs:
        source = (run.kind, _conditions_of(run), run.link_in_times)
        alike.setdefault((run.day, source), []).append(run)
    misses: dict[date, dict[Hashable, float]] = {}
    runs_on: dict[date, list[TimedRun]] = {}
    for (day, key), its_runs in alike.items():
        errors = Errors.of_runs(its_runs)
        fewest = FEWEST_IN_GAMES if isinstance(its_runs[0], MindRun) else FEWEST_IN_DRILLS
        if len(errors) >= fewest:
            misses.setdefault(day, {})[key] = errors.rms_miss()
            runs_on.setdefault(day, []).extend(its_runs)
    if not misses:
        return {}

    latest = sorted(misses)[-max(period_of(len(misses)), 1) :]
    true_error = timing_error(chain.from_iterable(runs_on[day] for day in latest))
    mean_miss = geometric_mean(geometric_mean(misses[day].values()) for day in latest)
    factor = max(true_error or 0, SMALLEST_SPREAD) / mean_miss
    for by_source in misses.values():
        for key in by_source:
            by_source[key] *= factor
    return misses


def _row_of_levels(games: Iterable[MindRun]) -> SkillRow:
    """Return the row of the mean level that each day's whole games cleared, for each kind of table.

    What spare lives added is taken out of each game. All days are then raised by the same amount,
    so that the latest days show the levels that the player really cleared.
    """
    alike: dict[tuple[date, Hashable], list[float]] = {}
    taken_out: dict[date, list[float]] = {}
    for game in games:
        if not game.counts or game.first_level > 1 or game.few_levels:
            continue
        table: Hashable = game.conditions
        level: float = game.level_cleared
        # A game at a stage of an earlier version had other lives than that stage has now.
        if game.stage and game.standing_played_at is None:
            table, level = game.conditions.players, _without_spare_lives(game)
        alike.setdefault((ended_on(game), table), []).append(level)
        taken_out.setdefault(ended_on(game), []).append(game.level_cleared - level)
    if not alike:
        return SkillRow(LEVEL, {})

    latest = sorted(taken_out)[-max(period_of(len(taken_out)), 1) :]
    put_back = fmean(fmean(taken_out[day]) for day in latest)
    readings: dict[date, dict[Hashable, float]] = {}
    for (day, key), levels in alike.items():
        readings.setdefault(day, {})[key] = fmean(levels) + put_back
    lives_differ = any(abs(fmean(day) - put_back) > 1e-6 for day in taken_out.values())
    tables_differ = len({table for _, table in alike}) > 1
    is_adjusted = len(readings) > 1 and (lives_differ or tables_differ)
    return SkillRow(ADJUSTED_LEVEL if is_adjusted else LEVEL, readings)


def _without_spare_lives(game: MindRun) -> float:
    """Estimate the level that a game at a stage would have cleared with the lives of the rules.

    The stages also differ in the teammates' habits, but those hardly change the level reached.
    """
    assert game.stage is not None
    if game.all_cleared:
        return game.level_cleared
    spare_lives = STAGES[game.stage - 1].spare_lives[game.conditions.players - 2]
    return game.level_cleared - LEVELS_PER_SPARE_LIFE * spare_lives


def _conditions_of(run: TimedRun) -> Hashable:
    """Return the conditions within which waits are compared.

    The ladder's games of one size go together, since their stage and company change daily.
    """
    return run.conditions.players if run.stage else run.conditions
