"""This module recognizes the words in a stream of sound, for games and for `voice hear`.

A sound can hold more than the word, such as a cough or other talk. Each run of consecutive
syllables is therefore cropped and compared with the player's takes. The run that is nearest to a
take is the answer, unless an earlier run is also a word.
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
"""A word is cropped where its level falls this far below its peak.

The first depth is tried on every run of syllables, and the other depths only on the best run.
"""
CERTAIN, SURE, LIKE_A_WORD, LIKE_SPEECH = 0.25, 0.3, 0.48, 0.6
"""These are upper limits on a sound's distance from the nearest word.

The more reason there is to doubt a sound, the lower the limit that it must meet.
"""
A_HUM = inf
"""A hum gets this distance, because the encoder finds it near words like "two" and "nine"."""
HEADS = tuple(ms // FRAME_MS for ms in (130, 210, 290))
"""These lengths, in frames, are tried when cutting off the start of a sound."""
BETTER = 0.08
"""Cutting off the start of a sound must reduce its distance from a word by this much."""
CORRECTION = 600 // FRAME_MS
"""A false start and the word that corrects it are at most this many frames apart."""
BROKEN_OFF_MS, BROKEN_OFF = (200, 290), (0.64, 0.47)
"""A sound before a word is a false start if its distance from some word is under a limit.

The limit falls from 0.64 for a sound of 200 ms to 0.47 for one of 290 ms. A sound that is farther
from every word is only hesitation.
"""
SENTENCE = 3
"""A word with this many other syllables around it is probably a chance match in someone's talk."""
TALK = 10_000 // FRAME_MS
"""For this many frames after faint talk, no faint sound is accepted as the player's."""
QUIET = 1000 // FRAME_MS
"""A faint word needs this many frames of the stream before it to show that no talk led up to it."""
AS_LOUD_DB = 10
DIN_DB, ALLOWANCE = (-32, -26, -17, -12), (0, 0.07, 0.07, 0)
"""Noise moves every word away from its takes, so an allowance is subtracted from the distance.

The allowance is interpolated between these levels of din. Din is the noise before a sound, relative
to that sound's peak. A sound that hardly stands out from the din gets no allowance.
"""

Run = list[Syllable]


class Voice(Struct, frozen=True):
    """The player's enrolled takes, with the level of their voice and the lead of each word.

    Older takes were saved without a level or a lead.
    """

    takes: Mapping[str, Sequence[Floats]]
    asides: Collection[str]
    level_db: float | None
    leads_ms: Mapping[str, float]
    """A word's lead is the usual length of its soft beginning, before its first loud frame."""


class Said(Struct, frozen=True):
    """One recognized utterance, with its kind, the place where it began, and its word if known."""

    kind: Literal["word", "unclear", "stray", "aside"]
    """An "unclear" answer could not be identified, and "stray" speech is no enrolled word.

    An "aside" is an enrolled word, such as "um", that is not an answer.
    """
    onset: int
    """The utterance begins at this sample, counted from the start of the stream."""
    word: str | None = None

    @property
    def ends_a_card(self) -> bool:
        return self.kind in ("word", "unclear")


class Candidate(NamedTuple):
    """A run of syllables that may be the word, with its match and the syllables before it."""

    before: Run
    run: Run
    match: Match


