"""Stars, a gap of 1 and "on time" have one rule each, whatever is being played."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mind.coach.levels import judged
from tests.rigs import made
from trainer.activities import ACTIVITIES
from trainer.mind.coach import words
from trainer.mind.how_to_play import STAR_RULE
from trainer.mind.puzzles import drawing
from trainer.mind.puzzles.drawing import puzzle_rules
from trainer.mind.rules import on_time
from trainer.mind.rules.puzzles.attempt import Attempt
from trainer.mind.rules.puzzles.dealing import deal
from trainer.mind.rules.puzzles.puzzle import Situation, result_of
from trainer.mind.rules.stars import star_is_due
from trainer.mind.rules.tempo import Round
from trainer.mind.tempo.drawing import tempo_rules, verdict


def plain(rows):
    return " ".join(" ".join(row.plain for row in rows).split())


def begun(situation, seed=0):
    attempt = Attempt(deal(situation, 1100, 0.35, Random(seed)))
    attempt.start(0)
    return attempt


@given(st.integers(1, 30), st.floats(0.3, 2))
def test_a_game_and_tempo_agree_on_what_is_on_time_and_so_does_the_figure_beside_it(gap, share):
    due_ms = 400 + 350 * gap
    judgment = judged([(gap,), (100,)], (share * due_ms / 1000, 0))
    [card] = judgment.cards
    assert (card.grade != "on time") == Round(0, gap, due_ms, card.held.waited_ms).missed
    assert card.grade == "on time" or int(words.grade(card).partition("%")[0]) > 15
    assert on_time.RULE in words.how_graded(judgment)


def test_tempo_states_that_rule_and_never_calls_a_card_early_that_follows_the_pile():
    assert on_time.RULE in plain(tempo_rules()[0][1])
    assert verdict(Round(20, 21, 750, 200)).plain == "✓ At once: it followed the pile"
    assert verdict(Round(20, 22, 1100, 200)).plain.startswith("✗")


def test_the_puzzles_state_the_rule_for_a_star():
    assert STAR_RULE in plain(puzzle_rules()[0][1])


@pytest.mark.parametrize("due", [True, False])
@given(st.integers(0, 10**6))
def test_the_coach_and_the_puzzles_agree_on_when_a_star_is_due(due, seed):
    attempt = begun(Situation("star", 22, star_due=due), seed)
    [card] = attempt.hand
    assert star_is_due(card, card - attempt.top, attempt.partner_holds) == due


def test_a_card_of_a_run_that_was_skipped_is_the_one_that_is_told_of():
    attempt = begun(Situation("run"))
    top, card, waited_ms = attempt.top, attempt.hand[0], attempt.due_ms
    attempt.wake(waited_ms)
    told, result = plain(drawing.verdict(attempt.puzzle)), result_of(attempt.puzzle)
    assert f"over your {card}." in told
    assert f"Your {card} followed {top}, so it was due at once. Still held at" in told
    assert (result.gap, result.latest_ms) == (1, pytest.approx(waited_ms))


def test_no_wait_is_called_safe_while_a_lower_card_is_still_to_fall():
    attempt = begun(Situation("hold"))
    attempt.play(100)
    told = drawing.figures(attempt.puzzle)
    assert "safe" not in told
    assert f"Bolt's {attempt.puzzle.ahead[0]} at" in told


def test_a_wasted_star_is_told_by_the_table_as_it_was_then():
    attempt = begun(Situation("hold"))
    attempt.wake(t_ms := attempt.due_ms)
    then = f"A gap of {attempt.hand[0] - attempt.top}, and Bolt held {attempt.partner_holds} card"
    attempt.ask_for_star(t_ms + 100)
    assert then in plain(drawing.verdict(attempt.puzzle))


def test_the_tip_of_the_puzzles_gives_the_rule_only_after_a_star_was_misjudged():
    session, tip = (
        made.simulated("puzzles", flags="--my-noise 0"),
        ACTIVITIES["puzzles"].figures.tip,
    )
    assert tip(session) is None
    attempt = begun(Situation("short"))
    attempt.ask_for_star(100)
    session.puzzles.append(attempt.puzzle)
    assert tip(session) == STAR_RULE


def test_tempo_without_any_error_is_not_corrected(home):
    session = made.tempo(noise=0)
    figures = made.figures(made.keep(home, session), "tempo")
    assert figures.tip(session) is None
    assert {verdict(each).plain for each in session.rounds} == {"✓ Dead on"}


@pytest.mark.parametrize(("share", "cure"), [(1.4, "sooner"), (0.6, "longer")])
def test_tempo_says_which_way_to_move(share, cure):
    session = made.tempo()
    session.rounds = [Round(0, 10, 3900, share * 3900)] * 6
    assert cure in ACTIVITIES["tempo"].figures.tip(session)
