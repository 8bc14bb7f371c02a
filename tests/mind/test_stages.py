"""The stages of The Mind: their rules, their company, their goals, and old games."""

from itertools import pairwise
from statistics import fmean

import pytest
from msgspec.structs import replace

from tests.rigs import histories, made, virtual
from tests.rigs.players import mash_space
from trainer.mind.game.goal import conditions, goal, goal_of
from trainer.mind.game.setup import blind_after
from trainer.mind.rules.settings import LEVELS, Settings, check
from trainer.mind.rules.stages import STAGES, at_stage
from trainer.mind.rules.timing import TYPICAL_NEWCOMER, Timing
from trainer.seats import CAST
from trainer.storage.preferences import Preferences

NUMBERS = range(1, len(STAGES) + 1)
OLD_STAGE_3 = {"team": ("expert",), "last_level": 6, "lives": 4, "stars": 2}


def share_of_goals_met(stage, players, play):
    games = [play(at_stage(stage, players, seed), seed) for seed in range(40)]
    return fmean(made.run_of(game).met_goal for game in games)


def as_a_newcomer(settings, seed):
    return made.play_mind(settings, seed, TYPICAL_NEWCOMER)


def old_game(cleared, stage=3, **more):
    """A game as version 3 saved it."""
    old = OLD_STAGE_3 | {"goal_level": None, "habit_strength": 1.0}
    return histories.mind(cleared, stage=stage, **old | more)


@pytest.mark.parametrize("players", LEVELS)
def test_every_stage_is_a_whole_game_by_the_real_rules_apart_from_spare_lives(players):
    tables = [at_stage(number, players) for number in NUMBERS]
    for table in tables:
        check(table)
        assert (table.first_level, table.final_level) == (1, LEVELS[players])
        assert (table.stars, table.mode) == (1, "base")
        assert len(set(table.team) & set(CAST)) == players - 1
    assert min(table.lives for table in tables[:4]) >= 4
    assert {table.lives for table in tables[6:]} == {players}


@pytest.mark.parametrize("players", LEVELS)
def test_each_stage_asks_for_more_than_the_one_below(players):
    tables = [at_stage(number, players) for number in NUMBERS]
    demands = [(table.goal_level, -table.lives, table.habit_strength) for table in tables]
    for lower, higher in pairwise(demands):
        assert lower < higher
    for lower, higher in pairwise(tables):
        assert lower.habit_strength <= higher.habit_strength
        assert higher.lives <= lower.lives + 1, "a higher goal may come with one life more"


@pytest.mark.parametrize("players", LEVELS)
def test_a_newcomer_passes_the_first_stages_and_somebody_who_mashes_space_does_not(players):
    for stage in (1, 2):
        assert share_of_goals_met(stage, players, as_a_newcomer) >= 0.75
        assert share_of_goals_met(stage, players, mash_space) <= 0.3


def test_a_stage_in_words():
    assert [goal(1, 2), goal(7, 4), goal(12, 3)] == [
        "Clear level 5 (5 lives)",
        "Clear level 6 (4 lives)",
        "Win the game (3 lives)",
    ]
    assert conditions(at_stage(1, 2)) == "The robots' habits are at 30% strength."
    assert conditions(at_stage(12, 2)) == "The robots' habits are at 100% strength."


def test_hex_sits_out_until_the_players_pace_can_be_known():
    def ever_seated(stage):
        return any("Hex" in at_stage(stage, 4, seed).team for seed in range(20))

    assert [ever_seated(stage) for stage in (1, 2, 3)] == [False, False, True]


def test_the_game_goes_on_past_its_goal_and_a_win_is_followed_by_a_blind_game():
    session = made.play_mind(at_stage(1, 4), 0, Timing(0.35, 0.03))
    assert (session.result, len(session.levels)) == ("won", 8)
    blind = blind_after(session)
    assert (blind.blind, blind.team) == (True, session.settings.team)
    assert (blind.stage, blind.goal_level) == (None, None)


