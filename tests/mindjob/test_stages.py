"""MINDJOB's stages: their tables, their goals, and the games that were saved at them."""

import json
from itertools import pairwise
from statistics import fmean, median

import pytest
from msgspec.structs import replace

from tests.rigs import made, virtual
from tests.rigs.histories import met, missed, right, run_of, saved, table
from trainer.mindjob.rules.rules_in_play import changes_an_answer
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.stages import GUEST_RULES, STAGES, at_stage
from trainer.mindjob.table.goal import goal
from trainer.mindjob.table.reasons import why
from trainer.storage.preferences import Preferences

SEED_WITH_A_GUEST = next(seed for seed in range(50) if at_stage(5, 4, seed).guest_rule)


def played(stage, players, skill, games):
    flags = f"--stage {stage} --players {players} --my-skill {skill}"
    return [run_of(made.simulated("mindjob", seed, flags=flags)) for seed in range(games)]


def of_release_3(left, stage):
    """Such a game stores its stage's number, and no goal."""
    session = table(left)
    session.settings = TableSettings(players=len(left), stage=stage)
    return run_of(session)


def test_each_stage_has_stronger_opponents_and_a_shorter_limit():
    assert len(STAGES) == 12
    for lower, higher in pairwise(STAGES):
        assert lower.strength < higher.strength
        assert lower.limit_ms > higher.limit_ms


@pytest.mark.parametrize(
    ("stage", "players", "words"),
    [
        (1, 2, "Win (3.5 s to answer)"),
        (4, 4, "Win (2.5 s to answer)"),
        (8, 5, "Make top two (1.75 s to answer)"),
        (11, 8, "Win (1.25 s to answer)"),
    ],
)
def test_the_goal_suits_the_size_of_the_table(stage, players, words):
    assert goal(stage, players) == words


@pytest.mark.parametrize("players", [2, 8])
def test_a_novice_wins_at_the_bottom_and_loses_at_the_top(players):
    assert fmean(run.met_goal for run in played(1, players, "novice", 10)) >= 0.8
    assert not any(run.met_goal for run in played(12, players, "novice", 10))


def test_a_beginners_game_at_eight_seats_fits_a_five_minute_day():
    assert median(run.duration_ms for run in played(4, 8, "novice", 15)) < 4 * 60_000


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_beginners_games_at_a_small_table_are_all_short(players):
    assert max(run.duration_ms for run in played(4, players, "novice", 20)) < 6 * 60_000


@pytest.mark.rule("J10")
@pytest.mark.parametrize(
    ("flags", "cards"),
    [
        ("--stage 1 --players 2", 26),
        ("--stage 1 --players 8", 56),
        ("--stage 12 --players 2", 60),
        ("--players 2", 60),
    ],
)
def test_the_lower_stages_deal_only_a_part_of_the_deck(flags, cards):
    assert len(made.simulated("mindjob", flags=flags).cards) == cards


def test_a_game_is_judged_by_the_goal_that_it_stores():
    second = table((2, 0, 5, 7), stage=3)
    assert (run_of(second).met_goal, run_of(second).came_to) == (False, "2nd, 2 cards short")
    second.settings = replace(second.settings, goal_place=2)
    assert (run_of(second).met_goal, run_of(second).standing_played_at) == (True, None)


def test_a_game_of_release_3_keeps_the_goal_that_it_was_played_for():
    second_of_four, second_of_six = (2, 0, 5, 7), (2, 0, 5, 7, 7, 7)
    assert of_release_3(second_of_four, 2).met_goal
    assert not of_release_3(second_of_four, 3).met_goal
    assert of_release_3(second_of_six, 6).met_goal
    assert not of_release_3(second_of_six, 7).met_goal


def test_a_game_of_release_3_has_a_place_on_the_ladder():
    runs = [of_release_3((0, 3, 5, 7), stage) for stage in range(1, 13)]
    assert [run.stage for run in runs] == list(range(1, 13))
    places = [run.standing_played_at for run in runs]
    assert (places[0], places[-1], places) == (1, 11, sorted(places))


def test_an_unfinished_game_is_being_lost_if_its_place_would_miss_the_goal():
    assert run_of(table((7, 1, 3, 5), 3, completed=False)).losing
    assert not run_of(table((1, 7, 3, 5), 3, completed=False)).losing
    assert not run_of(missed(3)).losing


