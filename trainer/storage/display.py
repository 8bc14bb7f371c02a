"""The player's choices about the look of the games are kept in `display.json`."""

from typing import ClassVar

from trainer.storage.state_files import StateFile


class Display(StateFile, frozen=True):
    """The player's choices about the screen."""

    FILE: ClassVar[str] = "display.json"

    animations: bool = True
