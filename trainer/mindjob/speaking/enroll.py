"""Enrollment on screen: fetching the model, saying the words, and trying them out."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from trainer.app.loop import Loop
from trainer.app.prompts import Act, Entry, Menu, Ticking
from trainer.mindjob.speaking.monitor import Monitor, meter, understood
from trainer.storage.voice import VoiceFolder
from trainer.terminal.size import WIDTH, Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_block, center_line, wrap
from trainer.ui.letters import big
from trainer.ui.page import Page
from trainer.ui.text import BAD, BLANK, BOLD, GOOD, KEY, Lines, Part, faint, line, pad_or_cut
from trainer.ui.words import count_of, listed
from trainer.voice import encoder
from trainer.voice.download import Download
from trainer.voice.enrolling import Enrolling
from trainer.voice.enrollment import TAKES, Enrollment, model_at_hand
from trainer.voice.finder import Taking
from trainer.voice.hearing import Said
from trainer.voice.speech import Speech

METER = 40
MOST_LISTED = 8


def enroll(
    loop: Loop,
    folder: VoiceFolder,
    asked: Sequence[str],
    among: Sequence[str],
    asides: Sequence[str],
) -> None:
    """Enroll the words `asked`, after fetching the speech model if it is missing.

    `among` lists the words that must be told apart, and `asides` lists hesitations such as "um".
    """
    model = model_at_hand(folder)
    if not model:
        with Download() as download:
            loop.run(Fetching(download))
            if not download.path.done():
                return
        model = download.path.result()
    folder.set_damaged_aside()
    if not asked:
        return
    steps = Enrolling(Enrollment(folder, model), asked, among, asides)
    microphone, now_ms = folder.choices().microphone, loop.terminal.now_ms
    while True:
        listener: Monitor[Speech] | Monitor[Said]
        if steps.in_trial:
            listener = Monitor(steps.hearing(), microphone, now_ms)
        else:
            listener = Monitor(Taking(), microphone, now_ms)
        with listener:
            if steps.in_trial:
                listener.wait_for_sound()
            screen = Enroll(steps, listener)
            loop.run(screen)
        if not screen.needs_another_listener:
            return


class Fetching(Ticking):
    """The screen that offers to download the speech model, and shows the progress."""

    def __init__(self, download: Download) -> None:
        self._download = download
        self._waited_ms = self._woken_ms = 0.0

    def bindings(self) -> list[Binding[Act]]:
        if self._download.started:
            return self.ways_out("escape", "stop")
        start = Binding[Act]("enter", "fetch it", self._download.start)
        return [start, *self.ways_out("escape", "back")]

    def wake(self, t_ms: float) -> None:
        super().wake(t_ms)
        if self._download.started:
            self._waited_ms += t_ms - self._woken_ms
        self._woken_ms = t_ms
        if self._download.path.done():
            self.close()

    def draw(self, room: Size) -> Page:
        told = (
            f"To know your words, it needs {encoder.ABOUT}, which is fetched once from "
            "Hugging Face. No sound ever leaves this machine."
        )
        return Page("YOUR VOICE", [BLANK, *wrap(told), BLANK, *map(center_line, self._progress())])

    def _progress(self) -> Lines:
        """Return the progress bar, and a status whose seconds advance even if no data arrives."""
        if not self._download.started:
            return []
        received = min(self._download.received_bytes, encoder.BYTES)
        share = received / encoder.BYTES
        if received:
            status = f"{received / 1e6:.1f} of {encoder.BYTES / 1e6:.1f} MB"
        else:
            status = "Connecting"
        return [
            line(meter(share, METER), f" {share:4.0%}"),
            faint(f"{status} · {self._waited_ms // 1000:.0f} s"),
        ]


class Enroll(Ticking):
    """The screen that asks for each word, and then reports on the trial.

    Takes and the trial are listened to in different ways, so the screen ends between the two.
    """

    def __init__(self, enrolling: Enrolling, listener: Monitor[Speech] | Monitor[Said]) -> None:
        self._enrolling, self._listener = enrolling, listener
        self._for_the_trial = enrolling.in_trial
        self.needs_another_listener = False

    def bindings(self) -> list[Binding[Act]]:
        steps = self._enrolling
        if steps.word:
            redo = Binding[Act]("backspace", "redo the word", steps.redo, ("Backspace", KEY))
            return [redo, *self.ways_out("escape", "stop, and keep what is done")]
        again = Binding[Act]("r", "redo those words", lambda: steps.start(steps.doubtful))
        keys = [Binding[Act]("enter", "done", self.close), *self.ways_out("", "")]
        return [*keys, again] if steps.doubtful else keys

    def wake(self, t_ms: float) -> None:
        super().wake(t_ms)
        steps, settled_ms = self._enrolling, self._listener.settled_ms
        while self._listener.found:
            found = self._listener.found.popleft()
            if isinstance(found, Said):
                steps.hear_in_trial(found)
            else:
                steps.hear(found)
        steps.listened_until(settled_ms)
        if steps.word and steps.in_trial != self._for_the_trial:
            self.needs_another_listener = True
            self.close()

    def draw(self, room: Size) -> Page:
        steps = self._enrolling
        if steps.word is None:
            return Page("YOUR VOICE", [BLANK, *_summary(steps)], "done")
        if steps.words_left:
            place = f"word {len(steps.asked) - steps.words_left + 1} of {len(steps.asked)}"
            place = "one more take" if steps.retaking else place
            ask = "Say it three times, briskly as in a game, with a short pause after each."
            if steps.word in steps.asides:
                ask = "This is no answer. Say it three times, as you would while you think."
            if steps.retaking:
                ask = "Say it once more."
            marks = line(("● " * len(steps.takes), GOOD), faint("○ " * (TAKES - len(steps.takes))))
        else:
            place = f"trial {len(steps.heard) + 1} of {len(steps.trial)}"
            ask = "Now a trial. Say it once."
            marks = BLANK
        note = ""
        if steps.note:
            mark = "✓" if steps.fine else "✗"
            note = f"{mark} {steps.note}"
        said = wrap(self._listener.trouble, BAD) or wrap(note, GOOD if steps.fine else BAD)
        word = center_block([line((row, BOLD)) for row in big(steps.word.upper(), WIDTH - 2)])
        under = [marks, BLANK, self._listener.level(METER), BLANK, *said]
        return Page(
            "YOUR VOICE",
            [BLANK, center_line(ask), BLANK, *word, *map(center_line, under)],
            place,
            faint("no sound is kept"),
        )


def _summary(steps: Enrolling) -> Lines:
    """Return the trial's result, and the words that are worth enrolling again."""
    right = sum(word == heard for word, heard in zip(steps.trial, steps.heard, strict=True))
    tried = count_of(len(steps.trial), "word")
    rows = [f"It knew {right} of {tried} in the trial." if steps.trial else "It has your takes."]
    rows += [cannot_tell(*pair) for pair in steps.confusable[:4]]
    if steps.doubtful:
        words = [word.upper() for word in steps.doubtful]
        if len(words) > MOST_LISTED:
            words[MOST_LISTED:] = [f"{len(words) - MOST_LISTED} more"]
        rows.append(f"Worth redoing: {listed(words)}.")
    later = "To redo one word later: trainer voice enroll --word WORD"
    return [*(part for row in rows for part in wrap(row)), BLANK, faint(later)]


