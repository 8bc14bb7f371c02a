"""Which mistake a player of MINDJOB is told of, and which cards are named as their weak spot."""

from math import log, sqrt

import pytest

from tests.rigs.histories import (
    call,
    drill,
    figures,
    right,
    saved,
    slap,
    stroop,
    table,
    tip,
    unanswered,
    wrong,
)
from tests.rigs.made import history_of
from trainer.mindjob.breakdown import Breakdown
from trainer.mindjob.drill.history import weaknesses
from trainer.mindjob.rules.settings import DrillSettings

pytestmark = pytest.mark.usefixtures("clock")

LOST = (3, 0)


@pytest.mark.parametrize(
    ("misses", "told"),
    [
        ([wrong("ink", "red")], "On 1 card you read the word."),
        ([wrong("ink", "green")], "On 1 card you named the other color."),
        ([wrong("ink", "yellow")], "On 1 card you named something that was not on the card."),
        ([wrong("word", "blue")], "On 1 card you gave a swear word a color."),
        ([wrong("f-bomb", "fudge")], "On 1 card you said the F-bomb."),
        ([unanswered("early")], "On 1 card you answered before you could see the card."),
        ([wrong(), *[wrong("ink", "green")] * 2], "On 2 cards you named the other color."),
        ([wrong(), *[unanswered()] * 2], "On 2 cards you ran out of time."),
        (
            [*[wrong()] * 2, *[wrong("ink", "green")] * 2, *[unanswered()] * 3],
            "On 2 cards you read the word.",
        ),
    ],
)
def test_a_drills_tip_is_for_its_commonest_miss_and_hurries_nobody_who_errs_more(misses, told):
    assert tip(drill(trials=[right(), *misses])).startswith(told)


def test_a_clean_run_gets_no_tip():
    assert [tip(build()) for build in (drill, table, slap, stroop)] == [None] * 4


@pytest.mark.parametrize(("misses", "told"), [(14, False), (15, True)])
def test_a_hasty_stroop_test_is_told_to_take_more_time(misses, told):
    assert ("Take a little more time" in (tip(stroop(misses=misses)) or "")) == told


@pytest.mark.parametrize(
    ("how", "slaps", "told"),
    [
        ({}, "false false early", "False slaps cost you"),
        ({"misses": 1}, "false false", "On 1 card you"),
        ({"misses": 4}, "false false false", "On 4 cards you"),
        ({"left": LOST}, "miss miss late", "Slaps shed cards fastest."),
        ({"left": LOST}, "miss beaten late", "Others slapped first."),
        ({"left": LOST}, "hit", "None"),
        ({}, "miss miss", "None"),
    ],
)
def test_a_tables_tip_is_for_what_went_wrong_most(how, slaps, told):
    assert str(tip(table(slaps=slaps.split(), **how))).startswith(told)


@pytest.mark.parametrize(
    ("misjudged", "told"),
    [
        (call("red"), "You let a color word pass that was read out."),
        (call("green"), "You let the wrong color pass."),
        (call("fudge", "f-bomb"), "You let a spoken F-bomb pass."),
        (call("blue", "word"), "You let a color pass on a swear word."),
        (call(None), "You let a stall pass."),
        (call("blue", "f-bomb", 500), "You slapped a color for the F-bomb."),
        (call("darn", "word", 500), "You slapped a spoken swear word."),
        (call("blue", "ink", 500), "You slapped a right call. That costs"),
        (call("blue", "ink", 500, early=True), "You slapped too soon."),
        (call("blue", "word", 500, rule="ink", mistake=False), "You slapped a right call. A black"),
    ],
)
def test_a_slap_drills_tip_is_for_what_fooled_the_player_most(misjudged, told):
    once = call("red", slap_ms=500), call("blue", "background")
    assert tip(slap(calls=[*once, misjudged, misjudged])).startswith(told)


def test_what_fools_a_judge_is_counted_in_the_last_thirty_drills():
    drills = figures(slap(calls=[call(None)]), *(slap(calls=[call("red")]) for _ in range(30)))
    assert drills.foolers(drills.main_group) == {"words read out": 30}


