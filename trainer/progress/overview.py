"""An overview is what a player's history shows at one moment."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Protocol

from trainer.progress.days import best_streak, day_of, streak
from trainer.progress.figures import AnyFigures
from trainer.progress.history import History
from trainer.progress.runs import Run
from trainer.storage.sessions import now


class Tracked(Protocol):
    """This protocol lists what an overview needs to know about an activity."""

    @property
    def title(self) -> str: ...

    @property
    def game(self) -> str: ...

    @property
    def figures(self) -> type[AnyFigures]: ...


class Overview:
    """An overview holds the runs, the streak and the figures of each activity, as of now.

    An overview never changes. After more play, the caller makes a new one from the same history.
    """

    def __init__(
        self, history: History, activities: Mapping[str, Tracked], since: date | None = None
    ) -> None:
        """With `since`, the runs of earlier days count only for the streak and the stages."""
        self.history = history
        self.since = since
        self._activities = activities
        self.now = now()
        self.today = day_of(self.now)
        everything = history.runs()
        self.runs = [run for run in everything if since is None or run.day >= since]
        moments: list[datetime] = []
        for run in everything:
            if run.took_part:
                moments += [sitting.at for sitting in run.sittings]
        self.days = {day for day in map(day_of, moments) if since is None or day >= since}
        self.streak = streak(moments, self.now)
        self.best_streak = max(best_streak(moments), self.streak)
        self.figures: dict[str, AnyFigures] = {}
        for kind, activity in activities.items():
            runs = [run for run in everything if run.kind == kind]
            self.figures[kind] = activity.figures(activity.title, history, runs, since)

    @property
    def whole(self) -> "Overview":
        """An overview of the whole history, including the days before `since`."""
        return Overview(self.history, self._activities) if self.since else self

    def runs_of_game(self, game: str) -> list[Run]:
        """Return the runs of the game itself, and of all the drills that train for it."""
        return [run for run in self.runs if self._activities[run.kind].game == game]
