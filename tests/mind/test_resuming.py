"""Interrupting a game of The Mind neither helps nor harms the player."""

import os
import re
import signal
import threading

import pytest

from tests.rigs import made, virtual
from tests.rigs.eyes import hand_on
from tests.rigs.made import own_history
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.app.flow import play_through
from trainer.app.seat import Seat
from trainer.app.setup import Occasion
from trainer.mind.game.setup import MindSetup
from trainer.mind.rules import events as e
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.timing import Timing
from trainer.progress.ladder import Ladder


class FixedDeal(Occasion, frozen=True):
    """A game that counts, and has a known deal."""

    def next_seed(self):
        return 6


def start(home, script, **settings):
    """Play a game with a known first deal, beside a partner who keeps to a slow pace."""
    chosen = Settings(team=("counter",), pace_s=1.0, pace_fixed=True, last_level=1, **settings)
    setup = MindSetup(own_history(), chosen, Occasion(seed=1))
    return virtual.in_a_loop(home, script, lambda loop: play_through(Seat(loop), ACTIVITIES, setup))


def get_going(terminal):
    yield from ("enter", "enter")
    yield from virtual.until(terminal, "Go.")


def play_on(terminal):
    """Resume, and play each card as soon as possible, up to the results."""
    yield from ("enter", 1)
    while "RESULTS" not in terminal.text:
        yield from ("space" if "Go." in terminal.text else "enter", 1)


def first_look(home):
    return virtual.play(home, lambda terminal: iter(["enter", 1]), "mind --resume").text


def the_game(home):
    [session] = made.keep(home).sessions()
    return session


def test_a_game_resumes_with_the_life_that_it_lost_and_counts(home):
    def loses_a_life_in_level_3(terminal):
        yield from ("enter", 1)
        while not ("Level 3 of" in terminal.text and "One life lost" in terminal.text):
            assert "RESULTS" not in terminal.text
            yield from ("space" if "Go." in terminal.text else "enter", 1)

    def flow(loop):
        setup = made.setup_for(loop.history, "mind --stage 1")
        setup.occasion = FixedDeal()
        play_through(Seat(loop), ACTIVITIES, setup)

    left = virtual.in_a_loop(home, loses_a_life_in_level_3, flow)
    before = the_game(home)
    level = before.levels[-1]
    assert (level.level, level.lives_lost, level.over) == (3, 1, False)
    assert made.run_of(before).lives_lost == sum(each.lives_lost for each in before.levels)
    [hearts] = re.findall(r"lives ♥+ ", left.text)
    assert hearts in first_look(home)
    assert "RESULTS  The Mind, stage 1" in virtual.play(home, play_on, "mind --resume").text
    after = the_game(home)
    assert after.levels[2].events[: len(level.events)] == level.events
    assert made.run_of(after).counts
    assert len(Ladder([made.run_of(after)]).moves) == 1


def test_a_star_stays_spent_and_the_cards_that_it_took_stay_out(home):
    def throws_a_star(terminal):
        yield from get_going(terminal)
        yield "s"
        yield from virtual.until(terminal, "Star thrown")

    start(home, throws_a_star, hands=((80, 90), (81, 91)), stars=3)
    text = first_look(home)
    assert re.search(r"stars ★★$", text, re.MULTILINE)
    assert re.search(r"80 +81(?s:.*)set aside", text)


@pytest.mark.parametrize("mode", [{"blind": True}, {"extreme": True, "first_level": 3}], ids=str)
def test_leaving_does_not_undo_a_card_that_went_down_too_soon_face_down(home, mode):
    def blunders(terminal):
        yield from get_going(terminal)
        yield from ("space", 1)

    level = mode.get("first_level", 1)
    chosen = Settings(pace_s=1.0, pace_fixed=True, last_level=level, hands=((49,), (30,)), **mode)
    setup = MindSetup(own_history(), chosen)
    virtual.in_a_loop(home, blunders, lambda loop: play_through(Seat(loop), ACTIVITIES, setup))
    assert the_game(home).levels[0].lives_lost == 0
    virtual.play(home, lambda terminal: iter(["enter", 200_000]), "mind --resume")
    [reveal] = (event for event in the_game(home).levels[0].events if isinstance(event, e.Revealed))
    assert (reveal.cards, reveal.lives_lost) == ((49, 30), 1)


def test_time_goes_on_from_where_the_level_was_left(home):
    def waits(terminal):
        yield from get_going(terminal)
        yield 20_000

    def waits_for_the_partner(terminal):
        yield from get_going(terminal)
        began_ms = terminal.t_ms
        yield from virtual.until(terminal, "30 from")
        waited_ms.append(terminal.t_ms - began_ms)

    waited_ms = []
    start(home, waits, hands=((90,), (30,)), stars=0)
    assert "The game was paused" in first_look(home)
    virtual.play(home, waits_for_the_partner, "mind --resume")
    events = the_game(home).levels[0].events
    times_ms = [event.t_ms for event in events]
    assert times_ms == sorted(times_ms)
    *_, go = (event for event in events if isinstance(event, e.Started))
    [played] = (event for event in events if isinstance(event, e.Played))
    assert waited_ms == [pytest.approx(played.t_ms - go.t_ms, abs=100)]
    assert waited_ms[0] > 20_000


def test_the_review_of_a_saved_game_does_not_show_the_partners_hand(home, run):
    start(home, get_going, hands=((90,), (77,)))
    review = run("review").out.split("\n", 1)[1]
    assert "stay hidden" in review
    assert "77" not in review


def test_a_slow_disk_holds_up_no_wait_and_saves_keep_their_order(home, monkeypatch):
    whole, disk_is_free, fsync = made.mind(player=Timing(0.35, 0.1)), threading.Event(), os.fsync

    def slow(descriptor):
        if threading.current_thread() is not threading.main_thread():
            assert disk_is_free.wait(10)
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", slow)
    store, levels = made.keep(home), whole.levels
    for count in (1, 2):
        whole.levels = levels[:count]
        store.save_in_background(whole)
    assert saved(home) == []
    disk_is_free.set()
    whole.levels = levels
    store.save(whole)
    assert list(store.sessions()) == [whole]


@pytest.mark.posix
@pytest.mark.parametrize("way_out", ["killed", "closed"])
def test_a_card_stays_played_when_the_process_ends_in_the_next_wait(launch, home, way_out):
    window = launch("mind", "--pace", 5, "--level", 4, "--blind", "--seed", 1)
    window.choose("enter", "✓ ready")
    window.choose("enter", r"Go\.")
    window.choose("space", "card 1, from you")
    hand = hand_on(window)
    if way_out == "killed":
        window.until(lambda: any(game["levels"][0]["events"] for game in saved(home)))
        window.process.send_signal(signal.SIGKILL)
    else:
        window.hang_up()
    window.process.wait(timeout=20)
    again = launch("mind", "--resume")
    again.choose("enter", "(?s)card 1, from you.*The game was paused.*when you are ready")
    assert hand_on(again) == hand
