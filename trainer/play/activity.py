"""What an activity is: the one interface behind which the rest of the trainer knows it.

This and every activity's `__init__` and `flags` are loaded for `--help`, so they import nothing
heavy. The other parts are imported when they are asked for.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trainer.progress.figures import AnyFigures
    from trainer.progress.runs import Run
    from trainer.progress.sheets import Sheet
    from trainer.storage.sessions import Session


class Activity(ABC):
    kind: str
    """The name of its command, and the `kind` of its sessions."""
    title: str

    @property
    @abstractmethod
    def figures(self) -> "type[AnyFigures]": ...

    @property
    @abstractmethod
    def sheets(self) -> "Mapping[str, Sheet]":
        """By the name that `trainer export` takes."""

    def run_of(self, session: "Session") -> "Run":
        run: Run = self.figures.run_of(session)
        return run


Activities = Mapping[str, Activity]
"""By kind."""
