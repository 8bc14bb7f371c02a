"""What a pause takes away counts for nothing."""

import json
import re

import pytest

from tests.rigs import made, virtual
from trainer.activities import ACTIVITIES


@pytest.mark.parametrize("missed_first", [False, True])
def test_cards_that_a_pause_made_void_add_nothing_to_a_streak_and_do_not_end_it(home, missed_first):
    def script(terminal):
        def next_card():
            shown = terminal.cards
            while terminal.cards == shown:
                yield 10

        yield "enter"
        plan = [*(["miss"] if missed_first else []), *["right", "pause"] * 5, "right"]
        for act, trial in zip(plan, made.drill(1).trials, strict=False):
            yield from next_card()
            right = "s" if trial.rule == "word" else trial.expected[0]
            yield from {
                "right": [right],
                "miss": ["r" if right != "r" else "g"],
                "pause": ["escape"] * 2,
            }[act]
        yield 10

    text = virtual.play(home, script, "drill --seed 1").text
    assert re.search(r"(\d+) in a row", text)[1] == "6"


@pytest.mark.parametrize("kind", ACTIVITIES)
def test_a_session_spent_in_the_pause_menu_is_no_practice_day(home, run, kind):
    def script(terminal):
        yield from ("enter", "enter", "escape", 600_000, "q")

    virtual.play(home, script, kind)
    stats = json.loads(run("stats", "--json").out)
    assert (stats["sessions"], stats["practice_days"], stats["streak"]) == (1, 0, 0)
