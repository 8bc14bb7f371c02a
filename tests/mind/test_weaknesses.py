"""Which weaknesses a player of The Mind is told of. `benchmarks/habits.py` measures the rates."""

import json
from collections import Counter
from random import Random

import pytest

from tests.rigs import made
from tests.rigs.histories import TODAY, puzzle, puzzles, star, tip
from tests.rigs.remedies import by_need
from trainer.mind.coach.judgment import judgments
from trainer.mind.mistakes import ADVICE, MistakeKind, mistake_in
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.simulate import play_puzzles
from trainer.mind.rules.puzzles.plan import plan
from trainer.mind.rules.puzzles.puzzle import THEMES, PuzzleSettings, Situation
from trainer.mind.rules.puzzles.solver import Solver
from trainer.mind.rules.timing import Timing
from trainer.mind.timing.habits import RecentPlay, rates_of
from trainer.mind.timing.waits import GradedWait


def run_with(each=20, **stretches):
    """So many puzzles of each theme, a little to either side of its stretch."""
    return puzzles(
        [
            puzzle(stretch * wobble, theme)
            for wobble in (0.97, 1.03) * (each // 2)
            for theme, stretch in stretches.items()
        ]
    )


def games_of(timing, count=12):
    return [made.mind(seed, player=timing, lives=5) for seed in range(count)]


def told(*sessions):
    return [weakness.advice.sentence for weakness in RecentPlay(sessions).weaknesses()]


def test_every_kind_of_mistake_has_a_sentence_that_fits_the_details():
    assert ADVICE.keys() == set(MistakeKind)
    assert max(len(advice.sentence) for advice in ADVICE.values()) <= 34


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("direction", "stretch"), [("early", 0.8), ("late", 1.25)])
def test_a_weak_theme_is_named_with_its_direction_and_its_drill(theme, direction, stretch):
    [found] = RecentPlay([run_with(**dict.fromkeys(THEMES, 1) | {theme: stretch})]).weaknesses()
    said_late = "late" in found.advice.sentence or "drag" in found.advice.sentence
    assert (found.kind, found.advice.drill) == (mistake_in(theme, direction), theme)
    assert said_late == (direction == "late")


@pytest.mark.parametrize(
    "stretches",
    [
        {"short": 1.25, "long": 1.25, "hold": 1.25},
        {"short": 1.25, "long": 1.25, "hold": 1.25, "run": 1},
        {"short": 1, "long": 1.1, "hold": 1},
        {"short": 1, "long": 0.8},
    ],
    ids=["late everywhere", "right where others are late", "on time", "too little to compare"],
)
def test_a_weak_theme_is_off_both_from_the_right_wait_and_from_the_others(stretches):
    assert told(run_with(**stretches)) == []


def test_many_mistakes_in_both_directions_are_no_weakness():
    scattered = puzzles([puzzle(stretch, "long") for stretch in (0.8, 1.25) * 15])
    assert told(run_with(short=1, hold=1, run=1), scattered) == []


def test_a_few_mistakes_are_no_weakness():
    assert told(run_with(6, short=1, long=0.8, hold=1)) == []


def test_a_small_lean_is_no_weakness_however_many_waits_show_it():
    slightly = puzzles([puzzle(stretch, "long") for stretch in (1.25, 1, 1, 1, 1) * 36])
    assert told(run_with(40, short=1, hold=1, run=1), slightly) == []


def test_a_theme_gets_extra_puzzles_before_there_is_enough_evidence_to_name_it():
    form = Form()
    form.add(run_with(4, short=1, long=1, hold=1.25))
    assert form.recent.weaknesses() == []
    drill = form.new_drill(PuzzleSettings(12), 0, TODAY)
    assert [slot.situation.theme for slot in drill.slots if not slot.rated] == ["hold"] * 2


def test_mistakes_in_the_weak_theme_come_back_first():
    due = [Situation("short", 4), Situation("hold", 5)]
    slots = plan(PuzzleSettings(12), due, "hold", Random(0))
    assert [slot.situation for slot in slots if slot.returning] == due[1:]


def test_a_cured_weakness_is_forgotten():
    weak, cured = run_with(short=1, long=0.8, hold=1), run_with(100, short=1, long=1, hold=1)
    assert (told(weak), told(weak, cured)) == (["You rush long gaps."], [])


def test_the_clearest_weakness_comes_first():
    sometimes = puzzles([puzzle(stretch, "short") for stretch in (1, 1.25) * 10])
    found = told(run_with(long=0.8, hold=1, run=1, opening=1), sometimes)
    assert found == ["You rush long gaps.", "You are late on short gaps."]


