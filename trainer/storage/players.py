"""The people who share this computer.

The first player's files lie in the data folder. Each other player has the same in `players/NAME`.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, NamedTuple
from urllib.parse import unquote

from msgspec.structs import replace

from trainer.errors import CannotWrite, Refusal, unknown
from trainer.names import checked_name, name_key
from trainer.storage.paths import InUse, data_folder
from trainer.storage.state_files import StateFile

HOST = "Host"
"""What the first player is called until they are renamed."""
NOT_FOR_A_FOLDER = re.compile(
    r'[%/\\:*?"<>|]|^\.|\.$|^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)).', re.IGNORECASE
)
"""Matches what some system would refuse, hide or take for a path. It is percent-encoded."""


class Profile(StateFile, frozen=True):
    """What a player's folder cannot say by its name."""

    FILE: ClassVar[str] = "player.json"

    name: str = ""
    """The first player's name. Any other player's is the name of their folder."""
    hidden: bool = False

    def __post_init__(self) -> None:
        if self.name:
            try:
                checked_name(self.name)
            except Refusal as refusal:
                raise ValueError(str(refusal)) from refusal


class Player(NamedTuple):
    """Somebody with a history of their own."""

    name: str
    subfolder: str = ""
    hidden: bool = False

    @property
    def sessions(self) -> Path:
        return data_folder() / self.subfolder / "sessions"


def everyone() -> list[Player]:
    """The first player, and then the others by name."""
    found = [Player(HOST)]
    with suppress(Refusal):
        found = [Player(checked_name(_profile(found[0]).name))]
    with suppress(OSError):
        for folder in sorted((data_folder() / "players").iterdir(), key=lambda f: name_key(f.name)):
            with suppress(Refusal):  # a folder that is no name is not ours
                if folder.is_dir() and not folder.name.startswith("."):
                    player = Player(checked_name(unquote(folder.name)), f"players/{folder.name}")
                    found.append(player._replace(hidden=_profile(player).hidden))
    return found


def current() -> Player:
    players = everyone()
    return next((player for player in players if player.subfolder == InUse.subfolder), players[0])


def others() -> list[Player]:
    """The players to offer beside the current one: all the rest who are not hidden."""
    return [p for p in everyone() if p.subfolder != InUse.subfolder and not p.hidden]


def named(name: str) -> Player | None:
    """The player of this name, if there is one. `find` refuses where this gives None."""
    return next((player for player in everyone() if name_key(player.name) == name_key(name)), None)


def find(name: str) -> Player:
    if player := named(name):
        return player
    refusal = unknown("player", name, [known.name for known in everyone() if not known.hidden])
    raise Refusal(f"{refusal} 'trainer players add NAME' adds one.")


def choose(player: Player | None = None) -> None:
    """From now on, use this player's files. By default they are the first player's."""
    player = player or everyone()[0]
    InUse.subfolder = player.subfolder
    InUse.label = player.name if player.subfolder or others() else ""


def add(typed: str, taken: dict[str, str]) -> Player:
    """Make a new player's folder. `taken` has other names that are not free, and whose each is."""
    name = _free(typed, taken, everyone())
    player = Player(name, _subfolder(name))
    try:
        player.sessions.mkdir(parents=True)
    except OSError as error:
        raise CannotWrite(f"Cannot make {player.sessions}: {error.strerror}.") from error
    choose(current())
    return player


def rename(player: Player, typed: str, taken: dict[str, str]) -> Player:
    name = _free(typed, taken, (other for other in everyone() if other != player))
    renamed = player._replace(name=name, subfolder=player.subfolder and _subfolder(name))
    in_use = current()
    if player.subfolder:
        try:
            player.sessions.parent.rename(renamed.sessions.parent)
        except OSError as error:
            raise CannotWrite(f"Cannot rename {player.name}: {error.strerror}.") from error
    else:
        _keep(player, name=name)
    choose(renamed if in_use == player else in_use)
    return renamed


def set_hidden(player: Player, *, hidden: bool) -> None:
    if hidden and not player.subfolder:
        raise Refusal(f"{player.name} cannot be hidden: the trainer starts with their history.")
    _keep(player, hidden=hidden)
    choose(current())


def _free(typed: str, taken: dict[str, str], players: Iterable[Player]) -> str:
    """The typed name, tidied. It is refused if a player has it, or it is `taken`."""
    name = checked_name(typed)
    owners = {player.name: "a hidden player" if player.hidden else "a player" for player in players}
    for other, whose in (owners | taken).items():
        if name_key(other) == name_key(name):
            raise Refusal(f"'{other}' is the name of {whose}. Choose another.")
    return name


def _subfolder(name: str) -> str:
    return f"players/{NOT_FOR_A_FOLDER.sub(lambda match: f'%{ord(match[0]):02X}', name)}"


def _profile(player: Player) -> Profile:
    return Profile.read(player.sessions.parent)


def _keep(player: Player, **fields: Any) -> None:
    Profile.update_or_refuse(player.sessions.parent, lambda kept: replace(kept, **fields))
