"""The rows of skill: one continuous series each, and a direction only on evidence."""

import json
from math import log
from random import Random

import pytest

from tests.rigs import made
from tests.rigs.histories import ago, daily, day, drill, mind, puzzles, slap, table, tempo
from trainer.mind.rules.stages import STAGES
from trainer.mind.verdict import LEVELS_PER_SPARE_LIFE
from trainer.mindjob.rules.record import SlapRecord
from trainer.mindjob.verdict import ACCURACY, JUDGING, SPEED
from trainer.progress.skills import SkillRow, joined, verdict_of

pytestmark = pytest.mark.usefixtures("clock")


def wobbling(value, days, by=0.01):
    return [value * (1 + by * (-1) ** at) for at in range(days)]


def row_of(measure, values):
    return SkillRow(measure, {ago(len(values) - at): {"": each} for at, each in enumerate(values)})


def rows(game, *sessions):
    return {row.key: row for row in day(*sessions).paths[game].skills}


def values(row):
    return [value for _, value in row.days]


def test_each_game_has_all_its_rows_before_anything_is_played():
    found = rows("mindjob") | rows("mind")
    assert list(found) == ["speed", "accuracy", "judging", "timing", "level"]
    for row in found.values():
        assert (row.days, row.then_text, row.now_text, row.direction) == ([], "–", "–", 0)


@pytest.mark.parametrize(
    ("times", "period", "then", "now"),
    [
        ([900], 0, "–", "900 ms"),
        ([900, 2000, 600], 1, "900 ms", "600 ms"),
        ([900] * 7 + [2000] * 2 + [600] * 7, 7, "900 ms", "600 ms"),
    ],
)
def test_then_and_now_are_shown_without_any_evidence(times, period, then, now):
    row = row_of(SPEED, times)
    assert (row.period, row.then_text, row.now_text) == (period, then, now)
    assert (row.direction, row.change) == (0, "")


@pytest.mark.parametrize(
    ("measure", "then", "now", "direction", "change"),
    [
        (SPEED, 1000, 860, 1, "14% faster"),
        (SPEED, 1000, 1200, -1, "20% slower"),
        (SPEED, 1000, 960, 0, ""),
        (ACCURACY, 0.78, 0.92, 1, "14 points better"),
        (ACCURACY, 0.994, 0.979, 0, ""),
        (JUDGING, 0.8, 0.5, -1, "30 points worse"),
    ],
)
def test_a_certain_change_has_words_only_if_it_matters(measure, then, now, direction, change):
    row = row_of(measure, [*wobbling(then, 10, 0.001), *wobbling(now, 10, 0.001)])
    assert (row.direction, row.change) == (direction, change)


def test_a_direction_never_contradicts_then_and_now_on_any_day():
    directions = set()
    for seed in range(12):
        rng, level, times = Random(seed), 1000.0, []
        for _ in range(45):
            level *= rng.choice([1] * 6 + [0.6, 1.6])
            times.append(level * rng.gauss(1, 0.02))
            row = row_of(SPEED, times)
            directions.add(row.direction)
            if row.direction:
                assert row.direction * log(row.then / row.now) > 0.05
    assert directions == {-1, 0, 1}


@pytest.mark.parametrize(
    ("days", "series"),
    [
        ([{"old": 9}] * 8 + [{"new": 5}] * 8, [5] * 16),
        ([{"a": 9}, {"a": 8, "b": 18}, {"a": 7, "b": 17}, {"a": 6, "b": 16}], [14, 13, 12, 11]),
        ([{"a": 9}] * 7 + [{"a": 5}] * 7 + [{"b": 15}] * 7, [19] * 7 + [15] * 14),
    ],
    ids=["one after the other", "side by side", "a gain before the switch"],
)
def test_conditions_are_joined_into_one_series_that_ends_at_the_real_values(days, series):
    assert joined(days) == pytest.approx(series)


def test_a_new_terminal_leaves_no_step_in_the_series():
    before = daily(drill, [1000] * 10, until=10, terminal="vscode")
    speed = rows("mindjob", *before, *daily(drill, [800] * 10, terminal="xterm"))["speed"]
    assert values(speed) == pytest.approx([800] * 20)
    assert (speed.adjusted, speed.direction) == (True, 0)


def test_a_player_who_seldom_drills_is_measured_by_their_games():
    games = [table(ms=1200, days_ago=at) for at in range(5)]
    assert values(rows("mindjob", *games, drill(700))["speed"]) == pytest.approx([1200] * 5)
    drills = daily(drill, [700] * 3)
    assert values(rows("mindjob", *games, *drills)["speed"]) == pytest.approx([700] * 3)


@pytest.mark.parametrize(("caught", "false", "share"), [(12, 8, 0.5), (16, 32, 0), (16, 0, 1)])
def test_judging_is_the_mistakes_slapped_less_the_right_calls_slapped(caught, false, share):
    assert rows("mindjob", slap(caught, false))["judging"].now == pytest.approx(share)


def test_losing_the_races_of_a_harder_stage_is_no_loss_of_judging():
    def game(stage, outcome, days_ago):
        played = table(stage=stage, days_ago=days_ago)
        played.slaps = [SlapRecord(0, each) for each in [outcome] * 3 + ["miss"]]
        return played

    judging = rows("mindjob", game(2, "hit", 1), game(9, "beaten", 0))["judging"]
    assert (values(judging), judging.adjusted) == ([0.75, 0.75], False)


