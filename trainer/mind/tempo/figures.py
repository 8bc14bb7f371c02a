"""What saved tempo drills show: the typical error."""

from array import array
from collections.abc import Sequence
from statistics import median

from trainer.mind.pace import ODD_PACE
from trainer.mind.rules.timing import at_a_usual_pace
from trainer.mind.sessions import TempoSession
from trainer.mind.timing.misses import tip_on_misses
from trainer.mind.timing.typical_error import OFF_BY, typical_error
from trainer.progress.figures import Figures
from trainer.progress.groups import Group
from trainer.progress.runs import Conditions, Data, Run
from trainer.progress.then_and_now import Gauge
from trainer.ui.words import percent


class TempoRun(Run):
    """The summary of one saved tempo drill: how far off each of its waits was."""

    conditions = Conditions()

    def __init__(self, session: TempoSession) -> None:
        super().__init__(session)
        rounds = session.counted
        self.length = f"{session.settings.rounds} rounds"
        self.errors = array("d", (abs(round_.error) for round_ in rounds))
        self.played, self.hits = len(rounds), sum(not round_.missed for round_ in rounds)
        self.typical_error = typical_error([self])
        self.idle = all(round_.outcome == "timeout" for round_ in rounds)
        if rounds and median(round_.error for round_ in rounds) <= -0.75:
            self.doubt = "These cards were played with hardly a wait."
        elif rounds and self.idle:
            self.doubt = "You played no card."
        elif not at_a_usual_pace(session.settings):
            self.doubt = ODD_PACE

    @property
    def percent_off(self) -> int:
        """The typical error as it is shown. Bests go by this."""
        return 100 if self.typical_error is None else round(100 * self.typical_error)

    @property
    def merit(self) -> tuple[float, ...]:
        return (-self.percent_off,) if self.percent_off < 100 else ()

    @property
    def achievement(self) -> str:
        return f"{percent(self.typical_error)} off"

    def as_json(self) -> Data:
        return {"median_error": self.typical_error}


class TempoFigures(Figures[TempoSession, TempoRun]):
    @staticmethod
    def run_of(session: TempoSession) -> TempoRun:
        return TempoRun(session)

    @staticmethod
    def tip(session: TempoSession) -> str | None:
        rounds = session.counted
        late = [round_.error > 0 for round_ in rounds if round_.missed]
        bias = median(round_.error for round_ in rounds) if rounds else None
        return tip_on_misses(late.count(False), late.count(True), bias)

    def gauges(self, group: Group[TempoRun]) -> Sequence[Gauge]:
        def on_time(runs: Sequence[TempoRun]) -> float | None:
            rounds = sum(run.played for run in runs)
            return sum(run.hits for run in runs) / rounds if rounds else None

        return OFF_BY, Gauge("On time", on_time, percent, rises=True)

    def of_group(self, group: Group[TempoRun]) -> Data:
        return {"median_error": typical_error(group.plausible)}
