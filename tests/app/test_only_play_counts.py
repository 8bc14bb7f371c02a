"""A run counts only for what the player did."""

import json

import pytest
from msgspec.structs import replace

from tests.rigs import made, virtual
from tests.rigs.window import saved


def test_a_slap_drill_that_gets_no_key_pauses_and_drops_what_went_by(home):
    terminal = virtual.play(home, lambda _: iter(["enter", 600_000]), "slap --seed 1")
    assert "Are you still there?" in terminal.text
    [session] = saved(home)
    assert (session["completed"], [call for call in session["calls"] if call["mistake"]]) == (
        False,
        [],
    )
    assert session["duration_ms"] < 12_000


def test_a_player_who_lets_mistakes_by_but_presses_keys_is_not_taken_to_be_away(home):
    def script(terminal):
        yield from virtual.mash(terminal, keys=("enter",))

    assert not any("still there" in page for page in virtual.play(home, script, "slap").pages)
    assert made.run_of(next(made.keep(home).sessions())).counts


def test_a_saved_slap_drill_without_any_key_does_not_count(home, run):
    session = made.simulated("slap")
    session.calls = [replace(c, slapped=False, rt_ms=None, off_ms=None) for c in session.calls]
    made.keep(home, session)
    assert json.loads(run("history", "--json").out)[0]["plausible"] is False
    assert json.loads(run("stats", "--json").out)["practice_days"] == 0


@pytest.mark.parametrize(
    ("command", "waiting"),
    [
        ("mind", "when you are ready"),
        ("mindjob", "Your turn"),
        ("puzzles --seed 5", "early or late?"),
    ],
)
def test_waiting_for_the_player_is_not_practice(home, command, waiting):
    def script(terminal):
        yield "enter"
        while waiting not in terminal.text:
            yield from ((1500, "space"), 1) if "Go." in terminal.text else [100]
        asked_ms.append(terminal.t_ms)
        yield from (180_000, "enter", (1500, "space"), 1)

    asked_ms = []
    virtual.play(home, script, command)
    assert 5000 < saved(home)[0]["duration_ms"] < asked_ms[0] + 8000


@pytest.mark.parametrize(
    ("command", "wait_ms"),
    [
        ("drill", 5000),
        ("drill --cards 2", 20_000),
        ("stroop", 8000),
        ("slap", 8000),
        ("tempo", 30_000),
        ("puzzles", 30_000),
        ("mind", 120_000),
        ("mindjob", 20_000),
    ],
)
def test_cards_that_go_by_unanswered_start_no_streak(home, run, command, wait_ms):
    def script(terminal):
        yield from ("enter", 1000)
        if command.startswith("mind"):
            yield "enter"
        yield wait_ms

    virtual.play(home, script, command)
    [session] = made.keep(home).sessions()
    assert session.steps > 0
    stats = json.loads(run("stats", "--json").out)
    assert (stats["streak"], stats["practice_days"]) == (0, 0)
    assert not made.run_of(session).counts
