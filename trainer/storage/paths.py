"""Where the player's files are: under TRAINER_HOME if it is set, else in the platform's folders.

On macOS, older versions of platformdirs ignore the XDG variables and newer ones heed them. The
files stay in whichever of the two places they are.
"""

import os
import sys
from pathlib import Path

import platformdirs

APP = "mind-trainer"
ON_MACOS = sys.platform == "darwin"
PLAYERS_OWN = ("sessions", "voice", "practice.json", "cards.json", "plan.json", "player.json")
"""The names of what a player's folder holds."""
DATA = ("sessions", "voice", "practice.json", "cards.json", "plan.json", "players", "player.json")
"""The names of what the data folder holds."""
CONFIG = ("config.toml", "decks")
"""The names of what the config folder holds. It can be the same folder as the data folder."""


def expanded(path: str | Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises for an unknown user


class InUse:
    """Whose files this process reads and writes. `players.choose` sets it."""

    subfolder: str | os.PathLike[str] = ""
    """An added player's folder, which follows a rename. It is empty for the first player."""
    label = ""
    """The name that heads each screen. There is none while one person has the computer alone."""


def data_folder() -> Path:
    return _in_use(_home_or(_data_places()), DATA)


def sessions_folder() -> Path:
    return data_folder() / InUse.subfolder / "sessions"


def voice_folder() -> Path:
    return sessions_folder().with_name("voice")


def config_file() -> Path:
    return _in_use(_home_or(_config_places()), CONFIG) / "config.toml"


def decks_folder() -> Path:
    return config_file().with_name("decks")


def is_own(folder: Path) -> bool:
    """Whether a folder is part of any player's history, under TRAINER_HOME or without it."""
    places = (data_folder(), *_data_places())
    histories = (place / name for place in places for name in ("sessions", "players"))
    real = Path(os.path.realpath(folder))
    return any(real.is_relative_to(os.path.realpath(history)) for history in histories)


def left_behind() -> list[tuple[Path, Path]]:
    """Each file or folder that is in a place which is not read, with the place that is."""
    found = []
    for places, names in ((_home_or(_data_places()), DATA), (_home_or(_config_places()), CONFIG)):
        used = _in_use(places, names)
        others = [place for place in places if os.path.realpath(place) != os.path.realpath(used)]
        found += [(path, used) for place in others for path in _held(place, names)]
    return found


def _data_places() -> list[Path]:
    return _places(platformdirs.user_data_path(APP, appauthor=False), "XDG_DATA_HOME")


def _config_places() -> list[Path]:
    return _places(platformdirs.user_config_path(APP, appauthor=False), "XDG_CONFIG_HOME")


def _places(usual: Path, variable: str) -> list[Path]:
    """Where the platform may have put a folder, the usual place first."""
    if not (ON_MACOS and (xdg := os.environ.get(variable, "").strip())):
        return [usual]
    library = expanded("~/Library/Application Support")
    return list(dict.fromkeys([usual, library / APP, Path(xdg, APP)]))


def _home_or(places: list[Path]) -> list[Path]:
    """The places to look in: TRAINER_HOME alone if it is set, and otherwise these."""
    home = os.environ.get("TRAINER_HOME")
    return [expanded(home)] if home else places


def _in_use(places: list[Path], names: tuple[str, ...]) -> Path:
    """The place that holds the first of these names that any holds, or else the usual one."""
    return next((place for name in names for place in places if _held(place, (name,))), places[0])


def _held(place: Path, names: tuple[str, ...]) -> list[Path]:
    return [place / name for name in names if os.path.lexists(place / name)]
