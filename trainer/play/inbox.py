"""Answers from a source other than the keyboard, which may come well after they were given.

A source runs on its own thread. Its times are those of the terminal's clock.
"""

from collections import deque
from collections.abc import Callable
from math import inf

from msgspec import Struct

PATIENCE_MS = 3000
"""The longest that a game waits, past a deadline, for an answer that was begun before it."""


class Heard(Struct, frozen=True):
    answer: str | None
    """None for something that could not be made out."""
    given_ms: float


class Inbox:
    def __init__(self, wake_the_loop: Callable[[], None]) -> None:
        self._wake_the_loop = wake_the_loop
        self._heard: deque[Heard] = deque()
        self._since_ms = self._due_ms = inf
        self.trouble = ""
        """While the source has any, no game can go on."""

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

    def withdraw(self) -> None:
        """Nothing more is on its way."""
        self._since_ms = inf
        self._wake_the_loop()

    # For the loop

    def take(self) -> Heard | None:
        return self._heard.popleft() if self._heard else None

    def wait_until_ms(self, due_ms: float) -> float:
        """When it is known that no answer was given before `due_ms`."""
        self._due_ms = due_ms
        return due_ms + PATIENCE_MS if self._since_ms < due_ms or self._heard else due_ms
