"""The roster lists the players on this computer, by looking at their folders.

The first player's files are directly in the data folder. Each other player has the same files in
`players/NAME`. A player is identified by an id, which stays the same when their name and their
folder change.
"""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, ClassVar, NamedTuple
from urllib.parse import unquote

from msgspec import Meta

from trainer.errors import Refusal
from trainer.names import checked_name, name_key
from trainer.storage.file_faults import FileFault, Trouble, report, withdraw
from trainer.storage.paths import PLAYERS_OWN, data_folder
from trainer.storage.state_files import StateFile

HOST = "Host"
"""The first player has this name until they are renamed."""
# The next two patterns are slow to compile, and most starts of the trainer need neither.
NOT_FOR_A_FOLDER = r'(?i)[%/\\:*?"<>|]|^\.|\.$|^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)).'
"""This pattern matches the characters of a name that must be percent-encoded in a folder's name,
because some system would refuse the folder, hide it, or read it as a path.
"""
CONFLICT_MARK = r"""(?ix)(?<=.)(?:
    [ ]?\([^()]*(?:conflict|conflit|konflikt)[^()]*\)  # Dropbox, Nextcloud and Seafile
    | [._](?:sync-)?conflict-\d{8}.*                   # Syncthing and ownCloud
    | _[^_]+_[^_]+\d{4}_\w*Conflict                    # Synology Drive
)$"""
"""This pattern matches the suffix that a sync tool adds to its second copy of a folder."""


class Profile(StateFile, frozen=True):
    """The contents of a player's `player.json`: the facts that the folder's name does not give."""

    FILE: ClassVar[str] = "player.json"
    REMEDY: ClassVar[str] = "give the player their name again with 'trainer players rename'"

    id: Annotated[str, Meta(max_length=200)] = ""
    """The id is empty for a player who was added before ids existed. See `implied_id`."""
    name: str = ""
    """The first player's name comes from this field.

    Other players are named by their folders, and for them this field only tells the original folder
    from a copy.
    """
    hidden: bool = False
    last_player: str = ""
    """This is the id of the player who played last. Only the first player's file has it."""

    def __post_init__(self) -> None:
        if self.name:
            try:
                checked_name(self.name)
            except Refusal as refusal:
                raise ValueError(str(refusal)) from refusal


class Player(NamedTuple):
    """A person with their own history, as found when the folders were last read."""

    id: str
    name: str
    subfolder: str = ""
    """The player's folder, relative to the data folder. It is empty for the first player."""
    hidden: bool = False

    @property
    def folder(self) -> Path:
        return data_folder() / self.subfolder

    @property
    def sessions(self) -> Path:
        return self.folder / "sessions"


class Stray(NamedTuple):
    """A folder that holds a player's files, and is not read."""

    folder: Path
    advice: str
    """This message says why the folder is not read, and what to do about that."""
    has_own_sessions: bool
    """True if the folder holds a session that is missing from the history that is read."""


def implied_id(name: str) -> str:
    """Return the id of a player who has no saved id, which is derived from their name.

    The id is saved before the player is renamed. Older sessions identify a double only by name, and
    this function gives that double the same id.
    """
    return name_key(name)


def subfolder_for(name: str) -> str:
    """Return the folder for a player with this name, relative to the data folder."""
    encoded = re.sub(NOT_FOR_A_FOLDER, lambda match: f"%{ord(match[0]):02X}", name)
    return f"players/{encoded}"


def everyone() -> list[Player]:
    """Return all players, including hidden ones: the first player, then the others by name.

    A stray folder whose sessions are not being read is reported as a file fault.
    """
    players, strays = survey()
    for folder, advice, has_own_sessions in strays:
        if has_own_sessions:
            notice = "Some sessions are not read. 'trainer doctor' says more."
            report(FileFault(Trouble.NOT_READ, folder, advice, notice))
        else:
            withdraw(Trouble.NOT_READ, folder)
    return players


def with_id(player_id: str) -> Player | None:
    return next((player for player in everyone() if player.id == player_id), None)


def survey() -> tuple[list[Player], list[Stray]]:
    """Return the players, and the stray folders, which are copies or have no usable name."""
    profile = Profile.read(data_folder())
    name = checked_name(profile.name or HOST)
    first = Player(profile.id or implied_id(name), name)

    candidates, strays = [], []
    for folder in _folders_with_a_players_files():
        try:
            candidates.append(_candidate(folder, first))
        except Refusal as refusal:
            advice = f"{folder} is not read. {refusal} Rename the folder."
            strays.append(Stray(folder, advice, bool(_session_files(folder))))

    others: list[Player] = []
    for _, candidate in sorted(candidates):
        original = next((other for other in others if _are_the_same(other, candidate)), None)
        if original is None:
            others.append(candidate)
            continue
        advice = (
            f"{candidate.folder} is a second copy of {original.name}'s folder, and is not read. "
            f"To join the two, move it into {original.sessions}."
        )
        missing = _session_files(candidate.folder) - _session_files(original.folder)
        strays.append(Stray(candidate.folder, advice, bool(missing)))
    return [first, *sorted(others, key=lambda player: name_key(player.name))], strays


class _Candidate(NamedTuple):
    """A folder that may belong to a player, or may be a copy of a player's folder."""

    doubts: tuple[bool, ...]
    """Each item is a sign that the folder is a copy, with the strongest sign first.

    Among folders of the same player, the one whose doubts sort lowest is read.
    """
    player: Player


def _folders_with_a_players_files() -> list[Path]:
    """Return the folders in `players`, except those that a file server or the system created."""
    found = []
    with suppress(OSError):
        for folder in (data_folder() / "players").iterdir():
            has_files = any(os.path.lexists(folder / name) for name in PLAYERS_OWN)
            if has_files and not folder.name.startswith("."):
                found.append(folder)
    return found


def _candidate(folder: Path, first: Player) -> _Candidate:
    """Return the candidate for this folder, or raise a `Refusal` if no player can have its name."""
    profile = Profile.read(folder)
    written = unquote(folder.name)
    is_named_so = name_key(profile.name) == name_key(written)
    unmarked = written if is_named_so else re.sub(CONFLICT_MARK, "", written)
    name = checked_name(unmarked)
    player = Player(profile.id or implied_id(name), name, f"players/{folder.name}", profile.hidden)
    if player.id == first.id:  # This may be the first player's folder from another computer.
        player = player._replace(id=player.subfolder)
    doubts = (
        unmarked != written,
        not is_named_so,
        not _has_sessions(folder),
        player.subfolder != subfolder_for(name),
    )
    return _Candidate(doubts, player)


def _are_the_same(one: Player, other: Player) -> bool:
    return one.id == other.id or name_key(one.name) == name_key(other.name)


def _has_sessions(folder: Path) -> bool:
    with suppress(OSError), os.scandir(folder / "sessions") as entries:
        return any(entries)
    return False


def _session_files(folder: Path) -> set[str]:
    found: set[str] = set()
    for _, _, names in os.walk(folder / "sessions"):
        found.update(names)
    return found
