"""The real output device, on a PulseAudio server of the test's own."""

import os
import shutil
import subprocess

import pytest

from tests.rigs.loudspeaker import Recording
from tests.rigs.microphone import VirtualMicrophone
from tests.rigs.window import saved

pytestmark = pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio")


def pactl(server, *args):
    subprocess.run(["pactl", *args], env=os.environ | server.env, check=True, capture_output=True)


def lose_the_server(server):
    server.unplug()


def lose_the_last_speaker(server):
    """As on a desktop, the server then moves the stream to a dummy output."""
    pactl(server, "load-module", "module-null-sink", "sink_name=auto_null")
    pactl(server, "unload-module", "0")


@pytest.mark.parametrize("lose", [lose_the_server, lose_the_last_speaker])
def test_a_call_is_heard_and_the_game_outlives_the_device(launch, home, lose):
    with VirtualMicrophone(only_a_speaker=True) as server, Recording(server) as recording:
        window = launch("slap", "--sound", "--seed", 1, env=server.env)
        window.see("Sound on")
        window.press("enter")
        window.until(lambda: recording.words_ms, "a call")
        lose(server)
        window.see("No sound: the output device has stopped")
        window.see("call 3 of|PAUSED")
        window.press("ctrl-c")
        window.ended()
    assert b"Traceback" not in window.output
    assert saved(home)[0]["settings"]["hearing"] == "both"


def test_with_no_output_the_ready_screen_says_why(launch):
    with VirtualMicrophone() as server:
        launch("slap", "--sound", env=server.env).see("No sound: no output device was found")
