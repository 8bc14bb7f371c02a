"""Motion as a function of the time. A scene draws the frame for now, so none is ever queued."""

from math import inf

FRAME_MS = 33


class Animation:
    """The one motion that a scene is showing, if there is any.

    The scene calls `start` when something happens, and draws its page from `progress`. The loop
    draws frames while it runs. The loop also skips it for a key, for a timed card, for a terminal
    that lags, and when animations are turned off. So the page at progress 1 must tell everything.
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
        """How far the motion has come, from 0 to 1. It is 1 whenever nothing moves."""
        if not self.running(t_ms):
            return 1.0
        return max(t_ms - self._start_ms, 0) / (self.end_ms - self._start_ms)


def part_of(progress: float, start: float, end: float) -> float:
    """The progress, from 0 to 1, of a step that takes this stretch of a whole animation."""
    return min(max((progress - start) / (end - start), 0.0), 1.0)


def glide(start: float, end: float, progress: float) -> int:
    """The place of something that moves from `start` to `end`, and slows down as it arrives."""
    return round(end + (start - end) * (1 - progress) ** 2)
