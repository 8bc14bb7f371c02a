"""The minutes and the size of the table are asked for once, and never before a first game."""

import pytest

from tests.rigs.histories import drill, met, mind, saved
from tests.rigs.reading import after, pointed_at, words
from trainer.storage.display import Display
from trainer.storage.preferences import Preferences

pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.parametrize(("keys", "title"), [("t", "TODAY'S PRACTICE"), ("enter", "THE MIND")])
def test_nothing_is_asked_before_a_first_game(home, keys, title):
    screen = after(keys)
    assert (screen[0].startswith(title), "How " in words(screen)) == (True, False)
    assert Preferences.read(home) == Preferences()


def test_the_size_of_the_table_is_asked_before_the_second_game_which_then_has_it(home):
    saved(met(1))
    screen = after("enter")
    assert ("How many play" in words(screen), pointed_at(screen)[0]) == (True, "4")
    assert "Stage 2: Make top two" in words(after("enter right right enter"))
    assert Preferences.read(home) == Preferences(players={"mindjob": 6})
    assert "Stage 2: " in words(after("enter"))


def test_the_size_is_not_asked_for_a_game_that_was_never_played():
    saved(met(1))
    assert "Stage 1: " in words(after("@mind_play enter"))


def test_the_size_is_not_asked_before_a_saved_game_goes_on():
    saved(mind(5, stage=1, days_ago=1), mind(2, stage=2, completed=False))
    assert "Your saved game goes on" in words(after("enter"))


def test_leaving_a_question_saves_nothing_and_starts_nothing(home):
    saved(met(1))
    assert after("enter right escape")[0].startswith("MIND TRAINER")
    assert Preferences.read(home) == Preferences()


def test_the_first_practice_after_a_game_asks_for_the_minutes_and_that_games_table(home):
    saved(met(1))
    assert pointed_at(after("t")).startswith("5 minutes")
    screen = after("t right enter enter")
    assert screen[0].startswith("TODAY'S PRACTICE about")
    assert Preferences.read(home) == Preferences(minutes=10, players={"mindjob": 4})
    assert ("MINDJOB" in words(screen), "The Mind" in words(screen)) == (True, False)


@pytest.mark.parametrize("text", ["", "{", '{"minutes": 0}'])
def test_minutes_that_cannot_be_read_are_asked_for_again(home, text):
    saved(drill())
    (home / "practice.json").write_text(text)
    assert "How long" in words(after("t"))


def test_animations_are_turned_off_in_settings_which_chooses_nothing_else(home):
    assert "› Animations ‹ off ›" in after("@settings enter up right")
    assert (Display.read(home).animations, Preferences.read(home)) == (False, Preferences())
