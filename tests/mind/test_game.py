import pytest
from msgspec.structs import replace

from tests.rigs import made
from tests.rigs.eyes import hand_on, play_level
from tests.rigs.window import saved
from trainer.app.clocks import play_out
from trainer.mind.game.scene import LevelScene
from trainer.mind.game.setup import blind_after
from trainer.mind.rules import events as e
from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import Settings
from trainer.terminal.keys import Key, Settling


@pytest.mark.parametrize("flags", [["--resume"], []], ids=["by flag", "by key"])
def test_two_levels_are_played_saved_and_resumed(launch, home, flags):
    window = launch("mind", "--pace", 0.03, "--seed", 2, "--team", "counter", "--players", 3)
    window.choose("enter", "when you are ready")
    hand = window.until(lambda: hand_on(window), "the deal")
    assert play_level(window, 0.03) == "cleared"
    window.choose("d", "expert loses")
    window.choose("enter", "d details")
    window.choose("enter", "Level 2 of 10")
    assert play_level(window, 0.03) == "cleared"
    window.press("ctrl-c")
    assert window.ended() == 130
    [session] = saved(home)
    first, second, third = session["levels"]
    assert (session["result"], first["hands"][0], first["lives"]) == ("unfinished", hand, 3)
    assert second["events"][-1] == {
        "type": "end",
        "cleared": True,
        "t_ms": second["events"][-1]["t_ms"],
    }
    assert any(event["type"] == "play" for event in first["events"])

    again = launch("mind", *flags)
    again.see("levels 3 to 10" if flags else "r resumes it")
    again.choose("enter" if flags else "r", "(?s)Level 3 of 10.*when you are ready")
    assert third["hands"][0] == again.until(lambda: hand_on(again), "the deal")
    again.press("ctrl-c")
    again.ended()
    [resumed] = saved(home)
    assert (resumed["levels"][:2], resumed["levels"][2]["stars"]) == (
        [first, second],
        third["stars"],
    )


def test_nothing_ticks_and_two_quick_presses_play_two_cards(launch, home):
    window = launch("mind", "--pace", 5, "--level", 4, "--blind", "--seed", 1)
    window.choose("enter", "✓ ready")
    window.choose("enter", r"Go\.")
    window.idle(0.2)
    drawn = len(window.output)
    window.idle(1.2)
    assert len(window.output) == drawn
    window.press("space", "space")
    window.see("card 2, from you")
    assert len(hand_on(window)) == 2


def tapped_twice(name, settings):
    """The events that two taps of a key, 70 ms apart, cause in a level that is under way."""
    game = Game(settings, 0)
    scene = LevelScene(game, game.deal(), None)
    scene.press(2000, Key("enter", 2000))
    before = len(scene.table.record.events)
    settling = Settling()
    for t_ms in (2200, 2270):
        settling.add(name, t_ms)
        for key in settling.settled(t_ms + 10):
            scene.press(key.t_ms, key)
    return scene.table.record.events[before:]


def test_a_quick_double_tap_plays_a_run_on_either_pile():
    base = Settings(hands=((3, 4, 60), (70, 80, 90)))
    assert tapped_twice("space", base) == [e.Played(2200, 0, 3), e.Played(2270, 0, 4)]
    extreme = Settings(extreme=True, hands=((-49, -48, 30), (-10, 40, 45)))
    assert tapped_twice("d", extreme) == [e.Played(2200, 0, -49), e.Played(2270, 0, -48)]


def test_a_quick_double_tap_does_not_lower_the_hand_that_it_raised():
    assert tapped_twice("s", Settings(hands=((50,), (70,)))) == [e.Signaled(2200, 0, up=True)]


def test_a_refocus_and_the_red_pile(launch):
    window = launch("mind", "--pace", 5, "--level", 5, "--extreme", "--seed", 1)
    window.choose("enter", "✓ ready")
    window.choose("enter", r"Go\.")
    window.choose("r", "You called a refocus")
    window.choose("enter", r"Go\.")
    window.choose("d", r"red \d+ from you")


def test_watching_saves_nothing(launch, home):
    window = launch("mind", "--watch", "--pace", 0.02)
    window.choose("enter", "Level 1 cleared")
    window.press("ctrl-c")
    assert (window.ended(), saved(home)) == (130, [])


def test_tempo_says_at_once_how_early_and_plots_the_waits(launch, home):
    window = launch("tempo", "--rounds", 1, "--pace", 0.02)
    window.choose("enter", "Press Space when it is time")
    window.idle(0.3)
    window.choose("space", r"\d s (early|late)")
    window.see("gap from the pile to your card")
    assert [each["outcome"] for each in saved(home)[0]["rounds"]] == ["played"]


@pytest.mark.rule("M19")
def test_skipping_the_wait_changes_nothing():
    def level(skip):
        game = Game(Settings(4, hands=((1,), (30, 60), (31, 62), (33, 63))), 0)
        scene = LevelScene(game, game.deal(), None)
        for t_ms, key in ((2000, "enter"), (2500, "space"), *[(3000, "enter")] * skip):
            scene.press(t_ms, Key(key, t_ms))
        assert scene.table.over == skip
        play_out(scene.table)
        return scene.table.record.events

    assert level(skip=True) == level(skip=False)
    assert isinstance(level(skip=True)[-1], e.Ended)


@pytest.mark.rule("M20")
def test_a_win_offers_blind_with_the_lives_and_stars_left():
    won = made.mind(1, player=made.Timing(0.35, 0), players=4, team=("counter",), pace_fixed=True)
    won.levels[-1] = replace(won.levels[-1], lives=2, stars=1, events=[])
    blind = blind_after(won)
    assert (blind.mode, blind.first_level, blind.lives, blind.stars) == ("blind", 1, 2, 2)
    assert blind_after(replace(won, result="lost")) is None
