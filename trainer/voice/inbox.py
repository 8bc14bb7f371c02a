"""The inbox carries answers from a source other than the keyboard, such as the microphone.

An answer can arrive well after the player gave it. The source runs on its own thread, and uses the
terminal's clock for its times.
"""

from collections import deque
from collections.abc import Callable
from math import inf

from msgspec import Struct

PATIENCE_MS = 3000
"""A game waits at most this long past a deadline for an answer that began before the deadline."""
GRACE_MS = 1000
"""After doubtful speech, a game listens for this long past the deadline.

A word in that time shows that the doubtful speech was not the player's answer.
"""


class Overheard(Struct, frozen=True):
    """Speech that is not an answer, and so does not end the card."""

    given_ms: float
    in_doubt: bool
    """True if the speech may have been meant as an answer.

    The card then does not count as one that the player left unanswered.
    """


class Heard(Struct, frozen=True):
    """A spoken answer, with the time at which the player began to say it."""

    answer: str | None
    """The answer is None if the word could not be identified."""
    given_ms: float


class Lost(Struct, frozen=True):
    """Speech that cannot be timed, because the source lost the sound where it began."""

    given_ms: float


Spoken = Heard | Overheard | Lost


class Inbox:
    """The queue through which a source, such as the microphone, hands answers to the loop."""

    def __init__(self, wake_the_loop: Callable[[], None]) -> None:
        self._wake_the_loop = wake_the_loop
        self._heard: deque[Spoken] = deque()
        self._since_ms = self._due_ms = inf
        self.trouble = ""
        """This describes a problem with the source, or is empty. No game runs during a problem."""
        self.why_silent: Callable[[], str] = lambda: ""
        """This function returns any known reason why cards go by without an answer, or ""."""
        self.enroll_again: Callable[[str], None] | None = None
        """This function records a word again while the game is paused. It may be None."""

    # The source calls the following methods.

    def expect(self, since_ms: float) -> None:
        """Record that an answer given at `since_ms` or later may still arrive.

        The game must wait for that answer before it enforces any later deadline.
        """
        before_ms, self._since_ms = self._since_ms, since_ms
        if before_ms < self._due_ms <= since_ms:
            self._wake_the_loop()

    def report(self, trouble: str) -> None:
        """Set the message that describes a problem with the source. An empty one clears it."""
        if trouble != self.trouble:
            self.trouble = trouble
            self._wake_the_loop()

    def deliver(self, answer: str | None, given_ms: float) -> None:
        """Queue an answer, or None for an unclear one, and stop holding up deadlines."""
        self._heard.append(Heard(answer, given_ms))
        self.withdraw()

    def overhear(self, given_ms: float, *, in_doubt: bool) -> None:
        """Queue speech that was not an answer. See `Overheard`."""
        self._heard.append(Overheard(given_ms, in_doubt))
        self._wake_the_loop()

    def lose(self, given_ms: float) -> None:
        """Queue speech that cannot be timed. See `Lost`."""
        self._heard.append(Lost(given_ms))
        self._wake_the_loop()

    def withdraw(self) -> None:
        """Record that no answer is on its way, so that deadlines need not wait."""
        self._since_ms = inf
        self._wake_the_loop()

    def close(self) -> None:
        """Reset the inbox after the source has stopped."""
        self.why_silent = lambda: ""
        self.enroll_again = None
        self.report("")
        self.withdraw()

    # The loop calls the following methods.

    @property
    def expecting(self) -> bool:
        """Whether an answer that has already been given may be on its way."""
        return self._since_ms < inf

    def take(self) -> Spoken | None:
        return self._heard.popleft() if self._heard else None

    def wait_until_ms(self, due_ms: float) -> float:
        """Return the time until which the loop must wait before it enforces the deadline `due_ms`.

        That time is the deadline itself, or `PATIENCE_MS` later if an answer from before the
        deadline may still arrive.
        """
        self._due_ms = due_ms
        if self._since_ms < due_ms or self._heard:
            return due_ms + PATIENCE_MS
        return due_ms
