"""The home menu, from which everything can be reached without a flag."""

from collections.abc import Callable, Iterator
from itertools import islice

from trainer.activities import ACTIVITIES
from trainer.activities.mindjob.drill.setup import DrillSetup
from trainer.home import daily
from trainer.home.screens import ENTRIES, Home
from trainer.play.flow import play_through
from trainer.play.loop import Loop
from trainer.play.review import pick_and_review
from trainer.play.scene import LEAVING, Menu
from trainer.play.setup import AnySetup
from trainer.progress.history import History
from trainer.progress.tailoring import LOOK_BACK
from trainer.storage.sessions import DrillSession, Session
from trainer.storage.store import Store
from trainer.terminal.painter import Page
from trainer.ui import overview, stats

Defaults = Callable[[str], AnySetup]
"""A game as its command would start it with no flags."""


class HomeMenu:
    def __init__(self, loop: Loop, defaults: Defaults) -> None:
        self._loop, self._defaults = loop, defaults
        self._screen = Home()
        self._history: History | None = None

    def run(self) -> None:
        at = 0
        while True:
            self._history = None
            menu = Menu(self._page, len(ENTRIES), at=at, work=self._refresh())
            key = self._loop.ask(menu)
            at, entry = menu.at, list(ENTRIES)[menu.at]
            if key in LEAVING or entry == "quit":
                return
            self._open(entry)

    def _page(self, at: int) -> Page:
        return self._screen.page(at)

    def _refresh(self) -> Iterator[None]:
        self._history = History(self._loop.store, ACTIVITIES)
        self._screen = Home(self._history)
        yield

    def _open(self, entry: str) -> None:
        loop = self._loop
        if entry in ACTIVITIES:
            play_through(loop, self._last_used(entry))
            return
        history = self._history or History(loop.store, ACTIVITIES)
        if entry == "daily":
            daily.practice(loop, history, self._daily_drill())
        elif entry == "review":
            pick_and_review(loop, history.runs)
        else:
            loop.leaf(
                [
                    overview.overview(history),
                    *(
                        stats.of_activity(history, kind, each.screens.stats)
                        for kind, each in ACTIVITIES.items()
                    ),
                ]
            )

    def _last_used(self, kind: str) -> AnySetup:
        for session in _recent(self._loop.store, kind):
            if not session.daily and (setup := ACTIVITIES[kind].setup.like(session)):
                return setup
        return self._defaults(kind)

    def _daily_drill(self) -> DrillSetup:
        """Like the last day's, so that the trend has comparable days."""
        before = (
            DrillSetup.like(each)
            for each in _recent(self._loop.store, "drill")
            if isinstance(each, DrillSession) and each.daily
        )
        drill = next(filter(None, before), None) or self._last_used("drill")
        assert isinstance(drill, DrillSetup)
        return drill


def _recent(store: Store, kind: str) -> Iterator[Session]:
    sessions = islice(store.sessions(kind, newest_first=True), LOOK_BACK)
    return (session for session in sessions if session.practice in (None, "seeded"))
