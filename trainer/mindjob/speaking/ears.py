"""The microphone as a source of answers: before a game, in its lesson and in play."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from rich.text import Text

from trainer.app.loop import Loop
from trainer.app.prompts import Reader, Ticking
from trainer.app.setup import LiveRow
from trainer.mindjob.answers import CardSet
from trainer.mindjob.lesson import Lesson, LessonCard
from trainer.mindjob.speaking.enroll import Trying, enroll
from trainer.mindjob.speaking.monitor import Monitor, understood
from trainer.mindjob.speaking.words import (
    answer_for,
    asides_of,
    ums_of,
    words_for,
    words_told_apart,
)
from trainer.storage.voice import VoiceFolder, as_enrolled
from trainer.ui.layout import wrap
from trainer.ui.page import Page
from trainer.ui.text import BLANK, GOLD, KEY, Lines, Part, line
from trainer.ui.words import count_of
from trainer.voice import microphone
from trainer.voice.encoder import NotFetched
from trainer.voice.enrollment import Enrollment, model_at_hand
from trainer.voice.extra import remote_note
from trainer.voice.hearing import Hearing, Said
from trainer.voice.listener import SILENT, Listener


class SpokenLesson(Ticking, Lesson):
    def __init__(
        self, card_set: CardSet, steps: Iterable[LessonCard], monitor: Monitor[Said]
    ) -> None:
        super().__init__(card_set, steps, ())
        self._monitor = monitor
        self._heard = line("")

    def legend(self) -> Lines:
        row = line(("Say", KEY), " the answer   ", self._monitor.level(16), "  ", self._heard)
        return [row, *super().legend()]

    def wake(self, t_ms: float) -> None:
        super().wake(t_ms)
        while self._monitor.found and not self.over:
            said, step = self._monitor.found.popleft(), self._steps[self._at]
            self._heard, self._was_right = line(understood(said)), None
            if said.kind == "word" and said.word and step.say:
                decks = self._card_set.decks
                expected = answer_for(as_enrolled(step.say), decks, "")
                self._judge(right=answer_for(said.word, decks, expected) == expected)


class Ears:
    """The voice input of a game with these cards: it enrolls missing words, then listens."""

    def __init__(self, card_set: CardSet, folder: VoiceFolder) -> None:
        self._card_set, self._folder = card_set, folder
        self.words = words_for(card_set.decks, card_set.keys)
        self._told_apart = words_told_apart(card_set.decks, self.words)
        self._asides = asides_of(card_set.decks)
        microphone.find(self._microphone)
        self._load()
        self.live_row = _Level(self) if self._ready else None

    def _load(self) -> None:
        model = model_at_hand(self._folder)
        self._enrollment = Enrollment(self._folder, model) if model else None
        known = self._folder.words()
        self._missing = [word for word in self.words if word not in known]

    @property
    def _microphone(self) -> str | None:
        return self._folder.choices().microphone

    @property
    def _ready(self) -> bool:
        return self._enrollment is not None and not self._missing

    @property
    def note(self) -> str:
        if not self._missing:
            fetch = "" if self._enrollment else "Enter first fetches the speech model again. "
            return fetch + remote_note()
        damaged = "Part of your enrollment is damaged. " if self._folder.damaged else ""
        words = count_of(len(self._missing), "word")
        return f"{damaged}It has to learn your voice: Enter first asks for {words}. {remote_note()}"

    def before_start(self, loop: Loop) -> bool:
        """Return whether voice input is ready.

        If it is not, run the enrollment and return False.
        """
        ready = self._ready
        if not ready:
            self._enroll(loop, self._missing)
        return ready

    def _enroll(self, loop: Loop, words: Sequence[str]) -> None:
        try:
            enroll(loop, self._folder, words, self._told_apart, self._asides)
        except NotFetched as refusal:  # it is too long for the ready screen
            page = Page("YOUR VOICE", [BLANK, *wrap(str(refusal))])
            loop.run(Reader([page]))
        self._load()

    def _hearing(self) -> Hearing:
        assert self._enrollment, "it listens only once its words are enrolled"
        return self._enrollment.hearing(self._told_apart, self._asides)

    def monitor(self, loop: Loop) -> Monitor[Said]:
        return Monitor(self._hearing(), self._microphone, loop.terminal.now_ms)

    def teach(self, loop: Loop, steps: Iterable[LessonCard]) -> bool:
        self.before_start(loop)
        if not self._ready:
            return False
        with self.monitor(loop) as monitor:
            lesson = SpokenLesson(self._card_set, steps, monitor)
            loop.run(lesson)
        return lesson.finished

    def try_out(self, loop: Loop) -> None:
        while self._ready:
            with self.monitor(loop) as monitor:
                trying = Trying(monitor, self.words)
                loop.run(trying)
            if not trying.chosen:
                return
            self._enroll(loop, [trying.chosen])

    @contextmanager
    def listening(self, loop: Loop) -> Iterator[None]:
        """Deliver spoken answers to the loop's inbox for as long as the context lasts."""
        ums = ums_of(self._card_set.decks)

        def start() -> None:
            answers = running.enter_context(_Answers(self._hearing(), ums, self._microphone, loop))
            answers.wait_for_sound()
            loop.inbox.why_silent = lambda: SILENT if answers.silence.lasts else ""

        def enroll_again(word: str) -> None:
            running.close()
            self._enroll(loop, [as_enrolled(word)])
            start()

        try:
            with ExitStack() as running:
                start()
                loop.inbox.enroll_again = enroll_again
                yield
        finally:
            loop.inbox.close()


class _Level(LiveRow):
    """The ready screen's row that shows the microphone's level and the last word heard."""

    key = "v"

    def __init__(self, ears: Ears) -> None:
        self._ears, self._running = ears, ExitStack()
        self._monitor: Monitor[Said] | None = None
        self._heard: Part = "say a word"

    def row(self, loop: Loop) -> Text:
        self._monitor = self._monitor or self._running.enter_context(self._ears.monitor(loop))
        while self._monitor.found:
            self._heard = understood(self._monitor.found.popleft())
        heard = self._heard
        if trouble := self._monitor.trouble:
            heard = ("nothing heard yet" if trouble == SILENT else "sound trouble: press v", GOLD)
        return line((self.key, KEY), " test your voice   ", self._monitor.level(16), "  ", heard)

    def stop(self) -> None:
        self._running.close()
        self._monitor = None

    def look_closer(self, loop: Loop) -> None:
        self._ears.try_out(loop)


class _Answers(Listener[Said]):
    """The listener during play, which passes what it hears to the loop's inbox."""

    def __init__(
        self, hearing: Hearing, ums: Container[str], chosen: str | None, loop: Loop
    ) -> None:
        super().__init__(hearing, chosen, loop.terminal.now_ms)
        self._ums, self._inbox = ums, loop.inbox
        self._speaker = loop.speaker

    def spoke(self, found: Said, onset_ms: float, *, timed: bool) -> None:
        if not timed and found.kind != "aside":
            self._inbox.lose(onset_ms)
        elif found.ends_a_card:
            self._inbox.deliver(found.word, onset_ms)
        else:
            # "Wait" sounds much like "red", so only an "um" is certain not to be an answer.
            self._inbox.overhear(onset_ms, in_doubt=(found.word or "") not in self._ums)

    def leaks_at(self, t_ms: float) -> bool:
        return self._speaker.leaks_at(t_ms)

    def troubled(self, note: str) -> None:
        self._inbox.report(note)

    def settled(self, until_ms: float) -> None:
        self._inbox.expect(until_ms)
