"""This module cuts a stretch of sound into loud parts, and crops a run of parts as one word.

A loud part is called a syllable here, though it may be a cough. Frames are counted from the start
of the stretch, and samples from the start of the stream.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from trainer.voice.detector import (
    DROP_DB,
    FRAME_MS,
    HOP,
    LOOK_BACK,
    OVER_THE_ROOM_DB,
    SMOOTHING,
    WINDOW,
    Stretch,
)
from trainer.voice.sound import PER_MS, Floats, decibels
from trainer.voice.speech import Speech

VALLEY_DB = 7
"""A dip in level that is this deep separates two syllables."""
SHORTEST = 35 // FRAME_MS
"""A stretch of loud sound counts as a syllable only if it lasts at least this many frames."""
MARGIN, FADE = 100 * PER_MS, 30 * PER_MS
"""A crop has `MARGIN` more samples on each side, where the sound fades out over `FADE` samples."""
CLOSURE = 130 // FRAME_MS
"""A silence inside a word, such as before the "t" of "eight", lasts at most this many frames."""
STIRRING = np.array([3.4, 2.7, 2.2, 1.8])
"""A frequency band is active when its power exceeds this multiple of its background.

The narrow low bands need a higher multiple, because they vary more by chance.
"""
RANGE_DB = 45
"""Sound that is this far below a word's peak is not part of the word, however quiet the room."""
USUALLY = 65
"""The din of talk or music is measured as this percentile of the power before a sound."""
CLICK_DB, AFTER_CLICK = 9, 70 // FRAME_MS
"""A frame is a click if it is `CLICK_DB` louder than its neighbors, and comes at least
`AFTER_CLICK` frames before the word.
"""


class Syllable(NamedTuple):
    """One loud part of a stretch, from its first frame to its last."""

    first: int
    last: int
    peak_db: float
    earliest: int
    latest: int
    """`earliest` and `latest` are the frames of the dips on either side of this syllable."""


class Span(NamedTuple):
    """A range of frames that includes both ends."""

    first: int
    last: int