@pytest.mark.parametrize(
    ("game", "how", "counts"),
    [(missed, "disputed", True), (met, "disputed", False), (missed, "unclear", False)],
)
def test_disputes_void_a_win_but_do_not_erase_a_loss(game, how, counts):
    void = replace(right(800), outcome="void", misheard=how)
    run = run_of(game(3, trials=[right(800)] * 8 + [void] * 4))
    assert (run.counts, run.can_be_a_best) == (counts, False)


def test_about_one_table_in_four_brings_in_one_harmless_rule():
    tables = [at_stage(5, 4, seed, rules=("choke",)) for seed in range(400)]
    guests = [each.guest_rule for each in tables if each.guest_rule]
    assert 70 < len(guests) < 130
    assert set(guests) == set(GUEST_RULES) - {"choke"}
    assert not any(map(changes_an_answer, GUEST_RULES))
    for each in tables:
        assert set(each.rules) == {"choke", each.guest_rule} - {None}
    assert not any(at_stage(2, 4, seed).rules for seed in range(50))


def test_a_rule_that_a_table_brings_in_is_taught_first_each_time(home):
    settings = at_stage(5, 4, SEED_WITH_A_GUEST)
    earlier = met(5)
    earlier.settings = settings
    saved(earlier)

    def script(terminal):
        yield from (1, "enter", 1)

    screen = virtual.play(home, script, f"mindjob --stage 5 --seed {SEED_WITH_A_GUEST}").text
    assert "LESSON" in screen
    assert settings.guest_rule.replace("-", " ").title() in screen


def test_a_rule_that_a_table_brings_in_starts_no_group_of_its_own():
    with_a_guest = met(5)
    with_a_guest.settings = at_stage(5, 4, SEED_WITH_A_GUEST)
    assert run_of(with_a_guest).comparable == run_of(met(5)).comparable


def test_a_stage_can_be_played_with_exactly_the_rules_that_are_named(home):
    Preferences.change(home, rules=("choke",))
    command = f"mindjob --stage 5 --rule reverse --seed {SEED_WITH_A_GUEST}"
    settings = made.setup(home, command).settings
    assert (settings.stage, settings.rules) == (5, ("reverse",))


def test_a_seed_deals_the_same_table_live_and_simulated(home):
    flags = f"--stage 5 --seed {SEED_WITH_A_GUEST} --players 6"
    live = made.setup(home, f"mindjob {flags}").settings
    assert live == at_stage(5, 6, SEED_WITH_A_GUEST)
    assert live == made.simulated("mindjob", SEED_WITH_A_GUEST, flags=flags).settings


@pytest.mark.parametrize(("flags", "players"), [((), 6), (("--players", 3), 3)])
def test_a_simulated_stage_has_the_usual_table_size(home, run, flags, players):
    Preferences.change(home, players={"mindjob": 6})
    run("simulate", "mindjob", "--stage", 9, "--games", 1, "--save", home / "out", *flags)
    [path] = (home / "out").glob("sessions/*.json")
    assert json.loads(path.read_text())["settings"]["players"] == players


def test_the_company_changes_once_a_game_has_counted(home):
    before = made.setup(home, "mindjob --stage 2").settings.company
    assert made.setup(home, "mindjob --stage 2").settings.company == before
    saved(missed(2))
    assert made.setup(home, "mindjob --stage 2").settings.company != before


def test_the_goal_and_the_company_follow_a_change_of_size_on_screen(home):
    setup = made.setup(home, "mindjob --stage 2 --seed 1")
    setup.change(replace(setup.settings, players=6))
    assert setup.settings == at_stage(2, 6, 1)


def test_the_results_call_the_opponents_by_name():
    session = table((7, 0, 3), 3)
    session.settings = replace(session.settings, company=("Watt", "Hex"))
    results = made.results_of(session)
    assert "1st Watt" in results
    assert "Hex: sleepy, is slow to slap" in results
    assert "Watt" in why(session)
    assert "Bolt" not in results


def test_the_group_of_a_stage_of_release_3_has_a_name_of_its_own():
    assert run_of(met(1)).comparable.name == "stage 1, clean, 4 players"
    earlier = of_release_3((0, 3, 5, 7), 1)
    assert earlier.comparable.name == "stage 1, clean, 4 players, earlier ladder"