class Hearing(Finder[Said]):
    """The finder that is used in play. It compares each sound with the player's takes."""

    def __init__(self, voice: Voice, encoder: Encoder) -> None:
        self._recognizer = Recognizer(voice.takes)
        self._encoder = encoder
        self._asides = voice.asides
        self._leads_ms = voice.leads_ms
        super().__init__(voice.level_db)

    def restart(self, background: Floats | None = None) -> None:
        super().restart(background)
        self._matches: dict[tuple[int, int], Match] = {}
        """This caches the match of each crop, by the crop's first and last frames in the stream."""
        self._strayed = self._talked = -inf
        """The latest stray sound and the latest faint talk ended at these frames of the stream."""
        self._as_enrolled = False
        """True once the player has been heard at their enrolled level.

        From then on, faint sound is taken to come from other people.
        """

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
        """Return the next utterance in the stretch that has not been reported yet, or None."""
        stretch = cut.stretch
        done = self._own[-1].last if self._own else -1
        fresh = [part for part in cut.all if stretch.first + (part.first + part.last) / 2 > done]
        latest = [part for part in fresh if part.last >= stretch.began][-MOST_SYLLABLES:]
        if not latest:
            return None
        end = stretch.first + latest[-1].last
        if end <= self._strayed:
            return None
        earlier = fresh[: -len(latest)]
        if stretch.faint and not _stands_alone(latest, earlier):
            self._talked = end
        if stretch.faint and end < self._talked + TALK:
            return None
        found = self._first_word(cut, latest)
        before, run, match = found
        if not self._convinces(stretch, found, latest):
            if not stretch.over:
                return None
            self._strayed = end
            speech = cut.crop(cut.whole(latest))
            spoken = speech.voiced or (match.distance < LIKE_A_WORD and not stretch.faint)
            if spoken and not self._is_a_tail(stretch):
                return Said("stray", speech.onset)
            return None
        self._claim(stretch, run)
        if not stretch.faint:
            self._as_enrolled = True
        onset = self._onset(cut, run, match.nearest)
        if match.word in self._asides:
            return Said("aside", onset, match.word)
        if not match.word or self._corrects(cut, [*earlier, *before], run, match):
            return Said("unclear", onset)
        return Said("word", onset, match.word)

    def _convinces(self, stretch: Stretch, found: Candidate, latest: Run) -> bool:
        """Return whether the candidate is near enough to a word, given the sounds around it."""
        _, run, match = found
        in_a_sentence = len(latest) - len(run) >= SENTENCE
        sure = match.word is not None and match.distance < (CERTAIN if in_a_sentence else SURE)
        if not stretch.over:
            return sure and len(stretch.powers) - run[-1].last >= PAUSE // 2
        if stretch.faint:
            if run != latest or self._as_enrolled:
                return False
            return match.near if run[0].first > QUIET else sure
        if in_a_sentence or match.nearest in self._asides:
            return sure
        return match.near

    def _first_word(self, cut: Syllables, parts: Run) -> Candidate:
        """Return the run of these syllables that is nearest to a word.

        If the syllables before that run hold an answer that is about as loud, return that earlier
        answer.
        """
        longest = 1.25 * self._recognizer.longest_ms / FRAME_MS
        candidates = []
        for start in range(len(parts)):
            for end in range(start, len(parts)):
                run = parts[start : end + 1]
                if len(run) == 1 or run[-1].last - run[0].first < longest:
                    candidates.append(Candidate(parts[:start], run, self._roughly(cut, run)))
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
        """Return the candidate without its start if the rest matches better, or else unchanged.

        Another sound can run into a word without a dip in level between the two.
        """
        before = found.before
        part, *rest = found.run
        best = found
        bar = min(found.match.distance - BETTER, FARTHEST)
        for head_frames in HEADS:
            at = part.first + head_frames
            if at + SHORTEST >= part.last:
                continue
            run = [part._replace(first=at, earliest=at), *rest]
            later = self._roughly(cut, run)
            if later.distance < bar:
                head = part._replace(last=at - 1, latest=at - 1)
                best = Candidate([*before, head], run, later)
                bar = later.distance
        return best

    def _corrects(self, cut: Syllables, before: Run, run: Run, match: Match) -> bool:
        """Return whether the player began a different word just before this run: a false start."""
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
        """Return the sample of the stream at which the word began.

        Talk before a word looks like the word's soft beginning. In a noisy room, the beginning is
        therefore limited to the length that it had in the player's takes.
        """
        if cut.din_db > DIN_DB[0] and word in self._leads_ms:
            return cut.sample_at(cut.onset(run, round(self._leads_ms[word] / FRAME_MS)))
        return cut.sample_at(cut.onset(run))

    def _roughly(self, cut: Syllables, run: Run) -> Match:
        """Return the match of a run, cropped only at the first of `DEPTHS_DB`."""
        return self._match(cut, cut.span(run, DEPTHS_DB[0]))

    def _match(self, cut: Syllables, span: Span) -> Match:
        """Return the match of a span, with its distance adjusted for a hum and for the din."""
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
    """Return the first utterance that ends a card, or else the first of any kind, or else None."""
    other = None
    for said in heard:
        if said.ends_a_card:
            return said
        if other is None:
            other = said
    return other


def _as_loud(run: Run, other: Run) -> bool:
    """Return whether `run` peaks higher than `other`, or less than `AS_LOUD_DB` lower."""
    return max(part.peak_db for part in run) > max(part.peak_db for part in other) - AS_LOUD_DB


def _stands_alone(run: Run, earlier: Run) -> bool:
    """Return whether a run of syllables is short and follows a pause.

    A soft answer has both properties, and distant talk does not.
    """
    after_a_pause = not earlier or run[0].first - earlier[-1].last > CORRECTION
    return after_a_pause and run[-1].last - run[0].first < LONGEST_WORD
