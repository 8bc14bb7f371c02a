"""The figures of MINDJOB cards, wherever they were answered, and their rows to export."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cache, cached_property
from itertools import chain
from math import sqrt
from typing import TypeVar

from msgspec.structs import asdict

from trainer.app.stand_in import ReportRow, Tally, median_of
from trainer.mindjob.answers import KINDS
from trainer.mindjob.breakdown import (
    Answers,
    Breakdown,
    classified,
    median_ms,
    right_times_ms,
    share_right,
)
from trainer.mindjob.mistakes import mistake_in_answer, name_of, tip_on_commonest
from trainer.mindjob.pauses import TOO_MANY, pauses_used
from trainer.mindjob.rules.cards import PALETTES
from trainer.mindjob.rules.events import Flipped
from trainer.mindjob.rules.judging.calls import Judging
from trainer.mindjob.rules.stroop import INKS
from trainer.mindjob.sessions import (
    CardSession,
    CardSessionT,
    SlapSession,
    StroopSession,
    TableSession,
)
from trainer.mindjob.weak_spots import WeakSpots, weak_spots_in
from trainer.pauses import FREE_PAUSES
from trainer.progress.figures import Figures
from trainer.progress.groups import Group
from trainer.progress.history import History
from trainer.progress.runs import Data, Run
from trainer.progress.sheets import Sheet
from trainer.progress.then_and_now import Gauge
from trainer.seats import PLAYER
from trainer.storage.export import Row
from trainer.ui.words import in_ms, percent

RECENT_RUNS, RECENT_CARDS = 30, 1440
"""A breakdown covers the latest runs, going back until it has both this many runs and cards."""

FORM_RUNS = 7
STRUGGLING = 0.65
"""A player with a smaller share of right answers is offered an easier drill."""
EASY_DEADLINE_MS = 6000
"""The deadline of the easier drill."""
MISHEARD = 0.2
"""A spoken run sets no record if more than this share of its answers was misheard."""
DISPUTES = 3
"""A spoken run sets no record if the player disputed more answers than this."""

CardRunT = TypeVar("CardRunT", bound="CardRun")


def median_rt_ms(runs: Iterable["DeckRun"]) -> float | None:
    return median_ms(list(chain.from_iterable(run.rts_ms for run in runs)))


def accuracy(runs: Sequence["CardRun"]) -> float | None:
    return share_right(sum(run.answers.right for run in runs), sum(run.played for run in runs))


def answers_in(runs: Sequence["CardRun"]) -> Answers:
    cards = sum(run.played for run in runs)
    return Answers(cards, sum(run.answers.right for run in runs), median_rt_ms(runs))


def recent(newest_first: Iterable[CardRunT]) -> list[CardRunT]:
    """Return the runs that a breakdown covers, reading no more of `newest_first` than needed."""
    runs: list[CardRunT] = []
    cards = 0
    for run in newest_first:
        runs.append(run)
        cards += run.played
        if len(runs) >= RECENT_RUNS and cards >= RECENT_CARDS:
            break
    return runs


def _by_chance(right: int, cards: int, chance: float) -> bool:
    """Return whether guessing could explain this many right answers, within two SDs.

    `chance` is the probability that one guess is right. With under ten cards, the result is False.
    """
    return cards >= 10 and right <= cards * chance + 2 * sqrt(cards * chance * (1 - chance))


def struggles(runs: Sequence["CardRun"]) -> bool:
    return sum(run.played for run in runs) >= 10 and (accuracy(runs) or 0) < STRUGGLING


TIME = Gauge("Time per card", median_rt_ms, in_ms)
RIGHT = Gauge("Answers right", accuracy, percent)


class DeckRun(Run):
    """A run of any MINDJOB activity, including the slap drill."""

    rts_ms: "array[float]"
    has_reaction_times = True
    judging = Judging(0, 0, 0, 0)
    """How well the player judged others' calls. Only slap drills and table games have counts."""

    def __init__(self, session: CardSession | SlapSession) -> None:
        super().__init__(session)
        self.paused_too_often = pauses_used(session) > FREE_PAUSES
        if self.paused_too_often:
            self.doubt = TOO_MANY


def _judging_at_a_table(game: TableSession) -> Judging:
    """Count the player's slaps in a game. A mistake is caught even if the slap lost its race."""
    outcomes = Counter(slap.outcome for slap in game.slaps)
    caught = outcomes["hit"] + outcomes["beaten"] + outcomes["late"]
    mistakes = caught + outcomes["miss"]
    false = outcomes["false"] + outcomes["early"]
    others_cards = sum(type(event) is Flipped and event.seat != PLAYER for event in game.events)
    return Judging(caught, mistakes, false, max(others_cards - mistakes, false))


