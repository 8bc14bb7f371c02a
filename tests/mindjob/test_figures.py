"""What drills, tables, slap drills and Stroop tests come to: results, bests and gauges."""

import pytest

from tests.rigs import made
from tests.rigs.histories import (
    adaptive,
    call,
    daily,
    drill,
    facts,
    figures,
    met,
    right,
    run_of,
    runs_of,
    slap,
    stroop,
    table,
    unanswered,
)
from trainer.mindjob.figures import recent
from trainer.mindjob.rules.interference import Interference
from trainer.mindjob.rules.judging.calls import Judging
from trainer.mindjob.slap.report import in_plain_words, slaps_quicker_by_skill
from trainer.mindjob.stroop.report import beside_others
from trainer.progress.groups import Group

pytestmark = pytest.mark.usefixtures("clock")


def best_of(*sessions):
    return [run.achievement for run in Group(runs_of(*sessions)).bests.values()]


def progress_of(*sessions):
    found = figures(*sessions)
    return facts(found.progress(found.main_group))


@pytest.mark.parametrize(
    ("build", "how", "name"),
    [
        (drill, {}, "clean"),
        (drill, {"decks": ("fr", "de"), "palette": "colorblind"}, "de+fr, colorblind"),
        (drill, {"rules": ("reverse", "choke"), "answer": "typed"}, "clean, choke+reverse, typed"),
        (drill, {"rules": ("reverse", "choke", "point")}, "clean, 3 rules"),
        (drill, {"adaptive": True, "keys": "numbers"}, "clean, numbers, deadline adaptive"),
        (table, {"skill": "sharp"}, "clean, 4 players, sharp opponents"),
        (
            table,
            {"skill": "sharp", "limit_ms": 700},
            "clean, 4 players, sharp opponents, limit 700",
        ),
        (table, {"stage": 5, "answer": "voice"}, "stage 5, clean, 4 players, voice"),
        (slap, {"limit_ms": 700}, "clean, casual table, limit 700"),
        (stroop, {}, "clean"),
        (stroop, {"answer": "voice"}, "clean, voice"),
    ],
)
def test_a_group_is_named_for_what_is_not_as_usual(build, how, name):
    assert run_of(build(**how)).comparable.name == name


@pytest.mark.parametrize(
    ("trials", "status"),
    [
        ([right()] * 18 + [unanswered("early")] * 2, ""),
        ([right()] * 17 + [unanswered("early")] * 3, "implausible"),
        ([right()] * 4 + [unanswered("early")], ""),
        ([right()] * 16 + [unanswered()] * 24, ""),
        ([right()] * 10 + [unanswered()] * 30, "implausible"),
        ([right()] + [unanswered()] * 8, ""),
        ([right()] * 40 + [unanswered("void", misheard="disputed")] * 3, ""),
        ([right()] * 40 + [unanswered("void", misheard="disputed")] * 4, "unclear"),
    ],
)
def test_a_run_does_not_count_if_it_was_blind_guesswork_or_much_disputed(trials, status):
    assert run_of(drill(trials=trials)).status == status


def test_a_timed_drill_has_its_own_best_and_one_without_a_point_has_none():
    assert [run.length for run in runs_of(drill(), drill(seconds=60))] == ["48 cards", "60 seconds"]
    assert best_of(drill(misses=24)) == []


def test_an_adaptive_drill_is_better_the_shorter_the_deadline_that_it_keeps_up_with():
    played = [adaptive(1000, days_ago=1), adaptive(400), adaptive(1600)]
    assert progress_of(*played)[0] == ("You keep up with", "1,000 ms", "800 ms")


def test_a_drills_form_is_that_of_the_last_seven_standard_ones_with_the_latest_cards():
    long_ago, other_deck = [drill(2000) for _ in range(9)], drill(400, decks=("fr",))
    lately = [drill(700, misses=12) for _ in range(6)]
    drills = figures(*long_ago, other_deck, *lately, adaptive(500), drill(300, deadline_ms=900))
    assert drills.home_line() == "700 ms, 75% right"


def test_a_breakdown_goes_back_thirty_runs_or_further_for_enough_cards():
    long, short = runs_of(drill(cards=96), drill(cards=24))
    assert [len(recent([run] * 99)) for run in (long, short)] == [30, 60]


@pytest.mark.parametrize(
    ("how", "told"),
    [
        ({}, "won without a miss"),
        ({"left": (3, 0), "misses": 2}, "lost with 2 misses"),
        ({"completed": False, "misses": 1}, "unfinished with 1 miss"),
    ],
)
def test_a_table_is_told_by_its_result_and_its_misses(how, told):
    assert run_of(table(**how)).achievement == told


def test_the_best_table_is_a_win_and_then_has_fewest_misses():
    assert best_of(table((3, 0)), table(misses=2), table(misses=1)) == ["won with 1 miss"]


def test_tables_count_their_wins_and_their_slaps():
    slaps = [("hit", 500), ("hit", 700), ("beaten", 900), "false", "early", "miss", "late", "hit"]
    played = [table((3, 0), days_ago=1), table((0, 3), slaps=slaps), table((0, 3), completed=False)]
    assert progress_of(*played)[-1][:3] == ("Games won", "0 of 1", "1 of 1")
    found = (tables := figures(*played)).of_group(tables.main_group)
    assert (found["games"], found["wins"]) == (2, 1)
    counts = {"hits": 3, "beaten": 1, "misses": 1, "false": 2, "late": 1}
    assert found["slaps"] == counts | {"median_rt_ms": 600}


