from random import Random
from statistics import fmean

import pytest

from tests.rigs import made
from trainer.mindjob.rules.drill import Drill, Phase
from trainer.mindjob.rules.settings import DrillSettings
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.rules.trials import score
from trainer.onset import Onset


def drill(seed=0, **settings):
    return Drill(DrillSettings(**settings), made.CLEAN, seed)


def next_card(game):
    t_ms = 0
    while game.phase not in (Phase.CARD, Phase.OVER):
        game.wake(t_ms := game.due_ms)
    return t_ms


def played(game, answer=lambda game: game.right.expected, rt_ms=600):
    while (t_ms := next_card(game)) and not game.over:
        game.answer(t_ms + rt_ms, answer(game))
    return game.trials


@pytest.mark.rule("J8")
@pytest.mark.parametrize(
    ("rt_ms", "outcome"), [(199, "early"), (201, "correct"), (2501, "timeout")]
)
def test_the_outcome_of_a_right_answer_follows_its_time(rt_ms, outcome):
    assert played(drill(cards=1), rt_ms=rt_ms)[0].outcome == outcome


def test_the_reaction_and_the_deadline_count_from_when_the_card_was_seen():
    game = drill()
    t_ms = next_card(game)
    game.shown(Onset(t_ms + 80, "fence", 80))
    assert game.due_ms == t_ms + 80 + 2500
    game.answer(t_ms + 580, game.right.expected)
    assert (game.trials[0].rt_ms, game.trials[0].link_ms) == (500, 80)


def test_a_seed_deals_the_same_cards_whatever_the_player_does():
    good, bad = played(drill(7)), played(drill(7), lambda _: "nothing", 2000)
    assert [trial.card for trial in good] == [trial.card for trial in bad]


def test_the_wait_before_a_card_varies():
    game, waits = drill(), set()
    t_ms = next_card(game)
    while not game.over:
        game.answer(t_ms + 500, game.right.expected)
        before_ms, t_ms = t_ms, next_card(game)
        waits.add(round(t_ms - before_ms))
    assert len(waits) > 30


def test_a_timed_drill_ends_with_its_time():
    assert 20_000 <= made.drill(seconds=20, cards=None).duration_ms < 25_000


def test_a_pause_voids_the_card_and_another_takes_its_place():
    game = drill(cards=2)
    game.pause(next_card(game) + 100)
    game.resume(5000)
    assert [trial.outcome for trial in played(game)] == ["void", "correct", "correct"]


@pytest.mark.rule("J28")
def test_under_sudden_death_the_first_miss_ends_it():
    game = drill(rules=("sudden-death",))
    assert len(played(game, lambda game: "" if game.answered == 4 else game.right.expected)) == 5


@pytest.mark.rule("J30")
def test_under_last_word_only_the_last_f_bomb_is_said():
    runs = [played(drill(seed, cards=12, rules=("last-word",))) for seed in range(20)]
    assert {t.rule for run in runs for t in run[-1:] if t.role == "f-bomb"} == {"word"}
    assert {t.rule for run in runs for t in run[:-1] if t.role == "f-bomb"} == {"ink", "background"}


@pytest.mark.parametrize("seed", range(6))
def test_a_last_card_can_be_paused_again_and_again(seed):
    game = drill(seed, cards=12, rules=("last-word",))
    while game.pauses < 30:
        t_ms = next_card(game)
        if game.last:
            game.pause(t_ms + 300)
            game.resume(t_ms + 400)
        else:
            game.answer(t_ms + 600, game.right.expected)
    assert [trial.outcome for trial in played(game)].count("correct") == 12


def test_a_typed_answer_is_timed_twice_and_has_longer():
    game = drill(answer="typed")
    t_ms = next_card(game)
    game.start_typing(t_ms + 700)
    game.answer(t_ms + 2900, game.right.expected)
    [trial] = game.trials
    assert (trial.outcome, trial.first_key_ms, trial.rt_ms) == ("correct", 700, 2900)


def test_the_score_is_120_less_a_point_per_20_ms_and_a_miss_costs_120():
    trials = played(drill(cards=4), lambda game: "" if game.answered == 0 else game.right.expected)
    assert score(trials) == 3 * 90 - 120


def test_mashing_and_guessing_lose_to_slow_honest_play():
    rng = Random(0)
    slow = score(played(drill(), rt_ms=2400))
    assert score(played(drill(), lambda _: "red", 201)) < slow
    assert score(played(drill(), lambda game: rng.choice([game.right.expected, ""]), 201)) < slow


def test_an_adaptive_deadline_settles_near_85_percent():
    trials = made.drill(skill=SKILLS["expert"], cards=1000, adaptive=True).trials[200:]
    assert fmean(not trial.missed for trial in trials) == pytest.approx(0.85, abs=0.03)
