"""This module reads config.toml, which holds defaults for flags and the player's own keys."""

import os
from typing import Any

from trainer.errors import Refusal
from trainer.storage.paths import config_file


def read_config() -> dict[str, Any]:
    """Return the contents of config.toml, which are empty if the file does not exist."""
    path = config_file()
    if not os.path.lexists(path):
        return {}
    from trainer.storage.toml import naming, read_toml

    with naming(path):
        return read_toml(path, people_under="teammates")


def pauses_unfocused() -> bool:
    """Return whether a game pauses when its window loses the focus. By default it does.

    If config.toml cannot be read, the default applies. Other code reports that error.
    """
    try:
        table = read_config().get("terminal")
    except Refusal:
        return True
    return not isinstance(table, dict) or table.get("pause-when-unfocused") is not False