def test_slaps_are_counted_in_the_last_thirty_games():
    tables = figures(met(1, slaps=["miss"]), *(met(1, slaps=["hit"]) for _ in range(30)))
    slaps = tables.slapping(tables.main_group)
    assert (slaps.hits, slaps.misses) == (30, 0)


def test_a_judge_is_better_with_more_caught_fewer_right_calls_slapped_and_less_time():
    played = [slap(8, 8, 800, days_ago=1), slap(12, 0, 600)]
    assert progress_of(*played) == [
        ("Mistakes caught", "50%", "75%"),
        ("Right calls slapped", "25%", "0%"),
        ("Time per slap", "800 ms", "600 ms"),
    ]


def test_the_best_slap_drill_has_the_highest_score_and_one_without_a_key_does_not_count():
    assert best_of(slap(12), slap(16), slap(16, 4)) == ["score 2,080"]
    idle = [call(waved_on=False)] * 9
    assert [run.counts for run in runs_of(slap(calls=idle), slap(calls=[*idle, call()]))] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("caught", "false", "told"),
    [
        (0, 0, "you catch no mistakes"),
        (4, 8, "most mistakes get past you, and you slap 25% of right calls"),
        (8, 1, "you catch about half of the mistakes"),
        (12, 8, "you catch most mistakes, but you slap 25% of right calls"),
        (16, 0, "you catch every mistake"),
    ],
)
def test_judging_is_put_in_plain_words(caught, false, told):
    assert in_plain_words(run_of(slap(caught, false)).judging) == told


def test_judging_takes_both_right_and_wrong_calls_to_tell():
    assert in_plain_words(run_of(slap(calls=[call()])).judging) == "too few calls to tell"


def test_a_slap_is_quicker_than_those_of_the_slower_skills():
    quicker = slaps_quicker_by_skill([800, 1200])
    assert [quicker[skill] for skill in ("sleepy", "casual", "sharp")] == [2, 1, 0]


def test_a_judges_form_is_that_of_the_last_seven_drills():
    assert figures(*daily(slap, [0] * 3 + [12] * 7)).home_line() == "you catch 75%"


def test_the_stroop_effect_is_how_much_slower_a_conflicting_word_makes_you():
    assert run_of(stroop(700, 90)).summary == "effect 90 ms, 700 ms a card, 100% right"
    played = [stroop(700, 120, days_ago=1), stroop(700, 60)]
    assert progress_of(*played)[2] == ("Stroop effect", "120 ms", "60 ms")
    found = (tests := figures(*played)).of_group(tests.main_group)
    names = ("congruent_ms", "neutral_ms", "incongruent_ms", "interference_ms")
    assert [found[name] for name in names] == [655, 700, 745, 90]
    assert found["interference_ms_interval"] == (90, 90)


def test_the_best_stroop_test_is_the_quickest_of_the_careful_ones():
    assert best_of(stroop(800), stroop(700), stroop(500, misses=24)) == ["700 ms a card"]


def test_a_player_who_leads_an_unfinished_game_is_not_some_cards_short():
    [run] = runs_of(table((2, 3, 5, 7), stage=3, completed=False))
    assert run.came_to == "1st"


@pytest.mark.parametrize(
    ("caught", "false", "words"),
    [
        (0, 0, "you catch no mistakes"),
        (38, 0, "most mistakes get past you"),
        (50, 2, "you catch about half of the mistakes"),
        (75, 2, "you catch most mistakes"),
        (95, 2, "you catch nearly every mistake"),
        (100, 100, "you catch every mistake, but you slap 100% of right calls"),
    ],
)
def test_judging_is_told_as_its_figures_are(caught, false, words):
    assert in_plain_words(Judging(caught, 100, false, 100)) == words


def test_the_stats_open_on_what_is_played_now(home, run):
    skills = ["expert"] * 8 + ["casual"] * 30
    made.keep(
        home,
        *(made.simulated("slap", at, at, f"--cards 12 --skill {s}") for at, s in enumerate(skills)),
    )
    assert "expert table" in run("stats", "slap").out.splitlines()[0]


@pytest.mark.parametrize(
    ("low", "high", "answer", "words"),
    [
        (60, 110, "keys", "107 people had 86 ms at first, and 63 ms with practice."),
        (90, 140, "keys", "107 people had 86 ms at first, and 63 ms with practice. Yours is more."),
        (10, 60, "keys", "107 people had 86 ms at first, and 63 ms with practice. Yours is less."),
        (90, 140, "voice", ""),
        (-20, 140, "voice", "That could still be no effect at all."),
    ],
)
def test_a_stroop_effect_is_set_beside_people_who_were_counted_alike(low, high, answer, words):
    assert beside_others(Interference((low + high) / 2, (low, high)), answer) == words


def test_simulated_times_are_tenths_of_a_millisecond_so_that_a_tally_stays_small():
    for kind in ("drill", "stroop", "slap", "mindjob"):
        times_ms = list(run_of(made.simulated(kind)).rts_ms)
        assert times_ms
        assert times_ms == [round(ms, 1) for ms in times_ms]
