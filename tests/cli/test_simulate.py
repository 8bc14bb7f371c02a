import json

import pytest

from tests.rigs import made
from trainer.activities import ACTIVITIES
from trainer.app.stand_in import wilson_interval
from trainer.mind.coach.par import Par
from trainer.mind.rules.timing import Timing


@pytest.mark.parametrize("game", ACTIVITIES)
def test_a_seed_gives_the_same_figures_and_nothing_is_saved(run, home, game):
    first, second = (run("simulate", game, "--games", 3, "--seed", 1, "--json") for _ in range(2))
    assert first == second
    assert json.loads(first.out)["games"] == 3
    assert "3 simulated games" in run("simulate", game, "--games", 3).out
    assert not any(home.iterdir())


@pytest.mark.slow
def test_skill_shows_in_the_levels_reached(run):
    def figures(team):
        return json.loads(
            run("simulate", "mind", "--team", team, "--games", 40, "--seed", 0, "--json").out
        )

    novice, casual, expert, counter = map(figures, ("novice", "casual", "expert", "counter"))
    assert (
        novice["mean_levels"]
        < casual["mean_levels"]
        < expert["mean_levels"]
        < counter["mean_levels"]
    )
    assert novice["mistakes_per_level"] > expert["mistakes_per_level"]
    assert novice["win_rate"] < 0.1 < 0.9 < counter["win_rate"]


@pytest.mark.parametrize(("pace", "noise"), [(0.3, 0.1), (1.2, 0.6), (0.6, 0.3)])
@pytest.mark.slow
def test_stats_recover_the_stand_in_from_30_saved_games(run, tmp_path, monkeypatch, pace, noise):
    flags = ("--my-pace", pace, "--my-noise", noise, "--games", 30, "--seed", 0)
    run("simulate", "mind", *flags, "--save", tmp_path / "demo")
    monkeypatch.setenv("TRAINER_HOME", str(tmp_path / "demo"))
    stats = json.loads(run("stats", "mind", "--json").out)
    assert stats["sessions"] == 30
    assert stats["pace_s"] == pytest.approx(pace, rel=0.1)
    assert stats["noise"] == pytest.approx(noise, rel=0.25)
    assert all(each["simulated"] for each in json.loads(run("history", "--json").out))


@pytest.mark.posix
def test_it_never_writes_into_the_players_own_history(run, home, tmp_path):
    (tmp_path / "link").symlink_to(home)
    for folder in (home, tmp_path / "link"):
        assert "your own history" in run("simulate", "drill", "--save", folder).err
    assert not any(home.iterdir())


def test_the_interval_of_a_win_rate():
    assert wilson_interval(50, 100) == pytest.approx((0.404, 0.596), abs=0.001)


def par_of(session):
    par = Par(session.settings, session.levels)
    for _ in par.steps():
        assert par.lives is None or par.done
    return par.lives


def test_par_tells_an_easy_deal_from_a_hard_one_whatever_the_player_did():
    easy = made.mind(hands=((5,), (90,)), last_level=1, stars=0, player=Timing(19, 0))
    hard = made.mind(hands=((60,), (61,)), last_level=1, stars=0)
    assert (easy.levels[0].lives_lost, par_of(easy)) == (1, 0)
    assert 0.25 < par_of(hard) < 0.7


def test_blind_and_extreme_games_have_no_par():
    assert par_of(made.mind(blind=True)) is par_of(made.mind(extreme=True)) is None
