"""The score on screen moves with every answer."""

import re
from itertools import pairwise

from tests.rigs import made, virtual
from trainer.mindjob.rules.judging.calls import score


def test_right_answers_earn_points_after_a_start_of_misses(home):
    scores = []

    def script(terminal):
        yield "enter"
        for number, trial in enumerate(made.drill(1, cards=9).trials):
            shown = terminal.cards
            while terminal.cards == shown:
                yield 10
            key = "s" if trial.rule == "word" else trial.expected[0]
            if number < 4:
                key = "g" if key == "r" else "r"
            yield from (key, 1)
            scores.append(int(re.search(r"score (\S+)", terminal.text)[1]))
        yield from virtual.until(terminal, "RESULTS")

    virtual.play(home, script, "drill --cards 9 --seed 1")
    assert scores[:4] == [-120, -240, -360, -480]
    assert all(before < after for before, after in pairwise(scores[3:]))
    run = made.run_of(next(made.keep(home).sessions()))
    assert (run.points, run.merit) == (scores[-1], ())


def test_in_the_slap_drill_a_good_call_earns_points_after_a_start_of_false_slaps():
    calls = made.simulated("slap", flags="--my-skill sleepy --cards 400").calls
    false = [call for call in calls if call.outcome == "false"][:3]
    passed = next(call for call in calls if call.outcome == "pass")
    assert (score(false), score([*false, passed])) == (-360, -340)
