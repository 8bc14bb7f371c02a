"""On macOS, this module moves the user's files once into the folders that platformdirs names.

Older versions of platformdirs ignore the XDG variables on macOS, and newer versions obey them. If
such a variable is set, an earlier installation may therefore have used a different folder. Each
moved file or folder leaves a symbolic link behind, for a window that is still open or a shell
without the variable.
"""

import filecmp
import os
import shutil
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from trainer.storage import paths
from trainer.storage.file_faults import FileFault, Trouble, report
from trainer.storage.files import replacing

ON_MACOS = sys.platform == "darwin"
LIBRARY = "~/Library/Application Support"
DATA = (*paths.PLAYERS_OWN, "players")
CONFIG = ("config.toml", "decks")


def migrate() -> None:
    """Move any files from the folder that is no longer used into the current folder.

    A move that fails is reported as a file fault, and is tried again at the next start.
    """
    if not ON_MACOS or os.environ.get("TRAINER_HOME"):
        return
    for variable, folder, names in (
        ("XDG_DATA_HOME", paths.data_folder(), DATA),
        ("XDG_CONFIG_HOME", paths.config_file().parent, CONFIG),
    ):
        xdg = os.environ.get(variable, "").strip()
        if xdg:
            for base in (paths.expanded(LIBRARY), Path(xdg)):
                _move_all(base / paths.APP, folder, names)


def _move_all(old: Path, new: Path, names: tuple[str, ...]) -> None:
    old_wins = _was_in_use(old, new, names)
    # The first name decides which folder was in use, so it is moved last.
    for name in reversed(names):
        source, target = old / name, new / name
        if not os.path.lexists(source) or os.path.realpath(source) == os.path.realpath(target):
            continue
        try:
            new.mkdir(parents=True, exist_ok=True)
            _move(source, target, old_wins=old_wins)
        except OSError as error:
            message = f"{source} is not read, and cannot be moved to {new}: {error.strerror}."
            notice = "Some of your files are not read. 'trainer doctor' says more."
            report(FileFault(Trouble.NOT_READ, source, message, notice))
        else:
            with suppress(OSError):
                source.symlink_to(target.absolute())


def _was_in_use(old: Path, new: Path, names: tuple[str, ...]) -> bool:
    """Return whether the trainer has been reading the old folder and not the new one.

    The first of `names` that is in either folder decides. If it is in both, the new folder wins.
    """
    for name in names:
        if os.path.lexists(new / name):
            return False
        if os.path.lexists(old / name):
            return True
    return False


def _move(source: Path, target: Path, *, old_wins: bool) -> None:
    """Move a file, or merge a folder into the target.

    If two different files have the same name, both are kept. The source keeps the name if
    `old_wins` is true, and otherwise the target does. The other file is renamed as a copy.
    """
    if os.path.realpath(source) == os.path.realpath(target) and target.is_symlink():
        # The target is only a link to the source, which must not be taken for a second copy.
        target.unlink()
    if source.is_dir() and not source.is_symlink():
        target.mkdir(mode=source.stat().st_mode & 0o777 | 0o700, exist_ok=True)
        for entry in list(source.iterdir()):
            _move(entry, target / entry.name, old_wins=old_wins)
        source.rmdir()
        return
    if source.is_file() and target.is_file() and filecmp.cmp(source, target, shallow=False):
        source.unlink()
        return
    if os.path.lexists(target):
        spare = _spare_name(target)
        message = f"There were two of {target}. The one that is not in use is now {spare.name}."
        if old_wins:
            target.rename(spare)
        else:
            target = spare
        report(FileFault(Trouble.REPAIRED, spare, message, notice=""))
    _copy(source, target)
    source.unlink()


def _copy(source: Path, target: Path) -> None:
    """Copy a file atomically. A rename would fail if the folders were on different disks."""
    if source.is_symlink():
        target.symlink_to(os.path.realpath(source))
        return
    with source.open("rb") as original, replacing(target, private=True) as copy:
        shutil.copyfileobj(original, copy)
    shutil.copystat(source, target)


def _spare_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem} (copy {number})") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
