"""What the home menu says, and where its entries lead."""

from datetime import timedelta

import pytest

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
from tests.rigs.reading import after, pointed_at, words
from tests.rigs.weaknesses import plant
from trainer.home.screens import plan_in_brief
from trainer.storage.preferences import PlanNotes, Preferences

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture(autouse=True)
def a_weakness_in_slapping(monkeypatch):
    plant(monkeypatch, {"Slap drill": 1})


PARTS = ("mindjob measure", "mindjob remedy", "mindjob stage")


def test_a_newcomer_is_welcomed_and_has_no_streak_yet():
    screen = after()
    assert (screen[0], pointed_at(screen)) == ("MIND TRAINER", "Today's practice")
    assert "Welcome. Press Enter" in words(screen)
    assert screen[-1].count("p add a player") == 1


def test_home_has_the_streak_the_next_step_and_each_games_own_stage_and_form():
    today = day(met(1, days_ago=1), drill(700, 12), slap(12), games="mind mindjob", minutes=10)
    mind_game, table_game = (path.next_game for path in today.own)
    screen = after()
    assert screen[0] == "MIND TRAINER 2-day streak"
    assert "THE MIND Stage 1 ▰▱▱▱▱ MINDJOB Stage 2 ▰▰▰▱▱ 1 cleared" in screen
    assert f"{mind_game.goal} {table_game.goal}" in screen
    assert f"with {mind_game.company} with {table_game.company}" in screen
    assert "Puzzles Drill 700 ms, 75% right" in screen
    assert "you catch 75%" in words(screen)
    assert "Next: Puzzles. A warm-up that rates your timing" in words(screen)


def test_only_the_chosen_game_has_a_column_with_its_own_practice():
    day(games="mindjob")
    names = [pointed_at(after("down " * presses)) for presses in (1, 2, 3, 4)]
    assert names == ["Play stage 1", "Drill", "Slap drill", "More…"]
    assert "THE MIND" not in words(after())


def test_the_stage_has_its_goal_and_the_latest_games_under_it():
    game = day(met(1), met(2), missed(3), games="mindjob").paths["mindjob"].next_game
    told = f"{game.in_words}. Meet this goal once more to clear the stage. last games ✓ ✓ ✗"
    assert told in words(after("down"))


def test_a_saved_game_stands_beside_its_stage():
    day(mind(2, stage=1, completed=False), games="mind")
    assert "Play stage 1 saved at level 3" in after()


@pytest.mark.parametrize(
    ("keys", "entry"),
    [
        ("down down right", "Drill"),
        ("down down down down right", "More…"),
        ("down right down left", "Puzzles"),
        ("up left", "Settings"),
        ("up right", "Today's practice"),
    ],
)
def test_left_and_right_keep_to_their_row(keys, entry):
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
    screen = after("enter")
    assert screen[0] == "TODAY'S PRACTICE about 4 minutes"
    assert screen[2:-2] == [
        "Drill ✓ score 3,600, 100% right, 900 ms",
        "› Slap drill 1 min",
        "You miss many wrong calls.",
        "MINDJOB, stage 1 3 min",
        f"{game.in_words}.",
    ]


@pytest.mark.parametrize(
    ("keys", "offered"),
    [("", {"play", "skip"}), ("up", set()), ("down", {"play", "skip"})],
)
def test_only_an_open_part_is_played_or_skipped(keys, offered):
    day(drill(), games="mindjob")
    legend = after(f"enter {keys}")[-1].split()
    assert {"play", "skip", "other"} & set(legend) == offered


def test_a_skipped_part_says_so_and_the_pointer_moves_on():
    day(games="mindjob")
    screen = after("enter down s")
    assert ("Slap drill skipped" in screen, pointed_at(screen)) == (
        True,
        "MINDJOB, stage 1 2.5 min",
    )
    assert "s bring back" in after("enter down")[-1]


def test_a_finished_plan_offers_the_stage_once_more():
    today = day(drill(), missed(1, duration_ms=150_000), games="mindjob")
    today.replan(PlanNotes(TODAY, skipped=PARTS[1:2]))
    screen = after("enter")
    assert "MINDJOB, 1 game ✗" in screen
    assert (screen[0], pointed_at(screen)) == (
        "TODAY'S PRACTICE ✓ done",
        "MINDJOB, stage 1 2.5 min",
    )


def test_the_plan_says_whose_turn_it_is():
    day(games="mind mindjob")
    assert "The Mind today: the games take turns" in after("enter")[0]


def test_the_first_questions_point_at_the_usual_answers_and_keep_those_given():
    assert pointed_at(after("enter down down enter down enter")) == "4 players"
    after("enter down enter")
    assert Preferences.read(saved().folder.parent) == Preferences(("mindjob",), 10, {"mindjob": 5})


def test_all_stages_ticks_those_that_are_cleared_and_points_at_the_next():
    day(met(2), met(2), games="mindjob")
    screen = after("down down down down enter enter")
    assert [row.endswith("✓") for row in screen[2:6]] == [True, True, False, False]
    assert (pointed_at(screen)[:7], screen[13][:8]) == ("Stage 3", "Stage 12")
    assert "Meet this goal twice to clear the stage." in screen


def test_more_has_the_practice_of_its_own_game_that_is_off_the_path():
    day(games="mindjob")
    said = words(after("down down down down enter"))
    assert [name in said for name in ("Stroop", "Tempo", "Slap drill")] == [True, False, False]


def test_review_lists_the_latest_session_first_and_marks_one_that_was_left():
    saved(tempo(days_ago=1), drill(completed=False))
    first, second = after("up left left enter")[2:4]
    assert first.endswith("Drill, 48 cards score 3,840 · left")
    assert second.endswith("Tempo, 14 rounds 10% off")


def test_progress_opens_at_a_game_that_was_played_and_names_the_game_of_the_next_step():
    day(drill(), games="mind mindjob", minutes=10)
    screen = after("up left left left enter")
    assert screen[0] == "PROGRESS The Mind [ MINDJOB ] 1 day played"
    assert pointed_at(screen) == "Next, for The Mind: Puzzles"
    screen = after("up left left left enter right")
    assert (screen[0], pointed_at(screen)) == ("PROGRESS [ The Mind ] MINDJOB", "Next: Puzzles")


def test_progress_leaves_out_a_game_that_was_neither_chosen_nor_played():
    day(puzzles(), games="mind")
    screen = after("up left left left enter")
    assert ("MINDJOB" in screen[0], "other game" in screen[-1]) == (False, False)


def test_home_turns_to_the_new_day_when_it_is_left_open_overnight(clock):
    def overnight():
        clock.time = NOW + timedelta(1)
        return 30_000

    day(drill(), games="mindjob")
    assert "Next: Slap drill" in words(after())
    assert "Next: Drill" in words(after(then=overnight))


def test_review_says_so_if_there_is_nothing_to_review():
    assert "There is no session to review yet." in after("up left left enter")
