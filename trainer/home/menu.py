"""The home menu, from which everything can be reached without a flag."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from trainer.activities.mind.game.setup import MindActivity
from trainer.activities.mind.tempo.setup import TempoActivity
from trainer.activities.mindjob.drill.setup import DrillActivity
from trainer.activities.mindjob.table.setup import TableActivity
from trainer.errors import Refusal
from trainer.games.mind.settings import playable
from trainer.games.mindjob.optional import RULES
from trainer.games.mindjob.skills import SKILLS
from trainer.home import daily
from trainer.home.screens import ENTRIES, Home
from trainer.play.review import pick_and_review
from trainer.play.scene import LEAVING, Menu
from trainer.play.stage import Stage
from trainer.play.visit import AnyActivity, visit
from trainer.progress.history import History
from trainer.progress.tailoring import LOOK_BACK
from trainer.storage.decks import load_all
from trainer.storage.sessions import DrillSession, MindSession, Session, TempoSession
from trainer.storage.store import Store
from trainer.terminal.painter import Page
from trainer.ui import overview, stats
from trainer.ui.layout import TITLES

Defaults = Callable[[str], AnyActivity]
"""A game as its command would start it with no flags."""


class HomeMenu:
    def __init__(self, stage: Stage, defaults: Defaults) -> None:
        self._stage, self._defaults = stage, defaults
        self._screen = Home()
        self._history: History | None = None

    def run(self) -> None:
        at = 0
        while True:
            self._history = None
            menu = Menu(self._page, len(ENTRIES), at=at, work=self._refresh())
            key = self._stage.ask(menu)
            at, entry = menu.at, list(ENTRIES)[menu.at]
            if key in LEAVING or entry == "quit":
                return
            self._open(entry)

    def _page(self, at: int) -> Page:
        return self._screen.page(at)

    def _refresh(self) -> Iterator[None]:
        self._history = History(self._stage.store)
        self._screen = Home(self._history)
        yield

    def _open(self, entry: str) -> None:
        stage = self._stage
        if entry in TITLES:
            visit(stage, self._last_used(entry))
            return
        history = self._history or History(stage.store)
        if entry == "daily":
            daily.practice(stage, history, self._daily_drill())
        elif entry == "review":
            pick_and_review(stage, history.runs)
        else:
            stage.leaf(
                [overview.overview(history), *(stats.of_game(history, kind) for kind in TITLES)]
            )

    def _last_used(self, kind: str) -> AnyActivity:
        for session in _recent(self._stage.store, kind):
            if not session.daily and (activity := _like(session)):
                return activity
        return self._defaults(kind)

    def _daily_drill(self) -> DrillActivity:
        """Like the last day's, so that the trend has comparable days."""
        before = (_like(each) for each in _recent(self._stage.store, "drill") if each.daily)
        drill = next(filter(None, before), None) or self._last_used("drill")
        assert isinstance(drill, DrillActivity)
        return drill


def _recent(store: Store, kind: str) -> Iterator[Session]:
    sessions = islice(store.sessions(kind, newest_first=True), LOOK_BACK)
    return (session for session in sessions if session.practice in (None, "seeded"))


def _like(session: Session) -> AnyActivity | None:
    """A new game with a session's settings, if they can still be played."""
    if isinstance(session, MindSession):
        settings = replace(session.settings, lives=None, stars=1, last_level=None, hands=None)
        return MindActivity(settings) if playable(settings) else None
    if isinstance(session, TempoSession):
        return TempoActivity(session.settings)
    with suppress(Refusal):
        decks = load_all(session.settings.decks)
        if decks and set(session.settings.rules) <= RULES.keys():
            names = tuple(deck.name for deck in decks)
            if isinstance(session, DrillSession):
                return DrillActivity(replace(session.settings, decks=names), decks)
            if session.settings.skill in SKILLS:
                return TableActivity(replace(session.settings, decks=names), decks)
    return None
