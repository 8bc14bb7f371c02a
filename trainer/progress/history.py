"""The saved sessions, and every figure that is drawn from more than one activity."""

from collections.abc import Container, Iterable, Iterator, Mapping
from datetime import date
from typing import Protocol

from trainer.progress.days import best_streak, day_of, streak
from trainer.progress.figures import AnyFigures
from trainer.progress.runs import Run
from trainer.storage.sessions import now
from trainer.storage.store import Store


class Tracked(Protocol):
    """An activity, as far as history needs to know it."""

    @property
    def title(self) -> str: ...

    @property
    def game(self) -> str: ...

    @property
    def figures(self) -> type[AnyFigures]: ...


def runs_in(
    store: Store,
    activities: Mapping[str, Tracked],
    kind: str | None = None,
    but: Container[str] = (),
) -> Iterator[Run]:
    run_of = {name: activities[name].figures.run_of for name in ([kind] if kind else activities)}
    return (run_of[session.kind](session) for session in store.sessions(kind, but=but))


class History:
    """A player's runs, their streak, and the figures of each activity.

    It reads each file once and keeps a small summary. Only recent sessions are read again.
    """

    def __init__(
        self,
        store: Store,
        activities: Mapping[str, Tracked],
        kind: str | None = None,
        since: date | None = None,
        runs: Iterable[Run] | None = None,
    ) -> None:
        """Pass `runs` if the store's sessions have all been read already."""
        self.store, self.since, self._activities = store, since, activities
        self.now = now()
        self.today = day_of(self.now)
        everything = list(runs_in(store, activities, kind) if runs is None else runs)
        everything.sort(key=lambda run: (not run.misdated, run.started_at.timestamp()))
        self.runs = [run for run in everything if since is None or run.day >= since]
        moments = [sitting.at for run in everything if run.took_part for sitting in run.sittings]
        self.days = {day for day in map(day_of, moments) if since is None or day >= since}
        self.streak = streak(moments, self.now)
        self.best_streak = max(best_streak(moments), self.streak)
        self.figures = {
            name: activities[name].figures(
                activities[name].title,
                store,
                [run for run in everything if run.kind == name],
                since,
            )
            for name in ([kind] if kind else activities)
        }
        self._everything = everything

    @property
    def whole(self) -> "History":
        """With the days before `since` too."""
        return History(self.store, self._activities, runs=self._everything) if self.since else self

    def runs_of_game(self, game: str) -> list[Run]:
        """Of the game itself, and of all practice for it."""
        return [run for run in self.runs if self._activities[run.kind].game == game]
