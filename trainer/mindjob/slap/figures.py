"""What saved slap drills show: how well calls are told apart, how fast, and what fools."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence

from trainer.mindjob.figures import (
    FORM_RUNS,
    RECENT_RUNS,
    TIME,
    CardConditions,
    DeckRun,
    card_conditions,
    median_rt_ms,
)
from trainer.mindjob.rules.judging.calls import JudgedCall, score
from trainer.mindjob.rules.judging.rates import Judging
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.sessions import SlapSession
from trainer.mindjob.speed import unusual_limit_ms
from trainer.progress.figures import Figures
from trainer.progress.groups import Group
from trainer.progress.runs import Data
from trainer.progress.then_and_now import Gauge
from trainer.ui.words import percent

TIPS = {
    "words read out": "You let a color word pass that was read out. Answer first, then compare.",
    "the card's other color": "You let the wrong color pass. Only black ink means background.",
    "F-bombs said": "You let a spoken F-bomb pass. It takes a color, like a color word.",
    "colors for swear words": "You let a color pass on a swear word. Read the word first.",
    "stalls": "You let a stall pass. Slap a seat that stays silent for too long.",
    "right calls on F-bombs": "You slapped a color for the F-bomb. It looks wrong, and is right.",
    "right calls on swear words": "You slapped a spoken swear word. It sounds wrong, and is right.",
    "right calls on color words": "You slapped a right call. That costs as much as three missed.",
    "slapping too soon": "You slapped too soon. Wait for the call, or for the limit.",
}
REVERSED_TIPS = {
    "words read out": "You let a word pass that was read out. Answer first, then compare.",
    "right calls on color words": "You slapped a right call. A black swear word takes a color.",
}
"""Tips that replace those of `TIPS` when the card was a swear word under Reverse."""

CAUGHT = (
    (0, "you catch no mistakes"),
    (0.45, "most mistakes get past you"),
    (0.55, "you catch about half of the mistakes"),
    (0.9, "you catch most mistakes"),
    (0.999, "you catch nearly every mistake"),
    (1, "you catch every mistake"),
)
"""Words for the share of mistakes caught, each with the highest share that it is true of."""
TOO_KEEN = 0.15
"""From this share of right calls slapped, the summary mentions false slaps too."""


def in_plain_words(judging: Judging) -> str:
    caught, false = judging.hit_rate, judging.false_rate
    if caught is None or false is None:
        return "too few calls to tell"
    catching = next(words for most, words in CAUGHT if caught <= most)
    if false < TOO_KEEN:
        return catching
    return f"{catching}, {'but' if caught > 0.55 else 'and'} you slap {false:.0%} of right calls"


def fooled_by(call: JudgedCall) -> str | None:
    card = call.card
    if call.outcome == "miss":
        if call.said is None:
            return "stalls"
        if call.said == card.spoken:
            return "F-bombs said" if card.role == "f-bomb" else "words read out"
        return "colors for swear words" if call.rule == "word" else "the card's other color"
    if call.outcome == "false":
        if call.rule == "word":
            return "right calls on swear words"
        return "right calls on F-bombs" if card.role == "f-bomb" else "right calls on color words"
    return "slapping too soon" if call.early else None


def _tip_for(call: JudgedCall) -> str | None:
    is_reversed = call.card.swears and call.card.role != "f-bomb" and call.rule != "word"
    tips = TIPS | REVERSED_TIPS if is_reversed else TIPS
    return tips.get(fooled_by(call) or "")


def foolers(calls: Iterable[JudgedCall]) -> Counter[str]:
    return Counter(filter(None, map(fooled_by, calls)))


def slaps_quicker_by_skill(rts_ms: Sequence[float]) -> dict[str, int]:
    """For each skill, how many of these slaps were quicker than its typical slap."""
    return {name: sum(ms < skill.slap_ms for ms in rts_ms) for name, skill in SKILLS.items()}


class SlapConditions(CardConditions, frozen=True):
    """The settings that must match for two slap drills to be compared."""

    skill: str
    limit_ms: int | None = None
    """The limit for an answer, or None if it is the usual one of the skill."""

    def in_words(self) -> list[str]:
        limit = [f"limit {self.limit_ms}"] if self.limit_ms else []
        return [*super().in_words(), f"{self.skill} table", *limit]


class SlapRun(DeckRun):
    """One saved slap drill, reduced to its score, its hits and false slaps, and its times."""

    conditions: SlapConditions

    def __init__(self, session: SlapSession) -> None:
        super().__init__(session)
        settings, calls = session.settings, session.calls
        self.conditions = SlapConditions(
            *card_conditions(settings), settings.skill, unusual_limit_ms(settings)
        )
        self.length, self.played = f"{settings.cards} calls", len(calls)
        self.judging, self.points = Judging.of(calls), score(calls, session.chances)
        self.rts_ms = array("d", (c.rt_ms for c in calls if c.mistake and c.rt_ms is not None))
        tried = any(chance.outcome != "missed" for chance in session.chances)
        if calls and not (tried or any(call.got_a_key for call in calls)):
            self.idle, self.doubt = True, "No key was pressed."

    @property
    def merit(self) -> tuple[float, ...]:
        return (self.points,) if self.points > 0 else ()

    @property
    def achievement(self) -> str:
        return f"score {self.points:,}"

    @property
    def summary(self) -> str:
        judging = self.judging
        caught = f"{judging.hits} of {judging.mistakes} caught"
        return f"{self.achievement}, {caught}, {judging.false} false"

    def as_json(self) -> Data:
        return {"score": self.points, **judging_figures([self])}


def judging_figures(runs: Sequence[SlapRun]) -> Data:
    judging = Judging.pooled(run.judging for run in runs)
    return {
        "hit_rate": judging.hit_rate,
        "false_rate": judging.false_rate,
        "d_prime": judging.d_prime,
        "median_rt_ms": median_rt_ms(runs),
    }


class SlapFigures(Figures[SlapSession, SlapRun]):
    @staticmethod
    def run_of(session: SlapSession) -> SlapRun:
        return SlapRun(session)

    @staticmethod
    def tip(session: SlapSession) -> str | None:
        tips = Counter(filter(None, map(_tip_for, session.calls)))
        return max(tips, key=tips.__getitem__, default=None)

    def gauges(self, group: Group[SlapRun]) -> Sequence[Gauge]:
        def pooled(runs: Sequence[SlapRun]) -> Judging:
            return Judging.pooled(run.judging for run in runs)

        return (
            Gauge("Mistakes caught", lambda runs: pooled(runs).hit_rate, percent, rises=True),
            Gauge("Right calls slapped", lambda runs: pooled(runs).false_rate, percent),
            TIME._replace(name="Time per slap"),
        )

    def foolers(self, group: Group[SlapRun]) -> Counter[str]:
        recent = self.sessions_of(group.plausible[-RECENT_RUNS:])
        return foolers(call for session in recent for call in session.calls)

    def home_line(self) -> str:
        latest = Judging.pooled(run.judging for run in self.runs[-FORM_RUNS:] if run.plausible)
        return f"you catch {percent(latest.hit_rate)}" if latest.mistakes else ""

    def of_group(self, group: Group[SlapRun]) -> Data:
        return judging_figures(group.plausible)
