"""Spoken answers in the games, handed in as the listener would. No voice library is needed."""

import json
import re
import subprocess
import sys
from math import inf

import pytest

from tests.rigs import made, virtual
from tests.rigs.window import environment, saved
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.opponent import Opponent
from trainer.mindjob.setup import CardSetup
from trainer.voice import extra

KINDS = ["drill", "stroop", "mindjob"]
SIGN = "Heard no clear word"


def first_card(terminal):
    while not terminal.cards:
        yield from ("enter", 1) if "Your turn" in terminal.text else [5]


@pytest.fixture
def spoken(home, monkeypatch):
    """Play with a script that is given the terminal and a way to say a word to the next card."""
    monkeypatch.setattr(CardSetup, "spoken", False)

    def spoken(command, script):
        def started(terminal):
            answered = [0]

            def say(word, after_ms=600, *, first=None):
                """`first` is said before it, and is no answer. After that, no word is silence."""
                while terminal.cards == answered[0]:
                    yield from ("enter", 1) if "Your turn" in terminal.text else [5]
                answered[0], inbox = terminal.cards, terminal.loop.inbox
                given_ms = terminal.card_ms + after_ms
                if first:
                    yield 700
                    inbox.overhear(terminal.card_ms + 300, in_doubt=first == "stray")
                    if not word:
                        card = terminal.text.splitlines()[2:]
                        while terminal.text.splitlines()[2:] == card:
                            yield 20
                        return
                inbox.expect(given_ms)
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

    @pytest.mark.parametrize("first", ["stray", "um"])
    def test_after_a_sound_that_is_no_word_the_clock_runs_on_to_the_word(self, spoken, kind, first):
        def script(terminal, say):
            yield from say("black", 1100, first=first)
            yield 2500

        trial = spoken(kind, script)[1]["trials"][0]
        assert (trial["outcome"], trial["answer"]) == ("wrong", "black")
        assert trial["rt_ms"] == pytest.approx(1100)

    @pytest.mark.parametrize(("first", "outcome"), [("stray", "void"), ("um", "timeout")])
    def test_speech_alone_is_not_silence_unless_it_is_a_hesitation(
        self, spoken, kind, first, outcome
    ):
        session = spoken(kind, lambda terminal, say: say(None, first=first))[1]
        assert session["trials"][0]["outcome"] == outcome

    def test_stray_speech_gets_a_sign_that_leaves_the_card_and_its_time_alone(self, spoken, kind):
        def script(terminal, say):
            yield from first_card(terminal)
            yield 700
            card, card_ms = terminal.text.splitlines(), terminal.card_ms
            terminal.loop.inbox.overhear(card_ms + 300, in_doubt=True)
            yield 1
            signed = terminal.text.splitlines()
            assert SIGN in signed[1]
            assert (signed[0], signed[2:]) == (card[0], card[2:])
            assert (terminal.cards, terminal.cue_ms) == (1, card_ms)
            yield 700
            terminal.loop.inbox.deliver("black", card_ms + 1100)
            yield 1
            assert SIGN not in terminal.text
            yield 2500

        assert spoken(kind, script)[1]["trials"][0]["rt_ms"] == pytest.approx(1100)

    def test_the_sign_waits_until_the_terminal_has_shown_the_card(self, spoken, kind):
        def script(terminal, say):
            terminal.link_ms = 240
            show_card = terminal.show_card

            def show_card_and_overhear(lines):
                show_card(lines)
                terminal.loop.inbox.overhear(terminal.card_ms, in_doubt=True)

            def show(lines):
                virtual.VirtualTerminal.show(terminal, lines)
                if SIGN in terminal.text:
                    signed_ms.append(terminal.t_ms - terminal.card_ms)

            terminal.show_card, terminal.show = show_card_and_overhear, show
            yield from first_card(terminal)
            yield 500

        signed_ms = []
        spoken(kind, script)
        assert signed_ms[0] == pytest.approx(240)

    @pytest.mark.parametrize(("after_ms", "in_doubt"), [(300, False), (-50, True)])
    def test_an_um_or_speech_from_before_the_card_gets_no_sign(
        self, spoken, kind, after_ms, in_doubt
    ):
        def script(terminal, say):
            yield from first_card(terminal)
            yield 700
            terminal.loop.inbox.overhear(terminal.card_ms + after_ms, in_doubt=in_doubt)
            yield 100

        assert SIGN not in "".join(spoken(kind, script)[0].pages)

    def test_stray_speech_does_not_excuse_a_word_that_is_too_late(self, spoken, kind):
        def script(terminal, say):
            yield from say(None, first="um")

        limit_ms = spoken(kind, script)[1]["trials"][0]["deadline_ms"]
        late = spoken(kind, lambda terminal, say: say("red", limit_ms + 600, first="stray"))
        assert late[1]["trials"][0]["outcome"] == "timeout"

    def test_color_keys_answer_nothing(self, spoken, kind):
        def script(terminal, say):
            yield from ["enter", (300, "r"), 6000]

        assert spoken(kind, script)[1]["trials"][0]["outcome"] == "timeout"

    def test_three_unclear_answers_running_pause_it(self, spoken, kind):
        terminal, _ = spoken(kind, lambda terminal, say: (x for _ in "123" for x in say(None)))
        assert "Is the room noisy" in " ".join(terminal.text.split())

    def test_trouble_voids_the_card_and_holds_the_game_until_it_is_over(self, spoken, kind):
        def script(terminal, say):
            yield from first_card(terminal)
            terminal.loop.inbox.report("It is unplugged.")
            yield from (1, "escape", 1)
            assert "It is unplugged." in terminal.text
            terminal.loop.inbox.report("")
            yield from ("escape", 1)
            assert "PAUSED" not in terminal.text

        assert [each["outcome"] for each in spoken(kind, script)[1]["trials"]] == ["void"]

    def test_lost_sound_is_named_and_is_not_blamed_on_the_word(self, spoken, kind):
        def script(terminal, say):
            yield from first_card(terminal)
            yield 700
            terminal.loop.inbox.lose(terminal.card_ms - 50)
            yield 1
            assert "PAUSED" not in terminal.text
            terminal.loop.inbox.lose(terminal.card_ms + 400)
            yield 1

        terminal, session = spoken(kind, script)
        assert "Some sound was lost" in terminal.text
        assert [(t["outcome"], t["misheard"]) for t in session["trials"]] == [("void", None)]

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
            if "PAUSED" in terminal.text:
                yield "escape"
        yield 5000

    terminal, session = spoken(f"{kind} --cards 12", script)
    faces = [(each["word"], each["ink"], each["background"]) for each in session["trials"]]
    assert (session["completed"], faces[0] in faces[2:]) == (True, True)
    assert made.run_of(next(made.keep(home).sessions())).status == "unclear"
    assert ", 12 void" in terminal.text


