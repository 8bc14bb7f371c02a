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
    assert part.why.startswith("You had 50% right.")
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


@pytest.mark.parametrize(("minutes", "days_ago", "count"), [(5, 1, 12), (10, 1, 24), (10, 99, 12)])
def test_the_daily_puzzles_are_fewer_on_a_short_day_and_after_a_break(minutes, days_ago, count):
    part = day(puzzles(days_ago=days_ago)).paths["mind"].measure(minutes)
    assert (part.settings.count, "after your break" in part.why) == (count, days_ago > 1)


def test_a_habit_in_the_mind_comes_first_with_its_cure():
    each = [puzzle(0.6, "long"), puzzle(1.0, "short"), puzzle(1.0, "hold")] * 20
    part = first("mind", puzzles(each))
    assert (part.why, part.command) == (
        "You rush long gaps. Sit them out to their end.",
        "trainer puzzles --count 10 --theme long",
    )


def test_mistakes_in_the_last_five_games_are_needed_as_often_as_they_happen():
    played = [mind(3, lost=1), *(mind(2) for _ in range(5))]
    need, part = remedies("mind", *played)[0]
    assert (need, part.why) == (1, "All your 5 mistakes in your last 5 games were of this kind.")


def test_a_single_mistake_is_no_pattern():
    assert {remedy.need for remedy in remedies("mind", mind(2))} == {0.2}


@pytest.mark.parametrize(("cleared", "offered"), [(6, False), (7, True), (10, False)])
def test_a_change_of_pace_is_practiced_for_partners_whose_pace_has_to_be_read(cleared, offered):
    path = day().paths["mind"]
    path.offered = cleared + 1
    assert any(part.settings.theme == "change" for _, part in path.remedies(1.3)) == offered


@pytest.mark.parametrize(("days_ago", "minutes", "due"), [(1, 0.5, [2]), (0, 0.5, []), (1, 1, [])])
def test_mistakes_come_back_on_a_later_day_if_they_fill_half_of_the_time(days_ago, minutes, due):
    missed = puzzles([puzzle(0.5, "short"), puzzle(0.5, "after"), 1.0], days_ago=days_ago)
    parts = [remedy.part for remedy in remedies("mind", missed, minutes=minutes)]
    assert [len(part.settings.replay) for part in parts if part.settings.replay] == due
