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
from trainer.voice.encoder import NotFetched
from trainer.voice.enrollment import Enrollment, model_at_hand
from trainer.voice.extra import remote_note
from trainer.voice.hearing import Said
from trainer.voice.listener import SILENT, Listener


class Ears:
    """For a game that can need these words."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words, self._folder = words, VoiceFolder()
        microphone.find(self._folder.choices().microphone)
        model = model_at_hand(self._folder)
        self._enrollment = Enrollment(self._folder, model) if model else None
        known = self._folder.words()
        self._missing = [word for word in self.words if word not in known]

    @property
    def note(self) -> str:
        if not self._missing:
            fetch = "" if self._enrollment else "Enter first fetches the speech model again. "
            return fetch + remote_note()
        damaged = "Part of your enrollment is damaged. " if self._folder.damaged else ""
        words = count_of(len(self._missing), "word")
        return f"{damaged}It has to learn your voice: Enter first asks for {words}. {remote_note()}"

    def get_set(self, loop: Loop) -> bool:
        """Enrolling leads back to the ready screen, which prepares afresh."""
        if self._enrollment and not self._missing:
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
            with _Answers(loop, self._enrollment, self.words) as answers:
                answers.wait_for_sound()
                loop.inbox.why_silent = lambda: SILENT * answers.silence.lasts
                yield
        finally:
            loop.inbox.expect(inf)
            loop.inbox.report("")
            loop.inbox.why_silent = str


class _Answers(Listener[Said]):
    def __init__(self, loop: Loop, enrollment: Enrollment, words: Sequence[str]) -> None:
        chosen = enrollment.folder.choices().microphone
        super().__init__(enrollment.hearing(words), chosen, loop.terminal.now_ms)
        self._inbox = loop.inbox

    def spoke(self, found: Said, onset_ms: float, *, timed: bool) -> None:
        if found.ends_a_card:
            self._inbox.deliver(found.word if timed else None, onset_ms)
        else:
            self._inbox.overhear(onset_ms, in_doubt=found.kind == "stray")

    def troubled(self, note: str) -> None:
        self._inbox.report(note)

    def settled(self, until_ms: float) -> None:
        self._inbox.expect(until_ms)
