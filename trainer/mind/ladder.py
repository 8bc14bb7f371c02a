"""The Mind's path for one player: its stages, its daily puzzles, and practice for a stage."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from typing import cast

from trainer.mind.coach.judgment import judgments
from trainer.mind.game import goal
from trainer.mind.game.figures import LEVEL, MindFigures, MindRun
from trainer.mind.game.saved import on_offer
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.report import PuzzleRun, level_reached
from trainer.mind.puzzles.returns import situations_in
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings, Theme
from trainer.mind.rules.settings import LEVELS
from trainer.mind.rules.stages import STAGES, at_stage
from trainer.mind.sessions import MindSession
from trainer.mind.timing import verdict
from trainer.mind.timing.themes import NAMES
from trainer.progress.game_path import GamePath, Part, Remedy
from trainer.progress.judgment import GameVerdict
from trainer.progress.runs import Run
from trainer.progress.then_and_now import Periods, Progress, by_day
from trainer.ui.words import count_of, last_few

PUZZLE_MINUTES = 0.13
LATEST_GAMES = 5
HABIT, NEW_PARTNERS, DUE, ROUTINE = 2.0, 0.8, 0.5, 0.2
"""The need of each kind of remedy, on the scale of mistakes caused in a game."""
ROUTINES: dict[Theme, str] = {
    "long": "The longer a wait, the more can go wrong.",
    "after": "Each card of a teammate's starts your wait afresh.",
    "short": "Higher levels have more cards, and so shorter gaps.",
    "hold": "A lower card can be out just when yours feels due.",
}
LONGEST_WHY = 76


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
        count = round(minutes / PUZZLE_MINUTES)

        def themed(theme: Theme, why: str) -> Part:
            settings, flags = PuzzleSettings(count, theme), f"--theme {theme} --count {count}"
            return Part(
                f"Puzzles: {NAMES[theme]}", why, count * PUZZLE_MINUTES, "puzzles", settings, flags
            )

        needs = (*self._habits(), *self._mistakes(), *self._new_partners())
        return [
            *(Remedy(need, themed(theme, why)) for need, theme, why in needs),
            *self._due(count),
            *(Remedy(ROUTINE, themed(theme, why)) for theme, why in ROUTINES.items()),
        ]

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

    def _habits(self) -> Iterator[tuple[float, Theme, str]]:
        for found in self._games.findings:
            both = f"{found.sentence} {found.cure}"
            yield HABIT, found.theme, both if len(both) <= LONGEST_WHY else found.sentence

    def _mistakes(self) -> Iterator[tuple[float, Theme, str]]:
        """A need for each theme that is common among the mistakes of the latest games."""
        games = self._games.sessions_of(
            [run for run in self._games.runs if run.counts][-LATEST_GAMES:]
        )
        levels = (level for game in games for level in judgments(game.levels, game.settings))
        themes = Counter(situation.theme for level in levels for situation in situations_in(level))
        period = last_few(len(games), "game")
        for theme, count in themes.most_common(3):
            share = "All" if count == themes.total() else f"{count} of"
            counted = f"{share} your {count_of(themes.total(), 'mistake')} in your {period}"
            if count > 1:
                yield count / len(games), theme, f"{counted} were of this kind."

    def _new_partners(self) -> Iterator[tuple[float, Theme, str]]:
        stage = STAGES[self.offered - 1]
        if stage.team != "expert" and not stage.blind:
            yield (
                NEW_PARTNERS,
                "change",
                f"At stage {self.offered} you have to read your partners' pace.",
            )

    def _due(self, count: int) -> Iterator[Remedy]:
        due = Form.of(self.overview.history).returns.due(self.overview.today)[:count]
        if len(due) >= count / 2:
            why, settings = (
                "Mistakes of earlier days, with fresh numbers.",
                PuzzleSettings(len(due), replay=tuple(due)),
            )
            flags = f"--mistakes --count {len(due)}"
            yield Remedy(
                DUE,
                Part(
                    "Puzzles: your mistakes",
                    why,
                    len(due) * PUZZLE_MINUTES,
                    "puzzles",
                    settings,
                    flags,
                ),
            )
