"""What each game offers as practice, for which reason, and how much it is needed."""

import pytest

from tests.rigs.histories import (
    adaptive,
    daily,
    day,
    drill,
    met,
    mind,
    puzzle,
    puzzles,
    right,
    saved,
    slap,
    table,
)
from tests.rigs.made import history_of
from trainer.mindjob.drill import history as drill_history
from trainer.mindjob.rules.settings import DrillSettings

pytestmark = pytest.mark.usefixtures("clock")


def remedies(game, *sessions, minutes=1.3):
    """The remedies after these sessions, the most needed first."""
    return sorted(day(*sessions).paths[game].remedies(minutes), key=lambda remedy: -remedy.need)


def first(game, *sessions):
    return remedies(game, *sessions)[0].part


def test_a_player_without_a_weakness_is_given_no_drill():
    assert remedies("mindjob") == []
    assert remedies("mindjob", met(1), table(paid=[("ink", 9)]), drill(misses=4)) == []


def test_whoever_struggles_in_the_latest_drills_is_given_more_time_before_all_else():
    part = first("mindjob", *daily(drill, [800] * 2, until=2), *daily(drill, [800] * 2, misses=24))
    assert (part.name, part.settings.deadline_ms) == ("Drill: more time", 6000)
    assert part.why == "You had 50% right in your last two daily drills. Take more time."
    assert remedies("mindjob", drill(), drill()) == []


def slow_on_black_ink(**more):
    return drill(trials=[right(600)] * 36 + [right(900, "background")] * 12, **more)


def test_a_weak_spot_of_the_drills_is_focused_on():
    part = first("mindjob", *(slow_on_black_ink() for _ in range(10)))
    assert part.why == "Black ink: 50% slower than other cards."
    assert part.settings.focus == ("background",)


def test_two_weaknesses_in_judging_share_one_slap_drill_which_comes_before_a_lesser_one():
    slow = [drill(trials=[right(600)] * 36 + [right(680, "background")] * 12) for _ in range(5)]
    judged = [slap(caught=4, false=16) for _ in range(10)]
    today = day(*slow, *judged)
    assert len(today.overview.figures["drill"].weak_spots.found) == 3
    parts = [remedy.part for remedy in today.paths["mindjob"].remedies(1.3)]
    assert [part.name for part in parts] == ["Slap drill", "Drill: black ink"]


def test_an_adaptive_drill_starts_where_the_last_one_left_off():
    store = saved(adaptive(1500), adaptive(1000), drill())
    assert drill_history.last_deadline_ms(history_of(store), DrillSettings(adaptive=True)) == 980


def test_a_habit_in_the_mind_comes_first_with_its_cure():
    each = [puzzle(0.6, "long"), puzzle(1.0, "short"), puzzle(1.0, "hold")] * 20
    part = first("mind", puzzles(each))
    assert (part.why, part.command) == (
        "You rush long gaps. Sit out a long gap to its end.",
        "trainer puzzles --count 10 --theme long",
    )


def test_mistakes_in_the_mind_that_show_no_habit_are_given_no_drill():
    missed = puzzles([puzzle(0.5, "short"), puzzle(0.5, "after"), 1.0], days_ago=1)
    assert remedies("mind", missed, mind(3, lost=1), mind(2)) == []