def listen_until(terminal, after_ms, speech_began_ms=inf):
    """Report as the listener does, 220 ms behind the sound and never past unjudged speech."""
    while (now_ms := terminal.t_ms - terminal.card_ms) < after_ms:
        terminal.loop.inbox.expect(terminal.card_ms + min(now_ms, speech_began_ms) - 220)
        yield 10


class TestAfterAnOpponentsEarlySlap:
    """The player has 1,400 ms for the first card."""

    @pytest.fixture
    def outcome(self, spoken, monkeypatch):
        def outcome(slap_ms, speech_ms, word=None):
            def slap_early(opponent, t_ms):
                if opponent.view.seat == 1:
                    opponent.plan(t_ms + slap_ms, e.Slap())

            def script(terminal, say):
                yield from first_card(terminal)
                yield from listen_until(terminal, speech_ms + 600, speech_ms)
                if word:
                    terminal.loop.inbox.deliver(word, terminal.card_ms + speech_ms)
                else:
                    terminal.loop.inbox.overhear(terminal.card_ms + speech_ms, in_doubt=True)
                yield from listen_until(terminal, 4500)

            monkeypatch.setattr(Opponent, "_watch_flip", slap_early)
            session = spoken("mindjob --skill expert", script)[1]
            slaps = [event for event in session["events"] if event["type"] == "slap"]
            assert slap_ms > speech_ms or slaps[0]["verdict"] == "early"
            return session["trials"][0]["outcome"]

        return outcome

    @pytest.mark.parametrize("speech_ms", [300, 450, 600, 900, 1390])
    def test_unrecognized_speech_before_the_deadline_is_void(self, outcome, speech_ms):
        assert outcome(400, speech_ms) == "void"

    def test_unrecognized_speech_after_the_deadline_is_a_stall(self, outcome):
        assert outcome(400, 1410) == "timeout"

    def test_playing_the_slap_does_not_carry_the_game_past_a_word_on_its_way(self, outcome):
        assert outcome(1175, 1399, "black") == "wrong"


def test_an_early_slap_after_stray_speech_does_not_shorten_the_time_for_a_word(spoken, monkeypatch):
    def slap_early(opponent, t_ms):
        opponent.plan(t_ms + 900, e.Slap())

    def script(terminal, say):
        yield from first_card(terminal)
        yield 700
        terminal.loop.inbox.overhear(terminal.card_ms + 300, in_doubt=True)
        yield from listen_until(terminal, 2900, 2300)
        terminal.loop.inbox.deliver("black", terminal.card_ms + 2300)
        yield 2500

    monkeypatch.setattr(Opponent, "_watch_flip", slap_early)
    trial = spoken("mindjob --skill novice", script)[1]["trials"][0]
    assert (trial["outcome"], trial["rt_ms"]) == ("wrong", pytest.approx(2300))


def test_a_word_that_keeps_being_refused_can_be_enrolled_again_from_the_pause(spoken):
    enrolled = []

    def script(terminal, say):
        terminal.loop.inbox.enroll_again = enrolled.append
        while "PAUSED" not in terminal.text:
            yield from say(None if len(terminal.loop.latest.trials) % 3 < 2 else "red")
        word = re.search(r"(\w+) was not recognized three times", terminal.text)[1]
        assert f"Enroll {word} again" in terminal.text
        yield from ("down", 300, "down", 300, "enter", 1)
        assert (enrolled, f"Enroll {word}" in terminal.text) == ([word], False)

    spoken("stroop --cards 48", script)
    assert enrolled


def test_cards_that_go_by_in_silence_are_void_with_the_cause_that_the_microphone_knows(spoken):
    def script(terminal, say):
        terminal.loop.inbox.why_silent = lambda: "It is muted."
        while "PAUSED" not in terminal.text:
            yield 100
        assert "It is muted." in terminal.text

    assert [each["outcome"] for each in spoken("drill", script)[1]["trials"]] == ["void"] * 3


def test_a_deadline_waits_only_until_the_sound_up_to_it_has_been_heard(spoken):
    def script(terminal, say):
        while "Too slow" not in terminal.text:
            terminal.loop.inbox.expect(terminal.t_ms - 100)
            yield 10
        assert terminal.t_ms - terminal.card_ms == pytest.approx(1100, abs=25)

    assert spoken("drill --deadline 1000", script)[1]["trials"][0]["outcome"] == "timeout"


def test_nothing_of_voice_is_loaded_unless_it_is_asked_for(home):
    script = "import sys, trainer.cli.main, trainer.home.menu\nprint(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", script], env=environment(home), text=True
    )
    assert set(extra.LIBRARIES).isdisjoint(loaded.split())
