from collections import Counter
from statistics import fmean, median

from tests.rigs import made
from trainer.mindjob.breakdown import Breakdown
from trainer.mindjob.rules.skills import SKILLS


def test_times_have_a_long_tail_errors_are_human_and_they_slow_the_next_answer():
    breakdown = Breakdown([made.drill(cards=1500).trials])
    assert fmean(breakdown.rts_ms) > median(breakdown.rts_ms) + 30
    assert max(breakdown.misses, key=breakdown.misses.get) == "read the word"
    assert breakdown.figures("after-error").median_rt_ms > median(breakdown.rts_ms) + 70


def test_skill_shows_in_speed():
    times = [
        median(Breakdown([made.drill(skill=skill).trials]).rts_ms) for skill in SKILLS.values()
    ]
    assert times == sorted(times, reverse=True)


def test_a_simulated_seat_hits_misses_and_slaps_falsely():
    outcomes = Counter(
        slap.outcome for seed in range(10) for slap in made.table(seed, players=2).slaps
    )
    assert outcomes["hit"] > outcomes["miss"] > 0 < outcomes["false"]
