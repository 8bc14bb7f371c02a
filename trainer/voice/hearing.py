"""From a stream of sound to what was said in it. Games and `voice hear` both use this.

Which part of a sound is the word is not decided beforehand. Each run of syllables is cropped and
compared with the player's takes, and the nearest is the word, unless another came before it.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from math import inf
from typing import Literal, NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from trainer.voice.detector import FRAME_MS, LONGEST_WORD, PAUSE, Stretch
from trainer.voice.encoder import Encoder
from trainer.voice.finder import Finder
from trainer.voice.recognizer import FARTHEST, Match, Recognizer
from trainer.voice.sound import Floats
from trainer.voice.syllables import CLOSURE, SHORTEST, Span, Syllable, Syllables

MOST_SYLLABLES = 6
DEPTHS_DB = (22, 14, 30)
"""How far under its peak a word is cropped. The first is tried on every run of syllables."""
CERTAIN, SURE, LIKE_A_WORD, LIKE_SPEECH = 0.25, 0.3, 0.48, 0.6
"""Limits on the distance from the nearest word. The more cause for doubt, the lower the limit."""
A_HUM = inf
"""The distance given to a hum, which the encoder finds near to words such as "two" and "nine"."""
HEADS, BETTER = tuple(ms // FRAME_MS for ms in (130, 210, 290)), 0.08
"""Lengths to try cutting from a sound's start, and by how much a cut must improve its match."""
CORRECTION = 600 // FRAME_MS
"""The longest gap between a false start and the word that corrects it."""
BROKEN_OFF_MS, BROKEN_OFF = (200, 290), (0.64, 0.47)
"""A sound of these lengths is a false start if it is this near to a word. Else it is hesitation."""
SENTENCE = 3
"""So many syllables around a word make it likely to be a chance match in someone's talk."""
TALK = 10_000 // FRAME_MS
"""For this long after faint talk, nothing faint is taken for the player."""
QUIET = 1000 // FRAME_MS
"""A stream has to be this old before a faint word can be known to have no talk before it."""
AS_LOUD_DB = 10
DIN_DB, ALLOWANCE = (-32, -26, -17, -12), (0, 0.07, 0.07, 0)
"""The distance forgiven at each level of din, since noise moves every word away from its takes.

Din is measured against the sound's peak. Nothing is forgiven a sound that hardly stands out.
"""

Run = list[Syllable]


class Voice(Struct, frozen=True):
    """What is known of the player's voice. Older takes were saved without a level or a lead."""

    takes: Mapping[str, Sequence[Floats]]
    asides: Collection[str]
    level_db: float | None
    leads_ms: Mapping[str, float]
    """How long the soft beginning of each word usually is."""


class Said(Struct, frozen=True):
    """One utterance as it was heard: its kind, when it began, and the word if it is known."""

    kind: Literal["word", "unclear", "stray", "aside"]
    """Unclear is a word that was not made out, and stray is speech that is none of the words.

    An aside, such as "um", is known and is no answer.
    """
    onset: int
    """In samples from the start of the stream."""
    word: str | None = None

    @property
    def ends_a_card(self) -> bool:
        return self.kind in ("word", "unclear")


class Candidate(NamedTuple):
    """A run of syllables, its match, and the syllables that came before it."""

    before: Run
    run: Run
    match: Match


