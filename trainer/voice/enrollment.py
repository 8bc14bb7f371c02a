"""An enrollment holds the speech encoder and the player's recorded takes of each word."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from statistics import median

import numpy as np

from trainer.errors import Refusal
from trainer.storage.voice import FRAME_BYTES, MOST_TAKES, Takes, VoiceFolder, as_enrolled
from trainer.voice import encoder
from trainer.voice.finder import Taking
from trainer.voice.hearing import Hearing, Voice
from trainer.voice.recognizer import Recognizer
from trainer.voice.sound import Floats, read_sound
from trainer.voice.speech import Speech

TAKES = 3
ABOVE_THE_ROOM_DB = 15
"""A take must be at least this much louder than the background."""
FAINTEST_DB = -58
"""A take must reach this level, however quiet the room is."""
SUFFIXES = (".wav", ".flac", ".mp3")
MOST_FILES = 2000


def model_at_hand(folder: VoiceFolder) -> Path | None:
    """Return the path of the speech model, or None if the model is not on this machine.

    A file that the player chose is preferred to the copy in the Hugging Face cache.
    """
    chosen = folder.choices().model
    return Path(chosen) if chosen and Path(chosen).is_file() else encoder.fetched()


def fault_of(speech: Speech) -> str | None:
    """Return the reason why this speech is unfit to be a take, or None if it is fit."""
    if speech.clipped:
        return "too loud, and clipped"
    if speech.level_db < FAINTEST_DB:
        return "too quiet"
    if speech.level_db < speech.background_db + ABOVE_THE_ROOM_DB:
        return "too quiet for the noise in the room"
    return None


class Enrollment:
    """The player's takes of each word, loaded from their voice folder and saved to it.

    A take is one utterance of a word, kept as the encoder's frames and not as sound.
    """

    def __init__(self, folder: VoiceFolder, model: Path) -> None:
        self.folder = folder
        self.encoder = encoder.Encoder(model)
        self._kept = folder.words()
        self.takes = {word: list(map(_frames, own.frames)) for word, own in self._kept.items()}

    def keep(self, word: str, spoken: Sequence[Speech], *, aside: bool = False) -> None:
        """Encode and save these takes of a word, replacing any earlier takes of that word."""
        takes = list(map(self.encoder.frames, spoken))
        kept = Takes.of(
            word,
            [take.astype("<f2").tobytes() for take in takes],
            level_db=median(speech.level_db for speech in spoken),
            lead_ms=median(speech.lead_ms for speech in spoken),
            aside=aside,
        )
        self.folder.keep(kept)
        self._kept[word] = kept
        self.takes[word] = takes

    def level_db(self, words: Collection[str]) -> float | None:
        """Return the median level of these enrolled words, or None if none has a saved level."""
        kept = (own for word, own in self._kept.items() if word in words)
        levels_db = [own.level_db for own in kept if own.level_db is not None]
        return median(levels_db) if levels_db else None

    def recognizer(self, words: Collection[str] | None = None) -> Recognizer:
        """Return a recognizer for the enrolled words among `words`, or for all if it is None."""
        return Recognizer({w: own for w, own in self.takes.items() if words is None or w in words})

    def hearing(
        self, words: Collection[str] | None = None, asides: Collection[str] = ()
    ) -> Hearing:
        """Return a `Hearing` that listens for the enrolled words among `words` and `asides`.

        If `words` is None, it listens for every enrolled word, and the asides are the words that
        were saved as asides.
        """
        if words is None:
            kept = list(self._kept.values())
            asides = [own.word for own in kept if own.aside]
        else:
            kept = [own for word, own in self._kept.items() if word in words or word in asides]
        voice = Voice(
            {own.word: self.takes[own.word] for own in kept},
            asides,
            self.level_db(words or self._kept) or self.level_db(self._kept),
            {own.word: own.lead_ms for own in kept if own.lead_ms is not None},
        )
        return Hearing(voice, self.encoder)

    def take_in(self, recordings: Iterable[tuple[str, Path]]) -> tuple[list[str], list[str]]:
        """Enroll words from sound files, each of which is given with its word.

        Return the enrolled words, and messages about files that were left out or are doubtful.
        """
        found: dict[str, list[tuple[Path, Speech]]] = {}
        notes = []
        for word, path in recordings:
            try:
                spoken = next(Taking().in_recording(read_sound(path)), None)
            except Refusal as refusal:
                notes.append(f"{refusal} It is left out.")
                continue
            fault = fault_of(spoken) if spoken else "without speech"
            if not fault and len(found.get(word, ())) == MOST_TAKES:
                fault = f"beyond the limit of {MOST_TAKES} takes of a word"
            if fault or not spoken:
                notes.append(f"{path.name} is {fault}, and is left out.")
            else:
                found.setdefault(word, []).append((path, spoken))
        for word, own in found.items():
            self.keep(word, [speech for _, speech in own])
        if not found:
            return [], notes
        recognizer = self.recognizer()
        for word, own in found.items():
            if len(own) < TAKES:
                notes.append(f"'{word}' has {len(own)} of the {TAKES} takes that it should have.")
            odd = recognizer.odd_take(word)
            if odd is not None:
                odd_path, _ = own[odd]
                notes.append(f"{odd_path.name} is unlike the other takes of '{word}'.")
        return list(found), notes


def recordings_in(folder: Path) -> list[tuple[str, Path]]:
    """Return a (word, path) pair for each sound file in a folder.

    The word is the file's name up to the first underscore, so `red_1.wav` is a take of "red".
    """
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise Refusal(f"The folder {folder} cannot be read: {error.strerror}.") from None
    found = []
    for path in paths:
        word = as_enrolled(path.stem.partition("_")[0].strip())
        is_a_word = word.isprintable() and 0 < len(word) <= 200 and not word.startswith(".")
        if is_a_word and path.suffix.lower() in SUFFIXES:
            found.append((word, path))
    if not found:
        raise Refusal(f"{folder} has no recordings named like red_1.wav.")
    if len(found) > MOST_FILES:
        raise Refusal(f"{folder} has more than the limit of {MOST_FILES:,} recordings.")
    return found


def _frames(stored: bytes) -> Floats:
    return np.frombuffer(stored, "<f2").reshape(-1, FRAME_BYTES // 2).astype(np.float32)
