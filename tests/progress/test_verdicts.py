"""Each game's one verdict. `benchmarks/verdicts.py` measures how often it is right."""

import json
from math import log
from random import Random

import pytest

from tests.rigs import made
from tests.rigs.drilling import drill
from trainer.mindjob.rules.settings import DrillSettings
from trainer.mindjob.verdict import judge
from trainer.progress.runs import Conditions


def drills(speed, first, last, days=60):
    rng = Random(0)
    shares = ((day, log(day) / log(60)) for day in range(1, days + 1))
    return [drill(day, speed**at, rng, 0.05, first + at * (last - first)) for day, at in shares]


@pytest.mark.parametrize(
    ("player", "verdict", "sentence"),
    [
        ((1, 0.1, 0.1), "unclear", "No clear trend yet."),
        ((0.7, 0.1, 0.1), "improving", "You are faster than when you started."),
        ((1, 0.25, 0.05), "improving", "You miss less than when you started."),
        ((0.7, 0.25, 0.05), "improving", "You are faster, and you miss less."),
        ((0.7, 0.05, 0.25), "unclear", "You are faster, but you miss more."),
        ((1.4, 0.25, 0.05), "unclear", "You miss less, but you are slower."),
        ((1.4, 0.1, 0.1), "declining", "You are slower than when you started."),
        ((1, 0.05, 0.3), "declining", "You miss more than when you started."),
    ],
)
def test_mindjob_credits_accuracy_as_well_as_speed(player, verdict, sentence):
    assert judge(drills(*player))[:2] == (verdict, sentence)


def test_it_waits_for_day_ten():
    told = judge(drills(0.3, 0.1, 0.1, days=9))
    assert (told.verdict, told.sentence.endswith("You have 9.")) == ("too-early", True)


def test_another_way_to_answer_is_no_progress_and_hides_none():
    def typed_at_first(runs):
        for run in runs[:30]:
            run.conditions = Conditions.of(DrillSettings(answer="typed"))
            run.rts_ms = [2 * each for each in run.rts_ms]
        return runs

    assert judge(typed_at_first(drills(1, 0.1, 0.1))).verdict == "unclear"
    assert judge(typed_at_first(drills(0.6, 0.1, 0.1))).verdict == "improving"


def test_every_standard_drill_is_read_and_no_other(home, run):
    def verdict():
        return json.loads(run("stats", "--json").out)["paths"]["mindjob"]["verdict"]

    made.keep(home, *(made.drill(day, day, cards=12, rules=("reverse",)) for day in range(10)))
    made.keep(home, *(made.drill(day, day, cards=12, deadline_ms=1500) for day in range(10)))
    made.keep(home, *(made.drill(day, day, cards=24) for day in range(5)))
    assert verdict() == "too-early"
    made.keep(home, *(made.drill(day, day, decks=("de",)) for day in range(5, 10)))
    assert verdict() == "unclear"