def test_each_kind_of_card_has_its_own_time_and_accuracy():
    trials = [
        right(600),
        right(700),
        right(900, "background"),
        wrong("f-bomb"),
        right(1000, "word"),
    ]
    breakdown = Breakdown([[*trials, wrong(), unanswered("void"), right(500, "background")]])
    kinds = ("ink", "background", "f-bomb", "repeat", "switch", "after-error")
    found = [breakdown.figures(kind) for kind in kinds]
    assert [(kind.cards, kind.median_rt_ms, kind.accuracy) for kind in found] == [
        (4, 650, 0.5),
        (2, 700, 1),
        (1, None, 0),
        (1, 700, 1),
        (2, 900, 0.5),
        (1, 1000, 1),
    ]


def test_the_spread_runs_from_the_quick_answers_to_the_slow():
    assert Breakdown([[right(ms) for ms in range(500, 1501, 100)]]).spread_ms == (600, 1400)
    assert Breakdown([[right()]]).spread_ms is None


def run_with(word=(), ms=600, word_ms=None):
    """Of its 48 cards, 12 are swear words. `word` has those that were missed."""
    return [right(ms)] * 36 + [*word, *[right(word_ms or ms, "word")] * (12 - len(word))]


def weak(runs):
    return [(weakness.kind, weakness.evidence) for weakness in Breakdown(runs).weaknesses]


def test_a_kind_is_weak_if_it_is_clearly_slower_than_is_usual():
    told = "50% slower than other cards, where up to 6% is usual"
    assert weak([run_with(word_ms=900)] * 10) == [("word", told)]
    assert weak([run_with(word_ms=630)] * 10) == []
    assert weak([run_with(word_ms=900)] * 9) == []


def test_a_kind_is_weak_if_it_is_clearly_missed_more_often():
    runs = [[wrong(), *run_with([wrong("word")] * 3)[1:]]] * 10
    assert weak(runs) == [("word", "25% missed, against 3% on other cards")]


def test_a_weakness_is_a_z_test_against_what_is_usual():
    [slow] = Breakdown([run_with(word_ms=900)] * 10).weaknesses
    sd = log(1.5) * sqrt(0.25 * 0.75)
    assert slow.z == pytest.approx(log(1.5 / 1.06) / (sd * sqrt(1 / 120 + 1 / 360)))
    [missed] = Breakdown([[wrong(), *run_with([wrong("word")] * 3)[1:]]] * 10).weaknesses
    share = 1.4 / 4.4
    assert missed.z == pytest.approx((29.5 - 40 * share) / sqrt(40 * share * (1 - share)))


def test_a_slow_day_is_no_slow_kind_and_a_cured_weakness_is_forgotten():
    slow_day = [right(1200, "word")] * 48
    assert weak([*[run_with()] * 9, slow_day, slow_day]) == []
    assert weak([*[run_with(word_ms=900)] * 10, *[run_with()] * 9]) == []
    assert weak([*[run_with()] * 9, *[run_with(word_ms=900)] * 10]) != []


def test_the_clearest_weakness_comes_first():
    trials = [right(600)] * 24 + [right(1000, "background")] * 12 + [right(1300, "word")] * 12
    assert [kind for kind, _ in weak([trials] * 10)] == ["word", "background"]


def test_a_kind_is_cleared_only_with_enough_cards_that_look_no_worse_than_usual():
    assert Breakdown([run_with()] * 4).unsettled == ["background", "f-bomb", "switch"]
    assert "word" in Breakdown([[wrong(), *run_with([wrong("word")], word_ms=650)]] * 4).unsettled
    assert "ink" in Breakdown([[wrong(), *run_with(word_ms=500)]] * 4).unsettled


def test_a_switch_of_rule_is_set_against_a_repeat():
    pairs = [right(900), right(600), right(900, "background"), right(600, "background")]
    told = "50% slower than a repeat, where up to 14% is usual"
    assert weak([[right(1500, "word"), *pairs * 12]] * 10) == [("switch", told)]


def test_a_kind_that_is_always_missed_is_told_by_its_misses_and_else_by_the_clearer_sign():
    assert weak([run_with([wrong("word")] * 12)] * 10)[0][1].startswith("100% missed")
    assert weak([run_with([wrong("word")], word_ms=1200)] * 10)[0][1].startswith("100% slower")


def test_the_stats_and_a_focus_drill_both_forget_a_cured_weakness():
    slow, cured = run_with(word_ms=900), run_with()
    drills = figures(*(drill(trials=trials) for trials in [slow] * 21 + [cured] * 9))
    assert drills.breakdown(drills.main_group).weaknesses == []
    assert weaknesses(history_of(saved()), DrillSettings()) == []
