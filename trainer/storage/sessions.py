"""What every saved session has. Each game has its own kinds, in its `sessions.py`."""

import os
from datetime import datetime
from time import time
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType, field

from trainer import __version__
from trainer.onset import Millis

FORMAT = 1
CARD_DESIGN = 2
"""The number of the way in which cards are drawn. Raise it when their size or colors change."""

Practice = Literal["seeded", "focus", "mistakes", "level", "theme"]
"""Why a session is kept out of bests and verdicts."""

LinkCause = Literal["slow", "silent", "mosh", "tmux", "screen"]
"""Why the delay of the link to the player's screen could not be taken out of their times."""

_Name = Annotated[str, Meta(max_length=200)]


class Session(Struct, kw_only=True, tag_field="kind"):
    """The record of one game or drill, saved as one JSON file. Each activity has a subclass.

    Its fields are the file format, which docs/data.md describes. It holds what happened, and
    results are worked out from that.
    """

    kind: ClassVar[str]
    format: Literal[1]
    id: Annotated[str, Meta(pattern=r"\A\w[\w.-]{0,99}\Z")]
    started_at: Annotated[datetime, Meta(tz=True)]
    version: _Name | None = None
    """The version of the trainer that started it. Version 1.0 did not save this."""
    seed: int = 0
    completed: bool = False
    practice: Practice | None = None
    simulated: bool = False
    daily: bool = False
    """Whether it was part of today's practice."""
    terminal: _Name = ""
    terminal_program: _Name | None = None
    """What the terminal calls itself, which tells apart those that set the same TERM."""
    card_design: int | UnsetType = UNSET
    """The `CARD_DESIGN` that was on screen. It is missing for the first design."""
    link_ms: Millis | UnsetType = UNSET
    """The median round trip to the terminal, if it was measured."""
    link_in_times: LinkCause | UnsetType = UNSET
    """Set only if the link's delay is part of the session's times."""
    duration_ms: Millis = 0

    def __post_init__(self) -> None:
        if not 1900 <= self.started_at.year <= 2500:
            raise ValueError(f"`started_at` is in the year {self.started_at.year}")
        self._check()

    @classmethod
    def begun(cls, seed: int, at: datetime | None, **fields: Any) -> Self:
        """A new session with a fresh id, started at `at` or now. `fields` are those of its kind."""
        at = at or now()
        name = new_id(cls.kind, at)
        return cls(format=1, id=name, started_at=at, version=__version__, seed=seed, **fields)

    @property
    def in_the_future(self) -> bool:
        """Whether it is dated further ahead than a wrongly set time zone could explain."""
        return self.started_at.timestamp() > time() + 86_400

    @property
    def steps(self) -> int:
        """How far it got. Of two copies of one session, the further is used."""
        raise NotImplementedError

    def _check(self) -> None:
        """Raise ValueError if fields of the right types contradict each other."""


class Resumption(Struct, frozen=True):
    """A time at which a game was taken up again."""

    at: Annotated[datetime, Meta(tz=True)]
    after_ms: Millis
    """How long the game had been played for by then."""
    daily: bool = False


class ResumableSession(Session, kw_only=True):
    """The session of a game that can be left, and taken up again later."""

    resumed: list[Resumption] = field(default_factory=list)
    duplicate: bool | UnsetType = UNSET
    """Set only if another window had finished the same game before this one did."""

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
    return datetime.fromtimestamp(int(time())).astimezone()


def new_id(kind: str, started_at: datetime) -> str:
    return f"{started_at:%Y%m%d-%H%M%S}-{kind}-{os.urandom(3).hex()}"
