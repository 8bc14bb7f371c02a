"""An animation is a function of the time.

A scene draws only the current frame, so frames never queue up.
"""

from math import inf

FRAME_MS = 33


class Animation:
    """The timing of the one animation that a scene is showing, if there is one.

    The scene calls `start` when something happens, and draws its page from `progress`. The loop
    draws frames while the animation runs. The loop skips the animation when a key is pressed, a
    timed card appears, the terminal lags, or animations are turned off. The page at progress 1 must
    therefore show everything that the player needs.
    """

    def __init__(self) -> None:
        self._start_ms = 0.0
        self.end_ms = -inf

    def start(self, t_ms: float, duration_ms: float) -> None:
        self._start_ms, self.end_ms = t_ms, t_ms + duration_ms

    def skip(self) -> None:
        self.end_ms = -inf

    def running(self, t_ms: float) -> bool:
        return t_ms < self.end_ms

    def progress(self, t_ms: float) -> float:
        """Return the share of the animation that has passed, from 0 to 1, or 1 if none is
        running.
        """
        if not self.running(t_ms):
            return 1.0
        return max(t_ms - self._start_ms, 0) / (self.end_ms - self._start_ms)


def part_of(progress: float, start: float, end: float) -> float:
    """Return the progress, from 0 to 1, of a step that runs from `start` to `end` of an animation.

    For example, a step from 0.5 to 1.0 is half done when the animation's progress is 0.75.
    """
    return min(max((progress - start) / (end - start), 0.0), 1.0)


def glide(start: float, end: float, progress: float) -> int:
    """Return the position of an object that moves from `start` to `end`, slowing as it arrives."""
    return round(end + (start - end) * (1 - progress) ** 2)
