"""A level that is saved and resumed goes on exactly as if it had only been paused."""

from copy import deepcopy
from pathlib import Path

import pytest
from msgspec.structs import replace

from trainer.app.clocks import play_out
from trainer.mind.rules import events as e
from trainer.mind.rules.game import Game
from trainer.mind.rules.restoring import can_be_restored
from trainer.mind.rules.settings import Settings
from trainer.session_types import SESSION_TYPES
from trainer.storage.store import Store

FIXTURES = Path(__file__).parents[2] / "fixtures"


def finish_after_a_pause(game, table):
    table.act(table.record.events[-1].t_ms, 0, e.Refocus())
    play_out(table)
    game.settle(table)
    return table.record, game.lives, game.stars, game.beliefs


@pytest.mark.parametrize("mode", [{}, {"blind": True}, {"extreme": True}], ids=str)
@pytest.mark.parametrize("players", [2, 4])
def test_at_any_moment_resuming_comes_to_the_same_as_pausing(mode, players):
    settings = Settings(players, ("casual",), first_level=4, lives=5, stars=3, **mode)
    stars_thrown = 0
    for seed in range(5):
        for steps in range(1, 1000, 2):
            paused = Game(settings, seed, "casual")
            table = paused.deal()
            for _ in range(steps):
                if not table.over:
                    table.wake(table.due_ms)
            if table.over:
                break
            if table.level.chosen and table.level.phase.name == "CHOOSING":
                continue  # A teammate's choice is no event, so it takes its time again.
            assert can_be_restored(settings, table.record)
            stars_thrown += table.record.stars_thrown
            resumed = Game(settings, seed, "casual")
            resumed.resume(deepcopy(paused.levels), redeals=0)
            again = resumed.deal()
            assert finish_after_a_pause(resumed, again) == finish_after_a_pause(paused, table)
    assert stars_thrown


def test_a_star_that_waits_for_the_players_choice_still_waits_for_it():
    settings = Settings(extreme=True, hands=((-5, 45), (-4, 46)))
    game = Game(settings, 0)
    table = game.deal()
    table.act(2000, 0, e.Ready())
    table.act(2001, 0, e.Signal())
    table.act(2002, 1, e.Signal())
    resumed = Game(settings, 0)
    resumed.resume(game.levels, redeals=0)
    again = resumed.deal()
    again.act(9000, 0, e.Play(0))
    assert (again.level.stars, again.level.hands[0]) == (0, (-5,))


@pytest.mark.parametrize("folder", ["format-1", "format-1-home/sessions"])
def test_levels_that_earlier_releases_saved_can_be_restored_from_any_card(folder):
    [session] = Store(FIXTURES / folder, SESSION_TYPES).sessions("mind")
    for level in session.levels:
        assert can_be_restored(session.settings, level)
        for at, event in enumerate(level.events):
            if isinstance(event, e.Played):
                left = replace(level, events=level.events[:at])
                game = Game(session.settings, session.seed)
                game.resume([left], redeals=0)
                assert game.deal().record == left


@pytest.mark.parametrize(
    "damage",
    [
        {"events": [e.Played(5, 0, 10)]},
        {"events": [e.Readied(5, 3)]},
        {"hands": [(30, 10), (20, 40)]},
        {"hands": [(-10, 30), (20, 40)]},
        {"lives": 0},
    ],
    ids=str,
)
def test_a_level_that_the_rules_cannot_lead_to_is_not_restored(damage):
    settings = Settings(hands=((10, 30), (20, 40)))
    level = Game(settings, 0).deal().record
    assert can_be_restored(settings, level)
    assert not can_be_restored(settings, replace(level, **damage))
