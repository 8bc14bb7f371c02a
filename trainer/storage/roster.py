"""Who has a history on this computer, going by the folders.

The first player's files lie in the data folder. Each other player has the same in `players/NAME`.
A player is known by an id, which stays the same when their name and their folder change.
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
"""What the first player is called until they are renamed."""
NOT_FOR_A_FOLDER = re.compile(
    r'[%/\\:*?"<>|]|^\.|\.$|^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)).', re.IGNORECASE
)
"""Matches what some system would refuse, hide or take for a path. It is percent-encoded."""
CONFLICT_MARK = re.compile(
    r"""(?<=.)(?:
        [ ]?\([^()]*(?:conflict|conflit|konflikt)[^()]*\)  # Dropbox, Nextcloud and Seafile
        | [._](?:sync-)?conflict-\d{8}.*                   # Syncthing and ownCloud
        | _[^_]+_[^_]+\d{4}_\w*Conflict                    # Synology Drive
    )$""",
    re.IGNORECASE | re.VERBOSE,
)
"""Matches what a sync tool adds to the name of its second copy of a folder."""


class Profile(StateFile, frozen=True):
    """What a player's folder cannot say by its name."""

    FILE: ClassVar[str] = "player.json"
    REMEDY: ClassVar[str] = "give the player their name again with 'trainer players rename'"

    id: Annotated[str, Meta(max_length=200)] = ""
    """It is empty for a player who was added before there were ids. See `implied_id`."""
    name: str = ""
    """The first player's name. For the others, it only tells their folder from a copy of it."""
    hidden: bool = False
    last_player: str = ""
    """In the first player's file, the id of whoever played last."""

    def __post_init__(self) -> None:
        if self.name:
            try:
                checked_name(self.name)
            except Refusal as refusal:
                raise ValueError(str(refusal)) from refusal


class Player(NamedTuple):
    """Somebody with a history of their own, as they were when the folders were read."""

    id: str
    name: str
    subfolder: str = ""
    """The player's folder within the data folder. It is empty for the first player."""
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
    """Why it is not read, and what to do about that."""
    has_own_sessions: bool
    """Whether it holds a session that is missing from the history that is read."""


def implied_id(name: str) -> str:
    """The id of a player who has none saved. It is saved before their name changes.

    Older sessions have only the name of a double, and so they imply the same id.
    """
    return name_key(name)


def subfolder_for(name: str) -> str:
    return f"players/{NOT_FOR_A_FOLDER.sub(lambda match: f'%{ord(match[0]):02X}', name)}"


def everyone() -> list[Player]:
    """The first player, and then the others by name."""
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
    """Each player once, and the folders that are copies or have no usable name."""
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
    """A folder that may be a player's."""

    doubts: tuple[bool, ...]
    """The signs that the folder is a copy, strongest first. The least doubtful copy is read."""
    player: Player


def _folders_with_a_players_files() -> list[Path]:
    """The folders in `players`, without those that a file server or the system has put there."""
    found = []
    with suppress(OSError):
        for folder in (data_folder() / "players").iterdir():
            has_files = any(os.path.lexists(folder / name) for name in PLAYERS_OWN)
            if has_files and not folder.name.startswith("."):
                found.append(folder)
    return found


def _candidate(folder: Path, first: Player) -> _Candidate:
    """The player whose folder this is. A folder whose name is no name is refused."""
    profile, written = Profile.read(folder), unquote(folder.name)
    is_named_so = name_key(profile.name) == name_key(written)
    unmarked = written if is_named_so else CONFLICT_MARK.sub("", written)
    name = checked_name(unmarked)
    player = Player(profile.id or implied_id(name), name, f"players/{folder.name}", profile.hidden)
    if player.id == first.id:  # It may be the first player's folder from another computer.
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
    return {name for _, _, names in os.walk(folder / "sessions") for name in names}
