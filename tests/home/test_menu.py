"""What the home menu says, and where its entries lead."""

import re
from datetime import timedelta
from types import SimpleNamespace

import pytest

from tests.rigs import made, virtual
from tests.rigs.histories import (
    NOW,
    TODAY,
    day,
    drill,
    met,
    mind,
    missed,
    puzzles,
    saved,
    slap,
    tempo,
)
from tests.rigs.reading import after, pointed_at, without_pixels, words
from tests.rigs.weaknesses import plant
from trainer.activities import ACTIVITIES
from trainer.home import screens
from trainer.home.day import Day
from trainer.home.menu import HomeMenu
from trainer.home.screens import GameTable, Item, plan_in_brief
from trainer.progress.overview import Overview
from trainer.storage.preferences import PlanNotes, Preferences
from trainer.ui.page import ROOM

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture(autouse=True)
def a_weakness_in_slapping(monkeypatch):
    plant(monkeypatch, {"Slap drill": 1})


PARTS = ("mindjob measure", "mindjob remedy", "mindjob stage")


def test_without_a_session_there_is_no_streak_and_the_pointer_is_at_the_first_game():
    screen = after()
    assert (screen[0], pointed_at(screen)[:9]) == ("MIND TRAINER", "Play with")
    assert screen[-1].count("p add a player") == 1


def test_home_has_the_streak_the_next_step_and_each_games_own_stage_and_form():
    today = day(met(1, days_ago=1), drill(700, 12), slap(12), games="mind mindjob", minutes=10)
    mind_game, table_game = (path.next_game for path in today.own)
    screen = after("@today")
    assert screen[0] == "MIND TRAINER 2-day streak"
    assert screen[2:7] == [
        "THE MIND MINDJOB ✓",
        "Stage 1 win once to move up Stage 2 win once to move up",
        f"Play with {mind_game.company} Play with {table_game.company.replace(' and', ',')}",
        f"{mind_game.goal} {table_game.goal}",
        "Puzzles Sprint",
    ]
    more = words(after("@mindjob_more enter"))
    assert "Drill lately: 700 ms, 75% right Slap drill lately: you catch 75%" in more
    assert "Next: Puzzles. A warm-up that rates your timing" in words(screen)


def test_the_pointer_starts_at_a_game_that_the_player_has_played():
    day(drill(), games="mind mindjob")
    assert pointed_at(after("down")) == "Sprint"


def test_only_the_chosen_game_has_a_table_with_its_own_practice():
    day(games="mindjob")
    names = [pointed_at(after("down " * presses)) for presses in (1, 2, 3)]
    assert names == ["Sprint", "Survival", "More…"]
    assert "THE MIND" not in words(after())


def test_a_table_has_the_latest_games_and_the_note_says_where_a_win_leads():
    day(met(1), met(2), missed(3), games="mindjob")
    screen = after()
    assert "MINDJOB ✓ ✓ ✗" in screen
    assert "Win once to move up to stage 5." in screen


@pytest.mark.parametrize("wins", [1, 2, 3, 4])
def test_the_way_up_fits_beside_the_stage_and_ends_under_the_latest_games(monkeypatch, wins):
    ladder = day(met(9), met(9), missed(10), games="mindjob").paths["mindjob"].ladder
    monkeypatch.setattr(ladder, "way_up", lambda stage: SimpleNamespace(wins=wins))
    item = Item("today", "Today's practice", print, "")
    drawn = screens.home([item], item, [GameTable("mindjob", "MINDJOB", ladder)], ROOM)
    marks, standing = (without_pixels(row.plain).rstrip() for row in drawn[6:8])
    assert re.search(r"Stage 1\d +win \w+ to move up$", standing)
    assert len(standing) == len(marks)


def test_a_saved_game_is_offered_in_the_place_of_a_new_one():
    day(mind(2, stage=1, completed=False), games="mind")
    screen = after()
    assert pointed_at(screen).startswith("Go on with")
    assert "Your game is saved at level 3." in screen


@pytest.mark.parametrize("size", [(80, 23), (100, 30), (122, 43), (140, 45), (200, 60)])
def test_the_longest_names_and_goals_are_whole_at_any_size(home, size):
    Preferences.change(home, players={"mind": 4, "mindjob": 8})
    today = Day(Overview(made.history_of(saved()), ACTIVITIES))
    goals = [path.next_game.goal for path in today.paths.values()]
    shown = virtual.in_a_loop(
        home, lambda _: iter([1]), lambda loop: loop.run(HomeMenu(loop, None)), size
    ).text
    assert [goal in shown for goal in goals] == [True, True]
    assert (shown.count("…"), shown.count("More…"), "and 6 more" in shown) == (2, 2, True)


@pytest.mark.parametrize(
    ("keys", "entry"),
    [
        ("@puzzles right", "Sprint"),
        ("@mind_more right", "More…"),
        ("@sprint left", "Puzzles"),
        ("@today left", "Settings"),
        ("@settings right", "Today's practice"),
        ("@mind_more down", "Today's practice"),
        ("right up right up up", "Survival"),
    ],
)
def test_the_arrows_keep_to_their_row_or_their_table(keys, entry):
    assert pointed_at(after(keys)).startswith(entry)


