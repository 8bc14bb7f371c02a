"""The fit has its own optimizer, to keep scipy out of an install. Here scipy checks it."""

import numpy as np
import pytest
from scipy import optimize, special, stats

from tests.rigs import made
from tests.rigs.made import history_of
from trainer.mind.pace import with_mirror, with_pace
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.timing import Timing
from trainer.mind.rules.waits import Wait
from trainer.mind.timing import fit as model
from trainer.mind.timing.waits import waits_of

NEWCOMER = Timing(0.26, 0.6, 1.33, hurry=0.57, lapses=True)


def waits_in(games, player):
    sessions = (made.mind(seed, player=player, pace_s=player.pace_s) for seed in range(games))
    return [[wait for level in game.levels for wait in waits_of(level)] for game in sessions]


def misfit(games, own_paces):
    """Minus the log posterior, written again from the model's description and with no gradient."""
    gap, seconds, played, hurried, own_pace = np.array(
        [
            (w.gap, w.wait_ms / 1000, w.played, w.after_teammate, own_pace)
            for game, own_pace in zip(games, own_paces, strict=True)
            for w in game
        ]
    ).T
    means, sds = np.array([(prior.mean, prior.sd) for prior in model.PRIORS]).T
    one_sd_of_t = stats.t.ppf(stats.norm.cdf(1), 3)

    def at(parameters):
        log_pace, exponent, motor_s, log_noise, log_hurry, log_odds = parameters
        counted = 10 * np.exp(log_pace + own_pace + hurried * log_hurry) * (gap / 10) ** exponent
        usual, noise = motor_s + counted, np.exp(log_noise)
        steady = (np.log(seconds), np.log(usual), np.hypot(noise * counted, 0.04) / usual)
        heavy = (np.log(seconds), 3, np.log(usual), noise / one_sd_of_t)
        share = special.expit(log_odds)
        chances = (1 - share) * np.where(played, stats.norm.pdf(*steady), stats.norm.sf(*steady))
        chances += share * np.where(played, stats.t.pdf(*heavy), stats.t.sf(*heavy))
        prior = stats.norm.logpdf(parameters, means, sds).sum()
        return -np.log(chances).sum() - prior

    return at


@pytest.mark.parametrize("games", [3, 30])
@pytest.mark.parametrize(
    "player",
    [Timing(0.35, 0.15), Timing(1.2, 0.6), NEWCOMER, Timing(0.6, 0.05, 0.75, 250)],
    ids=["steady", "slow and noisy", "newcomer", "exact, and rushes long gaps"],
)
@pytest.mark.slow
def test_the_optimizer_finds_what_scipy_finds(player, games):
    waits = waits_in(games, player)
    ours = model.posterior_mode(waits)
    cost = misfit(waits, ours.game_paces)
    truth = np.log([player.pace_s, np.exp(player.exponent), 1.5, player.noise, player.hurry, 1])
    bounds = [(prior.low, prior.high) for prior in model.PRIORS]
    best = optimize.minimize(cost, truth, method="L-BFGS-B", bounds=bounds)
    assert best.success
    found = [np.log(ours.pace_s.value), ours.exponent.value, ours.motor_ms / 1000]
    found += [np.log(ours.noise.value), np.log(ours.hurry.value), special.logit(ours.heavy)]
    # Half a unit of log likelihood is one standard error.
    assert cost(found) == pytest.approx(best.fun, abs=0.2)
    assert (ours.pace_s.value, ours.hurry.value) == pytest.approx(np.exp(best.x[[0, 4]]), rel=0.03)
    # Ours is then raised a little, for the games' own paces.
    assert ours.noise.value == pytest.approx(np.exp(best.x[3]), rel=0.07)
    assert ours.exponent.value == pytest.approx(best.x[1], abs=0.02)


@pytest.mark.parametrize("player", [Timing(0.25, 0.15), Timing(0.8, 0.35, 1.3)], ids=repr)
@pytest.mark.slow
def test_a_fitted_mirror_plays_with_the_timing_of_the_saved_games(home, player):
    store = made.keep(
        home, *(made.mind(seed, player=player, pace_s=player.pace_s) for seed in range(30))
    )
    mirror = with_mirror(history_of(store), Settings(team=("mirror",))).mirror
    beside_it = (
        made.mind(seed, player=player, team=("mirror",), mirror=mirror) for seed in range(40)
    )
    seen = model.fit(
        [[wait for level in game.levels for wait in waits_of(level, seat=1)] for game in beside_it]
    )
    assert seen.pace_s.value == pytest.approx(player.pace_s, rel=0.12)
    assert seen.noise.value == pytest.approx(player.noise, rel=0.25)
    assert seen.exponent.value == pytest.approx(player.exponent, abs=0.15)


def test_a_newcomers_habits_are_recovered():
    fit = model.fit(waits_in(30, NEWCOMER))
    found = [each.value for each in (fit.pace_s, fit.noise, fit.exponent, fit.hurry)]
    assert found == pytest.approx([0.26, 0.6, 1.33, 0.57], rel=0.2)


def test_noise_is_measured_around_each_games_own_pace():
    paces = [0.25, 0.5] * 6
    games = (
        made.mind(seed, player=Timing(pace, 0.13), pace_s=pace) for seed, pace in enumerate(paces)
    )
    fit = model.fit_sessions(games)
    assert fit.noise.value == pytest.approx(0.13, rel=0.15)
    assert fit.pace_s.low < 0.31 < 0.4 < fit.pace_s.high


def test_one_lapse_hardly_moves_the_fit():
    [waits] = waits_in(1, Timing(0.35, 0.15))
    lapse = Wait(0, 5, 120_000, True)
    with_it, without = model.fit([[*waits, lapse]]), model.fit([waits])
    assert with_it.noise.value == pytest.approx(without.noise.value, rel=0.2)


def test_a_fit_is_settled_from_fifty_plays():
    plays = [wait for game in waits_in(10, Timing(0.35, 0.2)) for wait in game if wait.played]
    assert [model.fit([plays[:count]]).settled for count in (49, 50)] == [False, True]


def test_leaving_out_the_waits_that_were_cut_short_would_make_a_player_look_faster():
    games = [made.mind(seed, player=Timing(0.35, 0.6)) for seed in range(30)]
    waits = [[wait for level in game.levels for wait in waits_of(level)] for game in games]
    only_plays = model.fit([[wait for wait in game if wait.played] for game in waits])
    whole = model.fit(waits).pace_s
    assert only_plays.pace_s.value < whole.low < 0.35 < whole.high


def test_the_fit_uses_face_up_base_games_only(home):
    store = made.keep(home, made.mind(blind=True), made.mind(extreme=True))
    assert made.figures(store, "mind").fit is None


def test_a_team_starts_near_the_players_pace_and_a_mirror_has_their_timing(home):
    store = made.keep(
        home, *(made.mind(seed, player=Timing(0.7, 0.2), pace_s=0.7) for seed in range(6))
    )
    assert with_pace(history_of(store), Settings()).pace_s == pytest.approx(0.7, rel=0.1)
    assert with_pace(history_of(store), Settings(pace_fixed=True)).pace_s == 0.35
    mirror = with_mirror(history_of(store), Settings(team=("mirror",))).mirror
    assert (mirror.pace_s, mirror.noise) == pytest.approx((0.7, 0.2), rel=0.2)