@pytest.mark.parametrize(
    ("cleared", "lost", "completed", "met", "losing"),
    [
        (5, 0, True, False, False),
        (6, 1, True, True, False),
        (7, 0, True, True, False),
        (6, 1, False, True, False),
        (2, 1, False, False, True),
        (2, 0, False, False, False),
    ],
)
def test_a_goal_is_met_once_its_level_is_cleared(cleared, lost, completed, met, losing):
    run = made.run_of(histories.mind(cleared, lost, stage=3, completed=completed))
    assert (run.stage, run.met_goal, run.losing, run.standing_played_at) == (3, met, losing, None)


def test_a_saved_game_is_judged_by_the_goal_that_it_stores():
    assert not made.run_of(histories.mind(6, stage=3, goal_level=9)).met_goal


def test_an_old_game_keeps_its_goal_and_has_a_place_on_the_ladder():
    short, met = made.run_of(old_game(5)), made.run_of(old_game(6))
    assert (short.met_goal, met.met_goal, met.stage) == (False, True, 3)
    assert goal_of(old_game(6).settings) == "Clear level 6 (4 lives)"
    whole = old_game(11, stage=7, last_level=None)
    assert (goal_of(whole.settings), made.run_of(whole).met_goal) == (
        "Win the game (4 lives)",
        False,
    )
    assert made.run_of(whole).standing_played_at == 10


def test_an_old_game_resumes_with_its_goal_and_its_team(home):
    made.keep(home, old_game(2, completed=False))
    setup = made.setup(home, "mind --resume")
    assert (setup.goal, setup.settings.team) == ("Clear level 6 (4 lives)", ("expert",))


def test_games_at_a_stage_share_a_group_whatever_their_company_but_not_with_old_games():
    bolt, cog = (made.run_of(histories.mind(4, stage=3, team=(name,))) for name in CAST[:2])
    assert bolt.comparable == cog.comparable != made.run_of(old_game(4)).comparable
    assert bolt.comparable.name != made.run_of(old_game(4)).comparable.name


def test_the_seed_draws_the_company_and_without_one_each_game_brings_new_company(home):
    def team(flags=""):
        return made.setup(home, f"mind --stage 5 --players 3 {flags}").settings.team

    assert team("--seed 7") == at_stage(5, 3, 7).team != team("--seed 8")
    first = team()
    made.keep(home, histories.mind(4, stage=1))
    assert not set(first) & set(team())


def test_a_simulated_stage_has_the_players_table_and_draws_company_for_each_game(home, run):
    Preferences.change(home, players={"mind": 3})
    run("simulate", "mind", "--stage", 4, "--games", 2, "--seed", 5, "--save", home / "out")
    tables = [session.settings for session in made.keep(home / "out").sessions()]
    assert {(table.players, table.team) for table in tables} == {
        (3, at_stage(4, 3, seed).team) for seed in (5, 6)
    }


def test_a_robot_can_be_seated_by_name_and_the_ready_screen_tells_its_habit(home):
    screen = virtual.play(home, lambda _: iter([1]), "mind --players 3 --team hex,watt").text
    assert "Hex never adapts" in screen
    assert "Watt drags" in screen


def test_a_robot_from_a_later_version_is_taken_for_an_expert():
    later = replace(at_stage(1, 2), team=("Sprocket",))
    assert later.temperament(1) == Settings().temperament(1)


@pytest.mark.parametrize("usual_size", [2, 3])
def test_resuming_a_stage_goes_on_with_the_game_at_the_players_table_size(home, usual_size):
    Preferences.change(home, players={"mind": usual_size})
    made.keep(home, *(histories.mind(2, stage=3, players=n, completed=False) for n in (2, 3)))
    assert made.setup(home, "mind --resume --stage 3").settings.players == usual_size
