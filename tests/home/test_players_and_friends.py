"""What the screens for players, friends and settings say, and whom their keys apply to."""

import pytest

from tests.rigs.histories import day, drill, saved
from tests.rigs.reading import after, pointed_at, words
from trainer.storage import players
from trainer.storage.preferences import Preferences

pytestmark = pytest.mark.usefixtures("clock")

FRIENDS = "@friends enter"


def add(*names):
    return [players.add(name, {}) for name in names]


@pytest.mark.parametrize(("keys", "name"), [("a b c backspace", "ab"), ("a b clear c", "c")])
def test_a_name_is_typed_and_corrected(keys, name):
    assert f"{name}▏" in after(f"p {keys}")


def test_each_player_has_their_sessions_and_the_keys_that_apply_to_them():
    saved(drill())
    add("ann")
    own, guest, new = (after(f"p {keys}") for keys in ("", "down", "down down"))
    assert pointed_at(own).endswith(" 1 session")
    assert [pointed_at(screen) for screen in (guest, new)] == ["ann 0 sessions", "Add a player"]
    keys = ("play as them", "r rename", "h hide", "show all")
    offered = [[key for key in keys if key in screen[-1]] for screen in (own, guest, new)]
    assert offered == [list(keys[:2]), list(keys[:3]), []]


def test_a_hidden_player_is_listed_only_on_request():
    add("ann")
    screen = after("p down h")
    assert "ann is hidden. Their history is kept." in screen
    assert "ann 0 sessions" not in words(screen)
    screen = after("p a down")
    assert (pointed_at(screen), "h unhide" in screen[-1]) == ("ann 0 sessions, hidden", True)
    screen = after("p a down h")
    assert (pointed_at(screen), "is hidden" in words(screen)) == ("ann 0 sessions", False)


def test_home_is_that_of_the_player_who_was_chosen():
    saved(drill())
    add("ann")
    assert "› THE MIND" in words(after("p down enter"))


def test_without_a_friend_the_way_is_to_add_one():
    day(games="mind")
    assert pointed_at(after(FRIENDS)).startswith("Describe a friend")
    assert "Add a friend first." in after(f"{FRIENDS} down enter")


def test_friends_start_seated_and_a_forecast_needs_one_who_is():
    day(games="mind")
    add("ann")
    screen = after(f"{FRIENDS} down down down")
    assert pointed_at(screen).startswith("[✓] ann")
    assert "t they train their double" in screen[-1]
    screen = after(f"{FRIENDS} down down down enter up up enter")
    assert ("[ ] ann" in words(screen), "Seat a friend first." in screen) == (True, True)
    assert "they train" not in screen[-1]


def test_a_fourth_friend_is_seated_only_in_anothers_place():
    day(games="mind")
    add("ann", "bob", "cy", "dee")
    assert "The Mind seats four. Unseat somebody first." in after(f"{FRIENDS} up up up enter")
    assert pointed_at(after(f"{FRIENDS} up up up up enter down enter")).startswith("[✓] dee")


def test_settings_show_what_was_chosen_and_only_for_the_chosen_game():
    day(games="mind", minutes=10, players={"mind": 3})
    screen = after("@settings enter")
    assert screen[2:6] == [
        "Play numbers in order, as a team, without a word.",
        "› Games ‹ The Mind ›",
        "Practice a day ‹ 10 minutes ›",
        "Players, The Mind ‹ 3 ›",
    ]
    assert "Deck" not in words(screen)
    after("@settings enter down down right")
    assert Preferences.read(saved().folder.parent).players == {"mind": 4}
