"""Leaving, pausing and poor terminals, on a real pty."""

import signal
import sys

import pytest

from tests.rigs.eyes import card_on, next_card, play_drill
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES

BROKEN = """
from trainer.cli.main import main
from trainer.mindjob.drill.scene import DrillScene
press = DrillScene.press
DrillScene.press = lambda self, t_ms, key: 1 / 0 if key.name == "!" else press(self, t_ms, key)
main()
"""
WAYS_OUT = {
    "quit": (lambda window: (window.choose("escape", "PAUSED"), window.press("q")), 0),
    "Ctrl-C": (lambda window: window.press("ctrl-c"), 130),
    "Ctrl-C in an endless paste": (lambda window: window.send("\x1b[200~abc\x03"), 130),
    "SIGTERM": (lambda window: window.process.send_signal(signal.SIGTERM), 143),
    "SIGHUP": (lambda window: window.process.send_signal(signal.SIGHUP), 129),
    "an exception": (lambda window: window.press("!"), 1),
}


def outcomes(home):
    return [trial["outcome"] for trial in saved(home)[0]["trials"]]


@pytest.mark.parametrize(("leave", "code"), WAYS_OUT.values(), ids=WAYS_OUT)
def test_every_way_out_saves_and_leaves_the_terminal_as_it_was(drill, home, leave, code):
    window = drill(5, command=(sys.executable, "-c", BROKEN))
    play_drill(window, 1)
    next_card(window, 2)
    leave(window)
    assert window.ended() == code
    assert (outcomes(home), saved(home)[0]["completed"]) == (["correct", "void"], False)
    assert window.modes() == window.modes_before
    for mode, usual in ((b"1049", b"l"), (b"25", b"h"), (b"2004", b"l"), (b"1004", b"l")):
        assert window.output.rpartition(b"\x1b[?" + mode)[2][:1] == usual
    assert window.left_for_the_shell() == b""
    assert (b"Traceback" in window.output) == (code == 1)


def test_closing_the_window_saves(drill, home):
    window = drill(5)
    play_drill(window, 1)
    next_card(window, 2)
    window.hang_up()
    assert window.process.wait(30) == 129
    assert outcomes(home) == ["correct", "void"]


def stop_and_continue(window):
    window.process.send_signal(signal.SIGSTOP)
    window.idle(0.2)
    window.process.send_signal(signal.SIGCONT)


def too_small_for_a_while(window):
    window.resize(60, 15)
    window.see("too small")
    window.press("enter")
    window.idle(0.3)
    window.resize(80, 24)


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda window: window.resize(140, 45),
        too_small_for_a_while,
        stop_and_continue,
        lambda window: window.send("\x1b[O"),
    ],
)
def test_an_interruption_pauses_and_voids_the_card_in_flight(drill, home, interrupt):
    window = drill(1)
    next_card(window, 1)
    interrupt(window)
    window.see("PAUSED")
    assert not card_on(window)
    window.press("enter")
    play_drill(window, 1, first=2)
    window.see("RESULTS")
    assert outcomes(home) == ["void", "correct"]


@pytest.mark.parametrize(
    ("env", "reason"), [({"NO_COLOR": "1"}, "NO_COLOR"), ({"TERM": "dumb"}, "dumb")]
)
def test_without_colors_mindjob_says_why_and_the_mind_still_plays(launch, home, env, reason):
    refused = launch("drill", env=env, ready=False)
    assert (refused.ended(), saved(home)) == (2, [])
    assert reason in refused.text
    assert b"--force-color" in refused.output
    mind = launch("mind", env=env)
    mind.choose("enter", "when you are ready")
    assert (b"\x1b" if reason == "dumb" else b"38;5") not in mind.output


def test_colors_can_be_forced(drill):
    window = drill(1, "--force-color", env={"NO_COLOR": "1"})
    play_drill(window, 1)
    window.see("100% right")


def test_doctor_shows_the_palette_size_link_delay_and_paths(launch, home):
    window = launch("doctor", ready=False, size=(160, 30))
    assert window.ended() == 0
    for expected in ("160×30", r"link delay +✓ \d", "orange", f"{home}/sessions", "config.toml"):
        window.see(expected)
    assert window.left_for_the_shell() == b""


@pytest.mark.parametrize("kind", ACTIVITIES)
def test_where_cards_cannot_be_drawn_a_game_says_that_it_needs_utf_8(launch, kind):
    window = launch(kind, env={"PYTHONIOENCODING": "latin-1"}, ready=False)
    assert (window.ended(), window.output.count(b"\n")) == (2, 1)
    assert b"LC_ALL=C.UTF-8" in window.output
