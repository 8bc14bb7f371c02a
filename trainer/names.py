"""These functions check and compare the names that people give to players and friends."""

import unicodedata

from trainer.errors import Refusal

LONGEST_NAME = 40
JOINERS = {"\u200c", "\u200d"}
"""These invisible characters are allowed, because Persian words and some emoji need them."""
BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"), " ")
"""These characters look blank, as the Hangul filler does, and so they count as spaces."""


def checked_name(typed: str) -> str:
    """Return the name without extra spaces and normalized to NFC, or raise a `Refusal` if
    it is invalid.
    """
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
    """Return the form in which names are compared.

    Case is ignored, and a space or an underscore counts as a hyphen.
    """
    return unicodedata.normalize("NFC", "-".join(name.split()).replace("_", "-").casefold())
