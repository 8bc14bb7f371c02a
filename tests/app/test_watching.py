"""With `--watch`, the results are those of the game that was watched, and nothing is saved."""

import pytest

from tests.rigs import made, virtual
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.app.seat import WatchedSeat


def watch(home, command):
    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "RESULTS", step_ms=1000)

    return virtual.play(home, script, f"{command} --watch", seat=WatchedSeat)


@pytest.mark.parametrize(
    ("kind", "flags"),
    [
        ("mind", "--level 2 --last-level 2 --team novice"),
        ("mind", "--last-level 4 --team novice --pace 0.3"),
        ("mindjob", "--players 3 --skill expert"),
    ],
)
def test_the_results_tell_of_the_game_that_simulate_plays_with_the_same_seed(home, kind, flags):
    expected = ACTIVITIES[kind].screens.results(made.simulated(kind, 3, flags=flags))
    text = watch(home, f"{kind} {flags} --seed 3").text
    assert expected.caption in text
    assert expected.facts in text
    assert saved(home) == []


def test_a_watched_game_does_not_offer_to_be_saved(home):
    shown = "\n".join(watch(home, "mind --last-level 2 --seed 1").pages)
    assert "stop watching" in shown
    assert "save for later" not in shown
