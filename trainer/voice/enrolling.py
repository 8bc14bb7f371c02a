"""The steps of enrolling by microphone: three takes of each word, retakes, and a short trial."""

from collections import deque
from collections.abc import Sequence

from trainer.voice.detector import Speech
from trainer.voice.enrollment import TAKES, Enrollment, fault_of
from trainer.voice.sound import Floats

TRIAL_WORDS = 4
RETAKES = 2
"""For each word. After that, its takes stand as they are."""


class Enrolling:
    def __init__(self, enrollment: Enrollment, asked: Sequence[str], among: Sequence[str]) -> None:
        """`among` has all the words that these have to be told from."""
        self._enrollment, self._among = enrollment, among
        self.start(asked)

    def start(self, asked: Sequence[str]) -> None:
        self.asked, self._queue = list(asked), deque(asked)
        self.takes: list[Floats] = []
        self.note, self.fine = "", True
        self.trial: list[str] = []
        self.heard: list[str | None] = []
        """What was made of each word of the trial."""
        self.confusable: list[tuple[str, str]] = []
        self._retakes = dict.fromkeys(asked, RETAKES)
        self._before: str | None = None

    @property
    def word(self) -> str | None:
        """What is to be said now. None once all is over."""
        return next(iter(self._queue or self.trial[len(self.heard) :]), None)

    @property
    def words_left(self) -> int:
        return len(self._queue)

    @property
    def doubtful(self) -> list[str]:
        missed = [
            word for word, heard in zip(self.trial, self.heard, strict=False) if word != heard
        ]
        return list(dict.fromkeys([*missed, *(word for pair in self.confusable for word in pair)]))

    def hear(self, speech: Speech) -> None:
        enrollment, word = self._enrollment, self.word
        if word is None:
            return
        if not self._queue:
            self.heard.append(heard := enrollment.hear(enrollment.recognizer(self._among), speech))
            what = heard.upper() if heard else "no word that it knows"
            self.note = f"For {word.upper()} it heard {what}."
            self.fine = heard == word
        elif fault := fault_of(speech):
            self.note, self.fine = f"That was {fault}. Once more.", False
        else:
            self.takes.append(enrollment.encoder.frames(speech))
            self.note, self.fine = "", True
            if len(self.takes) >= TAKES:
                enrollment.keep(word, self.takes)
                self._before, self.takes = self._queue.popleft(), []
                if not self._queue:
                    self._look_over()

    def redo(self) -> None:
        """The word in hand or, if that has no take yet, the one before."""
        if not self.takes and self._before:
            self._queue.appendleft(self._before)
        self._before, self.takes, self.note, self.trial, self.heard = None, [], "", [], []

    def _look_over(self) -> None:
        """Takes can be compared only now, against the mean of all the words."""
        recognizer = self._enrollment.recognizer(self._among)
        for word in self.asked:
            if self._retakes[word] and (odd := recognizer.odd_take(word)) is not None:
                self._retakes[word] -= 1
                self._queue.append(word)
                self.takes = [take for at, take in enumerate(recognizer.takes[word]) if at != odd]
                self.note, self.fine = (
                    f"Back to {word.upper()}: one take was unlike the others. Once more.",
                    False,
                )
                return
        self.confusable = recognizer.confusable()
        shakiest = sorted(self.asked, key=lambda word: -sum(recognizer.apart(word)))[:TRIAL_WORDS]
        self.trial = [word for word in self.asked if word in shakiest]
