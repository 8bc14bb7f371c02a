import json

import pytest
from msgspec.structs import replace

from tests.rigs import made
from tests.rigs.remedies import most_needed
from trainer.mindjob.rules.skills import SKILLS
from trainer.progress.bests import outcome_of
from trainer.progress.groups import groups_of

EXPERT = SKILLS["expert"]


def groups(*sessions):
    return groups_of(sorted(map(made.run_of, sessions), key=lambda run: run.started_at))


@pytest.mark.parametrize(
    "other",
    [
        {"decks": ("de",)},
        {"palette": "colorblind"},
        {"rules": ("reverse",)},
        {"deadline_ms": 2000},
        {"adaptive": True},
        {"answer": "typed"},
        {"keys": "home-row"},
    ],
    ids=str,
)
def test_only_like_is_compared_with_like(other):
    assert [
        len(group.runs) for group in groups(made.drill(0), made.drill(1), made.drill(**other))
    ] == [2, 1]


def test_blind_and_extreme_games_have_their_own_bests():
    modes = groups(made.mind(), made.mind(blind=True), made.mind(extreme=True))
    assert {group.latest.conditions.mode for group in modes if group.bests} == {
        "base",
        "blind",
        "extreme",
    }


def superhuman():
    session = made.drill(skill=EXPERT)
    return replace(session, trials=[replace(trial, rt_ms=210) for trial in session.trials])


@pytest.mark.parametrize(
    "spoiled",
    [
        *(
            replace(made.drill(skill=EXPERT), practice=why)
            for why in ("seeded", "focus", "mistakes")
        ),
        replace(made.drill(skill=EXPERT), completed=False),
        superhuman(),
    ],
    ids=["seeded", "focus", "mistakes", "unfinished", "implausible"],
)
def test_some_runs_are_kept_but_set_no_record_and_move_no_verdict(spoiled):
    honest = made.drill(days_ago=1, skill=SKILLS["novice"])
    found = groups(honest, spoiled)
    assert sum(len(group.runs) for group in found) == 2
    assert [run.id for group in found for run in group.bests.values()] == [honest.id]
    assert sum(len(group.by_day) for group in found) == 1
    assert not outcome_of(made.run_of(spoiled), [made.run_of(honest)]).record


def test_a_run_without_success_is_nobodys_best():
    hopeless = replace(EXPERT, errors=1)
    for settings in ({"cards": 3}, {"adaptive": True, "rules": ("sudden-death",)}):
        assert groups(made.drill(skill=hopeless, **settings))[0].bests == {}


def test_a_better_run_is_a_record():
    before, after = (
        made.drill(days_ago=1, skill=replace(EXPERT, mu_ms=1900)),
        made.drill(skill=EXPERT),
    )
    outcome = outcome_of(made.run_of(after), [made.run_of(before), made.run_of(after)])
    assert (outcome.new_best, outcome.best.id) == (True, before.id)


def test_three_levels_of_practice_are_not_a_won_game():
    run = made.run_of(made.mind(last_level=3, team=("counter",), lives=5))
    assert (run.won, run.level_cleared) == (False, 3)


def test_one_odd_run_does_not_push_the_usual_drill_aside():
    assert groups(made.drill(), made.drill(cards=1, decks=("de",)))[0].name == "clean"


def test_an_adaptive_drill_is_tracked_by_its_deadline():
    session = made.drill(adaptive=True, deadline_ms=1000, skill=EXPERT)
    deadlines = [trial.deadline_ms for trial in session.trials[24:]]
    assert min(deadlines) < made.run_of(session).settled_ms < max(deadlines)


def test_stats_say_improving_when_the_days_show_it(home, run):
    skills = [replace(EXPERT, mu_ms=800 * number**-0.2) for number in range(20, 0, -1)]
    sessions = [made.drill(day, day, skill) for day, skill in enumerate(skills)]
    made.keep(home, *sessions)
    assert json.loads(run("stats", "--json").out)["paths"]["mindjob"]["verdict"] == "improving"
    assert json.loads(run("stats", "--since", made.ago(4).date(), "--json").out)["sessions"] in (
        4,
        5,
    )
    assert "Nothing was played since" in run("stats", "--since", "2400-01-01").out


def answering(share, rt_ms=1200, **settings):
    session = made.drill(**settings)
    session.trials = [
        replace(each, outcome="correct" if at < share * 48 else "wrong", rt_ms=rt_ms)
        for at, each in enumerate(session.trials)
    ]
    return session


@pytest.mark.parametrize("palette", ["standard", "colorblind"])
@pytest.mark.parametrize(
    ("share", "rt_ms", "plausible"),
    [
        (0.39, 1200, True),
        (0.54, 700, True),
        (0.2, 1200, False),
        (0, 1200, False),
        (0.9, 220, False),
    ],
)
def test_a_run_is_implausible_only_if_too_fast_or_no_better_than_guessing(
    palette, share, rt_ms, plausible
):
    assert made.run_of(answering(share, rt_ms, palette=palette)).plausible == plausible


def test_whoever_struggles_is_counted_and_offered_an_easier_start(home, run):
    made.keep(home, answering(0.5), answering(0.75))
    assert json.loads(run("stats", "drill", "--json").out)["groups"][0]["accuracy"] == 0.625
    assert most_needed(made.keep(home), "mindjob").settings.deadline_ms == 6000
    [offer] = made.setup(home, "drill").follow_ups(answering(0.4))
    assert (offer.key, offer.action.settings.deadline_ms) == ("e", 6000)
    assert made.setup(home, "drill").follow_ups(answering(0.9)) == []
