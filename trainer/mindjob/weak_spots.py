"""A player's weak spots in MINDJOB, from their latest drills, table games and slap drills.

The details, `drill --focus` and the day's plan all read `weak_spots_in`, so they cannot disagree.
A weak spot is a rate of mistakes that is higher than that of ordinary players. A count would
mislead, since the kind of card that is missed most often is usually the kind dealt most often.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from math import exp, inf, log, sqrt
from statistics import fmean
from typing import TypeVar, cast

from msgspec import Struct

from trainer.mindjob.breakdown import Answers, classified, right_times_ms
from trainer.mindjob.mistakes import ADVICE, Mistake
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.record import flip_of, turns
from trainer.mindjob.rules.settings import CardKind
from trainer.mindjob.rules.trials import Trial
from trainer.mindjob.sessions import DrillSession, SlapSession, TableSession
from trainer.progress.history import History
from trainer.progress.runs import Run
from trainer.seats import PLAYER
from trainer.storage.sessions import Session

LATEST_CARDS = 1440
"""How far back the evidence goes: about three weeks of a warm-up and a game or two a day."""
MOST_RUNS = 150
"""No more sessions than this are read, however few cards they have."""
FEWEST_CARDS = 240
"""No weak spot is named before this many cards, since a difference in fewer is mostly chance."""
FEWEST_OPPORTUNITIES = 20
Z_WEAK = 2.0
"""A weak spot is named if the player is worse than is usual by this many standard errors.

Fourteen tests at this level would give many false alarms, but the usual rates below are set
generously, so an ordinary player's z is far below zero in most tests.
"""
LATEST_SHARE = 1 / 3
"""A weakness counts as cured if it is under half its size in this latest share of the evidence."""


class Baseline(Struct, frozen=True):
    """What a kind of card is compared with, and how much worse it is for ordinary players."""

    against: str
    slower: float = 0.06
    """The share by which these cards are usually slower."""
    misses: float = 1.4
    """The factor by which they are usually missed more often."""


USUAL_ON_CARDS = {
    Mistake.ON_BLACK_INK: Baseline("other cards"),
    Mistake.ON_COLORED_INK: Baseline("other cards"),
    Mistake.ON_A_SWEAR_WORD: Baseline("other cards"),
    Mistake.ON_AN_F_BOMB: Baseline("other cards", 0.1, 2.0),
    Mistake.ON_A_SWITCH: Baseline("a repeat", 0.14, 1.4),
}
USUAL_STALLS = 0.12
"""The share of a player's own turns at a table that may end in a stall."""
USUAL_FALSE_SLAPS = 0.06
"""The share of right calls that a player may slap."""
USUAL_PASSED_AT_A_TABLE = 0.04
"""Even a player who answers every card correctly may fail to slap this share of mistakes."""
USUAL_PASSED_IN_A_SLAP_DRILL = 0.15
"""The share is larger in the slap drill, because no opponent slaps before the player decides."""
PASSED_PER_MISS = 2.3
"""Both shares grow by this factor times the share of cards that the player answers wrongly.

The reason is that a player has to work out a card's answer in order to judge a call.
"""
STOPPING_MS = 300
"""A person who sees another seat slap needs about this long to hold back a slap of their own."""


class Weakness(Struct, frozen=True):
    """A mistake that the player makes more than is usual."""

    mistake: Mistake
    evidence: str
    """The figures that show it, in a few words."""
    z: float
    """By how many standard errors the player is worse than is usual."""

    @property
    def sentence(self) -> str:
        return ADVICE[self.mistake].sentence.format(evidence=self.evidence)


class SeenCard(Struct, frozen=True):
    """One of the player's own cards."""

    kinds: set[str]
    log_time: float | None
    """The log of the reaction time minus the mean of its run, or None for a miss.

    Subtracting the mean keeps a slow day from making one kind of card look slow.
    """


Observation = TypeVar("Observation")


