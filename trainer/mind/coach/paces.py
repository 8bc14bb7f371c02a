"""Who runs quick or slow against the player, from the waits that everyone has seen.

The timing of a double, a friend or a stranger is not estimated. The settings say what it was at
first, and each level saves how far it has adapted. Only the player's timing is fitted. Every pace
is given as the wait for a gap of ten, as it is in a forecast and on the ready screen.
"""

from collections.abc import Sequence
from math import exp, inf, log, sqrt
from statistics import fmean
from typing import Literal, NamedTuple

from msgspec.structs import replace

from trainer.mind.coach.moments import FAR_OFF, HeldCard
from trainer.mind.rules.record import LevelRecord, TablePace
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.temperaments import MIRROR, Character
from trainer.mind.rules.timing import REFERENCE_GAP, counted_ms
from trainer.mind.seat_names import seat_names
from trainer.mind.timing.fit import PRIORS, Fit, posterior_mode
from trainer.mind.timing.waits import waits_of
from trainer.ui.layout import grid
from trainer.ui.text import BOLD, Lines, Part, faint
from trainer.ui.words import in_seconds, listed

Lean = Literal["early", "late"]
LATEST = 10
USUAL_NOISE, USUAL_PLAYS = 0.3, 3
"""The prior on the player's noise. It counts as `USUAL_PLAYS` plays with `USUAL_NOISE`."""
T_NEEDED: dict[Lean, float] = {"late": 2.5, "early": 4.5}
"""The t statistic that each lean needs.

"early" needs more evidence, since teammates' cards cut long waits short.
"""
WILDEST = 1.0
"""A log error is clipped at this value, so that one lapse cannot produce a lean."""


def lean_of(waits: Sequence[HeldCard], pace: TablePace) -> Lean | None:
    """Return whether the player's latest waits are clearly "early" or "late", or else None.

    Every wait is compared with the current `pace`, since the team may have adapted to the player.
    """
    misses = [log(held.waited_ms / pace.due_ms(held.gap)) for held in waits[-LATEST:]]
    misses = [max(-WILDEST, min(miss, WILDEST)) for miss in misses]
    if len(misses) < 2:
        return None
    mean = fmean(misses)
    if abs(mean) < FAR_OFF:
        return None
    squares = USUAL_PLAYS * USUAL_NOISE**2 + sum((miss - mean) ** 2 for miss in misses)
    error = sqrt(squares / (USUAL_PLAYS + len(misses) - 1) / len(misses))
    way: Lean = "late" if mean > 0 else "early"
    return way if abs(mean) > T_NEEDED[way] * error else None


LEVELS = 4
"""A player adapts, so only this many of the latest levels are fitted."""
FEWEST_PLAYS = 3
MARGIN = 1.15
"""A teammate is quicker or slower if their wait lies this factor outside the player's interval."""
WIDEST_RANGE = 2.5
"""A range is shown only if its longest wait is at most this many times its shortest wait."""
ONE_GAME_PRIORS = (
    PRIORS[0],
    replace(PRIORS[1], mean=1.15, sd=0.2),
    PRIORS[2],
    replace(PRIORS[3], mean=log(0.4), sd=0.5),
    replace(PRIORS[4], mean=-0.3, sd=0.35),
    PRIORS[5],
)
"""The priors for fitting the player's timing within one game.

A few waits say little about the exponent, noise and hurry, so those priors lie between an expert's
and a newcomer's values, and cover both. The prior on the pace is the usual wide one.
"""

Way = Literal["quicker", "slower"]


class TeammatePace(NamedTuple):
    """How long a teammate waits for a gap of ten, and how that compares with the player."""

    seat: int
    at_first_ms: float
    lately_ms: float
    """The wait as the latest level began."""
    way: Way | None
    """Whether the teammate is quicker or slower than the player, or None if that is unclear."""


class Paces(NamedTuple):
    """The paces at a table, if it has doubles, friends or strangers."""

    players_ms: tuple[float, float] | None
    """This is the 95% interval for how long the player waits when the gap is ten.

    The value is None if the player has made too few waits.
    """
    teammates: list[TeammatePace]


def readings(levels: Sequence[LevelRecord], settings: Settings) -> Paces:
    """Compare the player with each double, friend and stranger at the table."""
    characters = _characters(settings)
    finished = [level for level in levels if level.over]
    if not (characters and finished):
        return Paces(None, [])
    face_up = [level for level in finished[-LEVELS:] if not settings.face_down(level.level)]
    waits = [wait for level in face_up for wait in waits_of(level)]
    player = posterior_mode([waits], priors=ONE_GAME_PRIORS, fewest_plays=FEWEST_PLAYS)
    teammates = [_pace_of(seat, who, finished[-1], player) for seat, who in characters.items()]
    return Paces(_interval_ms(player) if player else None, teammates)


