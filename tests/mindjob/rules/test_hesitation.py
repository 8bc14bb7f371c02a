"""How long is too long, and what becomes of every slap."""

from collections import Counter

import pytest

from tests.rigs import made
from tests.rigs.staged import Staged
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.game import Phase
from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.mindjob.rules.judging.drill import SlapDrill
from trainer.mindjob.rules.limits import limits_of
from trainer.mindjob.rules.record import flip_of, slaps_of, turns
from trainer.mindjob.rules.skills import SKILLS


def slaps(table, seat=2):
    return [(slap.outcome, slap.off_ms) for slap in slaps_of(seat, table.game.events)]


@pytest.mark.rule("J14")
@pytest.mark.parametrize(
    ("skill", "limit_ms", "announced"),
    [
        ("sleepy", None, True),
        ("novice", None, True),
        ("novice", 900, False),
        ("expert", 3000, False),
    ],
)
def test_only_a_beginners_table_announces_a_stall(skill, limit_ms, announced):
    assert limits_of(skill, limit_ms).announces_stalls is announced


@pytest.mark.rule("J38")
@pytest.mark.parametrize(
    ("after_ms", "slap"), [(600, ("early", 250)), (850, ("hit", None)), (1400, ("hit", None))]
)
def test_a_slap_on_a_silent_seat_counts_from_85_percent_of_the_limit(after_ms, slap):
    assert slaps(Staged(limit_ms=1000).flip().do(2, e.Slap(), after_ms)) == [slap]


@pytest.mark.rule("J38")
@pytest.mark.parametrize(("after_ms", "missed"), [(1100, []), (1300, [("miss", None)])])
def test_a_late_answer_is_a_stall_but_nobody_is_blamed_for_letting_a_close_one_by(after_ms, missed):
    def answered_late():
        return Staged(limit_ms=1000).flip().do(0, e.Call("green"), after_ms)

    assert slaps(answered_late().slap(2)) == [("hit", None)]
    assert slaps(answered_late().wait()) == missed


def played_on(table, slap_ms):
    """The next seat flips 0.95 s after the call, and seat 2 slaps this long after the call."""
    return table.do(1, e.Flip(), 950).do(2, e.Slap(), slap_ms - 950)


@pytest.mark.rule("J37")
@pytest.mark.parametrize(
    ("slap_ms", "record"),
    [
        (1030, [("hit", None)]),
        (1890, [("hit", None)]),
        (2000, [("late", 100)]),
        (2600, [("miss", None), ("early", 475)]),
    ],
)
def test_the_time_to_slap_runs_on_under_the_next_card(slap_ms, record):
    assert slaps(played_on(Staged(skill="novice").err(), slap_ms)) == record


@pytest.mark.rule("J37")
def test_such_a_slap_sends_the_next_card_back_and_is_paid_as_any_other():
    table = played_on(Staged(skill="novice").err(), 1030).give(1)
    assert (table.counts, table.game.flipper) == ([6, 8, 4], 0)
    assert slaps_of(2, table.game.events)[0].rt_ms == 1030
    assert [flip_of(turn).seat for turn in turns(table.game.events)] == [0]


def test_such_a_slap_of_a_right_call_is_a_false_one_and_play_goes_on():
    table = played_on(Staged(skill="novice").flip().say(), 1030)
    assert (slaps(table), table.game.turn.seat, table.game.phase) == (
        [("false", None)],
        1,
        Phase.OPEN,
    )


@pytest.mark.parametrize("wrong", [True, False])
@pytest.mark.parametrize("flips", [True, False])
def test_no_slap_vanishes_whenever_it_comes(wrong, flips):
    for slap_ms in range(850, 4500, 50):
        table = Staged().flip().say("purple" if wrong else None)
        if flips:
            table.do(1, e.Flip(), 800)
        table.do(2, e.Slap(), slap_ms - 800 * flips)
        own = [x for x in table.game.events if isinstance(x, e.Slapped | e.SlappedTooLate)]
        assert len(own) == 1, slap_ms


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize(("past_ms", "counts"), [(-10, True), (40, False)])
def test_the_slap_drill_and_the_table_allow_the_same_time(skill, past_ms, counts):
    after_ms = SKILLS[skill].window_ms + past_ms
    table = Staged(skill=skill).err().do(1, e.Flip(), after_ms / 2).do(2, e.Slap(), after_ms / 2)
    assert slaps(table) == [("hit", None) if counts else ("late", 40)]

    drill = SlapDrill(SlapSettings(skill=skill), made.CLEAN, 1)
    drill.wake(drill.due_ms)
    drill.wake(called_ms := drill.due_ms)
    drill.act(called_ms + after_ms, e.Slap())
    assert (drill.calls[0].slapped, drill.calls[0].off_ms) == (counts, None if counts else 40)


def tenths_of_the_limit(silences_ms, limit_ms):
    return set(Counter(int(10 * ms / limit_ms) for ms in silences_ms))


def test_silences_of_every_length_occur_at_a_table():
    silences_ms = [
        event.t_ms - turn[0].t_ms
        for seed in range(80)
        for turn in turns(made.table(seed, players=3, skill="expert", limit_ms=2500).events)
        for event in turn
        if isinstance(event, e.Called | e.CalledLate)
    ]
    assert tenths_of_the_limit(silences_ms, 2500) >= set(range(2, 12))


def test_silences_of_every_length_occur_in_the_slap_drill():
    dealer = SlapDrill(SlapSettings(cards=2000, skill="expert"), made.CLEAN, 1)._dealer
    silences_ms = [dealer.next_turn(at).think_ms for at in range(2000)]
    assert tenths_of_the_limit(silences_ms, 1400) >= {*range(3, 10), *range(12, 16)}


@pytest.mark.parametrize("kind", ["slap", "mindjob"])
def test_a_seed_deals_the_same_cards_at_any_limit(kind):
    def cards(flags):
        session = made.simulated(kind, 5, flags=flags)
        return session.cards if kind == "mindjob" else [call.card for call in session.calls]

    assert cards("--limit 600") == cards("")


@pytest.mark.parametrize("kind", ["slap", "mindjob"])
def test_a_limit_of_its_own_makes_a_group_of_its_own(kind, run):
    usual, same, own = (made.simulated(kind, flags=f) for f in ("", "--limit 1900", "--limit 900"))
    assert (usual.settings.limit_ms, own.settings.limit_ms) == (1900, 900)
    assert (
        made.run_of(usual).comparable == made.run_of(same).comparable != made.run_of(own).comparable
    )
    assert "from 600" in run("simulate", kind, "--limit", 599).err
