"""A run counts only for what the player did, at settings that its figures are valid for."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from tests.rigs import made, virtual
from tests.rigs.made import history_of, own_history
from trainer.activities import ACTIVITIES
from trainer.mind.ladder import MindPath
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.simulate import play_puzzles
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings
from trainer.mind.rules.puzzles.rating import RETURNING_FOR
from trainer.mind.rules.puzzles.run import FREE_PAUSES, Phase
from trainer.mind.rules.puzzles.solver import Solver
from trainer.mind.rules.timing import Timing
from trainer.mind.sessions import PuzzleSession
from trainer.progress.days import day_of
from trainer.progress.overview import Overview

STEADY = Solver(Timing(0.35, 0.15))


def rated_player(days_ago=1, runs=5):
    form = Form()
    whens = enumerate(made.ago(days_ago + runs - 1 - n) for n in range(runs))
    return form, [play_puzzles(PuzzleSettings(), n, STEADY, form, when) for n, when in whens]


def ready_screen(home, command):
    return " ".join(virtual.play(home, lambda _: iter([1]), command).text.split())


def stats(run):
    return json.loads(run("stats", "puzzles", "--json").out)


@pytest.mark.parametrize(("pace_s", "rated"), [(0.03, False), (0.3, True), (0.8, False)])
def test_puzzles_are_rated_only_at_the_paces_that_the_rating_was_measured_on(home, pace_s, rated):
    session = made.simulated("puzzles", flags=f"--pace {pace_s}")
    assert (session.rating.puzzles > 0, made.run_of(session).counts) == (rated, rated)
    assert ("Unrated: the pace" in ready_screen(home, f"puzzles --pace {pace_s}")) != rated


@pytest.mark.parametrize("kind", ["mind", "tempo"])
@pytest.mark.parametrize(("pace_s", "counts"), [(0.03, False), (0.8, True), (5, False)])
def test_an_absurd_pace_sets_no_record_and_says_so_first(home, kind, pace_s, counts):
    session = made.simulated(kind, flags=f"--pace {pace_s}")
    assert made.run_of(session).counts == counts
    assert ("It sets no record" in ready_screen(home, f"{kind} --pace {pace_s}")) != counts


def test_an_absurd_pace_teaches_nothing_of_the_players_timing(home):
    sessions = [made.simulated(kind, flags="--pace 5") for kind in ("mind", "tempo", "puzzles")]
    figures = made.figures(made.keep(home, *sessions), "mind")
    assert (figures.fit, figures.overall()["timing_error"]) == (None, None)
    assert MindPath(Overview(history_of(made.keep(home)), ACTIVITIES), 2).judgment.days == 0


@pytest.mark.parametrize("command", ["tempo --rounds 2", "puzzles --count 2"])
def test_a_run_without_a_card_played_does_not_count(home, command):
    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "You played no card. It sets no record.")

    virtual.play(home, script, command)
    assert not made.run_of(*made.keep(home).sessions()).counts


def test_a_level_that_was_cleared_by_skipping_all_the_players_cards_does_not_count():
    def counts(pace_s):
        deal = {"hands": ((10,), (50,)), "team": ("stubborn",), "last_level": 1}
        return made.run_of(made.mind(player=Timing(pace_s, 0), **deal)).counts

    assert (counts(0.35), counts(20)) == (True, False)


def test_no_pace_is_silently_ignored(home, run):
    assert "not both" in run("simulate", "puzzles", "--pace", 0.3, "--my-pace", 0.4).err
    assert "unrated" in run("simulate", "puzzles", "--pace", 1, "--games", 1).out
    assert "keep their own pace" in ready_screen(home, "mind --team stranger --pace 0.5")
    assert "keep their own pace" not in ready_screen(home, "mind --pace 0.5")
    missed = made.simulated("tempo", flags="--pace 0.8 --my-noise 1")
    again = ACTIVITIES["tempo"].starter(own_history()).of_mistakes(missed).settings
    assert (again.pace_s, again.pace_fixed) == (0.8, True)


def with_pauses(pauses, first, rest=STEADY):
    """A run whose first eight puzzles are played by `first`, and then paused so often."""
    form, _ = rated_player()
    run = form.new_drill(PuzzleSettings(), 7, day_of(made.ago(0)))
    slots, run.slots = run.slots, run.slots[:8]
    first.play_out(run, Random(0))
    run.slots, run.phase = slots, Phase.PAUSED
    for _ in range(pauses):
        run.resume(0)
        while run.phase is not Phase.PLAYING:
            run.wake(run.due_ms)
        run.pause(0)
    run.resume(0)
    rest.play_out(run, Random(0))
    session = PuzzleSession.of(run)
    session.update(run, 1000)
    return session


def test_a_few_pauses_are_free_and_one_more_leaves_the_run_unrated():
    exact = Solver(Timing(0.35, 0))
    free, over = (with_pauses(FREE_PAUSES + more, exact, exact) for more in (0, 1))
    assert (free.rating.value > free.rating_before.value, made.run_of(free).counts) == (True, True)
    assert (over.rating, made.run_of(over).counts) == (over.rating_before, False)


def test_pausing_does_not_undo_a_bad_start():
    session = with_pauses(FREE_PAUSES + 1, replace(STEADY, trick="at once"))
    assert session.rating.value < session.rating_before.value
    assert made.run_of(session).doubt.startswith("The rest is unrated")


def test_the_results_say_that_pauses_left_a_run_unrated(home):
    def script(terminal):
        yield "enter"
        for _ in range(FREE_PAUSES + 1):
            yield from virtual.until(terminal, "Go.")
            yield from ((50, "escape"), 1, "enter", 1)
        yield from virtual.mash(terminal, keys=("space", "enter"))
        yield 1000

    assert (
        "Unrated: more than 3 puzzles were paused."
        in virtual.play(home, script, "puzzles --count 3").text
    )


@pytest.mark.parametrize(("days", "dated"), [(89, False), (90, True), (400, True)])
def test_after_ninety_days_away_the_rating_is_dated_on_every_screen(home, run, days, dated):
    _, sessions = rated_player(days)
    made.keep(home, *sessions)
    figures, day = stats(run), str(day_of(made.ago(days)))
    assert figures["rating"] == sessions[-1].rating.value
    assert (figures["dated"], figures["provisional"], figures["rated_on"]) == (dated, dated, day)
    low, high = figures["rating_interval"]
    assert (high - low > 600) == dated
    shown = " ".join(run("stats", "puzzles", "--details").out.split())
    assert (f"last rated on {day}" in shown) == dated
    assert ("such a rating" in shown) != dated
    assert (f"{figures['rating']}? It is from {day}" in ready_screen(home, "puzzles")) == dated


def test_whoever_comes_back_starts_gently_and_is_soon_rated_as_they_are_now(home, run):
    def comeback(days):
        form, sessions = rated_player(days)
        rusty = Solver(Timing(0.35, 0.3))
        return sessions, [
            play_puzzles(PuzzleSettings(), n, rusty, form, made.ago(3 - n)) for n in range(3)
        ]

    (_, stayed), (old, returned) = comeback(10), comeback(400)
    first = [
        next(p.difficulty for p in runs[0].puzzles if not p.star_due) for runs in (stayed, returned)
    ]
    assert first[1] <= first[0] - 150
    assert (returned[0].rating.provisional, returned[0].rating.dated) == (True, False)
    assert returned[-1].rating.puzzles - old[-1].rating.puzzles >= RETURNING_FOR
    assert abs(returned[-1].rating.value - 1320) < abs(stayed[-1].rating.value - 1320)
    made.keep(home, *old, *returned)
    figures = stats(run)
    assert (figures["rating"], figures["provisional"]) == (returned[-1].rating.value, False)
