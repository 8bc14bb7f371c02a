"""The steps of enrolling by microphone: three takes of each word, retakes, and a short trial."""

from collections import deque
from collections.abc import Collection, Sequence
from math import inf

from trainer.voice.enrollment import TAKES, Enrollment, fault_of
from trainer.voice.hearing import Hearing, Said
from trainer.voice.sound import PER_MS
from trainer.voice.speech import Speech

TRIAL_WORDS = 4
TRIAL_PATIENCE_MS = 2000
"""After speech that is no word, the trial waits this long for a word, as a card would."""
ELSEWHERE_DB = 14
"""Speech this far under the player's other takes is taken to be someone else's."""
LONGEST_MS = 2000
"""The longest take, margins included. Anything longer is a sentence."""
RETAKES = 2
"""How often a word is asked for again because of an odd take. After that, its takes stand."""
TOO_QUIET = (
    "That was much quieter than your other words. Once more, or if the microphone has changed, "
    "redo them all: trainer voice enroll"
)


class Enrolling:
    """The state of one enrollment: which word comes next, and what to make of each sound."""

    def __init__(
        self,
        enrollment: Enrollment,
        asked: Sequence[str],
        among: Sequence[str],
        asides: Collection[str] = (),
    ) -> None:
        """`among` has all the words that these have to be told from, `asides` included."""
        self._enrollment, self._among, self.asides = enrollment, among, asides
        self.start(asked)

    def start(self, asked: Sequence[str]) -> None:
        self.asked, self._queue = list(asked), deque(asked)
        self.takes: list[Speech] = []
        self._kept: dict[str, list[Speech]] = {}
        self._player_db = self._enrollment.level_db(set(self._among) - set(asked)) or -inf
        """The player's level: that of the words not being redone, or of the loudest word since."""
        self.note, self.fine = "", True
        self.trial: list[str] = []
        self.heard: list[str | None] = []
        """What was made of each word of the trial."""
        self._in_doubt = False
        self._miss_at_ms: float | None = None
        """At this time the trial's word counts as missed, if only doubtful speech was heard."""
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
    def in_trial(self) -> bool:
        """Whether the word in hand is to be heard by `hearing`, and not taken."""
        return not self._queue and self.word is not None

    def hearing(self) -> Hearing:
        """What the trial listens with, which is what a game with these words listens with."""
        return self._enrollment.hearing(self._among, self.asides)

    @property
    def retaking(self) -> bool:
        """Whether the word in hand lacks only one take, in place of an odd one."""
        return self.word in self._kept and len(self.takes) == TAKES - 1

    @property
    def doubtful(self) -> list[str]:
        """The words worth redoing: those missed in the trial, and those that are confusable."""
        missed = [
            word for word, heard in zip(self.trial, self.heard, strict=False) if word != heard
        ]
        return list(dict.fromkeys([*missed, *(word for pair in self.confusable for word in pair)]))

    def hear(self, speech: Speech) -> None:
        """Take a sound as a take of the word in hand."""
        enrollment, word = self._enrollment, self.word
        if word is None or self.in_trial:
            return
        if self._from_elsewhere(speech):
            self.note, self.fine = TOO_QUIET, False
        elif len(speech.samples) > LONGEST_MS * PER_MS:
            self.note, self.fine = "That was too long for one word. Once more.", False
        elif fault := fault_of(speech):
            self.note, self.fine = f"That was {fault}. Once more.", False
        else:
            self.takes = [t for t in self.takes if t.level_db > speech.level_db - ELSEWHERE_DB]
            self.takes.append(speech)
            self.note, self.fine = "", True
            if len(self.takes) >= TAKES:
                enrollment.keep(word, self.takes, aside=word in self.asides)
                self._kept[word] = self.takes
                self._player_db = max(self._player_db, min(t.level_db for t in self.takes))
                self._before, self.takes = self._queue.popleft(), []
                if not self._queue:
                    self._look_over()

    def hear_in_trial(self, said: Said) -> None:
        """Judge speech as a card does: what is no answer leaves the word up."""
        if not self.in_trial:
            return
        if said.ends_a_card:
            self._judge(said.word)
        else:
            self._in_doubt = True

    def listened_until(self, t_ms: float) -> None:
        """Take notice that all speech which began before this time has been handed over."""
        if not self._in_doubt:
            return
        if self._miss_at_ms is None:
            self._miss_at_ms = t_ms + TRIAL_PATIENCE_MS
        elif t_ms >= self._miss_at_ms:
            self._judge(None)

    def _judge(self, heard: str | None) -> None:
        word = self.trial[len(self.heard)]
        what = heard.upper() if heard else "no word that it knows"
        self.note, self.fine = f"For {word.upper()} it heard {what}.", heard == word
        self.heard.append(heard)
        self._in_doubt, self._miss_at_ms = False, None

    def redo(self) -> None:
        """Start the current word again or, if it has no take yet, the one before."""
        if not self.takes and self._before:
            self._queue.appendleft(self._before)
        self._before, self.takes, self.note, self.trial, self.heard = None, [], "", [], []
        self._in_doubt, self._miss_at_ms = False, None

    def _from_elsewhere(self, speech: Speech) -> bool:
        return speech.level_db < self._player_db - ELSEWHERE_DB

    def _look_over(self) -> None:
        """Ask again for a word that was too quiet or has an odd take, or else choose the trial.

        This has to wait for the last word, because it needs the level and the mean of them all.
        """
        for word, takes in self._kept.items():
            if all(map(self._from_elsewhere, takes)):
                self._queue.append(word)
                self.note = f"Back to {word.upper()}: it was much quieter than the rest."
                self.fine = False
                return
        recognizer = self._enrollment.recognizer(self._among)
        for word in self.asked:
            if self._retakes[word] and (odd := recognizer.odd_take(word)) is not None:
                self._retakes[word] -= 1
                self._queue.append(word)
                self.takes = [take for at, take in enumerate(self._kept[word]) if at != odd]
                self.note, self.fine = (
                    f"Back to {word.upper()}: one take was unlike the others. Once more.",
                    False,
                )
                return
        self.confusable = [pair for pair in recognizer.confusable() if set(pair) & set(self.asked)]
        answers = [word for word in self.asked if word not in self.asides]
        shakiest = sorted(answers, key=lambda word: -sum(recognizer.apart(word)))[:TRIAL_WORDS]
        self.trial = [word for word in self.asked if word in shakiest]
