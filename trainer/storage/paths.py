"""Where the player's files are: under TRAINER_HOME if it is set, else in the platform's folders."""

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
"""The names of what a player's folder holds."""


def expanded(path: str | Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises for an unknown user


def data_folder() -> Path:
    return _trainer_home() or _platforms_data_folder()


def config_file() -> Path:
    folder = _trainer_home() or platformdirs.user_config_path(APP, appauthor=False)
    return folder / "config.toml"


def decks_folder() -> Path:
    return config_file().with_name("decks")


def is_own(folder: Path) -> bool:
    """Whether a folder is part of any player's history, under TRAINER_HOME or without it."""
    places = (data_folder(), _platforms_data_folder())
    histories = (place / name for place in places for name in ("sessions", "players"))
    real = Path(os.path.realpath(folder))
    return any(real.is_relative_to(os.path.realpath(history)) for history in histories)


def _trainer_home() -> Path | None:
    home = os.environ.get("TRAINER_HOME")
    return expanded(home) if home else None


def _platforms_data_folder() -> Path:
    return platformdirs.user_data_path(APP, appauthor=False)
