"""The lesson of The Mind, taken by a pupil who knows only what its screens say."""

import re
from random import Random

import pytest

from tests.rigs import virtual
from tests.rigs.window import saved
from trainer.mind.lesson import PARTS

READING_MS = 600
FEELS_MS = {"short": 2500, "medium": 5000, "long": 9000}
"""What the pupil takes each word to mean."""


def pupil(terminal, noise, seed):
    rng, shown, due = Random(seed), None, None
    yield "l"
    while "all there is" not in terminal.text:
        told = re.search(
            r"(?m)^.*([Pp]ress |Wait for|Waiting|Enter go on|cards are all out).*", terminal.text
        )
        if (told := told and told[0]) != shown:
            shown, due = told, None
            if wait := re.search(r"Feel a (\w+) wait", told or ""):
                due = (terminal.t_ms + FEELS_MS[wait[1]] * rng.lognormvariate(0, noise), "space")
            elif key := re.search(r"(?:Press |^ ?)(Enter|Space|s|r)\b", told or ""):
                due = (terminal.t_ms + READING_MS, key[1].lower())
        if due and terminal.t_ms >= due[0]:
            yield 1, due[1]
            due = None
        yield 50


def morals(terminal):
    return [page for page in dict.fromkeys(terminal.pages) if "try it again" in page]


@pytest.mark.parametrize(("noise", "seed"), [(0, 0), *((0.25, seed) for seed in range(6))])
def test_a_pupil_who_follows_its_words_clears_every_level(home, noise, seed):
    terminal = virtual.play(home, lambda terminal: pupil(terminal, noise, seed), "mind")
    assert ["✗" not in page for page in morals(terminal)] == [True] * len(PARTS)
    assert terminal.t_ms < 120_000
    assert saved(home) == []


def test_it_never_gives_a_time_to_count_out(home):
    terminal = virtual.play(home, lambda terminal: pupil(terminal, 0, 0), "mind")
    advice = [page for page in terminal.pages if "LESSON" in page and "try it again" not in page]
    assert advice
    assert not [page for page in advice if re.search(r"\d s\b|seconds", page)]
    assert "Do not count: feel the gap." in morals(terminal)[0]


def test_a_pupil_who_ignores_it_is_told_why_and_can_try_again(home):
    def script(terminal):
        yield from ("l", "enter", 2000, "space")
        yield from ("enter", 1500, 1)
        assert "You were early with 20" in terminal.text
        yield from ("a", 1)

    assert "1 of 5" in virtual.play(home, script, "mind").text


@pytest.mark.parametrize(
    ("flags", "keys", "hint"),
    [
        ("", ["s"], "A star can only be asked for during play. Press Enter"),
        ("", ["space"], "No card can be played while play is stopped. Press Enter"),
        ("", ["r"], "Play is stopped already."),
        ("", ["enter", 2000, "enter"], "Play is already on."),
        ("--stars 0", ["enter", 2000, "s"], "The team has no star left."),
    ],
)
def test_a_key_at_the_wrong_moment_says_why_nothing_happened(home, flags, keys, hint):
    def script(terminal):
        yield from ("enter", *keys, 1500)
        assert hint in terminal.text
        yield from ("r", "enter", 3000)
        assert "Go." in terminal.text

    virtual.play(home, script, f"mind --pace 5 --level 3 --seed 1 {flags}")
