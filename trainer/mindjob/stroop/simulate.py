"""Whole Stroop tests, taken by a stand-in on the virtual clock."""

from collections.abc import Sequence
from datetime import datetime

from trainer.app.flags import Flags
from trainer.app.stand_in import ReportRow, StandIn
from trainer.chance import stream
from trainer.mindjob.drill.simulate import answer_all
from trainer.mindjob.figures import CardTally
from trainer.mindjob.flags import stroop_settings
from trainer.mindjob.rules.cards import Deck
from trainer.mindjob.rules.interference import Times, interference
from trainer.mindjob.rules.skills import SKILLS, Answerer, Skill
from trainer.mindjob.rules.stroop import INKS, StroopSettings, stroop_drill
from trainer.mindjob.sessions import StroopSession
from trainer.mindjob.stroop.report import StroopRun, effect_figures
from trainer.progress.history import History
from trainer.progress.runs import Data
from trainer.ui.words import in_ms, percent


def play_stroop(
    settings: StroopSettings,
    decks: Sequence[Deck],
    seed: int,
    skill: Skill,
    when: datetime | None = None,
) -> StroopSession:
    drill = stroop_drill(settings, decks, seed)
    answerer = Answerer(skill, INKS[settings.palette], stream(seed, "person"))
    session = StroopSession.begun(seed, when, settings=settings, trials=[], simulated=True)
    session.update(drill, answer_all(drill, answerer))
    return session


class StroopTally(CardTally[StroopSession]):
    """The effect measured over simulated tests, and how often its interval holds the true one."""

    def __init__(self, true_ms: float) -> None:
        super().__init__()
        self._true_ms, self._held = true_ms, 0
        self._congruent = self._incongruent = Times()

    def add(self, session: StroopSession) -> None:
        super().add(session)
        congruent, _, incongruent = StroopRun(session).times
        self._congruent = Times.pooled([self._congruent, congruent])
        self._incongruent = Times.pooled([self._incongruent, incongruent])
        effect = interference(congruent, incongruent)
        if effect and effect.interval:
            low, high = effect.interval
            if low <= self._true_ms <= high:
                self._held += 1

    def as_json(self) -> Data:
        return (
            super().as_json()
            | effect_figures(interference(self._congruent, self._incongruent))
            | {"true_interference_ms": self._true_ms, "interval_coverage": self._held / self.games}
        )

    def rows(self, totals: Data) -> list[ReportRow]:
        return [
            *super().rows(totals),
            ("true effect", in_ms(self._true_ms)),
            ("measured effect", in_ms(totals["interference_ms"])),
            ("intervals that hold it", percent(totals["interval_coverage"])),
        ]


class StroopStandIn(StandIn[StroopSession]):
    def __init__(self, flags: Flags, history: History) -> None:
        self._skill = SKILLS[flags["my_skill"]]
        self.tally = StroopTally(self._skill.stroop_ms)
        self._settings, self._decks = stroop_settings(flags)

    def play(self, seed: int, when: datetime) -> StroopSession:
        return play_stroop(self._settings, self._decks, seed, self._skill, when)