class Hearing(Finder[Said]):
    """The finder for play: it compares sounds with the player's takes, and yields a `Said`."""

    def __init__(self, voice: Voice, encoder: Encoder) -> None:
        self._recognizer, self._encoder = Recognizer(voice.takes), encoder
        self._asides, self._leads_ms = voice.asides, voice.leads_ms
        super().__init__(voice.level_db)

    def restart(self, background: Floats | None = None) -> None:
        super().restart(background)
        self._matches: dict[tuple[int, int], Match] = {}
        """By the frames of the stream at which each crop begins and ends."""
        self._strayed = self._talked = -inf
        """The frames of the stream at which stray sound, and faint talk, last ended."""
        self._as_enrolled = False
        """Whether the player has been heard at their own level, so that faint sound is others'."""

    def _look_at(self, stretch: Stretch) -> Iterator[Said]:
        if stretch.faint and not stretch.over:
            if len(stretch.powers) - stretch.began > LONGEST_WORD + PAUSE:
                self._talked = stretch.first + len(stretch.powers)
            return
        cut = Syllables(stretch, self._own)
        self._matches = {at: m for at, m in self._matches.items() if at[0] >= stretch.first}
        while said := self._next(cut):
            yield said

    def _next(self, cut: Syllables) -> Said | None:
        stretch, done = cut.stretch, self._own[-1].last if self._own else -1
        fresh = [part for part in cut.all if stretch.first + (part.first + part.last) / 2 > done]
        latest = [part for part in fresh if part.last >= stretch.began][-MOST_SYLLABLES:]
        if not latest or (end := stretch.first + latest[-1].last) <= self._strayed:
            return None
        earlier = fresh[: -len(latest)]
        if stretch.faint and not _stands_alone(latest, earlier):
            self._talked = end
        if stretch.faint and end < self._talked + TALK:
            return None
        before, run, match = found = self._first_word(cut, latest)
        if not self._convinces(stretch, found, latest):
            if not stretch.over:
                return None
            self._strayed, speech = end, cut.crop(cut.whole(latest))
            spoken = speech.voiced or (match.distance < LIKE_A_WORD and not stretch.faint)
            return Said("stray", speech.onset) if spoken and not self._is_a_tail(stretch) else None
        self._claim(stretch, run)
        self._as_enrolled |= not stretch.faint
        onset = self._onset(cut, run, match.nearest)
        if match.word in self._asides:
            return Said("aside", onset, match.word)
        if not match.word or self._corrects(cut, [*earlier, *before], run, match):
            return Said("unclear", onset)
        return Said("word", onset, match.word)

    def _convinces(self, stretch: Stretch, found: Candidate, latest: Run) -> bool:
        """Whether the match is near enough, given what was around it."""
        _, run, match = found
        in_a_sentence = len(latest) - len(run) >= SENTENCE
        sure = match.word is not None and match.distance < (CERTAIN if in_a_sentence else SURE)
        if not stretch.over:
            return sure and len(stretch.powers) - run[-1].last >= PAUSE // 2
        if stretch.faint:
            alone = run == latest and not self._as_enrolled
            return alone and (match.near if run[0].first > QUIET else sure)
        return sure if in_a_sentence or match.nearest in self._asides else match.near

    def _first_word(self, cut: Syllables, parts: Run) -> Candidate:
        """The run that is nearest to a word, unless the syllables before it hold a word too."""
        longest = 1.25 * self._recognizer.longest_ms / FRAME_MS
        candidates = (
            Candidate(parts[:start], run, self._roughly(cut, run))
            for start in range(len(parts))
            for run in (parts[start : end + 1] for end in range(start, len(parts)))
            if len(run) == 1 or run[-1].last - run[0].first < longest
        )
        found = min(candidates, key=lambda candidate: candidate.match.distance)
        if SURE / 2 <= found.match.distance < A_HUM:
            found = self._without_a_head(cut, found)
        before, run, match = found
        if match.distance < LIKE_SPEECH:
            spans = (cut.whole(run), *(cut.span(run, depth_db) for depth_db in DEPTHS_DB))
            match = min((self._match(cut, span) for span in spans), key=lambda m: m.distance)
        if before:
            earlier = self._first_word(cut, before)
            is_answer = earlier.match.word and earlier.match.word not in self._asides
            if is_answer and _as_loud(earlier.run, run):
                return earlier
        return Candidate(before, run, match)

    def _without_a_head(self, cut: Syllables, found: Candidate) -> Candidate:
        """Cut off the run's start if the rest matches better: a sound may run into a word."""
        before, (part, *rest), match = found
        best, bar = found, min(match.distance - BETTER, FARTHEST)
        for at in (part.first + head for head in HEADS if part.first + head + SHORTEST < part.last):
            run = [part._replace(first=at, earliest=at), *rest]
            if (later := self._roughly(cut, run)).distance < bar:
                head = part._replace(last=at - 1, latest=at - 1)
                best, bar = Candidate([*before, head], run, later), later.distance
        return best

    def _corrects(self, cut: Syllables, before: Run, run: Run, match: Match) -> bool:
        """Whether another word was begun just before this one."""
        before = [part for part in before if _as_loud([part], run)]
        if not before or run[0].first - before[-1].last > CORRECTION:
            return False
        start = [part for part in before[-2:] if before[-1].first - part.last < CLOSURE]
        span = cut.span(start, DEPTHS_DB[0])
        begun = self._match(cut, span)
        if begun.distance < LIKE_A_WORD and begun.nearest in (match.nearest, *self._asides):
            return False
        length_ms = (span.last - span.first) * FRAME_MS
        return begun.distance < float(np.interp(length_ms, BROKEN_OFF_MS, BROKEN_OFF))

    def _onset(self, cut: Syllables, run: Run, word: str) -> int:
        """The sample at which the word began.

        Talk before a word looks like its soft beginning, so in a din the takes limit that lead.
        """
        if cut.din_db > DIN_DB[0] and word in self._leads_ms:
            return cut.sample_at(cut.onset(run, round(self._leads_ms[word] / FRAME_MS)))
        return cut.sample_at(cut.onset(run))

    def _roughly(self, cut: Syllables, run: Run) -> Match:
        """The match of a run at the first cropping depth only."""
        return self._match(cut, cut.span(run, DEPTHS_DB[0]))

    def _match(self, cut: Syllables, span: Span) -> Match:
        at = (cut.stretch.first + span.first, cut.stretch.first + span.last)
        if at not in self._matches:
            speech = cut.crop(span)
            match = self._recognizer.match(self._encoder.frames(speech))
            if match.distance > CERTAIN and match.nearest not in self._asides and speech.hummed:
                match = replace(match, distance=A_HUM)
            allowance = 0 if cut.stretch.faint else float(np.interp(cut.din_db, DIN_DB, ALLOWANCE))
            self._matches[at] = replace(match, distance=match.distance - allowance)
        return self._matches[at]


def first_answer(heard: Iterable[Said]) -> Said | None:
    """The first utterance that ends a card or, if there is none, the first of any kind."""
    other = None
    for said in heard:
        if said.ends_a_card:
            return said
        other = other or said
    return other


def _as_loud(run: Run, other: Run) -> bool:
    return max(part.peak_db for part in run) > max(part.peak_db for part in other) - AS_LOUD_DB


def _stands_alone(run: Run, earlier: Run) -> bool:
    """Whether a run is short and follows a pause, like a soft answer and unlike distant talk."""
    after_a_pause = not earlier or run[0].first - earlier[-1].last > CORRECTION
    return after_a_pause and run[-1].last - run[0].first < LONGEST_WORD
