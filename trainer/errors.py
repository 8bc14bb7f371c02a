"""This module defines the errors that are shown to the player, and makes text safe to show."""

from collections.abc import Iterable

_CONTROLS = dict.fromkeys((*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029), "\ufffd")


class Refusal(Exception):
    """The player's request cannot be carried out. The message is one line that names the cause."""

    exit_code = 2


class CannotWrite(Refusal):
    """The request was valid, but its output cannot be written."""

    exit_code = 1


def unknown(what: str, name: str, known: Iterable[str]) -> Refusal:
    """Return a `Refusal` of an unknown name, which suggests the closest known name and lists them
    all.

    `what` is the noun for the thing that was named, such as "deck".
    """
    from difflib import get_close_matches

    names = list(known)
    spellings = {choice.casefold(): choice for choice in names}
    close = get_close_matches(name.casefold(), spellings, n=1)
    hint = f" Did you mean '{spellings[close[0]]}'?" if close else ""
    choices = f" Choose from: {', '.join(names)}." if names else ""
    return Refusal(f"Unknown {what} '{name[:60]}'.{hint}{choices}")


def harmless(text: str) -> str:
    """Return the text with its control characters replaced.

    The result is one line, and cannot send commands to a terminal.
    """
    return text.translate(_CONTROLS)
