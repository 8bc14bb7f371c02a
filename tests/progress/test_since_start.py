"""Since you started: on made-up days whose truth is known. The benchmark has the full rates."""

import json
from datetime import date, timedelta
from math import exp, log
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from tests.rigs import made
from trainer.progress.since_start import since_start
from trainer.progress.trend import DayValue

CURVES = {
    "practice curve": lambda day: 0.72 ** (log(day) / log(90)),
    "early plateau": lambda day: 0.72 + 0.28 * exp((1 - day) / 8),
    "steady gain": lambda day: 1 - 0.28 * (day - 1) / 89,
}


def days(curve, seed=0, count=90, noise=0.09, accuracy=lambda day: 0.9):
    rng = Random(seed)
    return [
        DayValue(
            date(2026, 1, 1) + timedelta(day),
            800 * curve(day) * rng.lognormvariate(0, noise),
            accuracy(day),
        )
        for day in range(1, count + 1)
    ]


@pytest.mark.parametrize("shape", CURVES)
def test_a_gain_is_found_and_told_at_its_size_whatever_its_shape(shape):
    found = [since_start(days(CURVES[shape], seed)) for seed in range(40)]
    assert fmean(each.verdict == "improving" for each in found) >= 0.9
    assert fmean(each.change for each in found) == pytest.approx(-0.28, abs=0.03)


@pytest.mark.slow
def test_few_unchanged_players_are_ever_told_otherwise():
    players = (days(lambda day: 1, seed, 60) for seed in range(300))
    told = [{since_start(each[:n]).verdict for n in range(10, 61, 10)} for each in players]
    assert fmean(each != {"unclear"} for each in told) <= 0.06


def test_it_moves_only_at_checkpoints():
    played = days(CURVES["practice curve"])
    assert since_start(played[:9]).verdict == "too-early"
    assert {since_start(played[:count]) for count in range(30, 40)} == {since_start(played[:30])}


def test_speed_bought_with_misses_is_no_gain_and_a_loss_is_told():
    hasty = days(CURVES["steady gain"], accuracy=lambda day: 0.95 - day / 400)
    assert since_start(hasty)[::2] == ("unclear", True)
    assert since_start(days(lambda day: 1 + day / 150)).verdict == "declining"
    assert since_start(days(lambda day: 1, noise=0))[:2] == ("unclear", pytest.approx(0))


def test_a_plateau_reads_as_a_gain_that_was_kept_and_the_chart_has_every_day(home, run):
    def skill(day):
        by, casual = CURVES["early plateau"](day), made.SKILLS["casual"]
        return replace(casual, mu_ms=by * casual.mu_ms, tau_ms=by * casual.tau_ms)

    sessions = [made.drill(day, 90 - day, skill(day)) for day in range(1, 91)]
    made.keep(home, *sessions)
    [group] = json.loads(run("stats", "drill", "--json").out)["groups"]
    assert (group["since_start"], group["trend"]) == ("improving", "unclear")
    assert group["since_start_change"] == pytest.approx(-0.27, abs=0.05)
    for command in (["stats"], ["stats", "mindjob"]):
        assert "You are faster than when you started." in run(*command).out
    assert f"{made.run_of(sessions[0]).day:%b %d}" in run("stats", "drill").out


@pytest.mark.parametrize(
    ("which", "name"),
    [
        ("de", "de "),
        ("DE, typed", "de, typed"),
        ("answer=typed", "de, typed"),
        ("clean", "clean "),
        ("deadline 900", "clean, deadline 900"),
    ],
)
def test_a_group_is_chosen_by_its_settings(home, run, which, name):
    kinds = ({"decks": ("de",), "answer": "typed"}, {"decks": ("de",)}, {"deadline_ms": 900}, {})
    made.keep(home, *(made.drill(skill=made.SKILLS["expert"], **each) for each in kinds))
    assert run("stats", "drill", "--group", which).out.startswith(f"DRILL  {name}")
    assert name.strip() in run("stats", "drill", "--group", "list").out
    assert run("stats", "drill", "--group", "fr")[:2] == (2, "")
