"""MINDJOB's path for one player: its stages, and how the player is doing at them."""

from collections.abc import Sequence
from functools import cached_property

from trainer.mindjob import verdict
from trainer.mindjob.decks.usual import UsualCards, usual_cards
from trainer.mindjob.drill.report import DrillRun
from trainer.mindjob.figures import (
    RIGHT,
    TIME,
    accuracy,
    median_rt_ms,
)
from trainer.mindjob.remedies import Drills
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.rules.stages import STAGES, at_stage
from trainer.mindjob.table import goal
from trainer.progress.game_path import GamePath, Part, Remedy
from trainer.progress.judgment import GameVerdict
from trainer.progress.runs import Run
from trainer.progress.then_and_now import Periods, Progress, by_day


class MindjobPath(GamePath):
    """A player's place on MINDJOB's path, and the parts that today's practice can be made of."""

    game, title = "mindjob", "MINDJOB"
    judged_by = "standard drills"
    least_stage_minutes = 1.3

    @cached_property
    def cards(self) -> UsualCards:
        return usual_cards(self.overview.history)

    @cached_property
    def drills(self) -> Drills:
        return Drills(self.overview, self.cards, self.offered, self.players)

    def goal(self, stage: int) -> str:
        return goal.goal(stage, self.players)

    def conditions(self, stage: int) -> str:
        return goal.conditions(stage)

    def stage_part(self, stage: int, minutes: float) -> Part:
        settings = self.cards.applied(at_stage(stage, self.players))
        flags = f"--stage {stage} --players {self.players}"
        name, why = f"MINDJOB, stage {stage}", self.why_this_stage(stage)
        return Part(name, why, minutes, self.game, settings, flags)

    def measure(self, minutes: float) -> Part:
        return self.drills.warm_up()

    def is_measure(self, run: Run) -> bool:
        return isinstance(run, DrillRun) and run.is_the_daily_one

    def remedies(self, minutes: float) -> list[Remedy]:
        return self.drills.remedies(minutes)

    def progress(self) -> Progress:
        """Progress in the current standard drills or, without any, in the cards of table games."""
        games = [run for run in self.overview.figures[self.game].runs if run.counts]
        groups = self.overview.figures["drill"].groups
        group = next((g for g in groups if any(run.is_standard for run in g.counted)), None)
        group = group or self.overview.figures[self.game].main_group
        cards = group.on_usual_equipment.counted if group else []
        periods = Periods(cards)
        facts = [periods.fact(gauge, cards) for gauge in (TIME, RIGHT)]
        facts.append(periods.wins(games, lambda run: run.won))
        notes = group.equipment_notes if group else []
        return Progress(periods.days, facts, by_day(TIME, cards), notes)

    def judge(self) -> GameVerdict:
        return verdict.judge(self.overview.figures["drill"].runs)

    def suited_to(self, runs: Sequence[Run]) -> int:
        """The last stage whose quickest opponent the player's latest drills are a match for."""
        drills = [run for run in runs if isinstance(run, DrillRun) and run.is_standard][-5:]
        drills = [run for run in drills if run.conditions.answer != "typed"]
        time_ms, right = median_rt_ms(drills), accuracy(drills)
        if time_ms is None or right is None:
            return 1

        def within_reach(skill: str) -> bool:
            quickest = SKILLS[max(skill.split(","), key=list(SKILLS).index)]
            return (
                time_ms <= quickest.mu_ms + quickest.tau_ms and 1 - right <= 1.5 * quickest.errors
            )

        return max((n for n, stage in enumerate(STAGES, 1) if within_reach(stage.skill)), default=1)
