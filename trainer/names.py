"""The names that people give to players and friends."""

import unicodedata

from trainer.errors import Refusal

LONGEST_NAME = 40
JOINERS = {"\u200c", "\u200d"}
"""Invisible, but part of the spelling of Persian words and of some emoji."""


def checked_name(typed: str) -> str:
    """The name without stray spaces, and with composed accents."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A name has at most {LONGEST_NAME} characters.")
    if "," in name:
        raise Refusal("A name cannot have a comma, because --team takes a list of names.")
    for character in set(name) - JOINERS:
        if unicodedata.category(character) in ("Cc", "Cf", "Cs"):
            raise Refusal(f"A name cannot hold the control character U+{ord(character):04X}.")
    if not any(unicodedata.category(character)[0] in "LNS" for character in name):
        raise Refusal("A name needs a letter, a digit or a symbol.")
    return name


def name_key(name: str) -> str:
    """Two names are the same if this is. As in config.toml, a space is a hyphen."""
    return unicodedata.normalize("NFC", "-".join(name.split()).replace("_", "-").casefold())
