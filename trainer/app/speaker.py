"""Whether the games are heard: the player's choice, the mute key, and why there may be no sound."""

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
"""The key that mutes on every screen. It has no action, because the loop itself acts on it."""
ECHO_MS = 250
"""A microphone may hear a sound for this long after its end: the room echoes, and devices lag."""
OVER_SSH = "over ssh it would play on the remote machine"
STOPPED = "the output device has stopped"


def open_device(mixer: Mixer) -> "Device":
    if over_ssh():
        raise Refusal(OVER_SSH)
    from trainer.sound.device import Device

    return Device(mixer)


class Speaker:
    """The sound of all scenes. It is silent, and loads nothing, until it is `start`ed and on."""

    def __init__(self, now_ms: Callable[[], float]) -> None:
        self.for_this_run: bool | None = None
        """What `--sound` or `--no-sound` says, until the player chooses otherwise."""
        self.on = self.captions = False
        self.muted = False
        """Whether the key has turned the sound off since it was last on."""
        self._mixer = Mixer(now_ms)
        self._device: Device | None = None
        self._refusal = ""
        self._folder: Path | None = None
        """The folder of the player whose choices are followed."""
        self._unsaved = False

    @property
    def audible(self) -> bool:
        """Whether a sound that is played now will be heard."""
        if not self.on or self._device is None:
            return False
        return self._device.present and self._mixer.flowing

    @property
    def trouble(self) -> str:
        """Why nothing is heard although sound is on, as a sentence. It is empty if all is well."""
        if not self.on or self.audible:
            return ""
        return f"No sound: {self._refusal or STOPPED}."

    def start(self, folder: Path) -> None:
        """Follow the choices of the player who has this folder. A failed device is tried again."""
        self.save()
        self._folder, choices = folder, SoundChoices.read(folder)
        self.on = choices.on if self.for_this_run is None else self.for_this_run
        self.captions = choices.captions
        self._connect()

    def close(self) -> None:
        """Let go of the device until the next `start`."""
        self.save()
        self.on = self.muted = False
        self._connect()

    def turn(self, *, on: bool) -> None:
        """Turn the sound on or off at once. The choice is written later, by `save`."""
        self.on, self.muted, self.for_this_run, self._unsaved = on, not on, None, True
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
        """Cut off what is playing, and return the time from which no microphone can hear it."""
        return self._mixer.hush() + ECHO_MS if self._device else -inf

    def leaks_at(self, t_ms: float) -> bool:
        """Whether a microphone may have heard the speaker at this time. Any thread may ask."""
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
    """The rule under a heading, with the mute key or the reason for silence. It has no color."""
    if speaker.trouble:
        state = line((f" {speaker.trouble} ", "reverse"))
    elif speaker.on:
        state = faint(" Sound on: Tab mutes ")
    elif speaker.muted:
        state = faint(" Muted: Tab undoes that ")
    else:
        return rule
    return line(rule[:2], state, rule[2 + state.cell_len :])
