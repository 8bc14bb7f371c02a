"""Answers from a source other than the keyboard, which may come well after they were given.

A source runs on its own thread. Its times are those of the terminal's clock.
"""

from collections import deque
from collections.abc import Callable
from math import inf

from msgspec import Struct

PATIENCE_MS = 3000
"""The longest that a game waits, past a deadline, for an answer that was begun before it."""
GRACE_MS = 1000
"""After speech that was no answer, a word this long past the deadline shows that it was not one."""


class Overheard(Struct, frozen=True):
    """Something that is no answer, and leaves the card up."""

    given_ms: float
    in_doubt: bool
    """Whether it may have been meant as one. Then the card cannot count as met with silence."""


class Heard(Struct, frozen=True):
    """A spoken answer, and when it began."""

    answer: str | None
    """None for something that could not be made out."""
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
        """While the source has any, no game can go on."""
        self.why_silent: Callable[[], str] = str
        """Any cause that the source knows of, if cards go by without an answer."""
        self.enroll_again: Callable[[str], None] | None = None
        """How the source is taught a word afresh, while the game is paused."""

    # For the source

    def expect(self, since_ms: float) -> None:
        """An answer given at this time or later may be on its way, so later deadlines must wait."""
        before_ms, self._since_ms = self._since_ms, since_ms
        if before_ms < self._due_ms <= since_ms:
            self._wake_the_loop()

    def report(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self._wake_the_loop()

    def deliver(self, answer: str | None, given_ms: float) -> None:
        self._heard.append(Heard(answer, given_ms))
        self.withdraw()

    def overhear(self, given_ms: float, *, in_doubt: bool) -> None:
        self._heard.append(Overheard(given_ms, in_doubt))
        self._wake_the_loop()

    def lose(self, given_ms: float) -> None:
        self._heard.append(Lost(given_ms))
        self._wake_the_loop()

    def withdraw(self) -> None:
        """Nothing more is on its way."""
        self._since_ms = inf
        self._wake_the_loop()

    def close(self) -> None:
        """The source has stopped."""
        self.why_silent, self.enroll_again = str, None
        self.report("")
        self.withdraw()

    # For the loop

    @property
    def expecting(self) -> bool:
        """Whether an answer that has already been given may be on its way."""
        return self._since_ms < inf

    def take(self) -> Spoken | None:
        return self._heard.popleft() if self._heard else None

    def wait_until_ms(self, due_ms: float) -> float:
        """When it is known that no answer was given before `due_ms`."""
        self._due_ms = due_ms
        return due_ms + PATIENCE_MS if self._since_ms < due_ms or self._heard else due_ms
