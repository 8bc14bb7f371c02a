"""The slap drill on the virtual clock."""

from collections import Counter
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rigs import made
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import lures
from trainer.mindjob.rules.judging.calls import Judging, SlapSettings, score
from trainer.mindjob.rules.judging.drill import Phase, SlapDrill
from trainer.mindjob.rules.rules_in_play import offered


def played(deeds, seed=0, **settings):
    """`deeds(turn)` gives what the player does, each so long after the call."""
    drill = SlapDrill(SlapSettings(**settings), made.CLEAN, seed)
    while not drill.over:
        flipping = drill.phase is Phase.WAITING
        drill.wake(drill.due_ms)
        if flipping:
            turn = drill.turn
            call_ms = turn.shown_ms + 600 if turn.script.seat == 0 else turn.due_ms
            for after_ms, action in deeds(turn):
                drill.act(call_ms + after_ms, action)
    return drill


def nothing(turn):
    return []


def everything(turn):
    return [(250, e.Slap())]


def perfect(turn):
    card, under = turn.script.position.card, turn.script.position.under
    pairs = [getattr(rule, "role", None) for rule in turn._game.rules]
    if under and under.role == card.role in pairs:
        yield -100, e.Shout()
    if turn.script.seat == 0:
        yield 0, e.Call(card.spoken)
        if card.role == "pointing":
            yield 400, e.Pick(2)
    elif turn.script.said != turn.turn.right.expected:
        yield 500, e.Slap()


@given(st.integers(0, 10**6), st.sets(st.sampled_from(offered("slap"))))
def test_a_third_are_mistakes_and_whoever_knows_the_rules_gets_everything_right(seed, rules):
    drill = played(perfect, seed, cards=24, rules=tuple(rules))
    assert Counter(each.outcome for each in drill.calls) == {"hit": 8, "pass": 16}
    assert {call.rt_ms for call in drill.calls if call.slapped and call.said} == {500}
    assert {each.outcome for each in drill.chances} <= {"taken"}
    for each in drill.calls:
        assert each.said in (None, each.expected, *lures(each.card, each.right))


def test_a_card_does_not_give_its_call_away_and_many_right_calls_look_wrong():
    calls = played(nothing, cards=3000).calls
    for swears in (False, True):
        share = fmean(each.mistake for each in calls if each.card.swears == swears)
        assert share == pytest.approx(1 / 3, abs=0.04)
    assert fmean(each.card.swears for each in calls if not each.mistake) > 1 / 3
    assert 0.1 < fmean(each.said is None for each in calls if each.mistake) < 0.2


def test_slapping_everything_or_nothing_scores_below_an_honest_novice():
    novice = min(
        score(made.simulated("slap", s, flags="--my-skill novice").calls) for s in range(5)
    )
    for trick in (everything, nothing):
        calls = played(trick).calls
        assert score(calls) < novice
        assert Judging.of(calls).d_prime == 0


@pytest.mark.parametrize("after_ms", [-200, 0])
def test_a_slap_before_the_call_was_seen_is_slapped_with_no_mistake_and_bars_nobody(after_ms):
    calls = played(
        lambda turn: (
            [(turn.shown_ms - turn.due_ms + 300, e.Slap())]
            if after_ms or not turn.script.said
            else [(0, e.Slap())]
        ),
        cards=12,
    ).calls
    assert {(each.slapped, each.mistake, each.rt_ms) for each in calls} == {(True, False, None)}


@pytest.mark.parametrize(
    ("rule", "deeds"),
    [
        *((rule, perfect) for rule in ("point", "crossing-swords", "clam-jammed")),
        *((rule, perfect) for rule in ("choke", "blowing-it", "last-word")),
        ("have-another-one", everything),
        ("monkey-slapper", lambda turn: [(-100, e.Slap())]),
    ],
)
def test_a_rule_comes_into_play_often_enough_to_learn(rule, deeds):
    drill = played(deeds, cards=480, rules=(rule,))
    assert sum(rule in each.costs for each in drill.calls) + len(drill.chances) >= 25


def test_reverse_is_staged_and_judged():
    calls = played(nothing, rules=("reverse",)).calls
    reversed_ = [each for each in calls if each.card.role == "swear" and each.card.ink == "black"]
    assert len(reversed_) >= 12
    assert {each.rule for each in reversed_} == {"background"}


def test_shouting_at_everything_loses_and_a_silent_player_misses_the_pairs():
    rules = ("crossing-swords",)
    loud = played(lambda turn: [(-50, e.Shout()), *perfect(turn)], rules=rules)
    assert score(loud.calls, loud.chances) < 0
    assert {each.outcome for each in played(nothing, rules=rules).chances} == {"missed"}


def test_playing_on_lets_a_call_stand_at_once_but_not_before_it_is_made():
    calls = played(
        lambda turn: [(-100, e.Flip()), (50, e.Flip()), (60, e.Slap())], skill="novice"
    ).calls
    assert Counter(each.outcome for each in calls) == {"miss": 16, "pass": 32}


def test_d_prime_is_the_distance_between_the_two_rates():
    assert Judging(84, 100, 16, 100).d_prime == pytest.approx(1.989, abs=0.001)
    assert Judging(16, 16, 0, 32).d_prime == pytest.approx(4.017, abs=0.001)
    assert Judging(0, 0, 1, 5).d_prime is None
