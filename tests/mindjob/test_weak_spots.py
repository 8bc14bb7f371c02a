"""What a player of MINDJOB is told is their weak spot."""

import json

import pytest
from msgspec.structs import replace

from tests.rigs import made
from tests.rigs.histories import (
    drill,
    figures,
    right,
    saved,
    slap,
    table,
    wrong,
)
from tests.rigs.made import history_of
from tests.rigs.remedies import by_need
from tests.rigs.weak_players import PLANTED, WeakPlayer
from trainer.activities import ACTIVITIES
from trainer.mindjob.drill import history
from trainer.mindjob.mistakes import ADVICE, Mistake
from trainer.mindjob.rules import events as e
from trainer.mindjob.screens import weak_in_words
from trainer.mindjob.weak_spots import WeakSpots

pytestmark = pytest.mark.usefixtures("clock")


def run_with(word=(), ms=600, word_ms=None):
    """Of its 48 cards, 12 are swear words. `word` has those that were missed."""
    return [right(ms)] * 36 + [*word, *[right(word_ms or ms, "word")] * (12 - len(word))]


def spots_in(runs):
    return WeakSpots([drill(trials=trials) for trials in runs])


def weak(runs):
    return [(weakness.mistake, weakness.evidence) for weakness in spots_in(runs).found]


def test_a_kind_is_weak_if_it_is_clearly_slower_than_is_usual():
    told = "50% slower than other cards"
    assert weak([run_with(word_ms=900)] * 10) == [("word", told)]
    assert weak([run_with(word_ms=630)] * 10) == []
    assert weak([run_with(word_ms=900)] * 4) == []


def test_a_kind_is_weak_if_it_is_clearly_missed_more_often():
    runs = [[wrong(), *run_with([wrong("word")] * 3)[1:]]] * 10
    assert weak(runs) == [("word", "25% missed, against 3% on other cards")]


def test_a_slow_day_is_no_slow_kind_and_a_cured_weakness_is_forgotten():
    slow_day = [right(1200, "word")] * 48
    assert weak([*[run_with()] * 9, slow_day, slow_day]) == []
    assert weak([*[run_with(word_ms=900)] * 10, *[run_with()] * 9]) == []
    assert weak([*[run_with()] * 9, *[run_with(word_ms=900)] * 10]) != []


def test_the_clearest_weakness_comes_first():
    trials = [right(600)] * 24 + [right(1000, "background")] * 12 + [right(1300, "word")] * 12
    assert [kind for kind, _ in weak([trials] * 10)] == ["word", "background"]


def test_a_kind_is_cleared_only_with_enough_cards_that_look_no_worse_than_usual():
    assert spots_in([run_with()] * 4).unsettled == ["background", "f-bomb", "switch"]
    assert "word" in spots_in([[wrong(), *run_with([wrong("word")], word_ms=650)]] * 4).unsettled
    assert "ink" in spots_in([[wrong(), *run_with(word_ms=500)]] * 4).unsettled


def test_a_switch_of_rule_is_set_against_a_repeat():
    pairs = [right(900), right(600), right(900, "background"), right(600, "background")]
    told = "50% slower than a repeat"
    assert weak([[right(1500, "word"), *pairs * 12]] * 10) == [("switch", told)]


def test_a_kind_that_is_always_missed_is_told_by_its_misses_and_else_by_the_clearer_sign():
    assert weak([run_with([wrong("word")] * 12)] * 10)[0][1].startswith("100% missed")
    assert weak([run_with([wrong("word")], word_ms=1200)] * 10)[0][1].startswith("100% slower")


def test_the_stats_and_a_focus_drill_both_forget_a_cured_weakness():
    slow, cured = run_with(word_ms=900), run_with()
    drills = figures(*(drill(trials=trials) for trials in [slow] * 20 + [cured] * 10))
    assert drills.weak_spots.found == []
    assert history.weak_kinds(history_of(saved())) == ()


def cards(f_bombs, missed):
    """Six hundred others, of which one in four is missed."""
    round_ = [right(), right(), *[right(kind="background")] * 2, right(kind="word")]
    others = [
        replace(t, outcome="wrong") if at % 4 == 0 else t for at, t in enumerate(round_ * 120)
    ]
    return spots_in(
        [others, [wrong("f-bomb")] * missed + [right(kind="f-bomb")] * (f_bombs - missed)]
    )


def test_a_kind_of_card_is_cleared_only_when_there_are_enough_of_it():
    assert weak_in_words(cards(21, 10)) == [
        "nothing yet, but more cards may show a weakness: F-bombs"
    ]
    assert weak_in_words(cards(60, 15)) == ["no kind of card is worse than is usual"]


