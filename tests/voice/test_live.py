"""The installed command on a pty, listening to a virtual microphone."""

import re
import shutil

import miniaudio
import pytest

from tests.rigs.eyes import COLORS
from tests.rigs.microphone import VirtualMicrophone
from tests.rigs.sounds import word
from tests.rigs.window import saved

INKS = ("red", "yellow", "green", "blue")
NEW = ("black", "um", "wait")


def stroop(launch, microphone, cards):
    return launch("stroop", "--cards", cards, "--answer", "voice", "--seed", 1, env=microphone.env)


def ink_of(window, number):
    """By its color alone: the word may be X's."""
    window.until(lambda: window.fences >= number)
    window.idle(0.4)
    cells = (cell for row in window.screen.buffer.values() for cell in row.values())
    return next(COLORS[cell.fg] for cell in cells if cell.data == "█")


def say_three_times(window, microphone, text, number=1):
    for take in range(3):
        window.see(rf"(?sm)word {number} of.*^ +{'● ' * take}○")
        microphone.say(word(text, take))


def test_it_asks_only_for_the_words_that_are_new_and_then_plays(launch, microphone, enroll, home):
    enroll(*INKS)
    window = stroop(launch, microphone, 3)
    window.see("asks for 3 words")
    window.choose("enter", "word 1 of 3")
    window.idle(1)
    microphone.say(40 * word("red"))
    window.see("too loud, and clipped")
    window.idle(0.6)  # a far quieter sound straight after it would pass for its echo
    for number, text in enumerate(NEW, 1):
        say_three_times(window, microphone, text, number)
    window.see("trial 1 of 1")
    microphone.say(word("black", 5))
    window.see("It knew 1 of 1")
    window.choose("enter", "[?] rules")
    assert "asks for" not in window.text
    window.choose("enter", "card 1 of")
    ink = ink_of(window, 1)
    microphone.say(word("um", 6))
    window.idle(0.6)
    microphone.say(word(ink, 6))
    window.see(f"heard {ink.upper()}")
    ink_of(window, 2)
    microphone.say(word("brown"))
    window.see("Heard no clear word")
    window.see("Not recognized")
    ink_of(window, 3)
    microphone.say(word("black", 6))
    window.see("✗ Not BLACK")
    window.choose("d", "Disputed")
    window.press("ctrl-c")
    window.ended()
    trials = saved(home)[0]["trials"]
    assert [(each["outcome"], each["misheard"]) for each in trials[:3]] == [
        ("correct", None),
        ("void", "unclear"),
        ("void", "disputed"),
    ]
    assert trials[0]["rt_ms"] > 950


def test_the_player_sees_what_is_heard_enrolls_a_word_again_and_speaks_the_lesson(
    launch, microphone, enroll
):
    enroll(*INKS, *NEW)
    window = stroop(launch, microphone, 1)
    window.see(r"level \[█")
    window.idle(0.5)
    microphone.say(word("green", 6))
    window.see("heard GREEN")
    window.choose("v", r"(?s)Say anything.*level \[█")
    window.choose("enter", r"(?s)word 1 of 1.*level \[█")
    window.idle(0.5)
    say_three_times(window, microphone, "purple")
    window.see("trial 1 of 1")
    window.choose("escape", "Say anything")
    window.choose("escape", "[?] rules")
    window.choose("l", r"(?s)Here that is RED\. Say it.*level \[█")
    window.idle(0.5)
    microphone.say(word("blue", 6))
    window.see("(?s)Not quite.*heard BLUE")
    microphone.say(word("purple", 6))
    window.see("(?s)2 of 4.*Right!.*heard RED")


def test_a_lone_wait_may_have_been_an_answer_and_a_lone_um_is_too_slow(launch, microphone, enroll):
    enroll(*INKS, *NEW)
    window = stroop(launch, microphone, 3)
    window.see("test your voice")
    window.press("enter")
    for number, (aside, verdict) in enumerate((("wait", "Not recognized"), ("um", "Too slow")), 1):
        ink_of(window, number)
        microphone.say(word(aside, 6))
        window.see(verdict)


