"""Sound is off until the player turns it on: the flags, the key, Settings and the one offer."""

import re
import subprocess
import sys

import pytest

from tests.rigs import virtual
from tests.rigs.window import saved
from trainer.home.settings import change_settings
from trainer.mindjob.decks.choices import CardChoices
from trainer.mindjob.voices import SPEAKING
from trainer.storage.sound import SoundChoices

OFFER = "PLAY BY EAR?"


def a_table(home, *then):
    def script(terminal):
        yield "enter"
        yield from virtual.mash(terminal)
        yield from (2000, *then, 1)

    return virtual.play(home, script, "mindjob --players 2 --seed 1")


def was_offered(terminal):
    return any(OFFER in page for page in terminal.pages)


def test_a_new_player_hears_nothing_whatever_is_pressed_in_a_game(home, device):
    def script(terminal):
        yield from ("enter", "tab", 5000)

    virtual.play(home, script, "slap")
    assert not device.played
    assert saved(home)[0]["settings"]["hearing"] == "read"


def test_miniaudio_is_not_loaded_while_sound_is_off(home):
    code = (
        "import sys, pathlib; from tests.rigs import virtual;"
        "virtual.play(pathlib.Path(sys.argv[1]), lambda _: iter(['enter', 5000]), 'slap');"
        "sys.exit('miniaudio' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code, home], check=False).returncode == 0


def test_tab_turns_sound_on_at_the_ready_screen_and_mutes_it_in_the_game(home, device):
    def script(terminal):
        yield from ("tab", 1)
        assert "Sound on: Tab mutes" in terminal.text
        assert SoundChoices.read(home).on
        yield "enter"
        yield from virtual.until(terminal, SPEAKING, 1)
        yield from ((10, "tab"), 1)
        assert not any(device.mixer.next_block(100))
        assert SPEAKING not in terminal.text
        yield 5000

    virtual.play(home, script, "slap --seed 1")
    assert len(device.words) == 1
    assert not SoundChoices.read(home).on
    assert not device.is_open


def test_over_ssh_the_game_is_silent_and_says_why(home, device, sound_on, monkeypatch):
    monkeypatch.setenv("SSH_CONNECTION", "a b c d")
    terminal = virtual.play(home, lambda _: iter(["enter", 5000]), "slap")
    assert "No sound: over ssh" in terminal.text
    assert not device.played
    assert not any(SPEAKING in page for page in terminal.pages)


@pytest.mark.parametrize("relay", [None, "tmux"])
def test_the_reason_for_silence_is_given_once_with_or_without_a_warning_about_the_link(
    home, device, sound_on, monkeypatch, relay
):
    def script(terminal):
        terminal.probe.link.relay = relay
        yield from ("?", "escape", 1)

    monkeypatch.setenv("SSH_CONNECTION", "a b c d")
    text = virtual.play(home, script, "slap").text
    assert ("In a remote tmux" in text) == (relay is not None)
    assert text.count("No sound: over ssh") == 1


def test_settings_has_sound_and_captions(home):
    def script(terminal):
        yield from virtual.point_at(terminal, "calls are written")
        yield from ("right", "right", 1)

    virtual.in_a_loop(home, script, change_settings)
    assert SoundChoices.read(home) == SoundChoices(on=True, captions=True, offered=True)


def test_the_offer_comes_once_and_enter_alone_declines_it(home):
    assert was_offered(a_table(home, "q", "enter"))
    assert not SoundChoices.read(home).on
    assert not was_offered(a_table(home, "q"))


@pytest.mark.parametrize("has_the_extra", [True, False])
def test_the_offer_turns_on_sound_and_spoken_answers(home, monkeypatch, has_the_extra):
    monkeypatch.setattr("trainer.voice.extra.installed", lambda: has_the_extra)
    terminal = a_table(home, "q", "down", "down", "enter")
    assert SoundChoices.read(home).on
    assert (CardChoices.read(home).answer == "voice") == has_the_extra
    assert ("Voice needs an extra" in terminal.text) != has_the_extra


@pytest.mark.posix
@pytest.mark.parametrize("command", [["slap"], ["mindjob", "--watch"], ["mind", "--watch"]])
def test_the_flag_holds_for_one_run(launch, home, command):
    launch(*command, "--sound").see("Sound on|No sound: ")
    assert not SoundChoices.read(home).on
    SoundChoices.change(home, on=True)
    window = launch(*command, "--no-sound")
    window.choose("?", "RULES")
    window.choose("escape", "q back")
    assert not re.search(b"Sound on|No sound: ", window.output)
    assert SoundChoices.read(home).on
