"""Reading the history bit by bit, so that no screen has to wait for it to take a key."""

from collections.abc import Iterator

from trainer.activities import ACTIVITIES
from trainer.play.loop import Loop
from trainer.play.prompts import Act, Prompt
from trainer.progress.history import History, runs_in
from trainer.storage.store import Store
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import centered
from trainer.ui.page import Page
from trainer.ui.text import BLANK, faint


class Reading:
    def __init__(self, store: Store) -> None:
        self.history: History | None = None
        self.steps = self._read(store)

    def finished(self, loop: Loop) -> History | None:
        """None if the player would rather not wait."""
        if self.history is None:
            loop.run(_Waiting(self))
        return self.history

    def _read(self, store: Store) -> Iterator[None]:
        runs = []
        for run in runs_in(store, ACTIVITIES):
            runs.append(run)
            yield
        history = History(store, ACTIVITIES, runs=runs)
        for figures in history.figures.values():
            for name in ("standing", "step"):
                yield
                getattr(figures, name)
        self.history = history


class _Waiting(Prompt):
    def __init__(self, reading: Reading) -> None:
        self._reading, self.work = reading, reading.steps

    @property
    def over(self) -> bool:
        return super().over or self._reading.history is not None

    def bindings(self) -> list[Binding[Act]]:
        return self.ways_out("escape", "back")

    def draw(self, room: Size) -> Page:
        return Page("", [*[BLANK] * 9, centered(faint("Reading your sessions…"))])
