"""Across a slow link, every time counts from the terminal's reply, and races are judged by that."""

from itertools import chain

import pytest

from tests.rigs import made, virtual
from tests.rigs.window import saved

each_link = pytest.mark.parametrize("link_ms", [0, 80, 240])


def react(terminal, cue, after_ms, key):
    """The key of a player who presses it this long after seeing the cue."""
    yield from virtual.until(terminal, cue, 1)
    yield terminal.cue_ms + terminal.link_ms + after_ms - terminal.t_ms, key


def events_of(home, script, command, link_ms):
    def across_the_link(terminal):
        terminal.link_ms = link_ms
        yield "enter"
        yield from script(terminal)

    virtual.play(home, across_the_link, command)
    session = saved(home)[-1]
    return session.get("events") or session.get("rounds") or session["levels"][0]["events"]


def first(events, kind):
    return next(each for each in events if each["type"] == kind)


@each_link
@pytest.mark.parametrize(("margin_ms", "winner"), [(-2, 0), (2, 1)])
def test_a_card_of_the_mind(home, link_ms, margin_ms, winner):
    def script(after_ms):
        return lambda terminal: chain([(2000, "enter")], react(terminal, "Go.", after_ms, "space"))

    command = "mind --seed 7 --pace 0.05"
    alone = events_of(home, script(60_000), command, 0)
    rival_ms = first(alone, "play")["t_ms"] - first(alone, "start")["t_ms"]
    events = events_of(home, script(rival_ms + margin_ms), command, link_ms)
    assert first(events, "play")["seat"] == winner
    waited_ms = first(events, "play")["t_ms"] - first(events, "start")["t_ms"]
    assert waited_ms == pytest.approx(rival_ms + min(margin_ms, 0), abs=0.2)


@each_link
@pytest.mark.parametrize(("margin_ms", "winner"), [(-2, 0), (2, 2)])
def test_a_slap(home, link_ms, margin_ms, winner):
    command = "mindjob --players 3 --skill novice --seed 10"
    right = made.table(10, players=3, skill="novice").trials[0]
    key = "s" if right.rule == "word" else right.expected[0]

    def script(after_ms):
        def slap_bolts_call(terminal):
            yield from ("enter", key)
            yield from virtual.until(terminal, "· · ·", 1)
            while "· · ·" in terminal.text:
                yield 1
            yield from react(terminal, "Bolt", after_ms, "space")

        return slap_bolts_call

    rival = first(events_of(home, script(5000), command, 0), "slap")
    assert (rival["seat"], rival["verdict"]) == (2, "hit")
    slap = first(events_of(home, script(rival["rt_ms"] + margin_ms), command, link_ms), "slap")
    assert slap["seat"] == winner
    assert slap["rt_ms"] == pytest.approx(rival["rt_ms"] + min(margin_ms, 0), abs=0.2)


@each_link
def test_a_round_of_tempo(home, link_ms):
    rounds = events_of(
        home, lambda terminal: react(terminal, "Your card.", 1234, "space"), "tempo", link_ms
    )
    assert rounds[0]["wait_ms"] == 1234


def test_a_card_that_is_played_while_a_cue_is_on_its_way_is_not_lost(launch, home):
    window = launch("mind", "--pace", 5, "--level", 4, "--blind", "--seed", 1)
    window.choose("enter", "✓ ready")
    window.ahead_of_reply = b" "
    window.choose("enter", "card 1, from you")
