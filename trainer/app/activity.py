"""What an activity is: the one interface behind which the rest of the trainer knows it."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from trainer.app.flags import Command

if TYPE_CHECKING:
    from trainer.app.screens import AnyScreens
    from trainer.app.setup import AnySetup
    from trainer.app.stand_in import StandIn
    from trainer.progress.figures import AnyFigures
    from trainer.progress.runs import Run
    from trainer.progress.sheets import Sheet
    from trainer.storage.sessions import Session


class Activity(NamedTuple):
    """Something to play, with a command of its own, such as a drill or a table game.

    Each is declared in the `__init__` of its folder. That and its `flags` are loaded for `--help`,
    so they import nothing heavy. The five other parts are imported when they are first asked for.
    """

    kind: str
    """The name of its command, and the `kind` of its sessions."""
    game: str
    """The `kind` of the published game that it is, or is practice for."""
    title: str
    about: str
    """Its line on the home menu."""
    command: Command
    """`trainer KIND`, which plays it."""
    simulation: Command
    """`trainer simulate KIND`."""
    package: str
    """The import path of its folder."""
    is_published_game: bool = False
    """Whether it is a published game, and not practice for one. `trainer rules` explains those."""
    on_the_path: bool = True
    """Whether it serves its game's path. If not, it is listed under More… at home."""

    def _part(self, name: str) -> object:
        """The part `setup` is `SETUP` in the folder's `setup.py`, and so for the others."""
        return getattr(import_module(f"{self.package}.{name}"), name.upper())

    @property
    def figures(self) -> "type[AnyFigures]":
        return cast("type[AnyFigures]", self._part("figures"))

    @property
    def sheets(self) -> "Mapping[str, Sheet]":
        """What can be exported, by the name that `trainer export` takes."""
        return cast("Mapping[str, Sheet]", self._part("sheets"))

    @property
    def stand_in(self) -> "type[StandIn[Any]]":
        return cast("type[StandIn[Any]]", self._part("stand_in"))

    @property
    def setup(self) -> "type[AnySetup]":
        return cast("type[AnySetup]", self._part("setup"))

    @property
    def screens(self) -> "AnyScreens":
        return cast("AnyScreens", self._part("screens"))

    def run_of(self, session: "Session") -> "Run":
        run: Run = self.figures.run_of(session)
        return run


Activities = Mapping[str, Activity]
"""Activities by their kind."""
