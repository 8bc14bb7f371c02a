"""What the player has chosen once and for all. Each small file lies beside the sessions."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated, ClassVar, Literal, Self

import msgspec
from msgspec import Meta, Struct

from trainer.errors import Refusal
from trainer.storage.files import read_limited, replacing

Game = Literal["mind", "mindjob"]


class Kept(Struct, frozen=True, omit_defaults=True):
    """Something that is kept as one JSON file."""

    FILE: ClassVar[str]

    @classmethod
    def beside(cls, sessions: Path) -> Self | None:
        """None if the file is not there, or cannot be read. It is then simply chosen again."""
        try:
            return msgspec.json.decode(read_limited(sessions.with_name(cls.FILE), 1), type=cls)
        except (Refusal, msgspec.DecodeError, ValueError, RecursionError):
            return None

    def keep_beside(self, sessions: Path) -> None:
        with suppress(OSError):  # a disk that takes nothing says so at the first card
            sessions.parent.mkdir(parents=True, exist_ok=True)
            with replacing(sessions.with_name(self.FILE)) as file:
                file.write(msgspec.json.encode(self))


class Preferences(Kept, frozen=True):
    """What the player wants of a day's practice."""

    FILE: ClassVar[str] = "practice.json"

    games: Annotated[tuple[Game, ...], Meta(min_length=1, max_length=2)]
    minutes: Annotated[int, Meta(ge=1, le=60)]
    players: dict[str, int] = {}
    """By game: how many they usually are."""


SEATS = {"mind": range(2, 5), "mindjob": range(2, 9)}
USUAL_SEATS = {"mind": 2, "mindjob": 4}


def table_size(sessions: Path, game: str) -> int:
    """How many the player usually are at that game, or else as many as most people are."""
    chosen = Preferences.beside(sessions)
    players = chosen.players.get(game, 0) if chosen else 0
    return players if players in SEATS[game] else USUAL_SEATS[game]


class Practiced(Struct, frozen=True):
    """When a remedy was last played."""

    day: date
    slot: str
    session: str


class PlanNotes(Kept, frozen=True):
    """What the plan has to remember and no session tells. All but `practiced` is for one day."""

    FILE: ClassVar[str] = "plan.json"

    day: date
    practiced: dict[str, Practiced] = {}
    """By the name of the remedy."""
    skipped: tuple[str, ...] = ()
    swapped: dict[str, str] = {}
    """The name of the remedy that was asked for, by its slot."""
    game: str | None = None
    """The game that was asked for, where the two take turns."""
