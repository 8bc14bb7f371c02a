"""What an activity is: the one interface behind which the rest of the trainer knows it.

This and every activity's `__init__` and `flags` are loaded for `--help`, so they import nothing
heavy. The other parts are imported when they are asked for.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from trainer.play.flags import Command

if TYPE_CHECKING:
    from trainer.play.screens import AnyScreens
    from trainer.play.setup import AnySetup
    from trainer.play.stand_in import StandIn
    from trainer.progress.figures import AnyFigures
    from trainer.progress.runs import Run
    from trainer.progress.sheets import Sheet
    from trainer.storage.sessions import Session


class Activity(ABC):
    kind: str
    """The name of its command, and the `kind` of its sessions."""
    game: str
    """The `kind` of the published game that it is, or is practice for."""
    title: str
    about: str
    """Its line on the home menu."""
    command: Command
    simulation: Command
    whole_game = False
    """Whether it is a published game, and not practice for one. `trainer rules` explains those."""
    on_the_path = True
    """Whether it serves its game's path. One that does not is a step further from home."""
    if_unfinished = ""
    """What is said after a session that was left before its end."""

    @property
    @abstractmethod
    def figures(self) -> "type[AnyFigures]": ...

    @property
    @abstractmethod
    def sheets(self) -> "Mapping[str, Sheet]":
        """By the name that `trainer export` takes."""

    @property
    @abstractmethod
    def stand_in(self) -> "type[StandIn[Any]]": ...

    @property
    @abstractmethod
    def setup(self) -> "type[AnySetup]": ...

    @property
    @abstractmethod
    def screens(self) -> "AnyScreens": ...

    def run_of(self, session: "Session") -> "Run":
        run: Run = self.figures.run_of(session)
        return run


Activities = Mapping[str, Activity]
"""By kind."""
