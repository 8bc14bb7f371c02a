"""What the player said they came for. It lies beside the sessions, in `practice.json`."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from trainer.errors import Refusal
from trainer.storage.files import read_limited, replacing

Game = Literal["mind", "mindjob"]


class Preferences(Struct, frozen=True):
    games: Annotated[tuple[Game, ...], Meta(min_length=1, max_length=2)]
    minutes: Annotated[int, Meta(ge=1, le=60)]


def _file(sessions: Path) -> Path:
    return sessions.with_name("practice.json")


def preferences(sessions: Path) -> Preferences | None:
    """If they cannot be read, the two questions are simply asked again."""
    try:
        return msgspec.json.decode(read_limited(_file(sessions), 1), type=Preferences)
    except (Refusal, msgspec.DecodeError, ValueError, RecursionError):
        return None


def prefer(sessions: Path, chosen: Preferences) -> None:
    sessions.parent.mkdir(parents=True, exist_ok=True)
    with replacing(_file(sessions)) as file:
        file.write(msgspec.json.encode(chosen))
