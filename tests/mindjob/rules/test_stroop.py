"""The Stroop test: its cards, and what it says of a player whose effect is known."""

import json
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rigs import made, virtual
from tests.rigs.window import saved
from trainer.mindjob.rules.drill import Phase
from trainer.mindjob.rules.interference import Times, interference
from trainer.mindjob.rules.stroop import CONDITIONS, StroopSettings, stroop_drill, with_condition

palettes = st.sampled_from(["standard", "colorblind"])


def dealt(seed, pause_at=(), **settings):
    drill = stroop_drill(StroopSettings(**settings), made.CLEAN, seed)
    while not drill.over:
        drill.wake(t_ms := drill.due_ms)
        if drill.phase is Phase.CARD and len(drill.trials) in pause_at:
            drill.pause(t_ms + 1)
            drill.resume(t_ms + 1)
        drill.answer(t_ms + 500, drill.card.ink)
    return list(map(with_condition, drill.trials))


@given(st.integers(0, 10**6), palettes, st.sets(st.integers(0, 80), max_size=3))
def test_it_is_balanced_whatever_is_paused(seed, palette, pause_at):
    trials = [each for each in dealt(seed, pause_at, palette=palette) if each.outcome == "correct"]
    assert list(Counter((each.ink, each.condition) for each in trials).values()) == [8] * 12
    pairings = Counter((each.word, each.ink) for each in trials if each.word_color)
    assert (len(pairings), set(pairings.values())) == (8, {8})
    assert set(Counter(word for word, _ in pairings).values()) == {2}


@given(st.integers(0, 10**6), st.integers(1, 60))
def test_no_answer_comes_twice_running_at_any_length(seed, cards):
    trials = dealt(seed, cards=cards)
    assert len(trials) == cards
    assert all(first.expected != then.expected for first, then in pairwise(trials))
    counts = [sum(each.condition == name for each in trials) for name in CONDITIONS]
    assert max(counts) - min(counts) <= 1


@pytest.mark.parametrize("incongruent_cards", [3, 6, 100])
def test_the_interval_is_welchs(incongruent_cards):
    ttest_ind = pytest.importorskip("scipy.stats", reason="Wine has no scipy").ttest_ind
    played = [t for t in made.simulated("stroop").trials if t.outcome == "correct"]
    trials = [t for t in played if t.condition == "congruent"]
    trials += [t for t in played if t.condition == "incongruent"][:incongruent_cards]
    right = {
        name: [t.rt_ms for t in trials if (t.condition, t.outcome) == (name, "correct")]
        for name in CONDITIONS
    }
    welch = ttest_ind(right["incongruent"], right["congruent"], equal_var=False)
    effect = interference(Times.of(trials, "congruent"), Times.of(trials, "incongruent"))
    assert effect.interval == pytest.approx(tuple(welch.confidence_interval()), rel=0.01, abs=1)


def test_the_interval_holds_a_known_effect_and_pooling_finds_it(run):
    figures = json.loads(run("simulate", "stroop", "--games", 300, "--seed", 1, "--json").out)
    assert 0.92 <= figures["interval_coverage"] <= 0.98
    assert figures["interference_ms"] == pytest.approx(80, abs=12)
    assert 120 <= figures["median_seconds"] <= 180


def test_it_says_when_one_test_cannot_tell_and_pools_the_earlier_ones(home, run):
    earlier = [made.simulated("stroop", seed, days_ago=1) for seed in range(20)]
    assert any("could still be no effect" in made.results_of(each) for each in earlier)
    assert all("86 ms at first" in made.results_of(each) for each in earlier)
    made.keep(home, *earlier)
    [group] = json.loads(run("stats", "stroop", "--json").out)["groups"]
    low, high = group["interference_ms_interval"]
    assert group["interference_ms"] == pytest.approx(
        group["incongruent_ms"] - group["congruent_ms"]
    )
    assert 0 < low < 80 < high

    def script(terminal):
        yield from ("enter", (2000, "r"))
        yield from virtual.until(terminal, "RESULTS")
        yield 100

    assert "Over your 21 tests: " in virtual.play(home, script, "stroop --cards 1").text
    assert saved(home)[-1]["trials"][0]["condition"] == "congruent"
