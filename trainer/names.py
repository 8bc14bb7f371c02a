"""The names that people give to players and friends."""

import unicodedata

from trainer.errors import Refusal

LONGEST_NAME = 40
JOINERS = {"\u200c", "\u200d"}
"""The invisible characters that are allowed: they are part of Persian words and of some emoji."""
BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"), " ")
"""Letters and symbols that look blank, such as the Hangul filler. They count as spaces."""


def checked_name(typed: str) -> str:
    """The name without stray spaces, and with composed accents. One that will not do is refused."""
    name = unicodedata.normalize("NFC", " ".join(typed.translate(BLANKS).split()))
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
    """The form in which names are compared: in any case, and with a space or `_` as a hyphen."""
    return unicodedata.normalize("NFC", "-".join(name.split()).replace("_", "-").casefold())