def test_one_habit_after_a_teammate_is_not_named_three_times():
    hurried = dict.fromkeys(THEMES, 1) | {"after": 0.8, "hold": 0.8, "change": 0.8}
    assert told(run_with(**hurried)) == ["You hurry after a teammate."]


@pytest.mark.parametrize(("wasted", "named"), [(8, True), (4, False)])
def test_stars_are_a_weakness_if_most_calls_for_one_are_misjudged(wasted, named):
    calm = [star(due=False)] * wasted + [puzzle(1.0, "star")] * (12 - wasted)
    assert told(puzzles(calm)) == (["You misjudge when a star is due."] if named else [])


def test_waits_that_teammates_cut_short_do_not_make_a_player_look_early():
    rng, waits = Random(0), []
    for _ in range(4000):
        meant_ms, cut_ms = rng.gauss(4000, 1000), rng.uniform(0, 8000)
        waits.append(GradedWait(0, 10, min(meant_ms, cut_ms), meant_ms < cut_ms, due_ms=4000))
    rates = rates_of(waits)
    assert (rates.early, rates.late) == pytest.approx((0.274, 0.274), abs=0.025)


def test_the_commonest_kind_of_wait_is_no_weakness_for_having_the_most_mistakes(home):
    games = [made.mind(seed, player=Timing(0.35, 0.4), players=4) for seed in range(12)]
    levels = [level for game in games for level in judgments(game.levels, game.settings)]
    faults = [blame.players_fault for level in levels for blame in level.blames]
    after_a_teammate = Counter(held.after_teammate for held in faults if held)
    assert after_a_teammate[True] > after_a_teammate[False]
    assert by_need(made.keep(home, *games), "mind") == []
    assert not any("teammate" in (tip(game) or "") for game in games)


@pytest.mark.parametrize(
    ("timing", "sentence"),
    [
        (Timing(0.35, 0.2, hurry=0.7), "You hurry after a teammate."),
        (Timing(0.35, 0.2, 1.4), "You drag long gaps."),
        (Timing(0.35, 0.2, 0.6), "You rush long gaps."),
    ],
)
def test_games_alone_show_a_habit(timing, sentence):
    assert sentence in told(*games_of(timing, 20))


def test_long_gaps_that_are_dragged_in_games_and_rushed_in_puzzles_are_not_called_rushed():
    rushed = run_with(10, short=1, long=0.8, hold=1)
    assert told(rushed) == ["You rush long gaps."]
    assert "You rush long gaps." not in told(*games_of(Timing(0.35, 0.15, 1.5), 20), rushed)


def after_ten_runs(home, solver):
    form = Form()
    runs = (play_puzzles(PuzzleSettings(), n, solver, form, made.ago(10 - n)) for n in range(10))
    return made.keep(home, *runs)


def test_the_details_the_json_and_the_plan_name_the_same_weakness(home, run):
    store = after_ten_runs(home, Solver(Timing(0.35, 0.2), {"long": 1.4}))
    made.keep(home, made.mind())
    [part] = by_need(store, "mind")
    assert (part.why, part.settings.theme) == (
        "You drag long gaps. Do not slow down in a long gap.",
        "long",
    )
    assert "You drag long gaps." in run("stats", "mind", "--details").out
    assert json.loads(run("stats", "mind", "--json").out)["drags_long_gaps"]
    assert json.loads(run("stats", "puzzles", "--json").out)["weak_theme"] == "long"


def test_an_ordinary_player_is_given_no_drill(home):
    assert by_need(after_ten_runs(home, Solver(Timing(0.35, 0.3))), "mind") == []


def test_whoever_never_asks_for_a_star_is_drilled_on_stars(home):
    store = after_ten_runs(home, Solver(Timing(0.35, 0.2), trick="never"))
    assert [part.settings.theme for part in by_need(store, "mind")] == ["star"]


@pytest.mark.parametrize("seed", range(5))
def test_two_warm_ups_in_a_row_hold_the_whole_mix_of_themes(seed):
    form, solver, themes = Form(), Solver(Timing(0.35, 0.01)), Counter()
    for day in range(2):
        session = play_puzzles(PuzzleSettings(12), 2 * seed + day, solver, form, made.ago(2 - day))
        themes.update(each.theme for each in session.puzzles)
    whole_mix = plan(PuzzleSettings(24), [], None, Random(0))
    assert themes == Counter(slot.situation.theme for slot in whole_mix)
