"""The Mind's path for one player: its stages, its daily puzzles, and practice for a stage."""

from collections.abc import Sequence
from statistics import median
from typing import cast

from trainer.mind.game import goal
from trainer.mind.game.figures import LEVEL, MindFigures, MindRun
from trainer.mind.game.saved import on_offer
from trainer.mind.puzzles.report import PuzzleRun, level_reached
from trainer.mind.remedies import PUZZLE_MINUTES, remedies, themed
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings
from trainer.mind.rules.settings import LEVELS
from trainer.mind.rules.stages import STAGES, at_stage
from trainer.mind.sessions import MindSession
from trainer.mind.timing import verdict
from trainer.progress.game_path import GamePath, Part, Remedy
from trainer.progress.judgment import GameVerdict
from trainer.progress.runs import Run
from trainer.progress.then_and_now import Periods, Progress, by_day

LATEST_GAMES = 5
NEW_PARTNERS = 0.8
"""The need for practice at reading partners, on the scale of the other remedies."""


class MindPath(GamePath):
    """The Mind's path. Rated puzzles are its daily measure, and themed ones its remedies."""

    game, title = "mind", "The Mind"
    judged_by = "waits in puzzles and games"
    least_stage_minutes = 1.0

    @property
    def _games(self) -> MindFigures:
        return cast(MindFigures, self.overview.figures[self.game])

    def goal(self, stage: int) -> str:
        return goal.goal(stage, self.players)

    def conditions(self, stage: int) -> str:
        return goal.conditions(stage, self.players)

    def saved_at(self, stage: int) -> str:
        game = self._saved_game(stage)
        return f"saved at level {game.levels[-1].level}" if game else ""

    def _saved_game(self, stage: int) -> MindSession | None:
        """The saved game at this stage and table, if there is one that can still count."""
        runs = [
            run
            for run in self._games.runs
            if (run.stage, run.conditions.players) == (stage, self.players)
            and run.plausible
            and not run.practice
        ]
        return on_offer(self.overview.history, runs)

    def stage_part(self, stage: int, minutes: float) -> Part:
        name = f"The Mind, stage {stage}"
        if game := self._saved_game(stage):
            why = f"{self.goal(stage)}. Your game goes on from level {game.levels[-1].level}."
            flags = f"--resume --stage {stage}"
            return Part(name, why, minutes, self.game, game.settings, flags, MindRun(game))
        flags = f"--stage {stage} --players {self.players}"
        return Part(
            name,
            self.why_this_stage(stage),
            minutes,
            self.game,
            at_stage(stage, self.players),
            flags,
        )

    def measure(self, minutes: float) -> Part:
        count = 24 if minutes >= 10 and not self.back_from_a_break else 12
        why = "They rate your timing, to show how it changes from day to day."
        if self.back_from_a_break:
            why = "A short run, to find your rating again after your break."
        return Part(
            "Puzzles",
            why,
            count * PUZZLE_MINUTES,
            "puzzles",
            PuzzleSettings(count),
            f"--count {count}",
        )

    def is_measure(self, run: Run) -> bool:
        return isinstance(run, PuzzleRun) and bool(run.rated)

    def remedies(self, minutes: float) -> list[Remedy]:
        found = remedies(self.overview, minutes)
        stage = STAGES[self.offered - 1]
        if stage.team != "expert" and not stage.blind:
            why = f"At stage {self.offered} you have to read your partners' pace."
            found.append(Remedy(NEW_PARTNERS, themed("change", why, minutes)))
        return found

    def progress(self) -> Progress:
        """The progress of the rated puzzles or, without any, of the games alone."""
        games = [run for run in self._games.runs if run.counts]
        puzzles = self.overview.figures["puzzles"]
        group = next((g for g in puzzles.groups if any(run.rated for run in g.counted)), None)
        periods = Periods(group.counted if group else games)
        wins = periods.wins(games, lambda run: run.all_cleared)
        if group is None:
            return Progress(periods.days, [periods.fact(LEVEL, games), wins], by_day(LEVEL, games))
        rated = puzzles.progress(group)
        return rated._replace(facts=[*rated.facts, wins])

    def judge(self) -> GameVerdict:
        return verdict.judge(self.overview.history, self._games.with_waits, self.overview.since)

    def suited_to(self, runs: Sequence[Run]) -> int:
        """The last stage beside experts whose level the player's games, or rating, reach."""
        games = [
            r
            for r in runs
            if isinstance(r, MindRun)
            and r.counts
            and r.conditions.mode == "base"
            and not r.few_levels
        ]
        shares = [r.level_cleared / LEVELS[r.conditions.players] for r in games[-LATEST_GAMES:]]
        ratings = [
            r.rating
            for r in runs
            if isinstance(r, PuzzleRun) and r.rated and not r.rating.provisional
        ]
        levels = [
            LEVELS[2] * median(shares or [0]),
            *(level_reached(r.value) - 1 for r in ratings[-1:]),
        ]
        plain = (
            n
            for n, stage in enumerate(STAGES, 1)
            if stage.team == "expert" and stage.level[0] <= max(levels)
        )
        return max(plain, default=1)
