"""What saved slap drills show: how well calls are told apart, how fast, and what fools."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from math import inf

from trainer.activities.mindjob.figures import (
    RECENT_RUNS,
    CardConditions,
    DeckRun,
    card_conditions,
    median_rt_ms,
)
from trainer.activities.mindjob.next_step import DECK_GONE, card_flags
from trainer.games.mindjob.judging.calls import STANDARD_CALLS, Call, score
from trainer.games.mindjob.judging.rates import Judging
from trainer.games.mindjob.skills import SKILLS
from trainer.progress.figures import Figures, NextStep
from trainer.progress.groups import Group
from trainer.progress.ladder import SUSTAINED, Rank
from trainer.progress.runs import Data, Measure
from trainer.progress.trend import Day
from trainer.storage.formats import SlapSession

TIPS = {
    "words read out": "A word that was just read out got by. Answer the card, then compare.",
    "the card's other color": "The card's other color got by. Ask first: is the ink black?",
    "F-bombs said": "A spoken F-bomb got by. It is the one swear word that takes a color.",
    "colors for swear words": "A color for a swear word got by. Look at the word first.",
    "stalls": "A stall got by. When a seat is out of time, slap.",
    "right calls on F-bombs": "A color for the F-bomb looks wrong, and is right.",
    "right calls on swear words": "A swear word that is said looks wrong, and is right.",
    "right calls on color words": "Be sure first: a false slap costs as much as three misses.",
    "slapping too soon": "Some slaps came before the call. Let the seat speak first.",
}
SHARPNESS = (
    (0.5, "no better than chance yet"),
    (1.5, "you tell some mistakes from right calls"),
    (2.6, "you tell most mistakes from right calls"),
    (3.4, "few calls fool you"),
    (inf, "hardly a call fools you"),
)


def in_plain_words(d_prime: float | None) -> str:
    if d_prime is None:
        return "too few calls to tell"
    return next(words for below, words in SHARPNESS if d_prime < below)


def fooled_by(call: Call) -> str | None:
    card = call.card
    if call.outcome == "miss":
        if call.said == card.spoken:
            return "F-bombs said" if card.role == "f-bomb" else "words read out"
        if call.said is None:
            return "stalls"
        return "colors for swear words" if call.rule == "word" else "the card's other color"
    if call.outcome == "false":
        if call.rule == "word":
            return "right calls on swear words"
        return "right calls on F-bombs" if card.role == "f-bomb" else "right calls on color words"
    return "slapping too soon" if call.early else None


def foolers(calls: Iterable[Call]) -> Counter[str]:
    return Counter(filter(None, map(fooled_by, calls)))


def beaten(rts_ms: Sequence[float]) -> dict[str, int]:
    """By skill: how many of these slaps were quicker than its typical one."""
    return {name: sum(ms < skill.slap_ms for ms in rts_ms) for name, skill in SKILLS.items()}


def _misjudged_that_day(runs: list["SlapRun"]) -> Day | None:
    calls, wrong = sum(run.played for run in runs), sum(run.judging.misjudged for run in runs)
    return Day(runs[0].day, 100 * (wrong + 0.5) / calls) if calls else None


class SlapConditions(CardConditions, frozen=True):
    skill: str

    def in_words(self) -> list[str]:
        return [*super().in_words(), f"{self.skill} table"]


class SlapRun(DeckRun):
    conditions: SlapConditions
    measure = Measure(
        "calls misjudged",
        "{:.0f}%".format,
        _misjudged_that_day,
        "You misjudge about {} of calls",
        ("fewer", "more"),
    )

    def __init__(self, session: SlapSession) -> None:
        super().__init__(session)
        settings, calls = session.settings, session.calls
        self.conditions = SlapConditions(*card_conditions(settings), settings.skill)
        self.length, self.played = f"{settings.cards} calls", len(calls)
        self.judging, self.points = Judging.of(calls), score(calls, session.chances)
        self.rts_ms = array("d", (c.rt_ms for c in calls if c.mistake and c.rt_ms is not None))

    @property
    def merit(self) -> tuple[float, ...]:
        return (self.points,) if self.points else ()

    @property
    def achievement(self) -> str:
        return f"score {self.points:,}"

    @property
    def summary(self) -> str:
        of = self.judging
        return f"{self.achievement}, {of.hits} of {of.mistakes} caught, {of.false} false"

    def figures(self) -> Data:
        return {"score": self.points, **judging_figures([self])}


def judging_figures(runs: Sequence[SlapRun]) -> Data:
    judging = Judging.pooled(run.judging for run in runs)
    return {
        "hit_rate": judging.hit_rate,
        "false_rate": judging.false_rate,
        "d_prime": judging.d_prime,
        "median_rt_ms": median_rt_ms(runs),
    }


def _for_points(name: str, points: int, times: int = SUSTAINED) -> Rank:
    def is_a_try(run: SlapRun) -> bool:
        return run.played == STANDARD_CALLS and not run.conditions.rules

    goal = f"score {points:,} in {STANDARD_CALLS} calls"
    return Rank(name, goal, lambda run: run.points >= points, times, is_a_try)


class SlapFigures(Figures[SlapSession, SlapRun]):
    ladder = (
        Rank("Watchful", "score 200", lambda run: run.points >= 200),
        _for_points("Referee", 1000, times=3),
        _for_points("Hawk", 1450),
        _for_points("Lightning", 1800),
    )

    @staticmethod
    def run_of(session: SlapSession) -> SlapRun:
        return SlapRun(session)

    @staticmethod
    def tip(session: SlapSession) -> str | None:
        return next((TIPS[what] for what, _ in foolers(session.calls).most_common(1)), None)

    def foolers(self, group: Group[SlapRun]) -> Counter[str]:
        recent = self.sessions_of(group.sound[-RECENT_RUNS:])
        return foolers(call for session in recent for call in session.calls)

    def of_group(self, group: Group[SlapRun]) -> Data:
        return judging_figures(group.sound)

    def next_step(self) -> NextStep:
        group = self.main_group
        if group is None:
            return NextStep("Most of a real game is judging the others.", "trainer slap")
        like = group.latest.conditions
        if (flags := card_flags(group.latest, like.rules)) is None:
            return DECK_GONE
        skills, skill = list(SKILLS), self.fitting_skill(group.sound)
        reason = "Answer each card in your head, then compare."
        if skill != like.skill:
            quicker = skills.index(skill) > skills.index(like.skill)
            reason = (
                "Few calls fool you. Try a quicker table."
                if quicker
                else "A slower table leaves you time to judge."
            )
        return NextStep(reason, f"trainer slap{flags} --skill {skill}")

    @staticmethod
    def fitting_skill(runs: Sequence[SlapRun]) -> str:
        """That of the latest run, or the next one up or down if the last three call for it."""
        skills, skill = list(SKILLS), runs[-1].conditions.skill if runs else "casual"
        lately = Judging.pooled(run.judging for run in runs[-3:] if run.conditions.skill == skill)
        d_prime = (lately.d_prime or 0) if lately.others >= 48 else 2
        at = skills.index(skill) + (d_prime > 3) - (d_prime < 1)
        return skills[max(0, min(at, len(skills) - 1))]
