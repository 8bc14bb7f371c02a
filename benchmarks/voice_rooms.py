"""The speakers of the voice benchmark, and the rooms in which their words are said."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tests.rigs import rooms, sounds
from tests.rigs.sounds import silence
from trainer.voice.enrollment import TAKES
from trainer.voice.sound import PER_MS, Floats, read_sound

Takes = dict[str, list[Floats]]
LEAD_MS = 1500
ASIDES = ("um", "wait")


def takes_in(folder: Path) -> Takes:
    takes: Takes = {}
    for path in sorted(folder.glob("*.wav"), key=lambda path: (len(path.name), path.name)):
        takes.setdefault(path.stem.partition("_")[0], []).append(rooms.at_level(read_sound(path)))
    return dict(sorted(takes.items()))


class Speaker:
    def __init__(self, folder: Path, talk: Floats) -> None:
        self.name, self.talk = folder.name, talk
        self.words, self.others = takes_in(folder), takes_in(folder / "others")
        self._ums = takes_in(folder / "hesitations").get("um")

    def to_enroll(self) -> Takes:
        """The first takes of each word and, if the speaker has any, of each aside."""
        takes = self.words | {"um": self._ums or [], "wait": self.others.get("wait", [])}
        return {word: own[:TAKES] for word, own in takes.items() if own}

    def tries(self, takes: Takes) -> list["Try"]:
        later = ((word, take) for word, own in takes.items() for take in own[TAKES:])
        return [Try(self, word, take, seed) for seed, (word, take) in enumerate(later)]

    def um(self, seed: int) -> Floats:
        return self._ums[-1 - seed % (len(self._ums) - TAKES)] if self._ums else rooms.um(seed)

    def another(self, word: str, seed: int) -> Floats:
        rest = [own for other, own in self.words.items() if other != word]
        own = rest[seed % len(rest)]
        return own[-1 - seed % (len(own) - TAKES)]

    def overheard(self, seed: int) -> Floats:
        return np.roll(self.talk, np.random.default_rng(seed).integers(len(self.talk)))


class Try(NamedTuple):
    """One take of a word, to be said in some room."""

    speaker: Speaker
    word: str
    take: Floats
    seed: int

    def said(self, *before: Floats, after: Floats | None = None) -> Floats:
        """The take starts at `LEAD_MS`, whatever comes before it."""
        lead = np.concatenate([silence(LEAD_MS), *before])[-LEAD_MS * PER_MS :]
        return np.concatenate([lead, self.take, *([] if after is None else [after]), silence(900)])

    def followed(self, gap_ms: int) -> Floats:
        second = self.speaker.another(self.word, self.seed)
        return self.said(after=np.concatenate([silence(gap_ms), second]))

    def corrected(self, gap_ms: int) -> Floats:
        first = self.speaker.another(self.word, self.seed)
        return self.said(first[: len(first) // 2], silence(gap_ms))


Room = Callable[[Try], Floats]
ROOMS: dict[str, Room] = {
    "clean": Try.said,
    "a breath before": lambda t: t.said(rooms.breath(t.seed), silence(100)),
    "a click before": lambda t: t.said(rooms.click(t.seed), silence(120)),
    "reverberation": lambda t: rooms.echoing(t.said(), t.seed),
    "a click, reverberating": lambda t: rooms.echoing(
        t.said(rooms.click(t.seed), silence(120)), t.seed
    ),
    "talk 20 dB down": lambda t: rooms.over(t.said(), t.speaker.overheard(t.seed)),
    "music 20 dB down": lambda t: rooms.over(t.said(), rooms.music(4000, t.seed)),
    "an um before": lambda t: t.said(t.speaker.um(t.seed), silence((100, 200, 400)[t.seed % 3])),
    "a hum before": lambda t: t.said(rooms.hum(t.seed), silence(150)),
    "another word after": lambda t: t.followed(100),
}
WITHOUT_A_TARGET: dict[str, Room] = {
    "noise 20 dB down": lambda t: rooms.over(
        t.said(), sounds.in_a_room(silence(3000), seed=t.seed)
    ),
    "10 dB softer": lambda t: t.said() / 10**0.5,
}