def advice(paces: Paces, settings: Settings) -> str:
    """Return advice that names the clearly quicker or slower teammates, or "" if there are none."""
    names = seat_names(settings)
    quick = [names[pace.seat] for pace in paces.teammates if pace.way == "quicker"]
    slow = [names[pace.seat] for pace in paces.teammates if pace.way == "slower"]
    if quick and slow:
        return f"{_run(quick)} quick, and {_run(slow)} slow. Stay between them."
    if quick:
        return f"{_run(quick)} quicker than you. Go a little sooner."
    if slow:
        return f"{_run(slow)} slower than you. Wait a little longer."
    return ""


def as_a_table(paces: Paces, settings: Settings) -> Lines:
    """Return a table of each seat's wait for a gap of ten, with advice on clear differences."""
    if not paces.teammates:
        return []
    players_wait: Part = faint("too few waits to tell")
    at_first: Part = ""
    if paces.players_ms and (likely := range_in_words(*paces.players_ms)):
        at_first = faint("–")  # The player's timing is fitted to the latest levels only.
        players_wait = likely
    rows: list[list[Part]] = [
        [faint("a gap of ten took"), faint("at first"), faint("lately"), ""],
        [("You", BOLD), at_first, players_wait, ""],
    ]
    cures = {"quicker": "go sooner", "slower": "wait longer"}
    if {"quicker", "slower"} <= {pace.way for pace in paces.teammates}:
        cures = dict.fromkeys(cures, "stay between")
    for pace in paces.teammates:
        name = seat_names(settings)[pace.seat]
        cure = f"{pace.way} → {cures[pace.way]}" if pace.way else ""
        rows.append([(name, BOLD), in_seconds(pace.at_first_ms), in_seconds(pace.lately_ms), cure])
    return grid(rows, ">><<", gap=3)


def range_in_words(low_ms: float, high_ms: float) -> str:
    """Return the likely range of a wait, as in "3.1 to 4.0 s", or "" if it is too wide to help."""
    if high_ms > WIDEST_RANGE * low_ms:
        return ""
    return f"{low_ms / 1000:.1f} to {in_seconds(high_ms)}"


def _run(names: list[str]) -> str:
    verb = "run" if len(names) > 1 else "runs"
    return f"{listed(names)} {verb}"


def _characters(settings: Settings) -> dict[int, Character]:
    """Return the doubles, friends and strangers at the table, by seat."""
    characters = {}
    for seat in range(1, settings.players):
        character = settings.character(settings.name_at(seat), seat)
        if character and character.name != MIRROR:
            characters[seat] = character
    return characters


def _pace_of(seat: int, who: Character, level: LevelRecord, player: Fit | None) -> TeammatePace:
    """Compare one teammate's pace, as of this level, with the player's fitted timing."""
    timing = who.timing
    pace_s = timing.pace_s
    if seat < len(level.beliefs):
        pace_s = exp(level.beliefs[seat].log_pace)
    way = None
    if player:
        way = _way(who, pace_s, player)
        if who.attention and way != _way(who, pace_s * _most_adapted(level), player):
            way = None
    at_first_ms = _ten_ms(timing.motor_ms, timing.pace_s)
    return TeammatePace(seat, at_first_ms, _ten_ms(timing.motor_ms, pace_s), way)


def _most_adapted(level: LevelRecord) -> float:
    """Return the factor by which one teammate's pace changed in a level, if no other's did.

    Within a level, only the geometric mean of the teammates' paces is saved.
    """
    before_s = level.team_pace_s
    if before_s is None:
        return 1.0
    teammates = len(level.beliefs) - 1
    return (level.pace_at(inf, before_s).pace_s / before_s) ** teammates


def _way(who: Character, pace_s: float, player: Fit) -> Way | None:
    """Return whether a teammate at this pace is clearly "quicker" or "slower", or else None.

    Most waits begin at another seat's card, so the difference from the player must also hold for
    those waits. The player should not wait longer for a slow teammate who hurries there.
    """
    low_ms, high_ms = _interval_ms(player)
    ten_ms = _ten_ms(who.timing.motor_ms, pace_s)
    hurried_ms = _ten_ms(who.timing.motor_ms, pace_s * who.timing.hurry)
    players_hurried_ms = _ten_ms(player.motor_ms, player.pace_s.value * player.hurry.value)
    if ten_ms > high_ms * MARGIN and hurried_ms > players_hurried_ms * MARGIN:
        return "slower"
    if ten_ms < low_ms / MARGIN and hurried_ms < players_hurried_ms / MARGIN:
        return "quicker"
    return None


def _interval_ms(player: Fit) -> tuple[float, float]:
    return _ten_ms(player.motor_ms, player.pace_s.low), _ten_ms(player.motor_ms, player.pace_s.high)


def _ten_ms(motor_ms: float, pace_s: float) -> float:
    return motor_ms + counted_ms(REFERENCE_GAP, pace_s)