def weak_spots(store):
    return by_need(store, "mindjob")


def slow_on_ink(seed, **settings):
    session = made.drill(seed, seed, **settings)
    trials = [
        replace(t, rt_ms=t.rt_ms * 1.4) if t.rule == "ink" and t.rt_ms else t
        for t in session.trials
    ]
    return replace(session, trials=trials)


def test_a_weakness_is_named_only_when_enough_cards_support_it(home):
    store = made.keep(home, *map(slow_on_ink, range(4)))
    assert weak_spots(store) == []
    made.keep(home, slow_on_ink(4))
    [step] = weak_spots(store)
    assert "Colored ink" in step.why
    assert step.settings.focus == ("ink",)
    assert history.weak_kinds(history_of(store))[0] == "ink"


def test_even_cards_name_no_weakness():
    even = [
        [
            replace(t, rt_ms=600 + at % 7, outcome="correct")
            for at, t in enumerate(made.drill(seed).trials)
        ]
        for seed in range(12)
    ]
    assert spots_in(even).found == []


@pytest.mark.parametrize(
    "settings",
    [{"cards": 12}, {"cards": 12, "deadline_ms": 4000, "rules": ("last-word",)}],
    ids=str,
)
def test_short_drills_add_up_to_a_weak_spot_and_the_next_step_leans_on_it(home, settings):
    store = made.keep(home, *(slow_on_ink(seed, **settings) for seed in range(45)))
    [step] = weak_spots(store)
    assert "Colored ink" in step.why
    setup = ACTIVITIES["drill"].starter(history_of(store)).planned(step)
    setup.prepare()
    assert "leans on colored ink" in " ".join(row.plain for row in setup.brief().message)


def test_a_weak_spot_of_long_ago_is_forgotten(home):
    then = [replace(slow_on_ink(seed), started_at=made.ago(100)) for seed in range(100, 130)]
    store = made.keep(home, *then, *(made.drill(seed, seed) for seed in range(30)))
    figures = made.figures(store, "drill")
    assert figures.weak_spots.cards == 1440
    assert weak_spots(store) == []


def test_the_kind_that_is_missed_most_is_not_weak_if_it_is_also_dealt_most():
    assert weak([[*[wrong()] * 6, *run_with([wrong("word")] * 2)[6:]]] * 30) == []


def test_table_games_alone_show_a_weakness_and_the_details_the_focus_and_the_plan_agree(home, run):
    slow = run_with(word_ms=900)[24:]
    store = saved(*(table(trials=slow) for _ in range(10)), drill(trials=slow))
    [part] = weak_spots(store)
    assert part.why == "Swear words: 50% slower than other cards."
    for kind in ("drill", "mindjob"):
        details = run("stats", kind, "--group", 1, "--details").out
        assert f"{part.why} Read the word first." in details
        assert json.loads(run("stats", kind, "--json").out)["groups"][0]["weaknesses"] == ["word"]
    setup = made.setup(home, "drill --focus --deadline 900")
    setup.prepare()
    assert "leans on swear words." in " ".join(row.plain for row in setup.brief().message)


def judging(*sessions):
    found = WeakSpots([*(drill(misses=4) for _ in range(5)), *sessions]).found
    return [
        weakness.sentence for weakness in found if weakness.mistake is not Mistake.ON_COLORED_INK
    ]


def test_the_slap_drill_shows_weak_judging():
    assert judging(*[slap(caught=12, false=1)] * 5) == []
    assert judging(*[slap(caught=4)] * 6) == ["You let 75% of the others' mistakes pass."]
    assert judging(*[slap(false=8)] * 6) == ["You slap 25% of the others' right calls."]


@pytest.mark.parametrize(("their_ms", "told"), [(400, False), (900, True)])
def test_a_mistake_counts_against_a_judge_only_if_there_was_time_to_slap_it(their_ms, told):
    game = table(ms=800, slaps=["hit", "miss", "miss"])
    game.events.append(e.Slapped(0, 2, "hit", their_ms))
    assert bool(judging(*[game] * 20)) == told


def two_weeks_of(player):
    return WeakSpots([session for number in range(14) for session in player.day(number)]).found


@pytest.mark.parametrize("planted", PLANTED, ids=str)
def test_a_simulated_players_weakness_is_found_and_has_a_drill_and_a_short_sentence(planted):
    first = two_weeks_of(WeakPlayer(4, planted))[0]
    assert first.mistake is planted.mistake
    assert ADVICE[first.mistake].drill
    assert len(first.sentence) <= 60


@pytest.mark.parametrize("seed", [0, 3, 5])
def test_a_simulated_player_without_a_weakness_is_told_of_none(seed):
    assert two_weeks_of(WeakPlayer(seed)) == []
