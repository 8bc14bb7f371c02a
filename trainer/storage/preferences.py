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
    """The base of whatever is kept as one small JSON file, `FILE`, beside the sessions folder."""

    FILE: ClassVar[str]

    @classmethod
    def beside(cls, sessions: Path) -> Self | None:
        """Read the file. If it is missing or unreadable this gives None, and it is chosen again."""
        try:
            return msgspec.json.decode(read_limited(sessions.with_name(cls.FILE), 1), type=cls)
        except (Refusal, msgspec.DecodeError, ValueError, RecursionError):
            return None

    def keep_beside(self, sessions: Path) -> None:
        """Write the file. A failure is ignored."""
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
    """How many usually sit at the player's table, by game."""


SEATS = {"mind": range(2, 5), "mindjob": range(2, 9)}
"""The sizes that a table can have, by game."""
USUAL_SEATS = {"mind": 2, "mindjob": 4}


def table_size(sessions: Path, game: str) -> int:
    """How many usually sit at the player's table for this game, or else `USUAL_SEATS`."""
    chosen = Preferences.beside(sessions)
    players = chosen.players.get(game, 0) if chosen else 0
    return players if players in SEATS[game] else USUAL_SEATS[game]


class Practiced(Struct, frozen=True):
    """When a remedy was last played: the day, the id of its slot, and the id of its session."""

    day: date
    slot: str
    session: str


class PlanNotes(Kept, frozen=True):
    """What the plan has to remember and no session tells. All but `practiced` is for one day."""

    FILE: ClassVar[str] = "plan.json"

    day: date
    practiced: dict[str, Practiced] = {}
    """When each remedy was last played, by its name."""
    skipped: tuple[str, ...] = ()
    """The ids of the slots that were skipped."""
    swapped: dict[str, str] = {}
    """The name of the remedy that was asked for, by its slot."""
    game: str | None = None
    """The game that was asked for, where the two take turns."""
