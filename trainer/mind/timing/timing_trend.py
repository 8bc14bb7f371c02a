"""Whether a player's timing is improving, by every graded wait: of puzzles, tempo and games.

Lives lost are too few and too much luck to show it. A day has some twenty waits.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from math import exp, log, sqrt
from statistics import NormalDist, fmean

from trainer.mind.coach.judgment import judgments
from trainer.mind.rules.puzzles.puzzle import result_of
from trainer.mind.rules.timing import at_a_usual_pace
from trainer.mind.sessions import MindSession, PuzzleSession, TempoSession
from trainer.progress.days import day_of
from trainer.progress.history import History
from trainer.progress.runs import Run
from trainer.progress.trend import BLOCK, DayValue, Trend, trend
from trainer.storage.sessions import Session

FEWEST_WAITS = 6
"""A drill counts on a day only if it has this many graded waits."""
WILDEST = 1.0
"""A miss beyond this, in logs, is censored at it, so that one lapse does not spoil a day."""
GAMES_A_DAY = 3
TYPICAL = NormalDist().inv_cdf(0.75)
"""The median size of a normal miss, in standard deviations."""

Miss = tuple[float, bool]
"""The size of a miss, in logs, and whether it is censored: the wait was cut short."""


def misses_in(session: Session) -> Iterator[Miss]:
    match session:
        case PuzzleSession():
            results = (result_of(puzzle) for puzzle in session.puzzles if puzzle.rated)
            yield from ((abs(r.miss), r.outcome == "late") for r in results if r.graded)
        case TempoSession():
            for round_ in session.counted:
                yield (
                    abs(log(max(round_.wait_ms, 1) / round_.ideal_ms)),
                    round_.outcome == "timeout",
                )
        case MindSession():
            for level in judgments(session.levels, session.settings):
                for card in level.cards:
                    if card.held and card.held.gap > 2 and card.grade != "not due":
                        yield abs(card.held.miss), level.fates[card.card] == "skipped"


def rms_miss(misses: Sequence[Miss]) -> float:
    """The root mean square of the misses, some of which are censored.

    It is the EM algorithm for the scale of a normal with mean 0. The E step takes each censored
    miss at its expected square, and the M step takes the root of the mean.
    """
    observed_squares = sum(miss**2 for miss, cut in misses if not cut and miss < WILDEST)
    bounds = [min(miss, WILDEST) for miss, cut in misses if cut or miss >= WILDEST]
    sd, normal = (
        max(sqrt((observed_squares + sum(x**2 for x in bounds)) / len(misses)), 0.002),
        NormalDist(),
    )
    for _ in range(8):
        beyond = (min(bound / sd, 6) for bound in bounds)
        expected_squares = sum(sd**2 * (1 + z * normal.pdf(z) / normal.cdf(-z)) for z in beyond)
        sd = max(sqrt((observed_squares + expected_squares) / len(misses)), 0.002)
    return sd


def drilled_waits(history: History, since: date | None) -> dict[date, dict[str, list[Miss]]]:
    """The misses of puzzles and tempo, by day and by activity.

    Waits that include the delay of a link are kept apart, as if they were of another activity.
    """
    waits: dict[date, dict[str, list[Miss]]] = defaultdict(lambda: defaultdict(list))
    for kind in (PuzzleSession, TempoSession):
        for session in history.latest(kind, most=None):
            day = day_of(session.started_at)
            if _counts(session) and day >= (since or day):
                waits[day][_source_of(session)] += misses_in(session)
    return waits


def timing_trend(history: History, games: Iterable[Run], since: date | None) -> Trend:
    """The trend of the player's timing error, from the drills and from `games`.

    `games` are those whose waits can be graded. Only those of the days compared are read from disk.
    """
    waits = drilled_waits(history, since)
    ids: dict[date, list[Run]] = defaultdict(list)
    for run in games:
        ids[run.day].append(run)
    drilled = {
        day for day, by_kind in waits.items() if max(map(len, by_kind.values())) >= FEWEST_WAITS
    }
    days = sorted(drilled | ids.keys())
    first = max(len(days) // BLOCK - 2, 0) * BLOCK
    for game in history.sessions_of(
        MindSession,
        [game_id for day in days[first : first + 2 * BLOCK] for game_id in ids[day][:GAMES_A_DAY]],
    ):
        waits[day_of(game.started_at)][_source_of(game)] += misses_in(game)
    compared = _errors({day: waits[day] for day in days[first : first + 2 * BLOCK]})
    earlier, later = (
        [DayValue(day, 1) for day in part] for part in (days[:first], days[first + 2 * BLOCK :])
    )
    return trend([*earlier, *compared, *later])


def _source_of(session: Session) -> str:
    if session.link_in_times:
        return f"{session.kind} {session.link_in_times}"
    return session.kind


def _counts(session: Session) -> bool:
    usual = isinstance(session, PuzzleSession | TempoSession) and at_a_usual_pace(session.settings)
    return usual and not (session.practice or session.in_the_future)


def _errors(waits: dict[date, dict[str, list[Miss]]]) -> list[DayValue]:
    """Each day's typical error, in percent.

    Each activity is set against its own mean, so that a change of activity is no progress.
    """
    logs = {
        (day, kind): (log(rms_miss(misses)), len(misses))
        for day, by_kind in waits.items()
        for kind, misses in by_kind.items()
        if len(misses) >= (1 if kind.startswith("mind") else FEWEST_WAITS)
    }

    def mean(kind: str | None) -> float:
        of_the_kind = [error for (_, its_kind), error in logs.items() if kind in (None, its_kind)]
        return fmean(*zip(*of_the_kind, strict=True)) if of_the_kind else 0

    usual = {kind: mean(kind) for kind in (None, *{kind for _, kind in logs})}
    days = []
    for day in waits:
        offs = [(x - usual[kind], count) for (on, kind), (x, count) in logs.items() if on == day]
        off = fmean(*zip(*offs, strict=True)) if offs else 0
        days.append(DayValue(day, 100 * TYPICAL * exp(usual[None] + off)))
    return days
