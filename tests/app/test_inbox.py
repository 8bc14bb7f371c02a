"""An answer is judged by when it was given, however late it is delivered."""

import sys

import pytest

from tests.rigs import made, virtual
from tests.rigs.window import saved
from trainer.voice.inbox import PATIENCE_MS

COMMANDS = ["drill --cards 1 --deadline 1400 --seed 1", "mindjob --skill expert --seed 1"]
"""In both, the first card is the player's, and has 1,400 ms."""


def first_card(home, command, source):
    def script(terminal):
        yield "enter"
        if "Your turn" in terminal.text:
            yield "enter"
        while not terminal.cards:
            yield 1
        yield from source(terminal.loop.inbox, terminal.card_ms)
        yield 100

    virtual.play(home, script, command)
    return saved(home)[0]["trials"][0]


@pytest.mark.parametrize("command", COMMANDS)
class TestEachGameOfCards:
    def test_given_in_time_and_delivered_after_the_deadline_it_counts(self, home, command):
        right = made.simulated(command.split()[0], 1).trials[0].expected

        def source(inbox, shown_ms):
            yield 1350
            inbox.expect(shown_ms + 1300)
            yield 700
            inbox.deliver(right, shown_ms + 1300)

        trial = first_card(home, command, source)
        assert (trial["outcome"], trial["rt_ms"]) == ("correct", pytest.approx(1300, abs=0.01))

    def test_given_after_the_deadline_it_is_too_slow(self, home, command):
        def source(inbox, shown_ms):
            inbox.expect(shown_ms)
            yield 2000
            inbox.deliver("red", shown_ms + 1401)

        assert first_card(home, command, source)["outcome"] == "timeout"

    def test_given_before_the_card_it_is_no_answer_to_it(self, home, command):
        def source(inbox, shown_ms):
            inbox.deliver("red", shown_ms - 1)
            yield 1400

        assert first_card(home, command, source)["outcome"] == "timeout"

    @pytest.mark.parametrize("withdraws", [True, False])
    def test_an_answer_that_never_comes_does_not_stop_the_game(self, home, command, withdraws):
        def source(inbox, shown_ms):
            inbox.expect(shown_ms)
            yield 1500 if withdraws else 1400 + PATIENCE_MS
            if withdraws:
                inbox.withdraw()

        assert first_card(home, command, source)["outcome"] == "timeout"


FROM_A_THREAD = """
import threading, time
from trainer.cli.main import main
from trainer.app.loop import Loop
from trainer.terminal.device import Terminal

def speak(loop):
    time.sleep(0.4)
    given_ms = loop.terminal.now_ms()
    time.sleep(0.3)
    loop.inbox.deliver("something", given_ms)

loops, start, show_card = [], Loop.__init__, Terminal.show_card
Loop.__init__ = lambda self, *args, **more: (start(self, *args, **more), loops.append(self))[0]
listen = lambda: threading.Thread(target=speak, args=loops).start()
Terminal.show_card = lambda *args: (show_card(*args), listen())
main()
"""


def test_another_thread_wakes_the_real_loop(drill, home):
    drill(1, command=(sys.executable, "-c", FROM_A_THREAD)).see("Not SOMETHING")
