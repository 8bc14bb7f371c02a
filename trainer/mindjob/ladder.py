"""MINDJOB for one player: their next game, their warm-up, and how they are doing."""

from functools import cached_property

from msgspec import Struct

from trainer.mindjob import verdict
from trainer.mindjob.decks.usual import UsualCards, usual_cards
from trainer.mindjob.drill.report import DrillRun
from trainer.mindjob.readiness import readiness
from trainer.mindjob.remedies import Drills
from trainer.mindjob.rules.company import seat_names
from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.mindjob.rules.presets import as_preset
from trainer.mindjob.rules.settings import DrillSettings, TableSettings
from trainer.mindjob.rules.stages import at_stage, seated_at
from trainer.mindjob.table import goal
from trainer.progress.game_path import GamePath, NextGame, Part, Remedy
from trainer.progress.readiness import Readiness, recent_games
from trainer.progress.runs import Run
from trainer.progress.skills import SkillRow
from trainer.seats import Names
from trainer.ui.words import listed

DRILL_MINUTES = 2
MOST_NAMES = 3
"""At a larger table, the next game names only the first few opponents."""


class MindjobPath(GamePath):
    """A player's place on MINDJOB's path, and the parts that today's practice can be made of."""

    game, title = "mindjob", "MINDJOB"
    first_game_minutes = 2.5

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

    def game_at(self, stage: int) -> NextGame:
        settings = self.cards.applied(
            at_stage(stage, self.players, self.ladder.company_seed, self.cards.rules.ids)
        )
        names = list(self.company_at(settings))
        if len(names) > MOST_NAMES:
            names[MOST_NAMES - 1 :] = [f"{len(names) - MOST_NAMES + 1} more"]
        flags = f"--stage {stage} --players {self.players}"
        return NextGame(stage, self.goal(stage), listed(names), settings, flags)

    def next_settings(self, last: Struct) -> TableSettings:
        """Return the next game's settings, with the cards, answer mode and rules of `last`."""
        assert isinstance(last, TableSettings)
        return seated_at(last, self.offered, self.ladder.company_seed)

    def company_at(self, settings: TableSettings) -> Names:
        return seat_names(settings)[1:]

    def measure(self) -> Part:
        return self.drills.warm_up()

    def is_measure(self, run: Run) -> bool:
        return isinstance(run, DrillRun) and run.is_the_daily_one

    def remedies(self, minutes: float) -> list[Remedy]:
        return self.drills.remedies(minutes)

    @cached_property
    def skills(self) -> list[SkillRow]:
        figures = self.overview.figures
        return verdict.skills(figures["drill"].runs, figures["slap"].runs, figures[self.game].runs)

    @cached_property
    def readiness(self) -> Readiness:
        return readiness(recent_games(self.ladder, self.overview.today), self.ladder.standing)

    def something_different(self) -> Part | None:
        if not any(run.conditions.preset == "survival" for run in self.played_lately("drill")):
            why = "Each card gives you less time. How long can you last?"
            settings = as_preset(self.cards.applied(DrillSettings()), "survival")
            return Part("Survival", why, DRILL_MINUTES, "drill", settings, "--survival")
        if not self.played_lately("slap"):
            why = "No cards of your own: just catch the others' mistakes."
            slaps = self.cards.applied(SlapSettings())
            return Part("Slap drill", why, DRILL_MINUTES, "slap", slaps)
        return None