def test_the_level_reached_leaves_out_what_spare_lives_add():
    spare_levels = LEVELS_PER_SPARE_LIFE * STAGES[0].spare_lives[0]
    level = rows("mind", mind(7, stage=1, days_ago=1), mind(4, stage=9), mind(5, stage=12))["level"]
    assert spare_levels > 1
    assert values(level) == pytest.approx([7 - spare_levels, 4.5])


def test_a_larger_table_is_no_fall_in_the_level_reached():
    pairs = [mind(7, stage=9, days_ago=at) for at in range(10, 20)]
    fours = [mind(4, stage=9, players=4, days_ago=at) for at in range(10)]
    level = rows("mind", *pairs, *fours)["level"]
    assert (values(level), level.direction) == (pytest.approx([4] * 20), 0)


def test_higher_levels_alone_make_the_headline():
    games = daily(mind, [3, 4] * 5 + [6, 7] * 5, blind=True)  # No wait is graded.
    path = day(*games).paths["mind"]
    assert [row.direction for row in path.skills] == [0, 1]
    assert path.judgment.sentence == "You reach higher levels than when you started."


def test_the_timing_of_now_is_the_timing_error_of_those_days():
    timing = rows("mind", tempo(0.3, days_ago=1), tempo(errors=[0.1] * 5 + [0.9] * 2))["timing"]
    assert timing.now == pytest.approx(0.1, abs=0.001)


def test_a_long_history_needs_no_waits_of_old_games_on_days_with_puzzles():
    played = [mind(4, stretch=1.1, days_ago=at) for at in range(110)]
    played += [puzzles([1.1, 0.9] * 3, days_ago=at) for at in range(110)]
    path = day(*played).paths["mind"]
    for run in path.overview.figures["mind"].runs[30:50]:
        run.errors = None
    assert len(path.skills[0].days) == 110


def test_the_headline_names_every_row_that_has_a_direction():
    def changed(measure, then, now):
        return row_of(measure, [*wobbling(then, 10), *wobbling(now, 10)])

    slower, surer = changed(SPEED, 700, 1000), changed(ACCURACY, 0.7, 0.9)
    sharper = changed(JUDGING, 0.4, 0.8)
    found = verdict_of([slower, surer, sharper])
    assert found[:2] == ("unclear", "You miss less and you judge calls better, but you are slower.")


GAIN = [*wobbling(1000, 10), *wobbling(800, 10)]


@pytest.mark.parametrize(
    ("times", "verdict", "plateau"),
    [
        (wobbling(800, 29), "unclear", False),
        (wobbling(800, 30), "unclear", True),
        (GAIN + wobbling(800, 10), "improving", False),
        (GAIN + wobbling(800, 20), "improving", True),
        (GAIN + wobbling(800, 20) + wobbling(700, 10), "improving", False),
        ([1000 - 4 * at + 9 * (-1) ** at for at in range(60)], "improving", False),
    ],
)
def test_a_plateau_is_thirty_days_without_a_change(times, verdict, plateau):
    found = verdict_of([row_of(SPEED, times), row_of(JUDGING, [])])
    assert (found.verdict, found.plateau) == (verdict, plateau)


def test_the_json_has_the_rows_that_the_screen_shows(home, run):
    made.keep(home, *daily(drill, [*wobbling(1000, 10, 0.001), *wobbling(800, 10, 0.001)]))
    path = json.loads(run("stats", "--json").out)["paths"]["mindjob"]
    assert (path["verdict"], path["plateau"]) == ("improving", False)
    assert path["skills"][0] == {
        "skill": "speed",
        "days": 20,
        "then": pytest.approx(1000, abs=1),
        "now": pytest.approx(800, abs=1),
        "direction": 1,
        "change": "20% faster",
    }
    assert [row["change"] for row in path["skills"][1:]] == [None, None]


def test_a_game_is_graded_only_on_demand_and_from_its_file(home):
    game = mind(4, stretch=1.1)
    store = made.keep(home, game)
    [kept] = made.history_of(store).runs()
    [lost] = made.history_of(store).runs()
    assert kept.errors.timing_error == made.run_of(game).errors.timing_error > 0
    (store.folder / f"{game.id}.json").unlink()
    assert len(lost.errors) == 0


def test_the_middle_of_a_long_history_of_games_is_charted_and_not_tested():
    timing = rows("mind", *(mind(4, stretch=1.1, days_ago=at) for at in range(110)))["timing"]
    assert (len(timing.days), len(timing.days_to_chart)) == (90, 110)
    assert timing.days_to_chart[-1] == timing.days[-1]


def test_the_level_of_now_is_the_one_that_the_player_really_cleared():
    assert rows("mind", mind(6, stage=1), mind(4, stage=2))["level"].now == pytest.approx(5)


@pytest.mark.parametrize(
    ("yesterday", "name", "then"),
    [
        ({"stage": 2}, "Level reached", 7),
        ({"stage": 1}, "Adjusted level", 6.2),
        ({"stage": 2, "players": 3}, "Adjusted level", 8),
    ],
)
def test_a_level_that_was_not_the_one_reached_is_called_adjusted(yesterday, name, then):
    level = rows("mind", mind(7, days_ago=1, **yesterday), mind(8, stage=2))["level"]
    assert (level.name, level.then) == (name, pytest.approx(then))
    assert bool(level.measure.note) == (name == "Adjusted level")
