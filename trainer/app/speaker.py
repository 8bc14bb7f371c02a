"""The speaker decides whether sounds play, from the player's choice, the mute key and the
device.
"""

from collections.abc import Callable
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from rich.text import Text

from trainer.errors import Refusal
from trainer.sound.mixer import Mixer
from trainer.sound.sounds import Sound
from trainer.storage.sound import SoundChoices
from trainer.ui.bindings import Binding
from trainer.ui.text import faint, line
from trainer.voice.extra import over_ssh

if TYPE_CHECKING:
    from trainer.sound.device import Device

MUTE = Binding("tab", "mute", None)
"""This key mutes on every screen. The binding has no action, because the loop handles the key."""
ECHO_MS = 250
"""A microphone may hear a sound for this long after its end, since rooms echo and devices lag."""
OVER_SSH = "over ssh it would play on the remote machine"
STOPPED = "the output device has stopped"


def open_device(mixer: Mixer) -> "Device":
    if over_ssh():
        raise Refusal(OVER_SSH)
    from trainer.sound.device import Device

    return Device(mixer)


class Speaker:
    """The sound output that all scenes share.

    It loads nothing until `start` is called with sound on.
    """

    def __init__(self, now_ms: Callable[[], float]) -> None:
        self.for_this_run: bool | None = None
        """This is the value of `--sound` or `--no-sound`.

        It is None if neither was given, or once the player has pressed the mute key.
        """
        self.on = self.captions = False
        self.muted = False
        """True if the sound is off because the player pressed the mute key."""
        self._mixer = Mixer(now_ms)
        self._device: Device | None = None
        self._refusal = ""
        self._folder: Path | None = None
        """This is the folder of the player whose choices about sound apply."""
        self._unsaved = False

    @property
    def audible(self) -> bool:
        """Whether a sound that is played now will be heard."""
        if not self.on or self._device is None:
            return False
        return self._device.present and self._mixer.flowing

    @property
    def trouble(self) -> str:
        """A sentence on why nothing is heard although sound is on, or "" if there is no problem."""
        if not self.on or self.audible:
            return ""
        return f"No sound: {self._refusal or STOPPED}."

    def start(self, folder: Path) -> None:
        """Apply the sound choices that are saved in this player's folder, and open the device if
        needed.

        A device that failed earlier is tried again.
        """
        self.save()
        self._folder, choices = folder, SoundChoices.read(folder)
        self.on = choices.on if self.for_this_run is None else self.for_this_run
        self.captions = choices.captions
        self._connect()

    def close(self) -> None:
        """Close the device until the next call of `start`."""
        self.save()
        self.on = self.muted = False
        self._connect()

    def turn(self, *, on: bool) -> None:
        """Turn the sound on or off at once. The choice is written later, by `save`."""
        self.on, self.muted = on, not on
        self.for_this_run = None
        self._unsaved = True
        if on:
            self._connect()
        else:
            self.hush()

    def save(self) -> None:
        if self._unsaved and self._folder:
            self._unsaved = False
            SoundChoices.change(self._folder, on=self.on, offered=True)

    def play(self, sound: Sound) -> float | None:
        """Start a sound. Return the time at which it will be heard, or None if it will not be."""
        if self._device is None or not self.audible:
            return None
        return self._device.play(sound)

    def hush(self) -> float:
        """Stop all sound, and return the time after which no microphone can hear its echo."""
        return self._mixer.hush() + ECHO_MS if self._device else -inf

    def leaks_at(self, t_ms: float) -> bool:
        """Return whether a microphone may have heard the speaker at this time.

        This is thread-safe.
        """
        return self._mixer.sounded(t_ms - ECHO_MS, t_ms)

    def _connect(self) -> None:
        if self.audible:
            return
        if self._device:
            self._mixer.hush()
            self._device.close()
        self._device, self._refusal = None, ""
        if self.on:
            try:
                self._device = open_device(self._mixer)
                self._mixer.restart()
            except Refusal as refusal:
                self._refusal = str(refusal)


def with_state_of_sound(rule: Text, speaker: Speaker) -> Text:
    """Return the line under a heading, with the state of the sound written into it,
    without color.
    """
    if speaker.trouble:
        state = line((f" {speaker.trouble} ", "reverse"))
    elif speaker.on:
        state = faint(" Sound on: Tab mutes ")
    elif speaker.muted:
        state = faint(" Muted: Tab undoes that ")
    else:
        return rule
    return line(rule[:2], state, rule[2 + state.cell_len :])
