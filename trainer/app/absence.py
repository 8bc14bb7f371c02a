"""Signs that the player is not there, or that their keys do not arrive as the game needs them."""

import unicodedata
from collections.abc import Iterable

from trainer.terminal.keys import Key

SILENT_CARDS = 3
"""A game pauses after this many cards running get no answer, or none that is recognized."""
AWAY = "Are you still there? The last three went by with no answer, so they do not count."
UNHEARD = (
    "Three answers running were not recognized, and do not count. Is the room noisy, or are you "
    "further from the microphone than when you enrolled?"
)
LOST = (
    "Some sound was lost as you spoke, so that card does not count. If it happens again, close "
    "busy programs, or try a wired microphone."
)
REFUSED = "{} was not recognized three times running. Those cards do not count."


def _script(character: str) -> str | None:
    """Such as LATIN or CYRILLIC. Only letters, and marks that stand for letters, have one."""
    name = unicodedata.name(character, "").partition(" ")[0]
    is_letter = unicodedata.category(character)[0] in "LM" and name not in ("COMBINING", "MODIFIER")
    return name if is_letter and name not in ("MASCULINE", "FEMININE", "MICRO") else None


def other_layout(key: Key, letters: Iterable[str]) -> str | None:
    """What to tell the player, if this key is of another script than any that the game takes."""
    script = _script(key.letter[0]) if key.letter else None
    taken = {_script(letter[0]) for letter in letters} - {None}
    if script is None or not taken or script in taken:
        return None
    return (
        f"The key '{key.letter}' is from another keyboard layout than this game's keys. Switch the "
        "layout, or give the answers keys of your own under [keys] in config.toml."
    )
