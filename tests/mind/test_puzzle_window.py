"""A puzzle says how wide its window was, and where a game would grade the wait otherwise."""

from random import Random

import pytest

from tests.rigs.histories import puzzle, puzzles, star
from trainer.activities import ACTIVITIES
from trainer.mind.puzzles.drawing import verdict
from trainer.mind.rules.puzzles.attempt import Attempt
from trainer.mind.rules.puzzles.dealing import deal
from trainer.mind.rules.puzzles.puzzle import Situation
from trainer.terminal.size import WIDTH


@pytest.mark.parametrize(
    ("stretch", "window", "told"),
    [
        (1.3, 0.3, "✓ Solved: 30% late. Close enough here, but a game is stricter."),
        (0.8, 0.3, "✓ Solved: 20% early. Close enough here, but a game is stricter."),
        (1.18, 1.5, "✓ Solved: 18% late. Close enough here, but a game is stricter."),
        (1.1, 0.3, "✓ Solved: 10% late."),
        (0.5, 0.3, "✗ 50% early: Bolt still held 29."),
        (1.5, 0.3, "✗ Too late: Bolt played 31 over your 30."),
    ],
)
def test_a_verdict_gives_the_window_once_and_warns_where_a_game_is_stricter(stretch, window, told):
    played = puzzle(stretch, window=window)
    first = verdict(played)[0]
    assert first.plain.strip() == told
    assert "safe from" in verdict(played)[2].plain
    assert first.cell_len <= WIDTH
    [step] = ACTIVITIES["puzzles"].screens.steps(puzzles([played]))
    assert told in " ".join(row.plain.strip() for row in step.in_print())


def test_a_run_warns_only_once_that_a_game_is_stricter():
    session = puzzles([1.0, 0.5, 1.3, 1.3, 0.8])
    run = session.puzzles
    warned = ["stricter" in verdict(each, run)[0].plain for each in run]
    assert warned == [False, False, True, False, False]
    steps = ACTIVITIES["puzzles"].screens.steps(session)
    assert ["stricter" in str(step.in_print()) for step in steps] == warned


@pytest.mark.parametrize(
    ("cards_seen", "told"),
    [
        (0, "Bolt's first card would have shown a new pace"),
        (1, "Bolt's {0} showed a new pace"),
        (2, "Bolt's {0} and {1} showed a new pace"),
    ],
)
def test_a_change_of_pace_names_the_cards_that_showed_it(cards_seen, told):
    attempt = Attempt(deal(Situation("change"), 1000, 0.5, Random(0)))
    attempt.start(0)
    for _ in range(cards_seen):
        attempt.wake(attempt.due_ms)
    attempt.play(attempt.since_ms + 500)
    last_row = verdict(attempt.puzzle)[-1].plain
    assert last_row == f"{told.format(*attempt.puzzle.ahead)}: 5.4 s for a gap of ten."


def test_a_star_has_no_window():
    assert verdict(star(due=True))[0].plain.strip() == "✓ Right: a star."


def test_the_results_of_a_first_run_give_the_scale_and_the_next_hundred():
    session = puzzles([1.0, 1.0, 0.5])
    story = ACTIVITIES["puzzles"].screens.results(session).story
    scale, target = story.split(" Next target: ")
    assert scale == "In games, 900 reaches about level 5, and 1,700 level 11."
    assert target.endswith("00.")
    assert 0 < int(target[:-1].replace(",", "")) - session.rating.value <= 100
