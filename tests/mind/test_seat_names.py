"""What the seats of The Mind are called, and what is said of each one's habit."""

import pytest

from tests.rigs import made
from trainer.mind.friends.absent import NOISES, PACE_FACTORS, Answers, as_a_teammate
from trainer.mind.friends.double import fit_double
from trainer.mind.friends.team import in_a_few_words
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.temperaments import TEMPERAMENTS, Character
from trainer.mind.rules.timing import Timing
from trainer.mind.seat_names import company_in_words, seat_habits, seat_names
from trainer.mind.table_layout import TableLayout
from trainer.seats import CAST
from trainer.ui.page import ROOM


def table(*team, friends=()):
    seated = tuple(Character(name, Timing(0.35, 0.1), 0.5) for name in friends)
    return Settings(players=len(team) + 1, team=team, friends=seated)


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        (table("Hex", "Bolt", "Watt"), ("Hex", "Bolt", "Watt")),
        (table("expert", "hasty"), ("Bolt", "Cog")),
        (table("expert", "Bolt"), ("Watt", "Bolt")),
        (table("Cog", "Cog"), ("Cog", "Watt")),
        (table("sam lee", "Dial", friends=["sam lee"]), ("Sam", "Dial")),
        (table("Sam Lee", "Sam Roe", friends=["Sam Lee", "Sam Roe"]), ("Bolt", "Cog")),
    ],
)
def test_every_seat_has_a_name_of_its_own(settings, names):
    assert seat_names(settings)[: settings.players] == ("You", *names)


def test_the_company_is_named_in_the_order_of_its_seats():
    assert company_in_words(table("Hex", "Bolt", "Watt")) == "Hex, Bolt and Watt"
    habits = seat_habits(table("Hex", "hasty", "Cog"))
    assert habits == ("", "never adapts", "rushes often", "steady timing")


@pytest.mark.parametrize("name", [*CAST, *TEMPERAMENTS])
def test_every_teammate_has_a_habit_that_fits_under_its_name(name):
    habit = seat_habits(table(name))[1]
    narrowest_seat = TableLayout(ROOM, 4, 1, None, 0).seat_width
    assert habit
    assert len(f"{max(CAST, key=len)} {habit}") < narrowest_seat


@pytest.mark.parametrize(
    ("timing", "habit"),
    [
        (Timing(0.2, 0.3), "a quick starter"),
        (Timing(0.6, 0.3), "a slow starter"),
        (Timing(0.35, 0.3, hurry=0.6), "jumps in often"),
        (Timing(0.35, 0.3, 1.4), "drags often"),
        (Timing(0.35, 0.6), "erratic timing"),
        (Timing(0.35, 0.15), "steady timing"),
    ],
)
def test_a_friend_is_known_by_their_most_marked_trait(timing, habit):
    settings = Settings(team=("Sam",), friends=(Character("Sam", timing, 0.3),))
    assert seat_habits(settings)[1] == habit


def test_a_double_who_never_played_is_given_no_habit():
    double = fit_double([]).seated_as("Sam", "sams-id")
    assert seat_habits(Settings(team=("Sam",), friends=(double,)))[1] == ""


@pytest.mark.parametrize("speed", PACE_FACTORS)
@pytest.mark.parametrize("said", NOISES)
def test_a_described_friend_is_called_what_the_player_called_them(home, speed, said):
    friend = as_a_teammate(made.own_history().player, "Sam", Answers(speed, said))
    assert seat_habits(Settings(team=("Sam",), friends=(friend,)))[1] == f"{said} timing"


def test_a_very_unsteady_friend_is_described_without_a_percentage():
    friend = Character("Sam", Timing(0.35, 1.65), 0.3)
    assert in_a_few_words(friend) == "3.9 s for a gap of ten; erratic; adapts slowly"