class WeakSpots:
    """The tests for weak spots, on sessions that are given oldest first."""

    def __init__(self, sessions: Sequence[Session]) -> None:
        self._cards: list[SeenCard] = []
        self._stalled: list[bool] = []
        """For each of the player's turns at a table, whether it was a stall."""
        self._passed_at_tables: list[bool] = []
        """For each mistake of another seat, whether the player let it pass."""
        self._passed_in_drills: list[bool] = []
        self._slapped: list[bool] = []
        """For each right call of another seat, whether the player slapped it."""
        for session in sessions:
            if isinstance(session, DrillSession | TableSession):
                self._cards += _seen_cards(session.trials)
            if isinstance(session, TableSession):
                self._stalled += [trial.outcome == "timeout" for trial in session.counted]
                self._passed_at_tables += _passed_at_a_table(session)
                self._slapped += _slapped_at_a_table(session)
            if isinstance(session, SlapSession):
                for call in session.calls:
                    if call.mistake:
                        self._passed_in_drills.append(not call.slapped)
                    else:
                        self._slapped.append(call.slapped)
        self.cards = len(self._cards)

    @cached_property
    def found(self) -> list[Weakness]:
        """Return the player's weaknesses, the clearest first. Most players have none."""
        if self.cards < FEWEST_CARDS:
            return []
        allowance = PASSED_PER_MISS * fmean(card.log_time is None for card in self._cards)
        rates = (
            (Mistake.STALLS, self._stalled, USUAL_STALLS),
            (Mistake.SLAPS_RIGHT_CALLS, self._slapped, USUAL_FALSE_SLAPS),
            (
                Mistake.LETS_MISTAKES_PASS,
                self._passed_at_tables,
                USUAL_PASSED_AT_A_TABLE + allowance,
            ),
            (
                Mistake.LETS_MISTAKES_PASS,
                self._passed_in_drills,
                USUAL_PASSED_IN_A_SLAP_DRILL + allowance,
            ),
        )
        results = []
        for mistake, erred, usual in rates:
            results.append(_lasting(partial(_test_rate, mistake, usual), erred))
        for mistake in USUAL_ON_CARDS:
            for test in (_test_misses, _test_times):
                results.append(_lasting(partial(test, mistake), self._cards))
        clearest: dict[Mistake, Weakness] = {}
        for weakness in sorted(filter(None, results), key=lambda weakness: -weakness.z):
            clearest.setdefault(weakness.mistake, weakness)
        return list(clearest.values())

    @property
    def kinds_of_card(self) -> list[CardKind]:
        """Return the weaknesses that are kinds of card, on which a drill can focus."""
        mistakes = [weakness.mistake for weakness in self.found]
        return [cast(CardKind, mistake.value) for mistake in mistakes if mistake in USUAL_ON_CARDS]

    @property
    def unsettled(self) -> list[Mistake]:
        """Return the kinds of card that may yet prove weak: seldom seen, or slightly weak."""
        kinds = []
        for mistake in USUAL_ON_CARDS:
            these, others = _split(mistake, self._cards)
            too_few = min(len(these), len(others)) < 2 * FEWEST_OPPORTUNITIES
            results = (test(mistake, self._cards, 1) for test in (_test_misses, _test_times))
            if too_few or any(result is not None and result.z > 0 for result in results):
                kinds.append(mistake)
        return kinds


def weak_spots_in(history: History) -> WeakSpots:
    """Return the weak spots in the latest drills and table games, and in the slap drills since.

    Practice on chosen cards is left out, since it is not dealt as a game is.
    """
    runs: list[Run] = []
    for kind in (DrillSession.kind, TableSession.kind, SlapSession.kind):
        runs += filter(_is_evidence, history.runs(kind))
    runs.sort(key=lambda run: run.started_at.timestamp(), reverse=True)
    latest: list[Run] = []
    cards = 0
    for run in runs[:MOST_RUNS]:
        latest.append(run)
        if run.kind != SlapSession.kind:
            cards += run.played
        if cards >= LATEST_CARDS:
            break
    return WeakSpots(history.sessions_of(Session, reversed(latest)))


def _is_evidence(run: Run) -> bool:
    if not run.shows_usual_play:
        return False
    return run.plausible and run.practice is None and not run.unclear and not run.misdated


def _seen_cards(trials: Sequence[Trial]) -> list[SeenCard]:
    log_times = [log(ms or 1) for ms in right_times_ms(trials)]
    run_mean = fmean(log_times) if log_times else 0
    cards = []
    for trial, kinds in classified(trials):
        log_time = None if trial.missed else log(trial.rt_ms or 1) - run_mean
        cards.append(SeenCard(kinds, log_time))
    return cards


