"""Each robot's habit, measured from its waits in play."""

from collections import Counter
from functools import cache
from math import exp, log
from statistics import fmean, stdev

import pytest

from trainer.mind.rules import events as e
from trainer.mind.rules.cast import drawn_company
from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.timing import MOTOR_MS
from trainer.seats import CAST, PLAYER

PACE_S, START_MS = 0.4, 2000
MILD = 0.3


def begun(name, strength, hands, seed):
    settings = Settings(
        team=(name,), habit_strength=strength, hands=hands, pace_s=PACE_S, pace_fixed=True, stars=0
    )
    table = Game(settings, seed).deal()
    table.act(START_MS, PLAYER, e.Ready())
    return table


@cache
def misses(name, strength=1.0, gap=10, after_a_card=False):
    """How far each of 100 waits was from the table's pace, in logs."""
    found = []
    for seed in range(100):
        if after_a_card:
            # The player's 1 follows the empty pile directly, and so says nothing of the pace.
            table, since_ms = begun(name, strength, ((1, 99), (1 + gap,)), seed), START_MS + 300
            table.act(since_ms, PLAYER, e.Play())
        else:
            table, since_ms = begun(name, strength, ((99,), (gap,)), seed), START_MS
        found.append(log((table.due_ms - since_ms - MOTOR_MS) / (1000 * PACE_S * gap)))
    return found


@cache
def share_followed(name, strength=1.0):
    """How much of the way its pace moves when the player takes a gap of ten in 70% of the time."""
    table = begun(name, strength, ((10, 99), (60,)), seed=0)
    table.act(START_MS + MOTOR_MS + 0.7 * 10_000 * PACE_S, PLAYER, e.Play())
    return log(exp(table.beliefs[1].log_pace) / PACE_S) / log(0.7)


def habits_seen(name):
    """Every habit that shows in a robot's waits at full strength."""
    usual, spread = fmean(misses(name)), stdev(misses(name))
    shows = {
        "rushes": usual < -0.12,
        "dawdles": usual > 0.12,
        "steady": spread < 0.08,
        "erratic": spread > 0.25,
        "jumps in": fmean(misses(name, after_a_card=True)) < usual - 0.2,
        "drags": fmean(misses(name, gap=30)) > usual + 0.2,
        "never adapts": share_followed(name) == pytest.approx(0),
        "copies you": share_followed(name) > 0.7,
    }
    return [habit for habit, shown in shows.items() if shown]


@pytest.mark.parametrize("name", CAST)
def test_a_robot_has_the_habit_that_it_is_known_for_and_no_other(name):
    assert habits_seen(name) == [Settings(team=(name,)).temperament(1).habit]


@pytest.mark.parametrize(
    "size_at",
    [
        lambda strength: -fmean(misses("Bolt", strength)),
        lambda strength: fmean(misses("Dial", strength)),
        lambda strength: stdev(misses("Flux", strength)) - stdev(misses("Hex")),
        lambda strength: -fmean(misses("Gizmo", strength, after_a_card=True)),
        lambda strength: share_followed("Relay", strength) - share_followed("Cog"),
        lambda strength: fmean(misses("Watt", strength, gap=30)),
    ],
    ids=["Bolt", "Dial", "Flux", "Gizmo", "Relay", "Watt"],
)
def test_a_mild_habit_is_smaller_but_still_there(size_at):
    assert 0.03 < size_at(MILD) < 0.7 * size_at(1.0)


def test_a_mild_hex_starts_nearer_to_the_players_pace():
    def furthest(strength):
        settings = Settings(team=("Hex",), habit_strength=strength, pace_s=PACE_S)
        return max(
            abs(Game(settings, seed).beliefs[1].log_pace - log(PACE_S)) for seed in range(50)
        )

    assert furthest(MILD) < 0.08 < 0.2 < furthest(1.0)


@pytest.mark.parametrize("seats", [1, 2, 3])
def test_company_is_mixed_and_everybody_gets_a_seat(seats):
    tables = [drawn_company(seats, seed) for seed in range(24)]
    assert {len(set(table)) for table in tables} == {seats}
    seatings = Counter(name for table in tables for name in table)
    assert set(seatings) == set(CAST)
    assert not set(tables[0]) & set(tables[1])
