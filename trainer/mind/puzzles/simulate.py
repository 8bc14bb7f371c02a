"""Runs of puzzles, played by a stand-in on the virtual clock."""

from datetime import datetime

from trainer.app.flags import Flags
from trainer.app.stand_in import ReportRow, StandIn, Tally
from trainer.chance import stream
from trainer.errors import Refusal
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.report import PuzzleRun
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings, result_of
from trainer.mind.rules.puzzles.rating import Rating
from trainer.mind.rules.puzzles.solver import Solver
from trainer.mind.rules.timing import Timing
from trainer.mind.sessions import PuzzleSession
from trainer.progress.days import day_of
from trainer.progress.history import History
from trainer.progress.runs import Data
from trainer.setting import with_flags
from trainer.ui.words import percent

LONG_GAP = 15


def play_puzzles(
    settings: PuzzleSettings, seed: int, solver: Solver, form: Form, when: datetime
) -> PuzzleSession:
    """Play one run with a solver, and add it to `form`."""
    run = form.new_drill(settings, seed, day_of(when))
    session = PuzzleSession.of(run, when)
    session.update(run, solver.play_out(run, stream(seed, "person")))
    session.simulated = True
    session.practice = "theme" if settings.theme else None
    form.add(session)
    return session


class PuzzleTally(Tally[PuzzleSession]):
    def __init__(self) -> None:
        super().__init__()
        self._puzzles = self._solved = self._waits = self._long = 0
        self._minutes = 0.0
        self._rating = Rating()

    def add(self, session: PuzzleSession) -> None:
        super().add(session)
        results = list(map(result_of, session.puzzles))
        run = PuzzleRun(session)
        self._puzzles += run.played
        self._solved += run.solved
        self._waits += sum(result.timed for result in results)
        self._long += sum(result.timed and result.gap >= LONG_GAP for result in results)
        self._minutes += session.duration_ms / 60_000
        self._rating = session.rating

    def as_json(self) -> Data:
        return super().as_json() | {
            "waits_per_minute": self._waits / self._minutes,
            "waits_per_run": self._waits / self.games,
            "long_gap_share": self._long / max(self._waits, 1),
            "solved_rate": self._solved / self._puzzles,
            "rating": self._rating.value,
        }

    def rows(self, totals: Data) -> list[ReportRow]:
        return [
            ("solved", percent(totals["solved_rate"])),
            ("graded waits a minute", f"{totals['waits_per_minute']:.1f}"),
            ("rating at the end", str(totals["rating"]) if self._rating.puzzles else "unrated"),
        ]


class PuzzleStandIn(StandIn[PuzzleSession]):
    def __init__(self, flags: Flags, history: History) -> None:
        self.tally, self._form = PuzzleTally(), Form()
        pace_s, my_pace_s = flags["pace"], flags["my_pace"]
        if pace_s is not None and my_pace_s is not None and pace_s != my_pace_s:
            raise Refusal("Choose --pace or --my-pace, not both: each sets the table's pace.")
        self._settings = with_flags(PuzzleSettings(), flags | {"pace": my_pace_s or pace_s})
        self._solver = Solver(Timing(self._settings.pace_s, flags["my_noise"]))

    def play(self, seed: int, when: datetime) -> PuzzleSession:
        return play_puzzles(self._settings, seed, self._solver, self._form, when)
