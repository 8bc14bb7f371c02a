"""Where the player's files are: under TRAINER_HOME if it is set, else in the platform's folders."""

import os
from pathlib import Path

import platformdirs

APP = "mind-trainer"


def expanded(path: str | Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises for an unknown user


def _home() -> Path | None:
    home = os.environ.get("TRAINER_HOME")
    return expanded(home) if home else None


def sessions_folder() -> Path:
    return (_home() or platformdirs.user_data_path(APP, appauthor=False)) / "sessions"


def voice_folder() -> Path:
    return sessions_folder().with_name("voice")


def is_own(folder: Path) -> bool:
    """Whether the player's history is there, with TRAINER_HOME as it is or without it."""
    usual = platformdirs.user_data_path(APP, appauthor=False) / "sessions"
    return os.path.realpath(folder) in map(os.path.realpath, (sessions_folder(), usual))


def _config_folder() -> Path:
    return _home() or platformdirs.user_config_path(APP, appauthor=False)


def config_file() -> Path:
    return _config_folder() / "config.toml"


def decks_folder() -> Path:
    return _config_folder() / "decks"
