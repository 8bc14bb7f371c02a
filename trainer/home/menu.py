"""The home menu, from which everything can be reached without a flag."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice

from trainer.activities import ACTIVITIES
from trainer.errors import Refusal
from trainer.home import daily, screens
from trainer.home.reading import Reading
from trainer.home.screens import Item
from trainer.home.session_picker import SessionPicker
from trainer.play.flow import play_through
from trainer.play.loop import Loop
from trainer.play.prompts import Act, Entry, Menu, Reader
from trainer.play.seat import Seat
from trainer.play.setup import AnySetup
from trainer.progress.history import History
from trainer.storage.store import LOOK_BACK
from trainer.terminal.size import Size
from trainer.ui import overview, stats
from trainer.ui.bindings import Binding
from trainer.ui.layout import wrapped
from trainer.ui.page import Page
from trainer.ui.text import BAD, line

SIDES = {"left": -1, "right": 1}


class HomeMenu(Menu):
    """It takes keys at once. Its figures are worked out behind it, once."""

    def __init__(self, loop: Loop, setup_of: daily.SetupOf) -> None:
        self._loop, self._setup_of = loop, setup_of
        self._read_afresh()

    def entries(self) -> list[Entry]:
        return [Entry([item.name], item.act) for item in self._items]

    def bindings(self) -> list[Binding[Act]]:
        across = [Binding(key, "choose", partial(self._cross, by)) for key, by in SIDES.items()]
        return [*across, *self.pointing(label="start"), *self.ways_out("q", "quit")]

    def draw(self, room: Size) -> Page:
        return Page("", screens.home(self._items, self.at, self._status, self._advice, room))

    def _cross(self, by: int) -> None:
        """To the same row under the other game, or else to the next entry."""
        here, items = self._items[self.at], self._items
        own, other = (
            [at for at, each in enumerate(items) if each.game and (each.game == here.game) == same]
            for same in (True, False)
        )
        self.at = (
            other[own.index(self.at) % len(other)] if here.game else (self.at + by) % len(items)
        )

    def _read_afresh(self) -> None:
        self._reading = Reading(self._loop.store)
        self._fill_in()
        self.work = self._work()

    def _work(self) -> Iterator[None]:
        for _ in self._reading.steps:
            yield
        self._fill_in()

    def _fill_in(self) -> None:
        history = self._reading.history
        self._status = screens.status(history) if history else ""
        self._advice = overview.advice(history.next_step()) if history and history.runs else []
        about = "A few minutes of what you need most, with the reason for each part."
        today = screens.todays_state(history) if history else ""
        self._items = [Item("Today's practice", self._practice, [line(about)], today)]
        for kind, each in ACTIVITIES.items():
            play = partial(self._play, partial(self._last_used, kind))
            beside, notes = screens.progress(history.figures[kind]) if history else ("", [])
            self._items.append(
                Item(each.title, play, [line(each.about), *notes], beside, each.game)
            )
            self._items += [
                Item(
                    preset.title,
                    partial(self._play, preset.setup),
                    [line(preset.about)],
                    game=each.game,
                )
                for preset in each.setup.presets()
            ]
        self._items += [
            Item(
                "Stats", self._show_stats, [line("Charts, bests, and whether you are improving.")]
            ),
            Item(
                "Review",
                self._review,
                [line("Go through a recent session, and replay its mistakes.")],
            ),
            Item("Quit", self.close, [line("Everything is saved as you play.")]),
        ]

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        """What stops one entry leaves the others to be played."""
        try:
            yield
        except Refusal as refusal:
            page = Page("IT CANNOT START", wrapped(str(refusal), BAD))
            self._loop.run(Reader(lambda room: [page]))

    def _practice(self) -> None:
        if history := self._reading.finished(self._loop):
            daily.practice(self._loop, history, self._setup_of)
            self._read_afresh()

    def _play(self, setup: Callable[[], AnySetup]) -> None:
        with self._explaining():
            play_through(Seat(self._loop), ACTIVITIES, setup())
        self._read_afresh()

    def _show_stats(self) -> None:
        def pages(history: History, room: Size) -> Iterator[Page]:
            yield overview.overview(history, room)
            for kind, activity in ACTIVITIES.items():
                if kind in history.own or history.figures[kind].runs:
                    yield stats.of_activity(history, kind, activity.screens.stats, room)

        if history := self._reading.finished(self._loop):
            self._loop.run(Reader(partial(pages, history)))

    def _review(self) -> None:
        history = self._reading.finished(self._loop)
        if history and history.runs:
            self._loop.run(SessionPicker(self._loop, history.runs))
            self._read_afresh()
        elif history:
            nothing = Page("REVIEW", [line("There is no session to review yet.")])
            self._loop.run(Reader(lambda room: [nothing]))

    def _last_used(self, kind: str) -> AnySetup:
        for session in islice(self._loop.store.sessions(kind, newest_first=True), LOOK_BACK):
            own = session.practice in (None, "seeded") and not session.daily
            if own and (setup := ACTIVITIES[kind].setup.like(session)):
                setup.adopt_usual(self._loop.store)
                return setup
        return self._setup_of(kind)
