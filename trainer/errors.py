"""The one error that is meant for the player's eyes, and text made safe to show."""

from collections.abc import Iterable

_CONTROLS = dict.fromkeys((*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029), "\ufffd")


class Refusal(Exception):
    """Something asked for cannot be done. The message is one line that names the cause."""

    exit_code = 2


class CannotWrite(Refusal):
    """Nothing was wrong with what was asked for, but the output cannot be written."""

    exit_code = 1


def unknown(what: str, name: str, known: Iterable[str]) -> Refusal:
    """A refusal of `name` that offers the nearest known name and lists the rest."""
    from difflib import get_close_matches

    names = list(known)
    spellings = {choice.casefold(): choice for choice in names}
    close = get_close_matches(name.casefold(), spellings, n=1)
    hint = f" Did you mean '{spellings[close[0]]}'?" if close else ""
    choices = f" Choose from: {', '.join(names)}." if names else ""
    return Refusal(f"Unknown {what} '{name[:60]}'.{hint}{choices}")


def harmless(text: str) -> str:
    """The text with control characters replaced, so that it is one line and steers no terminal."""
    return text.translate(_CONTROLS)
