"""`Activity` is the one interface through which the rest of the trainer uses a game or a drill."""

from collections.abc import Mapping

from msgspec import Struct

from trainer.app.screens import AnyScreens
from trainer.app.starter import AnyStarter
from trainer.progress.figures import AnyFigures
from trainer.progress.game_path import GamePath
from trainer.progress.runs import Run
from trainer.progress.sheets import Sheet
from trainer.storage.sessions import Session


class Activity(Struct, frozen=True):
    """Something to play, with a command of its own, such as a drill or a table game.

    Each game declares its activities in its `activities.py`.
    """

    kind: str
    """This is the name of the activity's command, and the `kind` of its sessions."""
    game: str
    """This is the `kind` of the published game that the activity is, or is practice for."""
    title: str
    about: str
    """This line describes the activity on the home menu."""
    starter: type[AnyStarter]
    figures: type[AnyFigures]
    screens: AnyScreens
    sheets: Mapping[str, Sheet]
    """These are the tables that can be exported, by the name that `trainer export` takes."""
    path: type[GamePath] | None = None
    """This class holds the ladder and the daily practice of a published game. A drill has None."""
    on_the_path: bool = True
    """True if the activity helps the player up its game's ladder.

    Otherwise home lists it under More….
    """

    @property
    def is_published_game(self) -> bool:
        """Whether this is a published game (The Mind or MINDJOB), and not a drill for one."""
        return self.path is not None

    def run_of(self, session: Session) -> Run:
        run: Run = self.figures.run_of(session)
        return run


Activities = Mapping[str, Activity]
"""This type maps each kind to its activity."""
