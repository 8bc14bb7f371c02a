"""The microphone as a source of answers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import inf

from trainer.activities.mindjob.speaking.enroll import enroll
from trainer.play.loop import Loop
from trainer.play.prompts import Reader
from trainer.storage.voice import VoiceFolder
from trainer.ui.layout import wrapped
from trainer.ui.page import Page
from trainer.ui.text import BLANK
from trainer.ui.words import count_of
from trainer.voice import microphone
from trainer.voice.detector import Speech
from trainer.voice.encoder import NotFetched
from trainer.voice.enrollment import Enrollment, model_at_hand
from trainer.voice.extra import remote_note
from trainer.voice.listener import Listener


class Ears:
    """For a game that can need these words."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words, self._folder = words, VoiceFolder()
        microphone.find(self._folder.choices().microphone)
        model = model_at_hand(self._folder)
        self._enrollment = Enrollment(self._folder, model) if model else None
        known = self._enrollment.takes if self._enrollment else {}
        self._missing = [word for word in self.words if word not in known]

    @property
    def note(self) -> str:
        if not self._missing:
            return remote_note()
        damaged = "Part of your enrollment is damaged. " if self._folder.damaged else ""
        words = count_of(len(self._missing), "word")
        return f"{damaged}It has to learn your voice: Enter first asks for {words}. {remote_note()}"

    def get_set(self, loop: Loop) -> bool:
        """Enrolling leads back to the ready screen, which prepares afresh."""
        if not self._missing:
            return True
        try:
            enroll(loop, self._folder, self._missing, self.words)
        except NotFetched as refusal:  # it is too long for the ready screen
            page = Page("YOUR VOICE", [BLANK, *wrapped(str(refusal))])
            loop.run(Reader(lambda room: [page]))
        return False

    @contextmanager
    def listening(self, loop: Loop) -> Iterator[None]:
        assert self._enrollment, "a game starts only once its words are enrolled"
        try:
            with _Answers(loop, self._enrollment, self.words):
                yield
        finally:
            loop.inbox.expect(inf)
            loop.inbox.report("")


class _Answers(Listener):
    def __init__(self, loop: Loop, enrollment: Enrollment, words: Sequence[str]) -> None:
        super().__init__(enrollment.folder.choices().microphone, loop.terminal.now_ms)
        self._inbox, self._enrollment = loop.inbox, enrollment
        self._recognizer = enrollment.recognizer(words)

    def spoke(self, speech: Speech, onset_ms: float) -> None:
        self._inbox.deliver(self._enrollment.hear(self._recognizer, speech), onset_ms)

    def troubled(self, note: str) -> None:
        self._inbox.report(note)

    def settled(self, until_ms: float) -> None:
        self._inbox.expect(until_ms)
