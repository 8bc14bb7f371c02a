"""The coach names a robot's habit only when that habit lies behind a mistake."""

import re

import pytest

from tests.rigs import made
from trainer.mind.coach.judgment import judgments
from trainer.mind.coach.words import advice, headline
from trainer.mind.rules.timing import Timing


def habits_named(team):
    """Each piece of advice that names a robot, with the headline of its mistake."""
    named = set()
    for seed in range(12):
        game = made.mind(seed, player=Timing(0.35, 0.1), players=3, team=team, last_level=7)
        for judgment in judgments(game.levels, game.settings):
            for blame in judgment.blames:
                said = advice(blame, judgment)
                if said.split()[0] in judgment.names[1:]:
                    named.add((re.split(" with", headline(blame))[0], said))
    return named


def test_a_robot_that_is_off_in_its_usual_way_is_named_with_its_habit():
    assert habits_named(("Dial", "Bolt")) == {
        ("Bolt was early", "Bolt rushes: go sooner beside it."),
        ("Dial was late", "Dial dawdles: give it more time."),
    }


@pytest.mark.parametrize("team", [("Flux", "Hex"), ("hesitant", "hasty")])
def test_no_habit_is_named_for_a_slip_or_under_a_borrowed_name(team):
    assert habits_named(team) == set()
