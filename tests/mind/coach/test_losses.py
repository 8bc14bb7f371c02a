"""What the results say cost a game its lives."""

from math import log
from types import SimpleNamespace

import pytest

from tests.mind.coach.levels import game_of, judged
from tests.rigs import made
from tests.rigs.histories import tip
from trainer.mind.coach.debrief import your_cards
from trainer.mind.coach.judgment import judgments
from trainer.mind.coach.losses import losses, tally
from trainer.mind.coach.number_line import number_line
from trainer.mind.coach.words import new_pace
from trainer.mind.game.between_levels import cards_in_order
from trainer.mind.rules.timing import Timing


@pytest.mark.parametrize(
    ("level", "told"),
    [
        (
            ([(20, 30, 60), (10, 40, 70)], (1, 0), (1, 1), (1, 1)),
            "Bolt playing early cost 2 of the 3 lives. Your own timing cost 1.",
        ),
        (
            ([(20, 30, 60), (10, 40, 70)], (1, 0), (7.4, 1), (11, 1)),
            "Playing late cost 2 of the 3 lives. Go when it first feels like time.",
        ),
        (
            ([(20, 30), (10, 40)], (1, 0), (7.4, 1)),
            "Your timing cost 2 lives: 1 early, 1 late. Keep one pace.",
        ),
        (
            ([(20, 30), (10, 40)], (1, 0), (1, 1)),
            "Playing early cost 1 of the 2 lives. Wait longer than feels right.",
        ),
        (
            ([(10, 30), (20,), (40,)], (1, 1), (1, 2)),
            "Your teammates' timing cost 2 lives. You were not clearly at fault.",
        ),
        (
            ([(30, 60, 90), (29, 59, 70)], (10.9, 0), (10.9, 0), (1, 0)),
            "Cards too close to call cost 2 of the 3 lives. Your own timing cost 1.",
        ),
    ],
)
def test_the_tip_is_about_whatever_cost_the_most_lives(level, told):
    assert tip(game_of(*level)) == told


@pytest.mark.parametrize("mode", [{}, {"blind": True}, {"extreme": True}], ids=str)
def test_every_lost_life_is_accounted_for_once(mode):
    for seed in range(6):
        game = made.mind(seed, player=Timing(0.35, 0.5), players=3, lives=5, **mode)
        lost = [level.level for level in game.levels for _ in range(level.lives_lost)]
        assert [loss.level for loss in losses(list(judgments(game.levels, game.settings)))] == lost


def test_the_details_of_the_results_tell_how_each_life_was_lost():
    text = made.results_of(game_of([(20, 30), (10, 40)], (1, 0), (1, 1)))
    assert "Level 1 You were early with 20" in text
    assert "Level 1 Bolt was early with 40" in text


@pytest.mark.parametrize("skipped", [39, 10], ids=["too close", "a late teammate"])
def test_a_card_that_was_on_time_and_cost_a_life_has_no_tick(skipped):
    judgment = judged([(40,), (skipped,)], (14.4, 0))
    captions = [cards_in_order(judgment, width)[-1].notes[0].plain for width in (11, 6)]
    assert captions == ["You unlucky", "You !"]
    details = " ".join(row.plain for row in (*number_line(judgment, 78), *your_cards(judgment)))
    assert "✓" not in details
    assert "unlucky: it skipped a card" in details


@pytest.mark.parametrize(
    ("hands", "deeds", "told"),
    [
        ([(20, 30), (10, 40)], [(1, 0), (1, 1)], "2 lives lost: 1 by you and 1 by Bolt."),
        ([(20, 50), (10, 40)], [(1, 0), (1, 0)], "2 lives lost, both by you."),
        ([(20, 60), (10, 59)], [(1, 0), (14.4, 0)], "2 lives lost: 1 by you and 1 by bad luck."),
        ([(10, 40), (20,), (50,)], [(1, 1), (1, 2)], "2 lives lost, both by teammates."),
    ],
)
def test_the_tally_of_a_level_accounts_for_each_life(hands, deeds, told):
    assert tally(judged(hands, *deeds)) == told


@pytest.mark.parametrize(
    ("pace_s", "told"),
    [
        (0.7, "Since 18 fell, Bolt has slowed down: 3.9 → 7.4 s for a gap of ten."),
        (0.2, "Since 18 fell, Bolt has sped up: 3.9 → 2.4 s for a gap of ten."),
        (0.35, ""),
    ],
)
def test_a_new_pace_beside_a_blame_comes_with_the_pace_that_the_blame_used(pace_s, told):
    judgment = judged([(11,), (18,)], (6.7, 1))
    belief = SimpleNamespace(log_pace=log(pace_s), bend=0)
    judgment.level.beliefs = [SimpleNamespace(log_pace=log(0.35), bend=0)] * 2
    assert new_pace(judgment, [belief] * 2) == told


@pytest.mark.parametrize("seed", [0, 1, 6, 7])
def test_each_life_that_a_face_down_pile_costs_in_extreme_is_accounted_for(seed):
    table = {"players": 2 + seed % 3, "team": ("novice",), "lives": 5, "stars": 2}
    game = made.mind(seed, player=Timing(0.35, 0.5), extreme=True, **table)
    levels = list(judgments(game.levels, game.settings))
    assert any(len(each.misorders) > len(each.players_misorders) > 0 for each in levels)
    assert [len(losses([each])) for each in levels] == [each.lives_lost for each in game.levels]
