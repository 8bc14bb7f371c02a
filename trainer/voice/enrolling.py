"""Enrolling by microphone has three steps: three takes of each word, retakes, and a trial.

A take is one utterance of a word. In the trial the player says a few of the words again, to check
that they are recognized.
"""

from collections import deque
from collections.abc import Collection, Sequence
from itertools import chain
from math import inf

from trainer.voice.enrollment import TAKES, Enrollment, fault_of
from trainer.voice.hearing import Hearing, Said
from trainer.voice.sound import PER_MS
from trainer.voice.speech import Speech

TRIAL_WORDS = 4
TRIAL_PATIENCE_MS = 2000
"""After speech that is no word, the trial waits this long for a word, as a card would."""
ELSEWHERE_DB = 14
"""Speech that is this much quieter than the player's other takes counts as someone else's."""
LONGEST_MS = 2000
"""A take can be at most this long, including its margins. Anything longer is a sentence."""
RETAKES = 2
"""A word is asked for again at most this many times because one take is unlike the others.

After that, the word's takes are accepted as they are.
"""
TOO_QUIET = (
    "That was much quieter than your other words. Once more, or if the microphone has changed, "
    "redo them all: trainer voice enroll"
)


class Enrolling:
    """The state of one enrollment, which decides the next word and judges each sound."""

    def __init__(
        self,
        enrollment: Enrollment,
        asked: Sequence[str],
        among: Sequence[str],
        asides: Collection[str] = (),
    ) -> None:
        """Prepare to enroll the words in `asked`.

        `among` lists every word that the asked words must be distinguished from, including the
        `asides`. An aside is a word such as "um", which is recognized but is not an answer.
        """
        self._enrollment = enrollment
        self._among = among
        self.asides = asides
        self.start(asked)

    def start(self, asked: Sequence[str]) -> None:
        """Start enrolling these words, and discard the progress of any earlier round."""
        self.asked = list(asked)
        self._queue = deque(asked)
        self.takes: list[Speech] = []
        self._kept: dict[str, list[Speech]] = {}
        self._player_db = self._enrollment.level_db(set(self._among) - set(asked)) or -inf
        """This is the level of the player's voice.

        It starts as the level of the enrolled words that are not being redone, and rises whenever a
        louder word is enrolled.
        """
        self.note = ""
        """A message about the latest sound, or an empty string."""
        self.fine = True
        """False if `note` reports a problem."""
        self.trial: list[str] = []
        self.heard: list[str | None] = []
        """This list has the word that was recognized at each step of the trial, or None."""
        self._in_doubt = False
        self._miss_at_ms: float | None = None
        """At this time the trial's word counts as missed, if only doubtful speech was heard."""
        self.confusable: list[tuple[str, str]] = []
        self._retakes = dict.fromkeys(asked, RETAKES)
        self._before: str | None = None
        """This is the word that was completed last, to which `redo` can go back."""

    @property
    def word(self) -> str | None:
        """The word that the player should say now, or None when the enrollment is over."""
        if self._queue:
            return self._queue[0]
        if len(self.heard) < len(self.trial):
            return self.trial[len(self.heard)]
        return None

    @property
    def words_left(self) -> int:
        return len(self._queue)

    @property
    def in_trial(self) -> bool:
        """Whether the current word belongs to the trial, and so is recognized, not recorded."""
        return not self._queue and self.word is not None

    def hearing(self) -> Hearing:
        """Return the `Hearing` for the trial, which is the same as a game with these words uses."""
        return self._enrollment.hearing(self._among, self.asides)

    @property
    def retaking(self) -> bool:
        """Whether the current word is recorded, but needs one take to replace an odd one."""
        return self.word in self._kept and len(self.takes) == TAKES - 1

    @property
    def doubtful(self) -> list[str]:
        """The words worth recording again: those missed in the trial, and those easily confused."""
        missed = [
            word for word, heard in zip(self.trial, self.heard, strict=False) if word != heard
        ]
        confused = list(chain.from_iterable(self.confusable))
        return list(dict.fromkeys(missed + confused))

    def hear(self, speech: Speech) -> None:
        """Record the speech as a take of the current word, or set `note` to say why it is unfit."""
        word = self.word
        if word is None or self.in_trial:
            return
        self.note = self._objection_to(speech)
        self.fine = not self.note
        if not self.fine:
            return
        # A much louder take shows that the earlier ones were someone else's.
        self.takes = [take for take in self.takes if take.level_db > speech.level_db - ELSEWHERE_DB]
        self.takes.append(speech)
        if len(self.takes) >= TAKES:
            self._finish(word)

    def _objection_to(self, speech: Speech) -> str:
        """Return a message that says why this speech cannot be a take, or "" if it can."""
        if self._from_elsewhere(speech):
            return TOO_QUIET
        if len(speech.samples) > LONGEST_MS * PER_MS:
            return "That was too long for one word. Once more."
        fault = fault_of(speech)
        return f"That was {fault}. Once more." if fault else ""

    def _finish(self, word: str) -> None:
        """Save the takes of the current word, and go on to the next word."""
        self._enrollment.keep(word, self.takes, aside=word in self.asides)
        self._kept[word] = self.takes
        self._player_db = max(self._player_db, min(take.level_db for take in self.takes))
        self._before = self._queue.popleft()
        self.takes = []
        if not self._queue:
            self._look_over()

    def hear_in_trial(self, said: Said) -> None:
        """Judge speech in the trial as a game does: only an answer ends the current word."""
        if not self.in_trial:
            return
        if said.ends_a_card:
            self._judge(said.word)
        else:
            self._in_doubt = True

    def listened_until(self, t_ms: float) -> None:
        """Record that all speech which began before `t_ms` has been delivered.

        The trial's word counts as missed `TRIAL_PATIENCE_MS` after doubtful speech.
        """
        if not self._in_doubt:
            return
        if self._miss_at_ms is None:
            self._miss_at_ms = t_ms + TRIAL_PATIENCE_MS
        elif t_ms >= self._miss_at_ms:
            self._judge(None)

    def _judge(self, heard: str | None) -> None:
        word = self.trial[len(self.heard)]
        what = heard.upper() if heard else "no word that it knows"
        self.note = f"For {word.upper()} it heard {what}."
        self.fine = heard == word
        self.heard.append(heard)
        self._in_doubt, self._miss_at_ms = False, None

    def redo(self) -> None:
        """Start the current word again. If it has no take yet, go back to the previous word."""
        if not self.takes and self._before:
            self._queue.appendleft(self._before)
        self._before = None
        self.takes = []
        self.note = ""
        self.trial = []
        self.heard = []
        self._in_doubt, self._miss_at_ms = False, None

    def _from_elsewhere(self, speech: Speech) -> bool:
        return speech.level_db < self._player_db - ELSEWHERE_DB

    def _look_over(self) -> None:
        """Ask again for a word that was too quiet or has an odd take, or else choose the trial.

        This check waits until the last word has been recorded, because it compares each word with
        the level and the mean encoding of all the words.
        """
        for word, takes in self._kept.items():
            if all(map(self._from_elsewhere, takes)):
                self._queue.append(word)
                self.note = f"Back to {word.upper()}: it was much quieter than the rest."
                self.fine = False
                return
        recognizer = self._enrollment.recognizer(self._among)
        for word in self.asked:
            if not self._retakes[word]:
                continue
            odd = recognizer.odd_take(word)
            if odd is not None:
                self._retakes[word] -= 1
                self._queue.append(word)
                self.takes = [take for at, take in enumerate(self._kept[word]) if at != odd]
                self.note = f"Back to {word.upper()}: one take was unlike the others. Once more."
                self.fine = False
                return
        self.confusable = [pair for pair in recognizer.confusable() if set(pair) & set(self.asked)]
        answers = [word for word in self.asked if word not in self.asides]
        shakiest = sorted(answers, key=lambda word: -sum(recognizer.apart(word)))[:TRIAL_WORDS]
        self.trial = [word for word in self.asked if word in shakiest]
