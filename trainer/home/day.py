"""A `Day` holds one player's path in each game, and their plan for today."""

from msgspec import to_builtins

from trainer.activities import ACTIVITIES
from trainer.progress.game_path import GamePath, Part
from trainer.progress.overview import Overview
from trainer.progress.plan import Plan
from trainer.progress.runs import Data
from trainer.storage.players import addressed_to
from trainer.storage.preferences import PlanNotes, Preferences

USUAL_MINUTES = 5
"""The plan has this many minutes a day until the player chooses a number."""


class Day:
    """The player's paths and today's plan. Every screen reads them here, so all screens agree."""

    def __init__(self, overview: Overview) -> None:
        folder = overview.history.folder
        chosen = Preferences.read(folder)
        self.overview, self.preferences = overview, chosen
        self.paths: dict[str, GamePath] = {}
        for game, activity in ACTIVITIES.items():
            if activity.path:
                self.paths[game] = activity.path(overview, chosen.table_size(game))
        played = [game for game, path in self.paths.items() if path.runs]
        games = chosen.games or played or self.paths
        self.own = [path for game, path in self.paths.items() if game in games]
        """The paths of the games that the player chose, or else has played, or else of both."""
        self.plan = Plan(
            overview, self.own, chosen.minutes or USUAL_MINUTES, PlanNotes.read(folder)
        )

    def replan(self, notes: PlanNotes) -> None:
        """Save the change from the plan's notes to these, and make the plan again.

        Only the change is saved, because another window may have changed the file meanwhile.
        """
        before, folder = self.plan.notes, self.overview.history.folder
        saved = PlanNotes.update(folder, lambda kept: kept.with_change(before, notes))
        self.plan = Plan(self.overview, self.own, self.plan.minutes, saved)

    def as_json(self) -> Data:
        """Return what `trainer today --json` prints. The field names are public."""
        plan = self.plan
        return {
            "day": plan.today.isoformat(),
            "minutes": plan.minutes,
            "done": plan.done,
            "parts": [self._part_as_json(slot.part) for slot in plan.open],
        }

    def _part_as_json(self, part: Part) -> Data:
        setup = ACTIVITIES[part.kind].starter(self.overview.history).planned(part)
        return {
            "kind": part.kind,
            "name": part.name,
            "why": part.why,
            "minutes": round(part.minutes, 1),
            "command": addressed_to(self.overview.history.player, part.command),
            "settings": to_builtins(setup.settings),
        }