@pytest.mark.parametrize(
    ("played", "skipped", "brief"),
    [
        (False, (), "5 min"),
        (True, (), "4 min left"),
        (True, PARTS[1:2], "3 min left"),
        (True, PARTS, "✓ done"),
        (False, PARTS, "skipped"),
    ],
)
def test_todays_practice_says_how_much_of_it_is_left(played, skipped, brief):
    today = day(*[drill()] * played, games="mindjob")
    today.replan(PlanNotes(TODAY, skipped=skipped))
    assert words(plan_in_brief(today.plan)) == brief


def test_the_plan_has_results_for_what_is_done_and_reasons_for_what_is_open():
    game = day(drill(1000), drill(900), games="mindjob").paths["mindjob"].next_game
    screen = after("t")
    assert screen[0] == "TODAY'S PRACTICE about 4 minutes"
    assert screen[2:-1] == [
        "You miss many wrong calls.",
        "Drill ✓ score 3,600, 100% right, 900 ms",
        "› Slap drill 1 min",
        "MINDJOB, stage 1 3 min of games",
        "Games are dealt until your minutes are used. The last may run over.",
    ]
    assert f"{game.in_words}." in words(after("t down")[2:4])


@pytest.mark.parametrize(
    ("keys", "offered"),
    [("", {"play", "skip"}), ("up", set()), ("down", {"play", "skip"})],
)
def test_only_an_open_part_is_played_or_skipped(keys, offered):
    day(drill(), games="mindjob")
    legend = after(f"t {keys}")[-1].split()
    assert {"play", "skip", "other"} & set(legend) == offered


def test_a_skipped_part_says_so_and_the_pointer_moves_on():
    day(games="mindjob")
    screen = after("t down s")
    assert ("Slap drill skipped" in screen, pointed_at(screen)) == (
        True,
        "MINDJOB, stage 1 3 min of games",
    )
    assert "s bring back" in after("t down")[-1]


def test_the_plan_shows_a_played_game_as_done_and_the_game_to_come_as_open():
    day(puzzles(), mind(6, stage=1), games="mind", minutes=15)
    screen = after("t")
    assert "The Mind, 1 game ✓ played, 1 goal met" in screen
    assert re.fullmatch(r"The Mind, stage 2 \d+ min of games left", pointed_at(screen))


def test_a_finished_plan_offers_the_stage_once_more():
    today = day(drill(), missed(1, duration_ms=150_000), games="mindjob")
    today.replan(PlanNotes(TODAY, skipped=PARTS[1:2]))
    screen = after("t")
    assert "MINDJOB, 1 game ✓ played" in screen
    assert "Games are dealt" not in words(screen)
    assert (screen[0], pointed_at(screen)) == (
        "TODAY'S PRACTICE ✓ done",
        "MINDJOB, stage 1 about 2 min",
    )


def test_the_plan_says_whose_turn_it_is():
    day(games="mind mindjob")
    assert "The Mind today: the games take turns" in after("t")[0]


def test_all_stages_says_how_a_stage_differs_from_one_with_the_same_goal():
    day(games="mind", players={"mind": 2})
    screen = after("@mind_more enter enter")
    assert "› Stage 1 Clear level 5 (5 lives), robot habits 30%" in screen
    assert "Stage 2 Clear level 5 (4 lives), robot habits 30%" in screen


def test_all_stages_ticks_those_that_are_cleared_and_points_at_the_next():
    day(met(2), met(2), games="mindjob")
    screen = after("@mindjob_more enter enter")
    assert [row.endswith("✓") for row in screen[4:8]] == [True, True, False, False]
    assert (pointed_at(screen)[:7], screen[15][:8]) == ("Stage 4", "Stage 12")
    assert "Win once to move up to stage 5." in screen


def test_more_has_the_practice_of_its_own_game_that_is_not_on_home():
    day(games="mindjob")
    said = words(after("@mindjob_more enter"))
    assert [name in said for name in ("Stroop", "Tempo", "Slap drill")] == [True, False, True]


def test_review_lists_the_latest_session_first_and_marks_one_that_was_left():
    saved(tempo(days_ago=1), drill(completed=False))
    first, second = after("@review enter")[2:4]
    assert first.endswith("Drill, 48 cards score 3,840 · left")
    assert second.endswith("Tempo, 14 rounds 10% off")


def test_progress_opens_at_a_game_that_was_played_and_each_page_has_its_own_next_step():
    day(drill(), games="mind mindjob", minutes=10)
    screen = after("@progress enter")
    assert screen[0] == "PROGRESS The Mind [ MINDJOB ] 1 day played"
    assert pointed_at(screen) == "Slap drill"
    screen = after("@progress enter right")
    assert (screen[0], pointed_at(screen)) == ("PROGRESS [ The Mind ] MINDJOB", "Puzzles")


def test_progress_leaves_out_a_game_that_was_neither_chosen_nor_played():
    day(puzzles(), games="mind")
    screen = after("@progress enter")
    assert ("MINDJOB" in screen[0], "other game" in screen[-1]) == (False, False)


def test_home_turns_to_the_new_day_when_it_is_left_open_overnight(clock):
    def overnight():
        clock.time = NOW + timedelta(1)
        return 30_000

    day(drill(), games="mindjob")
    assert "Next: Slap drill" in words(after("@today"))
    assert "Next: Drill" in words(after("@today", then=overnight))


def test_review_says_so_if_there_is_nothing_to_review():
    assert "There is no session to review yet." in after("@review enter")