def test_unplugging_pauses_and_voids_and_plugging_in_goes_on(launch, microphone, enroll, home):
    enroll(*INKS, *NEW)
    window = stroop(launch, microphone, 1)
    window.choose("enter", "card 1 of")
    ink = ink_of(window, 1)
    microphone.unplug()
    window.see("(?s)PAUSED.*microphone")
    microphone.plug_in()
    window.idle(3)
    window.press("escape")
    assert ink_of(window, 2) == ink
    microphone.say(word(ink, 6))
    window.see("RESULTS")
    assert [each["outcome"] for each in saved(home)[0]["trials"]] == ["void", "correct"]


def test_a_microphone_with_a_noise_gate_plays(launch, microphone, enroll, home):
    enroll(*INKS, *NEW)
    microphone.gate = 10 * microphone.room
    window = stroop(launch, microphone, 2)
    window.choose("enter", "card 1 of")
    for number in (1, 2):
        microphone.say(word(ink_of(window, number), 6))
    window.see("RESULTS")
    assert [each["outcome"] for each in saved(home)[0]["trials"]] == ["correct"] * 2


def test_the_ready_screen_and_the_game_both_say_that_sound_is_lost(launch, microphone, enroll):
    enroll(*INKS, *NEW)
    microphone.losing = True
    window = stroop(launch, microphone, 1)
    window.see(r"level \[█")
    window.idle(1)
    microphone.say(word("green", 6))
    window.see("sound trouble")
    window.choose("enter", "card 1 of")
    microphone.say(word(ink_of(window, 1), 6))
    window.see("(?s)PAUSED.*Some sound was lost")


def test_without_a_microphone_nothing_starts_and_over_ssh_it_says_whose(launch, home, enroll):
    enroll(*INKS)
    window = launch("stroop", "--answer", "voice", env={"SSH_TTY": "pts"})
    window.choose("enter", r"No microphone was found.*remote\s+machine's")
    window.press("q")
    assert (window.ended(), saved(home)) == (0, [])


def test_the_microphone_can_be_chosen_and_doctor_checks_it(run, microphone, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", microphone.env["PULSE_SERVER"])
    assert "Unknown microphone" in run("voice", "microphone", "headset").err
    assert re.search("› .*FIFO", run("voice", "microphone", "fifo").out)
    assert re.search(r"✓ .*FIFO.* works, and the room is at -5\d dB", run("doctor").out)
    microphone.room = 0
    assert "pure silence" in run("doctor").out


@pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio")
def test_a_speakers_monitor_is_no_microphone_unless_it_is_chosen(run, launch, monkeypatch):
    with VirtualMicrophone(only_a_speaker=True) as server:
        monkeypatch.setenv("PULSE_SERVER", server.env["PULSE_SERVER"])
        doctor = run("doctor").out
        assert ("No microphone was found" in doctor, "muted" in doctor) == (True, False)
        assert "No microphone was found" in run("voice", "microphone").err
        for kind in ("drill", "stroop", "mindjob"):
            window = launch(kind, "--answer", "voice", env=server.env)
            window.see(r"(?s)No microphone was found.*desktop\s+apps")
        assert re.search("› .*Null", run("voice", "microphone", "null").out)
        assert "pure silence" in run("doctor").out


@pytest.mark.parametrize("denied", ["listing", "opening"])
def test_a_microphone_that_the_system_denies_leads_to_the_setting(
    run, microphone, monkeypatch, denied
):
    def deny(*_, **__):
        raise miniaudio.MiniaudioError("access denied")

    monkeypatch.setenv("PULSE_SERVER", microphone.env["PULSE_SERVER"])
    monkeypatch.setattr(miniaudio, "CaptureDevice", deny)
    if denied == "listing":
        monkeypatch.setattr(miniaudio.Devices, "_get_info", deny)
    assert "Privacy & Security, Microphone" in " ".join(run("doctor").out.split())