class CardRun(DeckRun):
    """A run in which the player answered cards: a drill, a Stroop test or a table game."""

    def __init__(self, session: CardSession) -> None:
        super().__init__(session)
        trials = session.counted
        self.rts_ms = array("d", right_times_ms(trials))
        """The reaction times of the right answers."""
        self.answers = Answers.of(trials)
        self.played, self.median_rt_ms = self.answers.cards, self.answers.median_rt_ms
        self.misses = self.played - self.answers.right
        if isinstance(session, TableSession):
            self.judging = _judging_at_a_table(session)
        misheard = [trial.misheard for trial in session.trials if trial.misheard]
        self.misheard = len(misheard)
        """How many spoken answers were void."""
        self.unclear = (
            len(misheard) > MISHEARD * len(session.trials) or misheard.count("disputed") > DISPUTES
        )
        early = [trial.outcome for trial in trials].count("early")
        too_fast = early > max(1, self.played / 10) or (self.median_rt_ms or 250) < 250
        palettes = INKS if isinstance(session, StroopSession) else PALETTES
        colors = palettes[session.settings.palette]
        self.idle = bool(trials) and not self._acted_in(session)
        if self.idle:
            self.doubt = "No card was answered."
        elif too_fast:
            self.doubt = "These answers came too fast for the cards to have been seen."
        elif _by_chance(len(self.rts_ms), self.played, 1 / len(colors)):
            self.doubt = "Guessing would get as many right."

    @staticmethod
    def _acted_in(session: CardSession) -> bool:
        for trial in session.trials:
            if trial.answer or trial.outcome not in ("timeout", "void"):
                return True
        slaps = session.slaps if isinstance(session, TableSession) else []
        return any(slap.outcome != "miss" for slap in slaps)

    @property
    def accuracy(self) -> float | None:
        return self.answers.accuracy

    @property
    def summary(self) -> str:
        if not self.rts_ms:
            return self.achievement
        return f"{self.achievement}, {percent(self.accuracy)} right, {in_ms(self.median_rt_ms)}"

    def as_json(self) -> Data:
        return self.answers.as_json()


class CardFigures(Figures[CardSessionT, CardRunT]):
    """The figures of an activity whose runs can be broken down by kind of card."""

    def __init__(
        self, title: str, history: History, runs: list[CardRunT], since: date | None = None
    ) -> None:
        super().__init__(title, history, runs, since)
        self.breakdown = cache(self._breakdown)

    @staticmethod
    def tip(session: CardSessionT) -> str | None:
        return tip_on_commonest(map(mistake_in_answer, session.trials))

    @cached_property
    def weak_spots(self) -> WeakSpots:
        """Return the player's weak spots, which are the same for every group and activity."""
        return weak_spots_in(self._history)

    def gauges(self, group: Group[CardRunT]) -> Sequence[Gauge]:
        return TIME, RIGHT

    def of_group(self, group: Group[CardRunT]) -> Data:
        breakdown = self.breakdown(group)
        by_kind = {kind: breakdown.figures(kind) for kind in KINDS}
        return answers_in(group.plausible).as_json() | {
            "terminal_changed": group.terminal_changed,
            "by_kind": {
                kind: {"cards": answers.cards, **answers.as_json()}
                for kind, answers in by_kind.items()
            },
            "misses": breakdown.misses,
            "weaknesses": self.weak_spots.kinds_of_card,
        }

    def _breakdown(self, group: Group[CardRunT]) -> Breakdown:
        newest_first = recent(reversed(group.plausible))
        sessions = self.sessions_of(newest_first[::-1])
        return Breakdown([session.trials for session in sessions])


TRIAL_COLUMNS = (
    *("number", "word", "ink", "background", "role", "deck", "word_color", "rule", "expected"),
    *("answer", "outcome", "rt_ms", "first_key_ms", "link_ms", "clock", "deadline_ms"),
    *("switch", "after_error", "miss", "onset_ms", "misheard"),
)


def trial_rows(session: CardSession) -> Iterator[Row]:
    kinds_of = {id(trial): kinds for trial, kinds in classified(session.trials)}
    for number, trial in enumerate(session.trials, 1):
        kinds = kinds_of.get(id(trial), set())
        yield asdict(trial) | {
            "number": number,
            "switch": "switch" in kinds if kinds & {"switch", "repeat"} else None,
            "after_error": "after-error" in kinds,
            "miss": name_of(mistake_in_answer(trial)),
        }


CARDS = Sheet(TRIAL_COLUMNS, trial_rows)


class CardTally(Tally[CardSessionT]):
    """The accuracy and the median reaction time over simulated sessions."""

    def __init__(self) -> None:
        super().__init__()
        self._cards = 0
        self._rts_ms: Counter[float] = Counter()

    def add(self, session: CardSessionT) -> None:
        super().add(session)
        self._cards += len(session.counted)
        self._rts_ms.update(right_times_ms(session.trials))

    def as_json(self) -> Data:
        answers = Answers(self._cards, self._rts_ms.total(), median_of(self._rts_ms))
        return super().as_json() | answers.as_json()

    def rows(self, totals: Data) -> list[ReportRow]:
        return [
            ("accuracy", percent(totals["accuracy"])),
            ("median reaction", in_ms(totals["median_rt_ms"])),
        ]
