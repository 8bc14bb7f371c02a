"""One player's history. Every screen and command reads saved sessions through this."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Protocol

from trainer.progress.runs import Run
from trainer.storage.following import owner_of
from trainer.storage.roster import Player, everyone
from trainer.storage.sessions import Session, SessionT
from trainer.storage.store import Store

LOOK_BACK = 200
"""How many of the latest sessions are searched for something that may not be there."""


class Summarized(Protocol):
    """The part of an activity that a history needs to know."""

    def run_of(self, session: Session) -> Run: ...


class History:
    """A player's saved sessions, and the run that summarizes each of them.

    A process has one history for the player in use. The history reads a finished session's file
    once, and keeps only its run, so that years of play fit in memory.
    """

    def __init__(self, store: Store, activities: Mapping[str, Summarized]) -> None:
        self.store = store
        self.activities = activities
        self._runs: dict[str, Run] = {}
        self._players: list[Player] = []
        """The players when the runs were read. A run names its doubles as they were called then."""
        self._current_kinds: set[str | None] = set()
        """The kinds whose runs are up to date. None stands for all kinds."""

    @property
    def player(self) -> Player:
        """The player whose history this is, under the name that they have now."""
        return owner_of(self.store)

    @property
    def folder(self) -> Path:
        """The player's folder, which holds their state files beside their sessions."""
        return self.store.folder.parent

    def run_of(self, session: Session) -> Run:
        return self.activities[session.kind].run_of(session)

    def look_again(self) -> None:
        """Take note that a session may have been saved or forgotten, here or in another window."""
        self._current_kinds.clear()

    def reading(self, kind: str | None = None) -> Iterator[None]:
        """Bring the runs of one kind, or of all kinds, up to date.

        This yields after each file, so that a screen can take keys while a long history is read.
        """
        if kind in self._current_kinds or None in self._current_kinds:
            return
        players = everyone()
        if players != self._players:
            self._players = players
            self._runs = {}
            self._current_kinds.clear()
        saved = self.store.ids() if self._runs else set()
        for run in list(self._runs.values()):
            may_have_changed = not run.completed or run.misdated or run.id not in saved
            if may_have_changed and kind in (None, run.kind):
                del self._runs[run.id]
        for session in self.store.sessions(kind, but=set(self._runs)):
            run = self.run_of(session)
            run.let_go_of_session(self.store.read_again)
            self._runs[session.id] = run
            yield
        self._current_kinds.add(kind)

    def runs(self, kind: str | None = None) -> list[Run]:
        """The runs of one kind, or of all, oldest first. Any that are misdated come first."""
        for _ in self.reading(kind):
            pass
        runs = [run for run in self._runs.values() if kind in (None, run.kind)]
        return sorted(runs, key=lambda run: (not run.misdated, run.started_at.timestamp(), run.id))

    def counts(self) -> Counter[str]:
        """Return how many sessions of each kind are saved. This is quick, as it opens no file."""
        return self.store.counts()

    def latest(self, kind: type[SessionT], most: int | None = LOOK_BACK) -> Iterator[SessionT]:
        """The latest whole sessions of one kind, newest first. Each is read as it is reached."""
        sessions = self.store.sessions(kind.kind, newest_first=True)
        return (session for session in islice(sessions, most) if isinstance(session, kind))

    def sessions_of(self, kind: type[SessionT], runs: Iterable[Run]) -> list[SessionT]:
        """The whole sessions of these runs, in the same order. They are read from disk again."""
        sessions = self.store.several([run.id for run in runs])
        return [session for session in sessions if isinstance(session, kind)]
