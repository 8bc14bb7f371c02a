"""Puzzles on the virtual clock."""

from collections import Counter
from random import Random
from statistics import NormalDist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.mind.rules import events as e
from trainer.mind.rules.level import Level
from trainer.mind.rules.puzzles.attempt import Attempt
from trainer.mind.rules.puzzles.dealing import deal
from trainer.mind.rules.puzzles.plan import STAR_DUE, plan
from trainer.mind.rules.puzzles.puzzle import THEMES, PuzzleSettings, Situation, result_of
from trainer.mind.rules.puzzles.rating import EASIEST, HARDEST, Rater, window_of
from trainer.mind.rules.puzzles.run import Phase, PuzzleDrill
from trainer.mind.rules.puzzles.solver import Solver
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.stars import CALM, CROWDED, crowding
from trainer.mind.rules.timing import Timing

seeds, difficulties = st.integers(0, 10**6), st.integers(EASIEST, HARDEST)
situations = st.builds(Situation, st.sampled_from(THEMES), st.none() | st.integers(1, 100))


def begun(situation, difficulty=1100, seed=0):
    attempt = Attempt(deal(situation, difficulty, 0.35, Random(seed)))
    attempt.start(0)
    return attempt


def up_to_the_graded_wait(attempt):
    while attempt.top < max(attempt.puzzle.ahead, default=0):
        if attempt.hand[0] < attempt.puzzle.card:
            attempt.play(attempt.since_ms + 300)
        else:
            attempt.wake(attempt.due_ms)
    return attempt


@given(situations, difficulties, seeds, st.floats(-2, 2))
def test_the_verdict_is_that_of_the_window_whatever_the_deal(situation, difficulty, seed, off):
    attempt = up_to_the_graded_wait(begun(situation, difficulty, seed))
    puzzle, since_ms = attempt.puzzle, attempt.since_ms
    at_ms = since_ms + puzzle.wait_ms(puzzle.card - attempt.top, off * window_of(difficulty))
    attempt.wake(at_ms)
    if not attempt.over:
        attempt.play(at_ms)
    result = result_of(puzzle)
    assert result.graded
    late_by_ms = at_ms - since_ms - result.due_ms
    if late_by_ms > 12_001:
        assert result.outcome == "late"
    elif abs(abs(off) - 1) > 0.01 and late_by_ms < 11_999:
        assert result.outcome == ("early" if off < -1 else "late" if off > 1 else "solved")


@given(situations | st.just(STAR_DUE), difficulties, seeds, st.floats(0, 20_000))
def test_its_events_are_a_real_level_of_its_hands(situation, difficulty, seed, wait_ms):
    attempt = begun(situation, difficulty, seed)
    while not attempt.over:
        at_ms = attempt.since_ms + wait_ms
        attempt.play(at_ms) if at_ms < attempt.due_ms else attempt.wake(attempt.due_ms)
    position, actions = attempt.puzzle.position, {e.Readied: e.Ready(), e.Played: e.Play()}
    cards = [position.top, *position.hands[0], *position.hands[1]]
    assert len(set(cards)) == len(cards)
    assert (min(cards), max(cards) <= 100) == (position.top, True)
    level = Level(Settings(), 1, position.hands, position.lives, position.stars, position.top)
    deeds = [each for each in position.events if type(each) in actions]
    assert [
        x for d in deeds for x in level.act(d.t_ms, d.seat, actions[type(d)])
    ] == position.events


@given(situations | st.just(STAR_DUE), difficulties, seeds)
def test_whether_a_star_is_due_can_be_seen_and_the_rules_say_how(situation, difficulty, seed):
    attempt = begun(situation, difficulty, seed)
    puzzle, gap = attempt.puzzle, attempt.hand[0] - attempt.top
    crowd = crowding(attempt.partner_holds, gap, 100 - attempt.hand[0])
    if situation.star_due:
        assert (crowd >= CROWDED, gap >= 20, attempt.partner_holds >= 4) == (True, True, True)
    else:
        assert crowd <= 1.5 * CALM
        assert gap < 20 or attempt.partner_holds < 4
    attempt.ask_for_star(500)
    assert result_of(puzzle).outcome == ("solved" if situation.star_due else "star wasted")


