"""Links whose delay cannot be taken out: the player is told, and the session says so."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import suppress

import pytest

from tests.rigs import made, virtual
from tests.rigs.eyes import next_card, play_drill
from tests.rigs.window import TRAINER, environment, saved
from trainer.terminal.fence import Fence
from trainer.terminal.link import Link

NARROW, MODEL = b"\x1b[3;2R", b"\x1b[>1;10;0c"
REMOTE = {"SSH_CONNECTION": "127.0.0.1 50000 127.0.0.1 22"}
LINKS = {
    "slow": ({"replies": (0.3,)}, "link is slow"),
    "silent": ({"replies": ()}, "does not reply"),
    "mosh": ({"about": MODEL + NARROW}, "Under mosh"),
    "tmux": ({"env": {"TMUX": "1", **REMOTE}}, "remote tmux"),
    "screen": ({"env": {"STY": "1", **REMOTE}}, "remote screen"),
}


@pytest.mark.parametrize("cause", LINKS)
def test_the_results_the_session_and_doctor_name_the_cause(drill, launch, home, cause):
    terminal, words = LINKS[cause]
    window = drill(1, **terminal)
    card = next_card(window, 1)
    window.idle(0.3)
    window.choose(card.key, "RESULTS")
    assert re.search(f"! .*{words}.* in your times[^…]*\n", window.text)
    [session] = saved(home)
    assert (session["link_in_times"], session.get("link_ms", 0) > 250) == (cause, cause == "slow")
    doctor = launch("doctor", ready=False, size=(200, 30), **terminal)
    assert doctor.ended() == 0
    measured = r"\d+ ms\. " if cause == "slow" else ""
    assert re.search(f"link delay +✗ {measured}.*{words}", doctor.text)
    assert "taken out" not in doctor.text
    assert doctor.left_for_the_shell() == b""


def test_a_slow_link_is_told_before_the_first_game(launch):
    launch("mind", replies=(3,)).see("link is slow")


@pytest.mark.parametrize(
    "terminal",
    [{"env": REMOTE}, {"env": {"TMUX": "1"}}, {"about": b"\x1bP>|ghostty\x1b\\" + MODEL + NARROW}],
    ids=["plain ssh", "a local tmux", "a named terminal of mosh's model"],
)
def test_a_link_that_is_taken_out_is_recorded_without_a_warning(drill, home, terminal):
    window = drill(3, **terminal)
    play_drill(window, 3)
    window.see("100% right")
    [session] = saved(home)
    assert ("link_ms" in session, "link_in_times" in session) == (True, False)
    assert "in your times" not in window.text


@pytest.mark.parametrize(
    ("trips_ms", "cause", "typical_ms"),
    [((900, 5, 7), None, 7), ((5, 300, 320), "slow", 300), ((900, 5), None, 5)],
)
def test_most_replies_decide_and_a_late_one_is_measured(trips_ms, cause, typical_ms):
    fence = Fence(link := Link())
    for at, trip_ms in enumerate(trips_ms):
        reply = fence.request().partition("H")[0] + "R"
        fence.written(at * 1000)
        if trip_ms > 250:
            fence.give_up()
        fence.reply(reply, at * 1000 + trip_ms)
    assert (link.cause(), link.round_trip_ms()) == (cause, typical_ms)


def test_a_game_that_is_resumed_on_a_good_link_keeps_its_mark(home):
    def script(relay):
        def play(terminal):
            terminal.probe.link.relay = relay
            yield from ("enter", "enter", "enter", 3000)

        return play

    virtual.play(home, script("mosh"), "mind --level 3")
    [before] = made.keep(home).sessions()
    virtual.play(home, script(None), "mind --resume")
    [after] = made.keep(home).sessions()
    assert (after.duration_ms > before.duration_ms, after.link_in_times) == (True, "mosh")


@pytest.mark.skipif(not shutil.which("mosh-server"), reason="needs mosh")
def test_mosh_itself_is_known(launch, home):
    command = ["mosh-server", "new", "-c", "256", "-i", "127.0.0.1", "--", TRAINER, "drill"]
    started = subprocess.run(
        command, env=environment(home), stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    port, key = re.search(r"MOSH CONNECT (\d+) (\S+)", started.stdout).groups()
    try:
        window = launch("127.0.0.1", port, command=("mosh-client",), env={"MOSH_KEY": key})
        window.see("Under mosh")
    finally:
        with suppress(ProcessLookupError):
            os.kill(int(re.search(r"pid = (\d+)", started.stderr)[1]), signal.SIGTERM)
