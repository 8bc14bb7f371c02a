"""Who runs quick or slow against the player, from the waits that everyone has seen.

Each seat's waits are set against the table's pace. Their usual miss is the location of a logistic
distribution, fitted by maximum likelihood under weak priors. A wait that was cut short is
right-censored: it counts as "at least this long".
"""

from collections.abc import Sequence
from functools import partial
from math import exp, hypot, inf, log, log1p
from typing import NamedTuple

from trainer.activities.mind.fit import waits_of
from trainer.activities.mind.optimizer import BHHH, Prior, Scores, Vector
from trainer.activities.mind.seat_names import seat_names
from trainer.games.mind.record import LevelRecord
from trainer.games.mind.settings import Settings
from trainer.games.mind.temperaments import STRANGER
from trainer.seats import PLAYER
from trainer.ui.layout import grid
from trainer.ui.text import BOLD, Lines, Part, faint
from trainer.ui.words import listed

LEVELS = 4
"""Teammates adapt, so only this many of the latest levels are read."""
FEWEST_PLAYS = 3
SURE, NOTICEABLE = 2.5, 0.15
"""A difference is named from this many standard errors on, and from this size, in logs."""
PRIORS = (Prior(0, 1, -4, 4), Prior(log(0.22), 0.4, log(0.03), 0))
"""The priors of a seat's usual miss, and of the log of the distribution's scale."""

Observation = tuple[float, bool]
"""One wait's miss, in logs, and whether the card was played then."""


class PaceGap(NamedTuple):
    """How one teammate's pace differs from the player's."""

    seat: int
    longer: float | None
    """By how much their waits are longer, in logs. It is None while that could be chance."""


def readings(levels: Sequence[LevelRecord], settings: Settings) -> list[PaceGap]:
    """Compare the player, by a z test, with each double, friend and stranger at the table."""
    independent = {STRANGER, *(friend.name for friend in settings.friends)}
    seats = [s for s in range(1, settings.players) if settings.name_at(s) in independent]
    levels = [level for level in levels if level.over][-LEVELS:]
    if not (seats and levels):
        return []
    pace = levels[-1].pace_at(inf, settings.pace_s)

    def usual_miss(seat: int) -> tuple[float, float]:
        waits = (wait for level in levels for wait in waits_of(level, seat))
        return _fit_location([(log(w.wait_ms / pace.due_ms(w.gap)), w.played) for w in waits])

    players_miss, players_error = usual_miss(PLAYER)
    found = []
    for seat in seats:
        miss, error = usual_miss(seat)
        clear = abs(miss - players_miss) > max(SURE * hypot(error, players_error), NOTICEABLE)
        found.append(PaceGap(seat, miss - players_miss if clear else None))
    return found


def advice(found: Sequence[PaceGap], settings: Settings) -> str:
    """Who runs quick or slow, and what to do. It is empty until one clearly does."""
    quick = [reading for reading in found if reading.longer and reading.longer < 0]
    slow = [reading for reading in found if reading.longer and reading.longer > 0]

    def run(group: list[PaceGap], way: str) -> str:
        names = listed([seat_names(settings)[reading.seat] for reading in group])
        return f"{names} {'run' if group[1:] else 'runs'} {way}"

    if quick and slow:
        return f"{run(quick, 'quick')}, and {run(slow, 'slow')}. Stay between them."
    if quick:
        return f"{run(quick, 'quicker than you')}. Go a little sooner."
    return f"{run(slow, 'slower than you')}. Wait a little longer." if slow else ""


def as_a_table(found: Sequence[PaceGap], settings: Settings) -> Lines:
    mixed = len({reading.longer > 0 for reading in found if reading.longer}) > 1

    def row(seat: int, longer: float | None) -> list[Part]:
        name: Part = (seat_names(settings)[seat], BOLD)
        if longer is None:
            return [name, faint("no clear difference from your pace"), ""]
        way, cure = ("longer", "wait longer") if longer > 0 else ("less", "go sooner")
        return [
            name,
            f"waits about {abs(round(exp(longer) - 1, 1)):.0%} {way} than you",
            f"→ {'stay between' if mixed else cure}",
        ]

    return grid((row(*reading) for reading in found), "<<<") if found else []


def _fit_location(misses: list[Observation]) -> tuple[float, float]:
    """The usual miss, and its standard error."""
    if sum(played for _, played in misses) < FEWEST_PLAYS:
        return 0, inf
    search = BHHH(partial(_log_likelihood, misses), PRIORS, [prior.mean for prior in PRIORS])
    search.maximize()
    return search.parameters[0], search.standard_errors()[0]


def _log_likelihood(misses: list[Observation], parameters: Vector) -> tuple[float, Scores]:
    location, log_scale = parameters
    scale, total, rows = exp(log_scale), 0.0, []
    for miss, played in misses:
        z = max(-40, min((miss - location) / scale, 40))
        total += played * (z - log_scale) - (1 + played) * log1p(exp(z))
        by_z = played - (1 + played) / (1 + exp(-z))
        rows.append([-by_z / scale, -by_z * z - played])
    return total, [rows]
