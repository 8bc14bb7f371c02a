"""Reporting on the tempo drill: figures, results, review, details and rows to export."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import asdict

from trainer.app.screens import ReviewStep, Screens, Summary
from trainer.mind.pace import ODD_PACE
from trainer.mind.rules.tempo import Round
from trainer.mind.rules.timing import at_a_usual_pace
from trainer.mind.sessions import TempoSession
from trainer.mind.tempo.drawing import PARTNER, played, tempo_rules, verdict
from trainer.mind.timing.errors import TIMING_ERROR, Errors, TimedRun, timing_error
from trainer.mind.timing.tips import tip_on_misses
from trainer.mind.timing.waits import in_tempo
from trainer.progress.figures import Figures
from trainer.progress.groups import Group
from trainer.progress.runs import Data
from trainer.progress.sheets import Sheet
from trainer.progress.then_and_now import Gauge
from trainer.storage.export import Row
from trainer.terminal.size import Size
from trainer.ui.charts import Point, scatter
from trainer.ui.layout import center_block, center_line, grid
from trainer.ui.page import Chapter
from trainer.ui.text import BAD, BOLD, FAINT, GOOD, Lines, Part, faint, line
from trainer.ui.words import percent


class TempoRun(TimedRun):
    """The summary of one saved tempo drill: how far off each of its waits was."""

    def __init__(self, session: TempoSession) -> None:
        super().__init__(session)
        rounds = session.counted
        self.length = f"{session.settings.rounds} rounds"
        self.errors = Errors(in_tempo(session))
        self.played, self.hits = len(rounds), sum(not round_.missed for round_ in rounds)
        self.timing_error = self.errors.timing_error
        self.idle = all(round_.outcome == "timeout" for round_ in rounds)
        if (self.errors.bias or 0) <= -0.75:
            self.doubt = "These cards were played with hardly a wait."
        elif rounds and self.idle:
            self.doubt = "You played no card."
        elif not at_a_usual_pace(session.settings):
            self.doubt = ODD_PACE

    @property
    def percent_off(self) -> int:
        """Return the typical error as the whole percentage that is shown. Bests use this value."""
        return 100 if self.timing_error is None else round(100 * self.timing_error)

    @property
    def merit(self) -> tuple[float, ...]:
        return (-self.percent_off,) if self.percent_off < 100 else ()

    @property
    def achievement(self) -> str:
        return f"{percent(self.timing_error)} off"

    def as_json(self) -> Data:
        return {"median_error": self.timing_error}


def on_time_rate(runs: Sequence[TempoRun]) -> float | None:
    rounds = sum(run.played for run in runs)
    return sum(run.hits for run in runs) / rounds if rounds else None


class TempoFigures(Figures[TempoSession, TempoRun]):
    @staticmethod
    def run_of(session: TempoSession) -> TempoRun:
        return TempoRun(session)

    @staticmethod
    def tip(session: TempoSession) -> str | None:
        rounds = session.counted
        late = [round_.error > 0 for round_ in rounds if round_.missed]
        bias = Errors(in_tempo(session)).bias
        return tip_on_misses(late.count(False), late.count(True), bias)

    def gauges(self, group: Group[TempoRun]) -> Sequence[Gauge]:
        return TIMING_ERROR, Gauge("On time", on_time_rate, percent)

    def of_group(self, group: Group[TempoRun]) -> Data:
        return {"median_error": timing_error(group.plausible)}


def round_rows(session: TempoSession) -> Iterator[Row]:
    for number, round_ in enumerate(session.rounds, 1):
        yield asdict(round_) | {
            "number": number,
            "gap": round_.card - round_.top,
            "error": round_.error,
        }


COLUMNS = ("number", "top", "card", "gap", "ideal_ms", "wait_ms", "error", "outcome")
TEMPO_SHEETS = {"tempo": Sheet(COLUMNS, round_rows)}


def _picture(rounds: Sequence[Round], room: Size) -> Lines:
    if not rounds:
        return []
    legend = line(
        faint("your wait: "),
        ("●", GOOD),
        faint(" on time, "),
        ("✗", BAD),
        faint(f" off;  · {PARTNER}'s wait"),
    )
    chart = wait_against_gap(rounds, (room.width - 8, max(min(room.height - 1, 20), 5)))
    return [center_line(legend, width=room.width), *center_block(chart, room.width)]


def wait_against_gap(rounds: Sequence[Round], size: tuple[int, int]) -> Lines:
    """Return a chart of each round's wait against its gap, with the right waits dotted in."""
    gaps = [round_.card - round_.top for round_ in rounds]
    near = min(rounds, key=lambda round_: round_.ideal_ms)
    far = max(rounds, key=lambda round_: round_.ideal_ms)
    ideal: list[Point] = []
    for step in range(33):
        share = step / 32
        dot_gap = min(gaps) + share * (max(gaps) - min(gaps))
        dot_ms = near.ideal_ms + share * (far.ideal_ms - near.ideal_ms)
        ideal.append((dot_gap, dot_ms, ("·", FAINT)))
    waits: list[Point] = [
        (gap, round_.wait_ms, ("✗", BAD) if round_.missed else ("●", GOOD))
        for gap, round_ in zip(gaps, rounds, strict=True)
    ]
    labels = (str(min(gaps)), "gap from the pile to your card", str(max(gaps)))
    return scatter(ideal + waits, size, lambda ms: f"{ms / 1000:.1f} s", labels, y_from=0)


class TempoScreens(Screens[TempoSession, TempoFigures]):
    def rules(self, deck: str, palette: str) -> list[Chapter]:
        return tempo_rules()

    def results(self, session: TempoSession) -> Summary:
        run, picture = TempoRun(session), partial(_picture, session.counted)
        facts = f"{run.hits} of {run.played} on time"
        return Summary(percent(run.timing_error), "timing error: lower is better", facts, picture)

    def steps(self, session: TempoSession) -> list[ReviewStep]:
        def in_print(at: int) -> Lines:
            round_ = session.rounds[at]
            return [line(f"{round_.card} on {round_.top}: ", verdict(round_))]

        def picture(round_: Round, room: Size) -> Lines:
            return played(round_, room)

        return [
            ReviewStep("round", round_.missed, partial(picture, round_), partial(in_print, at))
            for at, round_ in enumerate(session.rounds)
        ]

    def details(self, figures: TempoFigures, group: Group[TempoRun]) -> Lines:
        rows: list[list[Part]] = [
            [faint("all rounds"), ""],
            ["timing error", (percent(timing_error(group.plausible)), BOLD)],
            ["on time", (percent(on_time_rate(group.plausible)), BOLD)],
        ]
        return grid(rows, "<>")
