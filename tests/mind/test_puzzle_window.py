"""A puzzle says how wide its window was, and where a game would grade the wait otherwise."""

import pytest

from tests.rigs.histories import puzzle, puzzles, star
from trainer.activities import ACTIVITIES
from trainer.mind.puzzles.drawing import verdict
from trainer.terminal.size import WIDTH


@pytest.mark.parametrize(
    ("stretch", "window", "told"),
    [
        (1.3, 0.3, "✓ Solved: 30% late. This puzzle allows 31%; games allow less."),
        (0.8, 0.3, "✓ Solved: 20% early. This puzzle allows 23%; games allow less."),
        (1.18, 1.5, "✓ Solved: 18% late. This puzzle allows 312%; games allow less."),
        (1.1, 0.3, "✓ Solved: 10% late. This puzzle allows 31%."),
        (0.5, 0.3, "✗ 50% early: Bolt still held 29. This puzzle allows 23%."),
        (0.73, 0.355, "✗ 27% early: Bolt still held 29. This puzzle allows a little less."),
        (1.5, 0.3, "✗ Too late: Bolt played 31 over your 30. This puzzle allows 31%."),
    ],
)
def test_a_verdict_gives_the_window_in_the_same_terms_as_the_miss(stretch, window, told):
    played = puzzle(stretch, window=window)
    first = verdict(played)[0]
    assert first.plain.strip() == told
    assert first.cell_len <= WIDTH
    [step] = ACTIVITIES["puzzles"].screens.steps(puzzles([played]))
    assert told in " ".join(row.plain.strip() for row in step.in_print())


def test_a_star_has_no_window():
    assert verdict(star(due=True))[0].plain.strip() == "✓ Right: a star."
