"""The installed command on a pty, listening to a virtual microphone."""

import re

from tests.rigs.eyes import COLORS
from tests.rigs.sounds import burst, word
from tests.rigs.window import saved

INKS = ("red", "yellow", "green", "blue")


def stroop(launch, microphone, cards):
    return launch("stroop", "--cards", cards, "--answer", "voice", "--seed", 1, env=microphone.env)


def ink_of(window, number):
    """By its color alone: the word may be X's."""
    window.until(lambda: window.fences >= number)
    window.idle(0.4)
    cells = (cell for row in window.screen.buffer.values() for cell in row.values())
    return next(COLORS[cell.fg] for cell in cells if cell.data == "█")


def test_it_enrolls_when_first_needed_and_then_plays(launch, microphone, home):
    window = stroop(launch, microphone, 3)
    window.see("asks for 4 words")
    window.choose("enter", "word 1 of 4")
    window.idle(1)
    microphone.say(40 * word("red"))
    window.see("too loud, and clipped")
    for number, ink in enumerate(INKS, 1):
        for take in range(3):
            window.see(rf"(?s)word {number} of.*^ +{'● ' * take}○".replace("(?s)", "(?sm)"))
            microphone.say(word(ink, take))
    for number, ink in enumerate(INKS, 1):
        window.see(f"trial {number} of")
        microphone.say(word(ink, 5))
    window.see("It knew 4 of 4")
    window.choose("enter", "l lesson")
    window.choose("enter", "card 1 of")
    ink = ink_of(window, 1)
    microphone.say(burst(200))
    window.idle(0.6)
    microphone.say(word(ink, 6))
    window.see(f"heard {ink.upper()}")
    ink_of(window, 2)
    microphone.say(word("purple"))
    window.see("Not recognized")
    microphone.say(word(next(each for each in INKS if each != ink_of(window, 3))))
    window.see("✗ Not")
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


def test_unplugging_pauses_and_voids_and_plugging_in_goes_on(launch, microphone, enroll, home):
    enroll(*INKS)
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
