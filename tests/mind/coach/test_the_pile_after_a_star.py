"""A card that a star set aside is never shown on the pile, though waits count from it."""

import re

import pytest

from tests.mind.coach.levels import judged
from tests.rigs import virtual
from trainer.mind.coach.replay import Replay
from trainer.mind.coach.star_review import StarVerdict

HANDS = [(5, 12, 40, 70), (20, 30, 80)]
NOTE = "★ A star set 12 aside: count on from there."


def piles_in_the_replay(home, judgment):
    """The pile's top card in each frame of the replay, and the text of its first frame."""
    pages = virtual.in_a_loop(
        home, lambda _: iter([10**6]), lambda loop: loop.run(Replay(judgment))
    ).pages[1:]
    return [[int(top) for top in re.findall(r"the pile: (\d+)", page)] for page in pages], pages[0]


def test_a_pile_that_was_empty_before_the_star_is_empty_in_the_replay(home):
    judgment = judged([(12, 40), (20, 30)], (1, "star"), (1, 0), stars=1)
    piles, first = piles_in_the_replay(home, judgment)
    assert piles == [[], [], [40], [], [], [30], [40]]
    assert re.search("(?s)the pile.*is empty", first)
    assert NOTE in first


def test_a_pile_keeps_its_own_top_card_in_the_replay(home):
    piles, first = piles_in_the_replay(home, judged(HANDS, (2, 0), (1, "star"), (1, 0), stars=1))
    assert piles[:3] == [[5], [5], [40]]
    assert NOTE in first


def test_once_a_card_has_been_played_the_star_is_not_mentioned(home):
    judgment = judged([(12, 40), (20, 25, 30)], (1, "star"), (4, 1), (1, 0), stars=1)
    piles, first = piles_in_the_replay(home, judgment)
    assert piles[0] == [25]
    assert "★" not in first


@pytest.mark.parametrize(
    ("before", "where"),
    [
        ([], "at the start"),
        ([(2, 0)], "with the pile at 5"),
        ([(2, 0), (1, "star")], "after 12 was set aside"),
    ],
)
def test_the_verdict_on_a_star_names_only_a_card_that_was_on_the_pile(before, where):
    moment = judged(HANDS, *before, (1, "star"), stars=2).moments[-1]
    sentence = StarVerdict("wasted", moment, 0).sentence
    assert sentence == f"In hindsight, the star {where} was not needed."