@pytest.mark.parametrize("wait_ms", [100, 9000, 60_000])
def test_no_wait_solves_a_puzzle_that_wants_a_star(wait_ms):
    attempt = begun(STAR_DUE)
    attempt.wake(wait_ms)
    if not attempt.over:
        attempt.play(wait_ms)
    assert result_of(attempt.puzzle).outcome == "star missed"


def test_holding_back_goes_on_to_your_own_play_and_not_holding_back_fails():
    held = up_to_the_graded_wait(begun(Situation("hold")))
    assert (held.over, held.under_partner) == (False, True)
    rushed = begun(Situation("hold"))
    rushed.play(rushed.due_ms - 10)
    result = result_of(rushed.puzzle)
    assert (result.outcome, result.wait_ms < result.earliest_ms) == ("early", True)


@given(seeds, st.sampled_from([None, *THEMES]), st.integers(0, 9))
def test_a_default_run_has_every_theme_and_enough_long_gaps(seed, weak, due):
    slots = plan(PuzzleSettings(), [Situation("short", 4)] * due, weak, Random(seed))
    rated = Counter(each.situation.theme for each in slots if each.rated)
    assert (len(slots), set(rated), rated["long"]) == (24, set(THEMES), 5)
    assert sum(each.returning for each in slots) == min(due, 2 if weak else 4)
    assert sum(not each.rated and not each.returning for each in slots) >= 2 * bool(weak)


def test_a_change_of_pace_lasts_until_it_changes_back():
    run = PuzzleDrill(PuzzleSettings(pace_fixed=True), 1, Rater())
    Solver(Timing(0.35, 0.1)).play_out(run, Random(0))
    away, back = (at for at, each in enumerate(run.puzzles) if each.theme == "change")
    assert [at for at, each in enumerate(run.puzzles) if each.pace_s != 0.35] == [
        *range(away, back)
    ]


@pytest.mark.parametrize("voided_change", [1, 2])
def test_a_change_of_pace_that_is_voided_while_the_player_is_away_is_undone(voided_change):
    run = PuzzleDrill(PuzzleSettings(pace_fixed=True), 1, Rater())
    while sum(each.theme == "change" for each in run.puzzles) < voided_change:
        run.wake(t_ms := run.due_ms)
    run.void_latest(1)
    run.pause(t_ms)
    run.resume(t_ms)
    assert run.pace_s == run.puzzles[-2].pace_s
    while not run.over:
        run.wake(run.due_ms)
    assert run.pace_s == 0.35


def test_the_easiest_window_closes_twelve_seconds_late_unless_it_was_saved_without_a_limit():
    attempt = begun(Situation("long"), EASIEST)
    puzzle = attempt.puzzle
    attempt.wake(attempt.due_ms)
    result = result_of(puzzle)
    assert result.outcome == "late"
    assert result.wait_ms == pytest.approx(result.due_ms + 12_000, abs=1)
    assert result.latest_ms == result.due_ms + 12_000
    puzzle.most_late_ms = None
    assert result_of(puzzle).latest_ms > 40_000


def test_a_pause_voids_the_puzzle_which_comes_again_with_fresh_numbers():
    run = PuzzleDrill(PuzzleSettings(count=1), 1, Rater())
    for _ in range(2):
        while run.phase is not Phase.PLAYING:
            run.wake(t_ms := run.due_ms)
        run.pause(t_ms + 100)
        run.resume(t_ms + 100)
    first, second = run.puzzles
    assert (first.void, first.theme, run.done, run.rating.puzzles) == (True, second.theme, 0, 0)
    assert first.card != second.card


@pytest.mark.parametrize("noise", [0.1, 0.5])
def test_the_rating_settles_where_the_timing_model_says(noise):
    rater, rng = Rater(), Random(0)
    for _ in range(500):
        difficulty = rater.rating.next_difficulty(0)
        rater.add(difficulty, abs(rng.gauss(0, noise)) < window_of(difficulty))
    rating = rater.rating
    three_in_four = noise * NormalDist().inv_cdf(0.875)
    assert window_of(rating.high - 190) < three_in_four < window_of(rating.low - 190)
    assert not rating.provisional


def test_a_solved_puzzle_never_lowers_the_rating_and_a_long_history_does_not_overflow():
    rater, rng = Rater(), Random(1)
    for _ in range(6000):
        before, solved = rater.rating, rng.random() < 0.75
        rater.add(before.next_difficulty(0), solved)
        assert (rater.rating.value - before.value) * (1 if solved else -1) >= 0
