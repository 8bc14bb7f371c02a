"""A player is never scored on what they could not do. On a real pty."""

import signal
import sys

import pytest

from tests.rigs.eyes import next_card, play_drill
from tests.rigs.window import TRAINER, saved


def outcomes(home):
    return [trial["outcome"] for trial in saved(home)[0]["trials"]]


@pytest.fixture
def suspended(launch, home):
    """A shell, in which a drill was stopped with Ctrl-Z during its card."""
    env = {"PS1": "ready> ", "HISTFILE": "/dev/null"}
    shell = launch(command=("bash", "--norc", "-i"), env=env, ready=False)
    shell.see("ready>")
    shell.send(f"{TRAINER} drill --cards 1 --deadline 60000\r")
    shell.see("[?] rules")
    shell.press("enter")
    next_card(shell, 1)
    shell.press("ctrl-z")
    shell.until(lambda: b"Stopped" in shell.output)
    assert outcomes(home) == ["void"]
    return shell


@pytest.mark.parametrize("first", ["", "bg"])
def test_after_ctrl_z_it_comes_back_paused(suspended, first):
    suspended.send(f"{first}\r")
    suspended.idle(0.5)
    suspended.send("fg\r")
    suspended.see("(?s)PAUSED.*Welcome back")
    suspended.press("enter")
    play_drill(suspended, 1, first=2)
    suspended.see("100% right")


def test_after_ctrl_z_it_can_be_killed(suspended):
    suspended.send('pid=$(jobs -p); kill %1; while kill -0 $pid; do sleep 0.1; done; echo "GO"NE\r')
    suspended.see("(?s)Saved as.*GONE")


NO_SIGNAL = "from trainer.terminal import signals; signals.WATCHED.remove(signals.signal.SIGCONT)"
ASLEEP = """
import os, time
wall = time.time
time.time = lambda: wall() + 3600 * os.path.exists(os.environ["TRAINER_HOME"] + "/asleep")
"""


def freeze(window):
    window.process.send_signal(signal.SIGSTOP)
    window.idle(4)
    window.process.send_signal(signal.SIGCONT)


FREEZES = {
    "stopped": ("", freeze),
    "frozen with no signal": (NO_SIGNAL, freeze),
    "asleep, with only the wall clock going on": (
        ASLEEP,
        lambda window: (window.home / "asleep").touch(),
    ),
}
IN_PLAY = {
    "drill": (
        ["--deadline", 3000],
        [],
        "",
        lambda s: [t["outcome"] for t in s["trials"]],
        ["void"],
    ),
    "tempo": (
        ["--pace", 0.02, "--seed", 1],
        [],
        "Your card",
        lambda s: [r["outcome"] for r in s["rounds"]],
        ["void"],
    ),
    "mindjob": (
        ["--skill", "novice"],
        ["Your turn"],
        "Your answer",
        lambda s: [t["outcome"] for t in s["trials"]],
        ["void"],
    ),
    "mind": (
        ["--seed", 7, "--pace", 0.05],
        ["when you are ready"],
        r"Go\.",
        lambda s: [each["type"] for each in s["levels"][0]["events"]][-2:],
        ["start", "refocus"],
    ),
}


@pytest.mark.parametrize("kind", IN_PLAY)
@pytest.mark.parametrize(("script", "interrupt"), FREEZES.values(), ids=FREEZES)
def test_a_freeze_voids_the_card_or_the_wait_and_pauses(launch, home, kind, script, interrupt):
    flags, prompts, cue, read, expected = IN_PLAY[kind]
    program = f"{script}\nfrom trainer.cli.main import main; main()"
    window = launch(kind, *flags, command=(sys.executable, "-c", program))
    for prompt in prompts:
        window.choose("enter", prompt)
    window.choose("enter", cue or "score")
    window.until(lambda: cue or window.fences)
    interrupt(window)
    window.see("(?s)PAUSED.*stood still")
    assert read(saved(home)[0]) == expected


def test_a_setting_keeps_a_game_going_without_the_focus(drill, home):
    (home / "config.toml").write_text("[terminal]\npause-when-unfocused = false")
    window = drill(1)
    card = next_card(window, 1)
    window.send("\x1b[O")
    window.choose(card.key, "100% right")
