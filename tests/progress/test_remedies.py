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
    table,
    wrong,
)
from tests.rigs.made import history_of
from trainer.mindjob.drill import history as drill_history
from trainer.mindjob.rules.settings import HARD_BY_DESIGN, DrillSettings

pytestmark = pytest.mark.usefixtures("clock")

ROUTINE_FOR_MINDJOB = ["Slap drill", "Drill: at the limit", "Drill: F-bombs"]


def remedies(game, *sessions, minutes=1.3):
    """The remedies after these sessions, the most needed first."""
    return sorted(day(*sessions).paths[game].remedies(minutes), key=lambda remedy: -remedy.need)


def first(game, *sessions):
    return remedies(game, *sessions)[0].part


def test_without_a_flaw_there_is_only_routine_at_the_limit_of_the_stage():
    parts = [remedy.part for remedy in remedies("mindjob", met(1), drill())]
    assert [part.name for part in parts] == ROUTINE_FOR_MINDJOB
    assert [part.command for part in parts] == [
        "trainer slap --cards 24 --skill novice --limit 2500",
        "trainer drill --cards 48 --deadline 2500",
        "trainer drill --cards 48 --deadline 2500 --focus-on f-bomb",
    ]


def test_whoever_struggles_in_the_latest_drills_is_given_more_time_before_all_else():
    part = first("mindjob", *daily(drill, [800] * 2, until=2), *daily(drill, [800] * 2, misses=24))
    assert (part.name, part.settings.deadline_ms) == ("Drill: more time", 6000)
    assert part.why.startswith("You had 50% right.")
    assert first("mindjob", drill(), drill()).name != "Drill: more time"


def test_a_new_rule_is_practiced_until_a_run_with_it_is_finished():
    part = first("mindjob", met(4), met(4), drill(rules=("reverse",), completed=False))
    assert (part.name, part.why) == ("Drill: Reverse", "Stage 5 brings in this rule.")
    assert part.command == "trainer drill --cards 48 --deadline 1750 --rule reverse"
    assert first("mindjob", drill(rules=("reverse",))).name == "Slap drill"


def test_a_new_rule_of_slapping_is_practiced_in_the_slap_drill():
    part = first("mindjob", met(2), met(2))
    assert (part.kind, part.why) == ("slap", "Stage 3 brings in this rule.")
    assert "crossing-swords" in part.settings.rules


def obstacles(*sessions):
    return [obstacle[1:] for obstacle in day(*sessions).paths["mindjob"].drills.obstacles]


def test_obstacles_are_the_cards_that_the_last_five_games_cost_the_costliest_first():
    long_ago = table(paid=[("word", 9)])
    lately = [table(paid=[("ink", 1), ("stalls", 2)]) for _ in range(5)]
    assert obstacles(long_ago, *lately) == [
        (2, "Stalls on your own turn cost you 10 cards in your last 5 games."),
        (1, "Misses on colored ink cost you 5 cards in your last 5 games."),
    ]


@pytest.mark.parametrize(
    ("slaps", "found"),
    [
        ("hit miss", []),
        ("hit beaten late miss miss miss", [(2, "You slapped 1 of 6 mistakes first")]),
        ("false early", []),
        ("false false early", [(3, "3 of your slaps were false or early")]),
        ("false hit " * 4, []),
    ],
)
def test_slapping_is_an_obstacle_if_few_mistakes_are_caught_or_many_slaps_are_false(slaps, found):
    told = [(cards, f"{sentence}, in your last 2 games.") for cards, sentence in found]
    assert obstacles(table(), table(slaps=slaps.split())) == told


def slow_on_black_ink(**more):
    return drill(trials=[right(600)] * 36 + [right(900, "background")] * 12, **more)


def test_a_weak_spot_of_the_drills_is_focused_on():
    part = first("mindjob", *(slow_on_black_ink() for _ in range(10)))
    assert part.why == "In your drills, black ink: 50% slower than other cards."
    assert part.settings.focus == ("background",)


def test_a_focus_drill_takes_its_weak_spots_from_drills_like_it():
    def focus(**settings):
        return drill_history.focus_on(
            drill_history.weaknesses(history_of(store), DrillSettings(**settings))
        )

    store = saved(*(slow_on_black_ink() for _ in range(10)))
    assert (focus(), focus(deadline_ms=900)) == (("background",), HARD_BY_DESIGN)


def test_an_adaptive_drill_starts_where_the_last_one_left_off():
    store = saved(adaptive(1500), adaptive(1000), drill())
    assert drill_history.last_deadline_ms(history_of(store), DrillSettings(adaptive=True)) == 980


@pytest.mark.parametrize(("misses", "offered"), [(3, []), (4, [12])])
def test_the_misses_of_the_last_three_drills_come_back_if_there_are_enough(misses, offered):
    played = [drill(misses=15), *(drill(misses=misses) for _ in range(3))]
    played.append(drill(trials=[wrong()] * 9, practice="seeded"))
    parts = [remedy.part for remedy in remedies("mindjob", *played)]
    assert [len(p.settings.replay) for p in parts if p.name == "Drill: missed cards"] == offered


@pytest.mark.parametrize(("minutes", "days_ago", "count"), [(5, 1, 12), (10, 1, 24), (10, 99, 12)])
def test_the_daily_puzzles_are_fewer_on_a_short_day_and_after_a_break(minutes, days_ago, count):
    part = day(puzzles(days_ago=days_ago)).paths["mind"].measure(minutes)
    assert (part.settings.count, "after your break" in part.why) == (count, days_ago > 1)


def test_a_habit_in_the_mind_comes_first_with_its_cure():
    each = [puzzle(0.6, "long"), puzzle(1.0, "short"), puzzle(1.0, "hold")] * 20
    part = first("mind", puzzles(each))
    assert (part.why, part.command) == (
        "You rush long gaps. Sit them out to their end.",
        "trainer puzzles --theme long --count 10",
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
