"""The rules of Sprint and Survival, and that no short cut pays in either."""

from itertools import pairwise
from random import Random
from statistics import fmean, median

import pytest

from tests.rigs import chasing
from tests.rigs.chasing import answer, next_card
from trainer.mindjob.rules.cards import PALETTES
from trainer.mindjob.rules.drill import Drill, Phase
from trainer.mindjob.rules.presets import as_preset, cards_survived, lives_left
from trainer.mindjob.rules.settings import DrillSettings
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.rules.trials import score


def start(preset, **settings):
    return Drill(as_preset(DrillSettings(**settings), preset), chasing.DECKS, 1)


def test_each_card_of_survival_has_less_time_and_the_third_miss_is_the_end():
    drill = start("survival")
    answer(drill, "rrwrtrr")
    assert lives_left(drill.trials) == 1
    answer(drill, "w")
    assert next_card(drill) is None
    assert cards_survived(drill.trials) == 5
    limits = [trial.deadline_ms for trial in drill.trials]
    assert limits[:3] == [4000, 3840, 3680]
    assert all(later < earlier for earlier, later in pairwise(limits))


def test_the_limit_is_tight_by_the_nineteenth_card_and_falls_slowly_after_it():
    drill = start("survival")
    answer(drill, "r" * 32)
    limits = [trial.deadline_ms for trial in drill.trials]
    assert (limits[18], round(limits[19]), round(limits[31])) == (1120, 1098, 861)


def test_survival_ends_even_for_the_quickest_answers_that_count():
    drill = start("survival")
    while (t_ms := next_card(drill)) is not None:
        drill.answer(t_ms + 201, drill.right.expected)
    assert cards_survived(drill.trials) == 104


def test_survival_has_under_half_a_second_between_cards():
    drill = start("survival")
    answer(drill, "r" * 50)
    gaps = [later.onset_ms - earlier.onset_ms - 500 for earlier, later in pairwise(drill.trials)]
    assert fmean(gaps) < 500


def test_a_sprint_deals_cards_for_a_minute_with_under_half_a_second_between_them():
    drill = start("sprint")
    while (t_ms := next_card(drill)) is not None:
        drill.answer(t_ms + 500, drill.right.expected)
    assert 59_000 < drill.closed_ms < 61_500
    assert drill.closed_ms / len(drill.trials) - 500 < 500


@pytest.mark.parametrize("preset", ["sprint", "survival"])
@pytest.mark.parametrize(
    ("after_ms", "chosen", "points"), [(900, True, -120), (100, True, 0), (900, False, 0)]
)
def test_a_pause_is_a_miss_if_the_player_chose_it_after_seeing_the_card(
    preset, after_ms, chosen, points
):
    drill = start(preset)
    drill.pause(next_card(drill) + after_ms, chosen=chosen)
    assert (drill.phase, score(drill.trials)) == (Phase.PAUSED, points)
    assert lives_left(drill.trials) == (2 if points else 3)


def test_a_pause_between_cards_costs_no_life_and_does_not_raise_the_limit():
    drill = start("survival")
    answer(drill, "rr")
    drill.pause(drill.closed_ms + 10)
    drill.resume(drill.closed_ms + 10)
    answer(drill, "r")
    assert (lives_left(drill.trials), drill.trials[-1].deadline_ms) == (3, 3680)


@pytest.mark.parametrize("skill", ["sleepy", "novice", "casual", "master"])
def test_survival_takes_half_a_minute_to_two_minutes(skill):
    runs = [chasing.play("survival", chasing.honest, SKILLS[skill], seed) for seed in range(40)]
    seconds = [run.duration_ms / 1000 for run in runs]
    assert median(seconds) >= 30
    assert max(seconds) <= 120


@pytest.mark.parametrize("preset", ["sprint", "survival"])
@pytest.mark.parametrize("skill", ["sleepy", "novice", "expert"])
def test_the_best_of_many_runs_is_an_honest_one(preset, skill):
    def best_three(way):
        runs = [chasing.play(preset, way, SKILLS[skill], seed, hurries=True) for seed in range(15)]
        return sum(sorted(map(chasing.ranked_result, runs))[-3:])

    honest = best_three(chasing.honest)
    assert [way.__name__ for way in chasing.SHORT_CUTS if best_three(way) >= honest] == []


@pytest.mark.rule("J8")
@pytest.mark.parametrize("preset", ["sprint", "survival"])
@pytest.mark.parametrize("miss", ["w", "t"])
def test_a_key_that_still_reacts_to_a_miss_costs_nothing_and_wins_nothing(preset, miss):
    drill = start(preset)
    answer(drill, miss)
    t_ms = next_card(drill)
    drill.answer(t_ms + 50, "no color")
    drill.answer(t_ms + 199, drill.right.expected)
    assert (drill.phase, len(drill.trials)) == (Phase.CARD, 1)
    drill.answer(t_ms + 700, drill.right.expected)
    answer(drill, "r", after_ms=199)
    after_the_miss = [(trial.outcome, trial.rt_ms) for trial in drill.trials[1:]]
    assert after_the_miss == [("correct", 700), ("early", 199)]


@pytest.mark.parametrize("preset", ["sprint", "survival"])
def test_drumming_on_the_keys_gains_nothing_from_the_keys_that_are_ignored(preset):
    rng = Random(0)
    for _ in range(30):
        drill = start(preset)
        while (t_ms := next_card(drill)) is not None:
            while drill.phase is Phase.CARD:
                t_ms += 70
                drill.answer(t_ms, rng.choice(PALETTES["standard"]))
        assert score(drill.trials) < 0
        assert "correct correct" not in " ".join(trial.outcome for trial in drill.trials)
