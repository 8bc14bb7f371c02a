"""The player's files are under TRAINER_HOME if that is set, or else in the platform's folders."""

import os
from pathlib import Path

import platformdirs

APP = "mind-trainer"
PLAYERS_OWN = (
    "sessions",
    "voice",
    "practice.json",
    "cards.json",
    "plan.json",
    "friends.json",
    "player.json",
)
"""A player's folder holds the files and folders with these names."""


def expanded(path: str | Path) -> Path:
    """Return the path with a leading `~` replaced by the home folder."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises for an unknown user


def data_folder() -> Path:
    return _trainer_home() or _platforms_data_folder()


def config_file() -> Path:
    folder = _trainer_home() or platformdirs.user_config_path(APP, appauthor=False)
    return folder / "config.toml"


def decks_folder() -> Path:
    return config_file().with_name("decks")


def is_own(folder: Path) -> bool:
    """Return whether a folder lies within any player's saved history.

    Both the current data folder and the platform's default one are checked.
    """
    real = Path(os.path.realpath(folder))
    for place in (data_folder(), _platforms_data_folder()):
        for name in ("sessions", "players"):
            if real.is_relative_to(os.path.realpath(place / name)):
                return True
    return False


def _trainer_home() -> Path | None:
    home = os.environ.get("TRAINER_HOME")
    return expanded(home) if home else None


def _platforms_data_folder() -> Path:
    return platformdirs.user_data_path(APP, appauthor=False)
