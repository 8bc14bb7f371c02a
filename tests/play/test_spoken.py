"""Spoken answers in the games, handed in as the listener would. No voice library is needed."""

import json
import subprocess
import sys

import pytest

from tests.rigs import made, virtual
from tests.rigs.window import environment, saved
from trainer.activities.mindjob.setup import CardSetup
from trainer.voice import extra

KINDS = ["drill", "stroop", "mindjob"]


@pytest.fixture
def spoken(home, monkeypatch):
    """Play with a script that is given the terminal and a way to say a word to the next card."""
    monkeypatch.setattr(CardSetup, "spoken", False)

    def spoken(command, script):
        def started(terminal):
            answered = [0]

            def say(word, after_ms=600):
                while terminal.cards == answered[0]:
                    yield from ("enter", 1) if "Your turn" in terminal.text else [5]
                answered[0], inbox = terminal.cards, terminal.loop.inbox
                inbox.expect(given_ms := terminal.card_ms + after_ms)
                yield given_ms + 650 - terminal.t_ms
                inbox.deliver(word, given_ms)
                yield 1

            yield "enter"
            yield from script(terminal, say)

        terminal = virtual.play(home, started, f"{command} --answer voice --seed 1")
        return terminal, saved(home)[-1]

    return spoken


@pytest.mark.parametrize("kind", KINDS)
class TestEachGame:
    def test_an_unclear_answer_is_void(self, spoken, kind):
        terminal, session = spoken(kind, lambda terminal, say: say(None))
        assert [(t["outcome"], t["misheard"]) for t in session["trials"]] == [("void", "unclear")]
        assert "not recognized" in terminal.text.lower()

    @pytest.mark.parametrize(("key", "outcome"), [("d", "void"), ("z", "wrong")])
    def test_what_was_heard_is_shown_and_can_be_disputed(self, spoken, kind, key, outcome):
        def script(terminal, say):
            yield from say("fudge")
            assert "heard fudge" in " ".join(terminal.text.lower().split())
            yield from ((900, key), 300 if key == "d" or kind != "mindjob" else 1000)

        trial = spoken(kind, script)[1]["trials"][0]
        assert trial["outcome"] == outcome
        assert trial["rt_ms"] == pytest.approx(600) or key == "d"

    def test_color_keys_answer_nothing(self, spoken, kind):
        def script(terminal, say):
            yield from ["enter", (300, "r"), 6000]

        assert spoken(kind, script)[1]["trials"][0]["outcome"] == "timeout"

    def test_three_unclear_answers_running_pause_it(self, spoken, kind):
        terminal, _ = spoken(kind, lambda terminal, say: (x for _ in "123" for x in say(None)))
        assert "Is the room noisy" in " ".join(terminal.text.split())

    def test_trouble_voids_the_card_and_holds_the_game_until_it_is_over(self, spoken, kind):
        def script(terminal, say):
            while not terminal.cards:
                yield from ("enter", 1) if "Your turn" in terminal.text else [5]
            terminal.loop.inbox.report("It is unplugged.")
            yield from (1, "escape", 1)
            assert "It is unplugged." in terminal.text
            terminal.loop.inbox.report("")
            yield from ("escape", 1)
            assert "PAUSED" not in terminal.text

        assert [each["outcome"] for each in spoken(kind, script)[1]["trials"]] == ["void"]

    def test_its_runs_are_a_group_of_their_own(self, home, run, kind):
        made.keep(home, made.simulated(kind), made.simulated(kind, flags="--answer voice"))
        groups = json.loads(run("stats", kind, "--json").out)["groups"]
        assert {each["settings"].get("answer", "keys") for each in groups} == {"keys", "voice"}

    def test_without_the_extra_one_line_says_how_to_get_it(self, run, monkeypatch, kind):
        monkeypatch.setattr(extra, "LIBRARIES", ("no_such_library",))
        for command in ((kind, "--answer", "voice"), ("voice", "enroll"), ("voice", "hear", "x")):
            code, _, err = run(*command)
            assert (code, err.count("\n"), "Voice needs an extra" in err) == (2, 1, True)


@pytest.mark.parametrize("kind", ["drill", "stroop"])
def test_an_unclear_card_is_dealt_again_and_many_of_them_set_no_record(spoken, home, kind):
    def script(terminal, say):
        for word in (None, "red") * 12:
            yield from say(word)
        yield 5000

    _, session = spoken(f"{kind} --cards 12", script)
    faces = [(each["word"], each["ink"], each["background"]) for each in session["trials"]]
    assert (session["completed"], faces[0] in faces[2:]) == (True, True)
    assert made.run_of(next(made.keep(home).sessions())).status == "unclear"


def test_a_deadline_waits_only_until_the_sound_up_to_it_has_been_heard(spoken):
    def script(terminal, say):
        while "Too slow" not in terminal.text:
            terminal.loop.inbox.expect(terminal.t_ms - 100)
            yield 10
        assert terminal.t_ms - terminal.card_ms == pytest.approx(1100, abs=25)

    assert spoken("drill --deadline 1000", script)[1]["trials"][0]["outcome"] == "timeout"


def test_nothing_of_voice_is_loaded_unless_it_is_asked_for(home):
    script = (
        "import sys, trainer.cli.main, trainer.home.menu\n"
        "for each in trainer.activities.ACTIVITIES.values(): each.setup, each.screens\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output(
        [sys.executable, "-c", script], env=environment(home), text=True
    )
    assert set(extra.LIBRARIES).isdisjoint(loaded.split())
