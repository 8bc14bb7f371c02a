"""A path and its stages, drawn and worded the same way on every screen."""

from rich.text import Text

from trainer.progress.path import OF_THE_LAST, Place, games_needed
from trainer.progress.runs import Run
from trainer.ui.text import BAD, FAINT, GOOD, KEY, faint, joined, line
from trainer.ui.words import spelled


def dots(place: Place, at: int) -> Text:
    """The path as a row of dots, one for each stage. Stage `at` is marked as the one in hand."""

    def dot(stage: int) -> tuple[str, str]:
        if stage == at and not place.finished:
            return "◉", KEY
        return ("●", GOOD) if stage <= place.cleared else ("○", FAINT)

    return joined(map(dot, range(1, place.stages + 1)), " ")


def where(place: Place, stage: int) -> str:
    return "path complete" if place.finished else f"stage {stage} of {place.stages}"


def to_do(place: Place, stage: int) -> str:
    """What it still takes to clear this stage, in a few words."""
    if place.finished and stage == place.stages:
        now, best = place.in_a_row()
        return f"Path complete. Now do it {spelled(best + 1)} times running: {now} so far"
    if stage <= place.cleared:
        return "Cleared already"
    if games_needed(stage) == 1:
        return "Meet that goal once"
    if place.one_more_clears(stage):
        return "Met 1 of the 2 times needed"
    return "Meet it twice in three games"


def mark(run: Run) -> tuple[str, str]:
    return ("✓", GOOD) if run.met_goal else ("✗", BAD)


def how_near(place: Place, stage: int) -> Text:
    """The latest tries, and the nearest of those that failed. It is empty before the first."""
    tries = place.tries_at(stage)
    if not tries:
        return line()
    latest = line(
        faint("last games " if tries[1:] else "last game "),
        joined(map(mark, tries[-OF_THE_LAST:]), " "),
    )
    if any(run.met_goal for run in tries[-OF_THE_LAST:]):
        return latest
    missed = (run for run in reversed(tries[-10:]) if not run.met_goal)
    nearest = max(missed, key=lambda run: run.nearness)
    return line(latest, faint("   closest lately: "), nearest.came_to)
