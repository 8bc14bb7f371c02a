"""config.toml: a default for any flag, under its command's name, and the player's own keys."""

import os
from typing import Any

from trainer.errors import Refusal
from trainer.storage.paths import config_file


def read_config() -> dict[str, Any]:
    path = config_file()
    if not os.path.lexists(path):
        return {}
    from trainer.storage.toml import naming, read_toml

    with naming(path):
        return read_toml(path, people_under="teammates")


def pauses_unfocused() -> bool:
    """Whether a game pauses when its window loses the focus, as it does by default.

    A mistake in the file is reported elsewhere, and leaves the default.
    """
    try:
        table = read_config().get("terminal")
    except Refusal:
        return True
    return not isinstance(table, dict) or table.get("pause-when-unfocused") is not False
