"""How quickly the table moves, its races, and what sets its opponents apart."""

from collections import Counter
from itertools import pairwise
from statistics import median

import pytest

from tests.rigs import made
from tests.rigs.staged import Staged, card
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.game import Phase
from trainer.mindjob.rules.record import slaps_of
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.table import Table


@pytest.mark.rule("J37")
@pytest.mark.parametrize(
    ("table", "seat", "after_ms", "flips"),
    [
        (Staged, 1, 730, True),
        (Staged, 1, 710, False),
        (Staged, 2, 730, False),
        (lambda: Staged(hand=1), 1, 730, False),
        (lambda: Staged("point", tops=[card("pointing")]), 1, 730, False),
    ],
    ids=["the next seat", "too soon", "another seat", "a last card", "the pointing word"],
)
def test_the_next_seat_may_play_on(table, seat, after_ms, flips):
    assert table().flip().say().do(seat, e.Flip(), after_ms).game.turn.seat == int(flips)


def test_a_race_is_lost_only_by_whoever_slapped_and_by_so_many_ms():
    events = Staged(players=4).err().slap(1).do(2, e.Slap(), 87).do(2, e.Slap(), 10).game.events
    assert [(each.outcome, each.behind_ms) for each in slaps_of(2, events)] == [("beaten", 87)]
    assert [each.outcome for each in slaps_of(3, events)] == ["miss"]


def test_about_a_second_passes_between_an_answer_and_the_next_card():
    events = [
        x for s in range(5) for x in made.table(s).events if isinstance(x, e.Called | e.Flipped)
    ]
    dead_ms = [b.t_ms - a.t_ms for a, b in pairwise(events) if isinstance(a, e.Called)]
    assert 700 < median(dead_ms) < 1025


def test_hurrying_changes_nothing_but_the_waiting():
    def events(hurried):
        table, t_ms = Table(TableSettings(), made.CLEAN, 4, made.SKILLS["casual"]), 0
        while not table.over:
            if not hurried or (later_ms := table.hurry(t_ms)) == t_ms:
                table.wake(later_ms := table.due_ms)
            t_ms = later_ms
        return table.game.events

    assert events(hurried=True) == events(hurried=False)


def test_a_card_that_is_being_answered_cannot_be_hurried():
    table = Table(TableSettings(), made.CLEAN, 4)
    table.act(100, 0, e.Flip())
    assert (table.hurry(200), table.game.phase) == (200, Phase.OPEN)


def test_a_mix_of_skills_is_dealt_round_and_keeps_the_slowest_limit():
    table = Table(TableSettings(skill="expert,novice"), made.CLEAN, 0)
    assert [each.skill.limit_ms for each in table.opponents] == [1400, 2500, 1400]
    assert table.game.limits.answer_ms == 2500


def test_each_opponent_has_a_habit_that_shows():
    errors, false_slaps, stalls = Counter(), Counter(), Counter()
    for seed in range(25):
        for event in made.table(seed).events:
            match event:
                case e.Flipped():
                    rule = event.right.rule
                case e.Called(seat=seat, outcome="wrong"):
                    errors[seat, rule == "word"] += 1
                case e.Slapped(seat=seat, verdict="false" | "early"):
                    false_slaps[seat] += 1
                case e.Stalled(seat=seat):
                    stalls[seat] += 1
    assert errors[1, True] > 1.5 * errors[1, False]
    assert errors[2, True] < errors[2, False]
    assert false_slaps[2] > 2 * max(false_slaps[1], false_slaps[3])
    assert stalls[3] > 2 * max(stalls[1], stalls[2])
