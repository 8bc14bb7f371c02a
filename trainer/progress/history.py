"""The saved sessions, and every figure that is drawn from more than one activity."""

from collections.abc import Mapping
from datetime import date
from typing import Protocol

from trainer.progress.days import day_of, streak
from trainer.progress.figures import AnyFigures, NextStep
from trainer.progress.runs import Run
from trainer.storage.sessions import now
from trainer.storage.store import Store


class Tracked(Protocol):
    """An activity, as far as history needs to know it."""

    title: str

    @property
    def figures(self) -> type[AnyFigures]: ...


class History:
    """Reads each file once and keeps a small summary. Only recent sessions are read again."""

    def __init__(
        self,
        store: Store,
        activities: Mapping[str, Tracked],
        kind: str | None = None,
        since: date | None = None,
    ) -> None:
        self.since = since
        self.now = now()
        self.today = day_of(self.now)
        run_of = {
            each: activities[each].figures.run_of for each in ([kind] if kind else activities)
        }
        everything: list[Run] = [run_of[each.kind](each) for each in store.sessions(kind)]
        everything.sort(key=lambda run: (not run.misdated, run.started_at))
        self.runs = [run for run in everything if since is None or run.day >= since]
        self.days = {run.day for run in self.runs if run.played}
        self.streak = streak((run.started_at for run in everything if run.played), self.now)
        self.figures = {
            each: activities[each].figures(
                activities[each].title,
                store,
                [run for run in everything if run.kind == each],
                since,
            )
            for each in run_of
        }

    def next_step(self) -> NextStep:
        """Of the pressing ones, that of the activity that has waited longest: none gets stuck."""

        def place(figures: AnyFigures) -> tuple[bool, float, bool]:
            last_played = figures.runs[-1].started_at.timestamp() if figures.runs else 0
            return not steps[figures].urgent, last_played, not figures.baseline

        steps = {figures: figures.next_step() for figures in self.figures.values()}
        return steps[min(steps, key=place)]
