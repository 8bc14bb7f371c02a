"""Until the coach has worked something out, a page says nothing in its place."""

import pytest

from tests.rigs import made
from trainer.activities import ACTIVITIES


def sentences(step):
    rows = (row.plain.strip() for row in step.in_print())
    return {sentence.rstrip(".") for row in rows for sentence in row.split(". ") if sentence}


@pytest.mark.parametrize("seed", range(3))
def test_all_that_a_debrief_says_at_first_still_stands_once_its_work_is_done(seed):
    step = ACTIVITIES["mind"].screens.steps(made.mind(seed, first_level=4, last_level=4))[0]
    at_first = sentences(step)
    for _ in step.work():
        pass
    assert at_first < sentences(step)
    assert any("a simulated expert loses" in sentence for sentence in sentences(step) - at_first)
