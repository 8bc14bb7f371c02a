"""These are the fields that all saved sessions share.

Each game defines its own kinds of session in its `sessions.py`.
"""

import os
from datetime import datetime
from time import time
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType, field

from trainer import __version__
from trainer.onset import Millis

FORMAT = 1
CARD_DESIGN = 2
"""This is the version of the cards' appearance. Raise it when their size or colors change."""

Practice = Literal["seeded", "focus", "mistakes", "level", "theme"]
"""These are the reasons for which a session is left out of bests and verdicts."""

LinkCause = Literal["slow", "silent", "mosh", "tmux", "screen"]
"""The reasons why the delay to the player's screen could not be taken out of their times."""

_Name = Annotated[str, Meta(max_length=200)]


class Session(Struct, kw_only=True, tag_field="kind"):
    """The record of one game or drill, saved as one JSON file. Each activity has a subclass.

    The fields are the file format, which docs/data.md describes. A session holds only what
    happened, and all results are computed from that.
    """

    kind: ClassVar[str]
    format: Literal[1]
    id: Annotated[str, Meta(pattern=r"\A\w[\w.-]{0,99}\Z")]
    started_at: Annotated[datetime, Meta(tz=True)]
    version: _Name | None = None
    """This version of the trainer started the session. Version 1.0 did not save the field."""
    seed: int = 0
    completed: bool = False
    practice: Practice | None = None
    simulated: bool = False
    daily: bool = False
    """True if the session was part of today's practice."""
    terminal: _Name = ""
    terminal_program: _Name | None = None
    """This is the name that the terminal reports. It tells apart terminals with the same TERM."""
    card_design: int | UnsetType = UNSET
    """This is the `CARD_DESIGN` that was on screen. It is unset for the first design."""
    link_ms: Millis | UnsetType = UNSET
    """This is the median time of a round trip to the terminal, if that was measured."""
    link_in_times: LinkCause | UnsetType = UNSET
    """This is set, to the reason, only if the session's times include the delay to the screen."""
    duration_ms: Millis = 0

    def __post_init__(self) -> None:
        if not 1900 <= self.started_at.year <= 2500:
            raise ValueError(f"`started_at` is in the year {self.started_at.year}")
        self._check()

    @classmethod
    def begun(cls, seed: int, at: datetime | None, **fields: Any) -> Self:
        """Return a new session with a fresh id, which starts at `at`, or now if `at` is None.

        `fields` are the additional fields of the subclass.
        """
        if at is None:
            at = now()
        name = new_id(cls.kind, at)
        return cls(format=1, id=name, started_at=at, version=__version__, seed=seed, **fields)

    @property
    def in_the_future(self) -> bool:
        """Whether the session is dated over a day ahead, which a wrong time zone cannot explain."""
        return self.started_at.timestamp() > time() + 86_400

    @property
    def steps(self) -> int:
        """A count of how far the session got. Of two copies, the one that got further is used."""
        raise NotImplementedError

    def _check(self) -> None:
        """Raise ValueError if fields of the right types contradict each other."""


class Resumption(Struct, frozen=True):
    """A record of one time that the player resumed a game."""

    at: Annotated[datetime, Meta(tz=True)]
    after_ms: Millis
    """The game had been played for this long when it was resumed."""
    daily: bool = False


class ResumableSession(Session, kw_only=True):
    """The session of a game that the player can leave and resume later."""

    resumed: list[Resumption] = field(default_factory=list)
    duplicate: bool | UnsetType = UNSET
    """This is set only if another window finished the same game before this window did."""

    @property
    def has_begun(self) -> bool:
        """Whether anything was played. A game that was opened and left at once has not begun."""
        raise NotImplementedError

    @property
    def was_resumed(self) -> bool:
        return bool(self.resumed)

    def _check(self) -> None:
        if any(not 1900 <= resumption.at.year <= 2500 for resumption in self.resumed):
            raise ValueError("it was resumed in no year that can be")


SessionT = TypeVar("SessionT", bound=Session)
ResumableT = TypeVar("ResumableT", bound=ResumableSession)


def now() -> datetime:
    """Return the current local time, in whole seconds and with its time zone."""
    return datetime.fromtimestamp(int(time())).astimezone()


def new_id(kind: str, started_at: datetime) -> str:
    return f"{started_at:%Y%m%d-%H%M%S}-{kind}-{os.urandom(3).hex()}"