def cannot_tell(first: str, second: str) -> str:
    return f"It cannot tell {first.upper()} from {second.upper()}. Say them more distinctly."


SHOWN, WORD_WIDTH = 3, 18


class Trying(Ticking, Menu):
    """The screen on which the player tests recognition, and can pick a word to enroll again."""

    def __init__(self, monitor: Monitor[Said], words: Sequence[str]) -> None:
        self._monitor, self._words = monitor, words
        self._heard: deque[Part] = deque([""] * SHOWN, maxlen=SHOWN)
        self.chosen: str | None = None
        """The word to enroll again."""

    def entries(self) -> list[Entry]:
        return [
            Entry([pad_or_cut(word.upper(), WORD_WIDTH)], partial(self._choose, word))
            for word in self._words
        ]

    def bindings(self) -> list[Binding[Act]]:
        return [*self.pointing(label="enroll it again"), *self.ways_out("escape", "back")]

    def draw(self, room: Size) -> Page:
        while self._monitor.found:
            self._heard.append(understood(self._monitor.found.popleft()))
        *earlier, latest = map(line, self._heard)
        heard = [*(faint(row.plain) for row in earlier), latest]
        above = [line("Say anything."), BLANK, self._monitor.level(40)]
        above += [*(wrap(self._monitor.trouble, BAD) or heard), BLANK]
        body = [BLANK, *map(center_line, above)]
        return Page("YOUR VOICE", [*body, *center_block(self.listing(room.height - len(body)))])

    def _choose(self, word: str) -> None:
        self.chosen = word
        self.close()