class Syllables:
    """A stretch that is cut into syllables at the dips in its level, with methods to crop them."""

    def __init__(self, stretch: Stretch, own: Iterable[Span] = ()) -> None:
        """`own` holds the player's latest words, as spans of the stream's frames.

        Those frames are left out when the noise of the room is measured.
        """
        self.stretch = stretch
        frames = stretch.first + np.arange(len(stretch.powers))
        self._of_the_room = np.ones(len(frames), bool)
        for first, last in own:
            self._of_the_room &= (frames < first - LOOK_BACK) | (frames > last + LOOK_BACK)
        self._room_db = decibels(float(stretch.background.sum()))
        raw_db = 10 * np.log10(stretch.powers.sum(axis=1) + 1e-12)
        padded_db = np.pad(raw_db, SMOOTHING // 2, constant_values=decibels(0))
        self._levels_db = np.median(sliding_window_view(padded_db, SMOOTHING), axis=1)
        self._clicks_db = np.where(raw_db > self._levels_db + CLICK_DB, raw_db, decibels(0))
        self.all = self._found()

    @property
    def din_db(self) -> float:
        """The level of the noise before the latest sound, in decibels relative to its peak."""
        return decibels(float(self._din(self.stretch.began).sum())) - self.stretch.peak_db

    def _din(self, until: int) -> Floats:
        """Return the band powers of the din (background, talk and music) before frame `until`."""
        before = self.stretch.powers[:until][self._of_the_room[:until]]
        din = np.percentile(before, USUALLY, axis=0) / 1.2 if len(before) > 2 * LOOK_BACK else 0
        return np.asarray(np.maximum(self.stretch.background, din))

    def _found(self) -> list[Syllable]:
        """Return the syllables of the stretch, in order."""
        levels_db = self._levels_db
        bar_db = max(self.stretch.peak_db - DROP_DB, self._room_db + OVER_THE_ROOM_DB)
        peaks = [at for at in _peaks(levels_db.tolist()) if levels_db[at] > bar_db]
        valleys = [a + int(levels_db[a:b].argmin()) for a, b in pairwise(peaks)]
        bounds = pairwise([0, *valleys, len(levels_db) - 1])
        found = []
        for peak, (earliest, latest) in zip(peaks, bounds, strict=False):
            first, last = self._widened(Span(peak, peak), bar_db, Span(earliest, latest))
            if last - first >= SHORTEST:
                found.append(Syllable(first, last, float(levels_db[peak]), earliest, latest))
        return found

    def _widened(self, span: Span, bar_db: float, bounds: Span, closure: int = 0) -> Span:
        """Return the span, extended within `bounds` for as long as the level is above `bar_db`.

        The end of the span may cross a quiet gap of up to `closure` frames.
        """
        first, last = span
        while first > bounds.first and self._levels_db[first - 1] > bar_db:
            first -= 1
        for frame in range(last + 1, bounds.last + 1):
            if self._levels_db[frame] > bar_db:
                last = frame
            elif frame - last > closure:
                break
        return Span(first, last)

    def span(self, run: list[Syllable], depth_db: float, *, released: bool = False) -> Span:
        """Return the frames of a run, extended to where the level is `depth_db` below the peak.

        If `released` is true, the span includes a final sound that follows a short silence, such as
        the "t" of "eight".
        """
        bar_db = max(max(part.peak_db for part in run) - depth_db, self._room_db + 4)
        first, last = run[0].first, run[-1].last
        bounds = Span(max(run[0].earliest, first - LOOK_BACK), run[-1].latest)
        closure = CLOSURE if released else 0
        return self._widened(Span(first, last), bar_db, bounds, closure)

    def whole(self, run: list[Syllable]) -> Span:
        """Return the frames of a run, including its softest beginning and end."""
        return Span(self.onset(run), self.span(run, 32, released=True).last)

    def onset(self, run: list[Syllable], longest_lead: int = LOOK_BACK) -> int:
        """Return the frame at which a run begins, including its soft beginning.

        The search goes back from the first loud frame, by at most `longest_lead` frames, while some
        frequency band is louder than the noise before the word. That noise includes talk and fading
        echoes.
        """
        powers, head = self.stretch.powers, run[0]
        first = self.span(run[:1], DROP_DB).first
        soonest = max(first - LOOK_BACK, head.earliest)
        floor = np.maximum(self._din(soonest), 10 ** ((head.peak_db - RANGE_DB) / 10) / 8)
        clicks_db = self._clicks_db[soonest : max(first - AFTER_CLICK, 0)]
        clicks = np.flatnonzero(clicks_db > head.peak_db - DROP_DB)
        if len(clicks):
            soonest += int(clicks[-1]) + 2
        if first > LOOK_BACK:
            since = min(soonest, first - SMOOTHING - 2)
            lately = sliding_window_view(powers[since:first], SMOOTHING, axis=0).mean(axis=2)
            quietest = int((lately / floor).sum(axis=1).argmin())
            floor = np.maximum(floor, lately[quietest])
            soonest = max(soonest, since + quietest)
        stirring = (powers > STIRRING * floor).any(axis=1)
        soonest = max(soonest, first - longest_lead)
        while first > soonest and stirring[max(first - 2, 0) : first].any():
            first -= 1
        return first

    def crop(self, span: Span) -> Speech:
        """Return the sound of a span, with a margin on each side where other sound fades out."""
        stretch = self.stretch
        start, end = span.first * HOP, span.last * HOP + WINDOW
        samples = np.pad(stretch.samples - stretch.samples[start:end].mean(), MARGIN)
        samples = samples[start : end + 2 * MARGIN]
        outside = np.abs(np.arange(len(samples)) - len(samples) / 2) - (end - start) / 2
        faded: Floats = (samples * np.clip(1 - outside / FADE, 0, 1)).astype(np.float32)
        power = stretch.powers[span.first : span.last + 1].sum(axis=1).mean()
        levels_db = self._levels_db[span.first : span.last + 1]
        lead_ms = FRAME_MS * int(np.argmax(levels_db > levels_db.max() - DROP_DB))
        onset = self.sample_at(span.first)
        return Speech(onset, faded, decibels(float(power)), self._room_db, lead_ms)

    def sample_at(self, frame: int) -> int:
        """Return the sample of the stream that lies in the middle of this frame of the stretch."""
        return (self.stretch.first + frame) * HOP + WINDOW // 2


def _peaks(levels_db: list[float]) -> list[int]:
    """Return the indexes of the peaks that are separated by dips of at least `VALLEY_DB`."""
    peaks = [0]
    low_db = levels_db[0]
    rising = True
    for at, level_db in enumerate(levels_db):
        if rising:
            if level_db > levels_db[peaks[-1]]:
                peaks[-1] = at
            elif level_db < levels_db[peaks[-1]] - VALLEY_DB:
                rising, low_db = False, level_db
        elif level_db > low_db + VALLEY_DB:
            peaks.append(at)
            rising = True
        else:
            low_db = min(low_db, level_db)
    return peaks
