"""Following a player's folder, which another window can rename at any time."""

import os
from pathlib import Path

from trainer.storage import roster
from trainer.storage.paths import data_folder
from trainer.storage.roster import Player, Profile
from trainer.storage.store import SessionTypes, Store

Signature = tuple[int, ...]


class FollowedFolder:
    """The path of an added player's folder, wherever that folder is now."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self._path = player.folder
        self._signature: Signature | None = None

    @property
    def path(self) -> Path:
        """The folder. This is asked for each file, so it searches only after a change."""
        if self._signature is None or self._signature != _signature_of(self._path):
            self._path = self._search()
            self._signature = _signature_of(self._path)
        return self._path

    def _search(self) -> Path:
        if player := roster.with_id(self.player.id):
            return player.folder
        # The folder has been deleted, or has lost its id. What is played must still be saved.
        if Profile.read(self._path).id in ("", self.player.id):
            return self._path
        return data_folder() / roster.subfolder_for(f"{self.player.name[:28]} (recovered)")


def _signature_of(folder: Path) -> Signature | None:
    """Numbers that change if another player's folder takes this one's place. None if it is gone."""
    for path in (f"{folder}{os.sep}{Profile.FILE}", folder):
        try:
            status = os.stat(path)  # noqa: PTH116 - pathlib is slow
        except OSError:
            continue
        return status.st_ino, status.st_mtime_ns, status.st_size
    return None


class FollowingStore(Store):
    """The store of an added player. Its `folder` moves with them when they are renamed."""

    def __init__(self, player: Player, types: SessionTypes) -> None:
        self.player, self._followed = player, FollowedFolder(player)
        super().__init__(player.sessions, types)

    @property
    def folder(self) -> Path:
        players_folder = self._followed.path
        if players_folder != self._players_folder:
            self.folder = players_folder / "sessions"
        return self._sessions

    @folder.setter
    def folder(self, sessions: Path) -> None:
        self._sessions, self._players_folder = sessions, sessions.parent


def store_of(player: Player, types: SessionTypes) -> Store:
    """The store that anything played by this player is saved in."""
    return FollowingStore(player, types) if player.subfolder else Store(player.sessions, types)


def owner_of(store: Store) -> Player:
    """The player whose store this is, under the name that they have now."""
    if isinstance(store, FollowingStore):
        return roster.with_id(store.player.id) or store.player
    return roster.everyone()[0]
