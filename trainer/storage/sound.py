"""The player's choices about sound are kept in `sound.json`."""

from typing import ClassVar

from trainer.storage.state_files import StateFile


class SoundChoices(StateFile, frozen=True):
    """The player's choices about sound."""

    FILE: ClassVar[str] = "sound.json"

    on: bool = False
    captions: bool = False
    """True if a robot's call is also shown as text while it can be slapped, even with sound on."""
    offered: bool = False
    """True once the player has been offered sound, or has found the setting without an offer."""
