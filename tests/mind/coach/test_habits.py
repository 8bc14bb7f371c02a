"""What a player is told of their habits, and that every screen tells the same."""

import json

import pytest

from tests.rigs import made
from tests.rigs.remedies import most_needed
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.simulate import play_puzzles
from trainer.mind.rules.puzzles.puzzle import THEMES, PuzzleSettings, Result
from trainer.mind.rules.puzzles.solver import Solver
from trainer.mind.rules.timing import Timing
from trainer.mind.timing.fit import Estimate, Fit
from trainer.mind.timing.habits import WORDS, findings
from trainer.mind.timing.misses import tip_on_misses, tip_on_solved
from trainer.mind.timing.themes import ThemeFigures


def fitted(exponent=1.0, hurry=1.0):
    pace, exponent, noise, hurry = (
        Estimate(value, value - 0.05, value + 0.05) for value in (0.35, exponent, 0.2, hurry)
    )
    return Fit(pace, exponent, noise, hurry, 400, 0, (), games=9, plays=200, censored=0)


def theme(name, bias, fault=None, puzzles=30):
    return ThemeFigures(name, puzzles, puzzles // 2, bias, 4 if fault else 0, fault)


@pytest.mark.parametrize(
    ("fit", "themes", "told"),
    [
        (None, [], []),
        (fitted(), [theme("long", 0.3)], []),
        (fitted(1.3), [], ["You drag long gaps."]),
        (fitted(0.7), [theme("long", -0.1)], ["You rush long gaps."]),
        (fitted(1.3), [theme("long", 0.3, "late")], ["You drag long gaps."]),
        (fitted(1.3), [theme("long", -0.1)], []),
        (fitted(1.3), [theme("long", 0.0)], []),
        (fitted(1.3), [theme("long", -0.1, puzzles=3)], ["You drag long gaps."]),
        (fitted(1.3), [theme("long", -0.3, "early")], []),
        (fitted(1.3, 0.6), [theme("after", 0.3, "late")], ["You drag long gaps."]),
        (fitted(1, 0.6), [theme("after", -0.2)], ["You hurry after a teammate's card."]),
    ],
)
def test_of_two_sources_that_disagree_neither_is_believed(fit, themes, told):
    assert [found.sentence for found in findings(fit, themes)] == told


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize(("fault", "bias"), [("early", -0.3), ("late", 0.3)])
def test_a_weak_theme_is_worded_the_way_that_it_leans(name, fault, bias):
    [found] = findings(None, [theme(name, bias, fault)])
    said_late = "late" in found.sentence or "drag" in found.sentence
    assert (found.theme, said_late) == (name, fault == "late")
    assert len(found.sentence) <= 34
    assert findings(None, [theme(name, -bias, fault)]) == []


def after_ten_runs(home, run, solver, *games):
    form = Form()
    runs = (play_puzzles(PuzzleSettings(), n, solver, form, made.ago(10 - n)) for n in range(10))
    store = made.keep(home, *runs, *games)
    return store, *(json.loads(run("stats", kind, "--json").out) for kind in ("mind", "puzzles"))


def test_the_plan_names_a_habit_and_its_cure(home, run):
    store, *_ = after_ten_runs(home, run, Solver(Timing(0.35, 0.2, 1.0), {"long": 1.4}))
    assert most_needed(store, "mind").why == " ".join(WORDS["long", "late"])


@pytest.mark.slow
def test_long_gaps_dragged_in_games_and_rushed_in_puzzles_are_called_neither(home, run):
    games = (made.mind(seed, player=Timing(0.35, 0.15, 1.5), lives=5) for seed in range(20))
    solver = Solver(Timing(0.35, 0.2), {"long": 0.75})
    store, mind, puzzles = after_ten_runs(home, run, solver, *games)
    assert "drags" in made.figures(store, "mind").fit.habits
    assert max(made.figures(store, "puzzles").themes, key=lambda t: t.weakness).theme == "long"
    assert (mind["drags_long_gaps"], puzzles["weak_theme"]) == (False, None)
    assert "long gaps." not in run("stats", "mind", "--details").out


def test_whoever_never_asks_for_a_star_is_told_the_rule(home, run):
    _, _, puzzles = after_ten_runs(home, run, Solver(Timing(0.35, 0.2), trick="never"))
    [found] = findings(None, [theme("star", None, "stars")])
    assert "gap of 20 or more" in found.cure
    assert puzzles["weak_theme"] == "star"


@pytest.mark.parametrize(
    ("early", "late", "bias", "ending"),
    [
        (0, 1, 0.0, "Keep a steady pace."),
        (2, 5, 0.1, "Keep a steady pace."),
        (0, 4, -0.1, "Keep a steady pace."),
        (0, 4, 0.1, "Go a little sooner."),
        (7, 1, -0.1, "Wait a little longer."),
        (4, 5, 0.0, "They lean neither way."),
    ],
)
def test_a_run_leans_only_on_enough_misses(early, late, bias, ending):
    assert (
        tip_on_misses(early, late, bias) == f"Your misses: {early} early and {late} late. {ending}"
    )


def test_a_run_without_a_miss_gets_no_tip():
    assert tip_on_misses(0, 0, 0.1) is None


@pytest.mark.parametrize(
    ("shares", "tip"),
    [
        ([0.55] * 7, "You were typically 45% early. Wait longer: a real table forgives less."),
        ([1.5] * 7, "You were typically 50% late. Go sooner: a real table forgives less."),
        ([0.9] * 7, None),
        ([0.55] * 4 + [1.5] * 3, None),
        ([0.55] * 3, None),
    ],
)
def test_puzzles_that_were_solved_far_off_to_one_side_get_a_tip(shares, tip):
    solved = [Result("solved", "long", 18, 7000 * s, 7000, 2700, 19_600, True) for s in shares]
    assert tip_on_solved(solved) == tip
