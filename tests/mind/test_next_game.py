"""Which game of The Mind comes next: a stage, a saved game, or the friends' table."""

import json

import pytest

from tests.rigs import made
from tests.rigs.histories import day, mind
from tests.rigs.reading import words
from trainer.errors import Refusal
from trainer.mind.rules.stages import at_stage
from trainer.mind.rules.timing import Timing
from trainer.progress.details import of_stages
from trainer.ui.page import ROOM

pytestmark = pytest.mark.usefixtures("clock")

FRIENDS = "[teammates.Sam]\npace = 0.3\n"


def next_game(*sessions):
    return day(*sessions).paths["mind"].next_game


def left_while_losing(stage, **more):
    return mind(1, lost=1, stage=stage, completed=False, **more)


def standing(run):
    return json.loads(run("stats", "--json").out)["paths"]["mind"]["standing"]


def play_what_is_next(home, number):
    """Play the command of the next game, and say what it was."""
    game = next_game()
    setup = made.setup(home, f"mind {game.flags}")
    assert (setup.settings.team, setup.stage) == (game.settings.team, game.stage)
    made.keep(
        home, made.play_mind(setup.settings, number, Timing(0.35, 0.3), made.ago(50 - number))
    )
    return game


def test_the_company_stays_the_same_until_the_game_has_been_played(home):
    first = next_game()
    assert next_game(mind(3), mind(3, stage=1, practice="seeded")) == first
    companies = {play_what_is_next(home, number).company for number in range(8)}
    assert len(companies) > 2


def test_one_game_in_three_is_at_the_friends_table_and_does_not_move_the_standing(home, run):
    (home / "config.toml").write_text(FRIENDS)
    with_friends = []
    for number in range(9):
        before, game = standing(run), play_what_is_next(home, number)
        with_friends.append(game.stage is None)
        if game.stage is None:
            assert (game.company, standing(run)) == ("Sam", before)
    assert with_friends == [False, False, True] * 3


def test_without_friends_every_game_is_at_a_stage(home):
    assert all(play_what_is_next(home, number).stage for number in range(4))


def test_a_saved_game_with_friends_goes_on_before_any_other(home):
    (home / "config.toml").write_text(FRIENDS)
    settings = made.setup(home, "mind --team Sam").settings
    saved = mind(2, completed=False, team=settings.team, friends=settings.friends)
    game = next_game(saved)
    assert (game.resumes.id, game.flags, game.company) == (saved.id, "--resume", "Sam")


def test_a_saved_game_that_has_met_its_goal_counts_and_is_still_the_next_game(run):
    saved = mind(at_stage(1, 2).goal_level, stage=1, completed=False)
    game = next_game(saved)
    assert (standing(run), game.stage, game.resumes.id) == (2.5, 1, saved.id)


def test_a_game_left_while_losing_costs_nothing_while_it_can_be_resumed(home, run):
    won, saved = mind(12, stage=1), left_while_losing(2)
    assert next_game(won, saved).resumes.id == saved.id
    assert standing(run) == 2.5
    assert made.setup(home, "mind --resume").stage == 2


def test_once_another_game_replaces_it_it_is_a_loss_and_cannot_be_resumed(home, run):
    day(mind(12, stage=1), left_while_losing(3))
    assert standing(run) == 2.5
    day(mind(0, stage=9))  # So far above the standing, this loss costs nothing itself.
    assert standing(run) == 2
    assert day().paths["mind"].game_at(3).resumes is None
    with pytest.raises(Refusal, match="became a loss"):
        made.setup(home, "mind --resume")


def test_the_details_name_each_stages_lives_and_what_clearing_a_tried_one_takes(home):
    _, stages = of_stages(day(mind(12, stage=1), mind(6, stage=2)).paths["mind"])
    assert [" ".join(row.plain.split()) for row in stages[2:6]] == [
        "2 Clear level 5 (4 lives), robot habits 30% 1 of 1 takes 2 wins",
        "3 Clear level 6 (5 lives), robot habits 35%",
        "4 Clear level 6 (4 lives), robot habits 40%",
        "5 Clear level 6 (3 lives), robot habits 45%",
    ]


@pytest.mark.parametrize(
    ("game", "players"), [("mind", 2), ("mind", 3), ("mind", 4), ("mindjob", 4), ("mindjob", 8)]
)
def test_no_two_stages_read_alike(home, game, players):
    path = day(players={game: players}).paths[game]
    assert len({path.goal_in_a_list(stage) for stage in range(1, 13)}) == 12


def test_the_details_explain_an_adjusted_level_and_still_fit_one_page(home):
    games = mind(7, stage=1, days_ago=2), mind(5, stage=2, players=3, days_ago=1), mind(8, stage=4)
    _, stages = of_stages(day(*games).paths["mind"])
    assert words(stages).endswith("A life more than you have now takes 0.8 off a game's level.")
    assert len(stages) <= ROOM.height
