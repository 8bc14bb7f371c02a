"""The home menu, from which everything can be reached without a flag."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice

from msgspec import Struct
from rich.text import Text

from trainer.activities import ACTIVITIES
from trainer.activities.mindjob.drill.setup import DrillSetup
from trainer.errors import Refusal
from trainer.home import daily, screens
from trainer.home.session_picker import SessionPicker
from trainer.play.flow import play_through
from trainer.play.loop import Loop
from trainer.play.prompts import Act, Entry, Menu, Reader
from trainer.play.seat import Seat
from trainer.play.setup import AnySetup
from trainer.progress.history import History
from trainer.storage.formats import DrillSession
from trainer.storage.sessions import Session
from trainer.storage.store import LOOK_BACK, Store
from trainer.terminal.size import WIDTH, Size
from trainer.ui import overview, stats
from trainer.ui.bindings import Binding
from trainer.ui.layout import centered, folded, middle, wrapped
from trainer.ui.page import Page, squeezed, with_foot
from trainer.ui.text import ACCENT, BAD, BLANK, Lines, Part, line

Defaults = Callable[[str], AnySetup]
"""A game as its command would start it with no flags."""


class Item(Struct, frozen=True):
    entry: Entry
    notes: Lines
    """What stands under the menu while the pointer is at it."""


class HomeMenu(Menu):
    """Its figures are worked out once, so that moving through a long history's menu is instant."""

    def __init__(self, loop: Loop, defaults: Defaults) -> None:
        self._loop, self._defaults = loop, defaults
        self._forget_history()

    def entries(self) -> list[Entry]:
        return [item.entry for item in self._items]

    def bindings(self) -> list[Binding[Act]]:
        return [*self.pointing(label="start"), *self.ways_out("q", "quit")]

    def draw(self, room: Size) -> Page:
        top = [
            BLANK,
            *middle([line((row, ACCENT)) for row in screens.LOGO]),
            centered(self._status),
            BLANK,
        ]
        notes = with_foot([centered(row) for row in self._items[self.at].notes], [], 3)
        foot = [BLANK, *notes, *middle(self._advice)]
        rows = room.height + 2
        listed = [line("   ", row) for row in self.listing(max(rows - len(top) - len(foot) + 2, 3))]
        return Page("", squeezed([*top, *listed, *foot], rows))

    def _forget_history(self) -> None:
        self._history: History | None = None
        self._status: Part = ""
        self._advice: Lines = []
        self._items = self._listed()
        self.work = self._read_history()

    def _read_history(self) -> Iterator[None]:
        history = self._history = History(self._loop.store, ACTIVITIES)
        self._status, self._items = screens.status(history), self._listed()
        if history.runs:
            self._advice = folded(overview.advice(history.next_step()), WIDTH)
        yield

    def _listed(self) -> list[Item]:
        def item(
            name: str, about: str, act: Act, cells: Sequence[Part] = (), notes: Sequence[Text] = ()
        ) -> Item:
            return Item(Entry([name, *cells, "", "", ""][:4], act), [line(about), *notes])

        history = self._history
        about = "About five minutes: a drill, your weak spots, and The Mind."
        items = [
            item(
                "Today's practice",
                about,
                self._practice,
                [screens.todays_state(history)] if history else [],
            )
        ]
        for kind, each in ACTIVITIES.items():
            cells = screens.progress_cells(history.figures[kind]) if history else []
            notes = screens.progress_notes(history.figures[kind]) if history else []
            items.append(
                item(
                    each.title,
                    each.about,
                    partial(self._play, partial(self._last_used, kind)),
                    cells,
                    notes,
                )
            )
            items += [
                item(f"  {preset.title}", preset.about, partial(self._play, preset.setup))
                for preset in each.setup.presets()
            ]
        return [
            *items,
            item("Stats", "Charts, bests, and whether you are improving.", self._show_stats),
            item("Review", "Go through a recent session, and replay its mistakes.", self._review),
            item("Quit", "Everything is saved as you play.", self.close),
        ]

    def _known_history(self) -> History:
        return self._history or History(self._loop.store, ACTIVITIES)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        """What stops one entry leaves the others to be played."""
        try:
            yield
        except Refusal as refusal:
            page = Page("IT CANNOT START", wrapped(str(refusal), BAD))
            self._loop.run(Reader(lambda room: [page]))

    def _practice(self) -> None:
        with self._explaining():
            daily.practice(self._loop, self._known_history(), self._daily_drill())
        self._forget_history()

    def _play(self, setup: Callable[[], AnySetup]) -> None:
        with self._explaining():
            play_through(Seat(self._loop), ACTIVITIES, setup())
        self._forget_history()

    def _show_stats(self) -> None:
        history = self._known_history()

        def pages(room: Size) -> Iterator[Page]:
            yield overview.overview(history, room)
            for kind, activity in ACTIVITIES.items():
                yield stats.of_activity(history, kind, activity.screens.stats, room)

        self._loop.run(Reader(pages))

    def _review(self) -> None:
        if runs := self._known_history().runs:
            self._loop.run(SessionPicker(self._loop, runs))
            self._forget_history()
        else:
            nothing = Page("REVIEW", [line("There is no session to review yet.")])
            self._loop.run(Reader(lambda room: [nothing]))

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
