"""The fit has its own optimizer, to keep scipy out of an install. Here scipy checks it."""

import numpy as np
import pytest
from scipy import optimize, stats

from tests.rigs import made
from trainer.activities.mind import fit as model
from trainer.activities.mind.fit import waits_of
from trainer.activities.mind.pace import with_mirror
from trainer.games.mind.settings import Settings
from trainer.games.mind.timing import Timing


def waits_in(games, player):
    sessions = (made.mind(seed, player=player, pace_s=player.pace_s) for seed in range(games))
    return [[wait for level in game.levels for wait in waits_of(level)] for game in sessions]


def misfit(waits):
    """Minus the log posterior, written again from the model's description and with no gradient."""
    gap, seconds, played = np.array([(w.gap, w.wait_ms / 1000, w.played) for w in waits]).T

    def at(parameters):
        log_pace, exponent, motor_s, log_noise = parameters
        counted = 10 * np.exp(log_pace) * (gap / 10) ** exponent
        spread = np.hypot(np.exp(log_noise) * counted, model.MOTOR_SD_MS / 1000)
        usual = stats.norm(np.log(motor_s + counted), spread / (motor_s + counted))
        chances = np.where(
            played,
            (1 - model.LAPSE) * usual.pdf(np.log(seconds)) + model.LAPSE / 7,
            (1 - model.LAPSE) * usual.sf(np.log(seconds)) + model.LAPSE / 2,
        )
        prior = stats.norm(model.PRIOR_MEANS, model.PRIOR_SDS).logpdf(parameters)
        return -np.log(chances).sum() - prior.sum()

    return at


@pytest.mark.parametrize("games", [3, 30])
@pytest.mark.parametrize(
    "player",
    [Timing(0.35, 0.15), Timing(1.2, 0.6), Timing(0.25, 0.5, 1.33), Timing(0.6, 0.05, 0.75, 250)],
    ids=["steady", "slow and noisy", "drags long gaps", "exact, and rushes long gaps"],
)
def test_the_optimizer_finds_what_scipy_finds(player, games):
    waits = waits_in(games, player)
    ours = model.fit(waits)
    found = (
        np.log(ours.pace_s.value),
        ours.exponent.value,
        ours.motor_ms / 1000,
        np.log(ours.noise.value),
    )
    truth = (np.log(player.pace_s), player.exponent, player.motor_ms / 1000, np.log(player.noise))
    cost = misfit([wait for game in waits for wait in game])
    best = optimize.minimize(cost, truth, method="L-BFGS-B", bounds=model.BOUNDS)
    assert best.success
    # A twentieth of a unit of log likelihood is a third of a standard error.
    assert cost(found) == pytest.approx(best.fun, abs=0.05)
    assert (ours.pace_s.value, ours.noise.value) == pytest.approx(np.exp(best.x[[0, 3]]), rel=0.03)
    assert ours.exponent.value == pytest.approx(best.x[1], abs=0.02)


@pytest.mark.parametrize("player", [Timing(0.25, 0.15), Timing(0.8, 0.35, 1.3)], ids=repr)
def test_a_fitted_mirror_plays_with_the_timing_of_the_saved_games(home, player):
    store = made.keep(
        home, *(made.mind(seed, player=player, pace_s=player.pace_s) for seed in range(30))
    )
    mirror = with_mirror(store, Settings(team=("mirror",))).mirror
    beside_it = (
        made.mind(seed, player=player, team=("mirror",), mirror=mirror) for seed in range(40)
    )
    seen = model.fit(
        [[wait for level in game.levels for wait in waits_of(level, seat=1)] for game in beside_it]
    )
    assert seen.pace_s.value == pytest.approx(player.pace_s, rel=0.12)
    assert seen.noise.value == pytest.approx(player.noise, rel=0.25)
    assert seen.exponent.value == pytest.approx(player.exponent, abs=0.15)
