"""Whether the player wants to hear the games."""

from typing import ClassVar

from trainer.storage.state_files import StateFile


class SoundChoices(StateFile, frozen=True):
    """The player's choices about sound."""

    FILE: ClassVar[str] = "sound.json"

    on: bool = False
    captions: bool = False
    """Whether a call is written while it can be slapped, although it is also heard."""
    offered: bool = False
    """Whether the player has been offered sound, or has found it by themselves."""
