"""Which key gives which MINDJOB answer. Keys belong to the player, and are the same in any deck."""

from collections.abc import Mapping

from trainer.errors import Refusal, unknown
from trainer.games.mindjob.cards import SWEAR
from trainer.games.mindjob.colors import COLORS
from trainer.storage.config import read_config
from trainer.storage.paths import config_file
from trainer.storage.toml import naming

ANSWERS = (*COLORS, SWEAR)
LAYOUTS = {
    "initials": dict(zip(ANSWERS, "roygbpws", strict=True)),
    "home-row": dict(zip(ANSWERS, "asdfjkhl", strict=True)),
}
TABLE_KEYS = {"x": "shout", "c": "check"} | {str(n): f"seat {n}" for n in range(1, 9)}


def bindings(layout: str, remapped: Mapping[str, object]) -> dict[str, str]:
    """The key of each answer: those of the layout, and over them the player's own."""
    keys = dict(LAYOUTS[layout])
    for answer, key in remapped.items():
        if answer not in keys:
            raise unknown("answer under [keys]", answer, ANSWERS)
        if type(key) not in (str, int) or len(str(key).lower()) != 1:
            raise Refusal(f"the key for {answer} must be one character in quotes, not {key!r:.40}")
        keys[answer] = str(key).lower()
    taken = dict(TABLE_KEYS)
    for answer, key in keys.items():
        if taken.setdefault(key, answer) != answer:
            raise Refusal(
                f"the key '{key}' is bound twice with --keys {layout}: to {taken[key]} and {answer}"
            )
    return keys


def answer_keys(layout: str) -> dict[str, str]:
    remapped = read_config().get("keys", {})
    with naming(config_file()):
        return bindings(layout, remapped)
