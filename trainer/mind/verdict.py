"""The Mind's rows of progress: timing, and the level reached."""

from collections.abc import Hashable, Iterable
from datetime import date
from statistics import fmean

from trainer.mind.game.figures import MindRun
from trainer.mind.rules.stages import STAGES
from trainer.mind.timing.errors import Errors, TimedRun
from trainer.progress.skills import Measure, Readings, SkillRow
from trainer.progress.then_and_now import ended_on
from trainer.progress.verdict import Evidence
from trainer.ui.words import percent

FEWEST_IN_DRILLS = 6
"""Puzzles, or tempo, count on a day only if they have this many graded waits."""
FEWEST_IN_GAMES = 3
MEDIAN_OF_RMS = 0.6745
"""Half of all normally distributed misses are smaller than this share of their root mean square."""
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
    needed=Evidence(least_size=0.1, gradual_t=3.0, sudden_t=3.6),
    describe=_closer_or_further,
    better="your timing is better",
    worse="your timing is worse",
    in_ratios=True,
)
LEVEL = Measure(
    key="level",
    name="Level reached",
    meaning="with usual lives",
    label="{:.1f}".format,
    rises=True,
    needed=Evidence(least_size=1.0, gradual_t=3.3, sudden_t=4.5),
    describe=_higher_or_lower,
    better="you reach higher levels",
    worse="you reach lower levels",
    bounds=(0, 12),
)


def skills(drills: Iterable[TimedRun], games: Iterable[MindRun]) -> list[SkillRow]:
    """Return the two rows, from the runs of puzzles and tempo, and from the games."""
    counted = [run for run in drills if run.plausible and not (run.practice or run.misdated)]
    fair = [game for game in games if game.usual_pace and not game.misdated]
    on_new_deals = [game for game in fair if game.practice in (None, "level")]
    return [
        SkillRow(TIMING, typical_misses([*counted, *on_new_deals])),
        SkillRow(LEVEL, levels_reached(fair)),
    ]


def typical_misses(runs: Iterable[TimedRun]) -> Readings:
    """Return the size of each day's typical miss, for each source of waits."""
    alike: dict[tuple[date, Hashable], list[TimedRun]] = {}
    for run in runs:
        source = (run.kind, _conditions_of(run), run.link_in_times)
        alike.setdefault((run.day, source), []).append(run)
    readings: dict[date, dict[Hashable, float]] = {}
    for (day, key), its_runs in alike.items():
        errors = Errors.of_runs(its_runs)
        fewest = FEWEST_IN_GAMES if isinstance(its_runs[0], MindRun) else FEWEST_IN_DRILLS
        if len(errors) >= fewest:
            readings.setdefault(day, {})[key] = MEDIAN_OF_RMS * errors.rms_miss()
    return readings


def levels_reached(games: Iterable[MindRun]) -> Readings:
    """Return the mean level that each day's whole games cleared, for each kind of table."""
    alike: dict[tuple[date, Hashable], list[float]] = {}
    for game in games:
        if game.counts and game.first_level == 1 and not game.few_levels:
            # A game at a stage of an earlier version had other lives than that stage has now.
            is_on_todays_ladder = game.stage and game.standing_played_at is None
            table = game.conditions.players if is_on_todays_ladder else game.conditions
            level = _without_spare_lives(game) if is_on_todays_ladder else game.level_cleared
            alike.setdefault((ended_on(game), table), []).append(level)
    readings: dict[date, dict[Hashable, float]] = {}
    for (day, key), levels in alike.items():
        readings.setdefault(day, {})[key] = fmean(levels)
    return readings


def _without_spare_lives(game: MindRun) -> float:
    """Estimate the level that a game at a stage would have cleared with the lives of the rules.

    Spare lives are all that makes a stage's games go further: the teammates' habits hardly matter.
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
