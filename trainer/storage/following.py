"""This module keeps track of a player's folder, which another window can rename at any time."""

import os
from pathlib import Path

from trainer.storage import roster
from trainer.storage.paths import data_folder
from trainer.storage.roster import Player, Profile
from trainer.storage.store import SessionTypes, Store

Signature = tuple[int, ...]


class FollowedFolder:
    """The folder of a player other than the first, which is found again if it is renamed."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self._path = player.folder
        self._signature: Signature | None = None

    @property
    def path(self) -> Path:
        """The folder's current path.

        The path is needed for every file, so the search runs only after the folder has changed.
        """
        if self._signature is None or self._signature != _signature_of(self._path):
            self._path = self._search()
            self._signature = _signature_of(self._path)
        return self._path

    def _search(self) -> Path:
        player = roster.with_id(self.player.id)
        if player:
            return player.folder
        # The folder has been deleted or has lost its id, but new sessions must still be saved.
        if Profile.read(self._path).id in ("", self.player.id):
            return self._path
        return data_folder() / roster.subfolder_for(f"{self.player.name[:28]} (recovered)")


def _signature_of(folder: Path) -> Signature | None:
    """Return the inode, modification time and size of the folder's `player.json`.

    The signature changes if another player's folder takes this path. A folder without that file
    gives its own signature, and a missing folder gives None.
    """
    for path in (f"{folder}{os.sep}{Profile.FILE}", folder):
        try:
            status = os.stat(path)  # noqa: PTH116 - pathlib is slow
        except OSError:
            continue
        return status.st_ino, status.st_mtime_ns, status.st_size
    return None


class FollowingStore(Store):
    """The store of a player other than the first. Its `folder` follows a renaming of the player."""

    def __init__(self, player: Player, types: SessionTypes) -> None:
        self.player = player
        self._followed = FollowedFolder(player)
        super().__init__(player.sessions, types)

    @property
    def folder(self) -> Path:
        players_folder = self._followed.path
        if players_folder != self._players_folder:
            self.folder = players_folder / "sessions"
        return self._sessions

    @folder.setter
    def folder(self, sessions: Path) -> None:
        self._sessions = sessions
        self._players_folder = sessions.parent


def store_of(player: Player, types: SessionTypes) -> Store:
    """Return the store in which this player's sessions are saved."""
    if player.subfolder:
        return FollowingStore(player, types)
    return Store(player.sessions, types)


def owner_of(store: Store) -> Player:
    """Return the player who owns this store, with the player's current name."""
    if isinstance(store, FollowingStore):
        return roster.with_id(store.player.id) or store.player
    return roster.everyone()[0]