def _passed_at_a_table(game: TableSession) -> list[bool]:
    """Return, for each mistake that the player had a chance to slap, whether they let it pass.

    A person does not slap once somebody else has. So a mistake was no opportunity if another seat
    slapped it well before the time that the player takes for a card of their own.
    """
    too_quick_ms = (Answers.of(game.trials).median_rt_ms or inf) - STOPPING_MS
    snatched_at = set()
    for event in game.events:
        if not isinstance(event, e.Slapped) or event.verdict != "hit":
            continue
        if (event.rt_ms or 0) < too_quick_ms:
            snatched_at.add(event.t_ms)
    passed = []
    for slap in game.slaps:
        if slap.outcome in ("hit", "beaten", "late"):
            passed.append(False)
        elif slap.outcome == "miss" and slap.t_ms not in snatched_at:
            passed.append(True)
    return passed


def _slapped_at_a_table(game: TableSession) -> list[bool]:
    """Return, for each right call of another seat, whether the player slapped it."""
    slapped = []
    for turn in turns(game.events):
        is_right = any(isinstance(event, e.Called) and event.outcome == "correct" for event in turn)
        if is_right and flip_of(turn).seat != PLAYER:
            slapped.append(any(isinstance(ev, e.Slapped) and ev.seat == PLAYER for ev in turn))
        if any(isinstance(event, e.KnockedOut) and event.seat == PLAYER for event in turn):
            break
    return slapped


def _lasting(
    test: Callable[[Sequence[Observation], int], Weakness | None], seen: Sequence[Observation]
) -> Weakness | None:
    """Return the weakness that a test finds, or None if it finds none or that one is cured."""
    whole = test(seen, FEWEST_OPPORTUNITIES)
    if whole is None or whole.z <= Z_WEAK:
        return None
    latest_count = round(LATEST_SHARE * len(seen))
    lately = test(seen[-latest_count:], 1)
    z_of_half_the_weakness = whole.z * sqrt(LATEST_SHARE) / 2
    return whole if lately and lately.z > z_of_half_the_weakness else None


def _binomial_z(count: int, trials: int, share: float) -> float:
    """Return the z-score of a binomial count. Subtracting 0.5 is the continuity correction."""
    return (count - 0.5 - trials * share) / sqrt(trials * share * (1 - share))


def _test_rate(
    mistake: Mistake, usual: float, erred: Sequence[bool], fewest: int
) -> Weakness | None:
    """Compare the rate of a mistake with the usual rate.

    This test and the two below return None if there are under `fewest` observations. Otherwise they
    return a `Weakness` whatever its z, and the caller decides whether that is high enough.
    """
    if len(erred) < fewest or usual >= 1:
        return None
    z = _binomial_z(sum(erred), len(erred), usual)
    return Weakness(mistake, f"{fmean(erred):.0%}", z)


def _split(
    mistake: Mistake, cards: Sequence[SeenCard]
) -> tuple[list[float | None], list[float | None]]:
    """Return the log times on this mistake's kind of card, and those to compare them with."""
    these = [card.log_time for card in cards if mistake.value in card.kinds]
    if mistake is Mistake.ON_A_SWITCH:
        return these, [card.log_time for card in cards if "repeat" in card.kinds]
    return these, [card.log_time for card in cards if mistake.value not in card.kinds]


def _test_misses(mistake: Mistake, cards: Sequence[SeenCard], fewest: int) -> Weakness | None:
    """Compare the share of all misses that fall on one kind of card with the usual share."""
    these, others = _split(mistake, cards)
    misses, other_misses = these.count(None), others.count(None)
    if min(len(these), len(others)) < fewest or not misses:
        return None
    usual = USUAL_ON_CARDS[mistake]
    usual_share = usual.misses * len(these) / (usual.misses * len(these) + len(others))
    rates = f"{misses / len(these):.0%} missed, against {other_misses / len(others):.0%}"
    z = _binomial_z(misses, misses + other_misses, usual_share)
    return Weakness(mistake, f"{rates} on {usual.against}", z)


def _test_times(mistake: Mistake, cards: Sequence[SeenCard], fewest: int) -> Weakness | None:
    """Compare how much slower the right answers on one kind of card are with what is usual."""
    these, others = _split(mistake, cards)
    times = [time for time in these if time is not None]
    other_times = [time for time in others if time is not None]
    if min(len(times), len(other_times)) < fewest:
        return None
    usual = USUAL_ON_CARDS[mistake]
    slower = fmean(times) - fmean(other_times)
    mean = fmean(times + other_times)
    variance = fmean([(time - mean) ** 2 for time in times + other_times]) or 1e-6
    standard_error = sqrt(variance * (1 / len(times) + 1 / len(other_times)))
    z = (slower - log(1 + usual.slower)) / standard_error
    return Weakness(mistake, f"{exp(slower) - 1:.0%} slower than {usual.against}", z)
