"""Whole slap drills, played by a stand-in on the virtual clock."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from trainer.app.flags import Flags
from trainer.app.stand_in import ReportRow, StandIn, Tally, median_of
from trainer.chance import stream
from trainer.mindjob.flags import slap_settings
from trainer.mindjob.rules.cards import Deck
from trainer.mindjob.rules.judging.calls import Judging, SlapSettings
from trainer.mindjob.rules.judging.drill import SlapDrill
from trainer.mindjob.rules.judging.judge import judge
from trainer.mindjob.rules.skills import SKILLS, Skill
from trainer.mindjob.sessions import SlapSession
from trainer.mindjob.slap.report import SlapRun, judging_figures
from trainer.progress.history import History
from trainer.progress.runs import Data
from trainer.ui.words import in_ms, percent


def play_slaps(
    settings: SlapSettings,
    decks: Sequence[Deck],
    seed: int,
    skill: Skill,
    when: datetime | None = None,
) -> SlapSession:
    drill = SlapDrill(settings, decks, seed)
    session = SlapSession.begun(seed, when, settings=settings, calls=[], simulated=True)
    session.update(drill, judge(drill, skill, stream(seed, "person")))
    return session


class SlapTally(Tally[SlapSession]):
    def __init__(self) -> None:
        super().__init__()
        self._judging, self._points, self._minutes = Judging.of([]), 0, 0.0
        self._rts_ms: Counter[float] = Counter()

    def add(self, session: SlapSession) -> None:
        super().add(session)
        run = SlapRun(session)
        self._judging = Judging.pooled([self._judging, run.judging])
        self._points += run.points
        self._minutes += session.duration_ms / 60_000
        self._rts_ms.update(run.rts_ms)

    def as_json(self) -> Data:
        judging = self._judging
        return super().as_json() | {
            "calls_per_minute": (judging.mistakes + judging.right_calls) / self._minutes,
            "mistake_rate": judging.mistakes / (judging.mistakes + judging.right_calls),
            **judging_figures(judging, median_of(self._rts_ms)),
            "mean_score": self._points / self.games,
        }

    def rows(self, totals: Data) -> list[ReportRow]:
        return [
            ("calls a minute", f"{totals['calls_per_minute']:.1f}"),
            ("mistakes caught", percent(totals["hit_rate"])),
            ("right calls slapped", percent(totals["false_rate"])),
            ("median slap", in_ms(totals["median_rt_ms"])),
            ("mean score", f"{totals['mean_score']:,.0f}"),
        ]


class SlapStandIn(StandIn[SlapSession]):
    def __init__(self, flags: Flags, history: History) -> None:
        self.tally, self._skill = SlapTally(), SKILLS[flags["my_skill"]]
        self._settings, self._decks = slap_settings(flags)

    def play(self, seed: int, when: datetime) -> SlapSession:
        return play_slaps(self._settings, self._decks, seed, self._skill, when)
