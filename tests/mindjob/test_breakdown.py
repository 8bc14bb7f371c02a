"""The time and accuracy on each kind of card."""

from tests.rigs.histories import (
    right,
    unanswered,
    wrong,
)
from trainer.mindjob.breakdown import Breakdown


def test_each_kind_of_card_has_its_own_time_and_accuracy():
    trials = [
        right(600),
        right(700),
        right(900, "background"),
        wrong("f-bomb"),
        right(1000, "word"),
    ]
    breakdown = Breakdown([[*trials, wrong(), unanswered("void"), right(500, "background")]])
    kinds = ("ink", "background", "f-bomb", "repeat", "switch", "after-error")
    found = [breakdown.figures(kind) for kind in kinds]
    assert [(kind.cards, kind.median_rt_ms, kind.accuracy) for kind in found] == [
        (4, 650, 0.5),
        (2, 700, 1),
        (1, None, 0),
        (1, 700, 1),
        (2, 900, 0.5),
        (1, 1000, 1),
    ]


def test_the_spread_runs_from_the_quick_answers_to_the_slow():
    assert Breakdown([[right(ms) for ms in range(500, 1501, 100)]]).spread_ms == (600, 1400)
    assert Breakdown([[right()]]).spread_ms is None
