"""Which key gives which MINDJOB answer. Keys belong to the player, and are the same in any deck."""

from collections.abc import Mapping

from trainer.errors import Refusal, unknown
from trainer.mindjob.rules.cards import COLORS, SWEAR
from trainer.storage.config import read_config
from trainer.storage.paths import config_file
from trainer.storage.toml import naming

ANSWERS = (*COLORS, SWEAR)
LAYOUTS = {
    "initials": dict(zip(ANSWERS, "roygbpws", strict=True)),
    "home-row": dict(zip(ANSWERS, "asdfjkhl", strict=True)),
}
TABLE_KEYS = {"x": "shouting", "c": "calling a card"} | {str(n): f"seat {n}" for n in range(1, 9)}
"""The table game's keys that are not answers, each with a description of its use."""


def bindings(layout: str, remapped: object) -> dict[str, str]:
    """Return the key of each answer: the layout's keys, overridden by config.toml's [keys]."""
    if not isinstance(remapped, dict):
        raise Refusal("'keys' is a table of its own; a layout goes under [drill] or [mindjob]")
    keys = dict(LAYOUTS[layout])
    for answer, key in remapped.items():
        if answer not in keys:
            raise unknown("answer under [keys]", answer, ANSWERS)
        if type(key) not in (str, int) or len(str(key).lower()) != 1:
            raise Refusal(f"{answer} under [keys] must be one character in quotes, not {key!r:.40}")
        keys[answer] = str(key).lower()
    taken: dict[str, str] = {}
    for answer, key in keys.items():
        if taken.setdefault(key, answer) != answer:
            raise Refusal(
                f"the key '{key}' is bound twice with --keys {layout}: to {taken[key]} and "
                f"{answer}; give one of them another key under [keys]"
            )
    return keys


def answer_keys(layout: str, reserved: Mapping[str, str] | None = None) -> dict[str, str]:
    """Return the key of each answer, from this layout and config.toml.

    `reserved` maps keys that the game uses for something else to a description of that use. Binding
    an answer to a reserved key raises `Refusal`.
    """
    remapped = read_config().get("keys", {})
    with naming(config_file()):
        keys = bindings(layout, remapped)
        for answer, key in keys.items():
            if reserved and key in reserved:
                raise Refusal(
                    f"{answer} = '{key}' under [keys] clashes with {reserved[key]} at the table; "
                    f"give {answer} another key to play there"
                )
    return keys
