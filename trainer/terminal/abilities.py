"""What this terminal is and what it can show, as far as the environment says."""

import codecs
import os
import sys

from trainer.errors import Refusal
from trainer.terminal import windows

FEW_COLORS = ("dumb", "unknown", "linux", "vt100", "vt102", "vt220", "ansi")
"""The values of TERM that stand for a terminal without 256 colors."""
MARKS = {
    "ALACRITTY_WINDOW_ID": "alacritty",
    "KONSOLE_VERSION": "konsole",
    "VTE_VERSION": "vte",
    "XTERM_VERSION": "xterm",
}
"""The name of a terminal, by an environment variable that it sets."""


def present() -> bool:
    """Whether both the input and the output are a terminal."""
    streams = (sys.stdin, sys.stdout)
    if not all(stream and stream.isatty() for stream in streams):
        return False
    return sys.platform != "win32" or all(map(windows.is_console, streams))


def hint() -> str:
    """How to get a terminal, for a player who sits at one that gives programs only pipes."""
    if "MSYSTEM" in os.environ and os.environ.get("TERM_PROGRAM") == "mintty":
        return "In Git Bash, open one with 'MSYS=enable_pcon mintty', or use Windows Terminal."
    return ""


def require_escape_codes() -> None:
    if sys.platform == "win32" and windows.is_legacy():
        raise Refusal(
            "The legacy console of Windows has only 16 colors, and cannot draw the games. Use "
            "Windows Terminal, or untick 'Use legacy console' in this window's properties."
        )


def forced() -> bool:
    """Whether FORCE_COLOR asks for colors, whatever the terminal seems to be."""
    return os.environ.get("FORCE_COLOR", "") not in ("", "0")


def dumb() -> bool:
    """Whether the terminal knows no escape codes at all."""
    return os.environ.get("TERM") in ("dumb", "unknown") and not forced()


def why_no_colors() -> str | None:
    """Why colors cannot be used, or None if they can.

    Plain `xterm` and `screen` claim 16 colors or fewer, and in practice show all 256.
    """
    if forced():
        return None
    if os.environ.get("NO_COLOR"):
        return "NO_COLOR is set"
    term = os.environ.get("TERM")
    return f"TERM is {term}" if term in FEW_COLORS else None


def why_wrong_colors() -> str | None:
    """Why the terminal shows other colors than those that are asked for, if it does."""
    env = os.environ
    if (
        "STY" in env
        and "TMUX" not in env
        and "256color" not in env.get("TERM", "")
        and not forced()
    ):
        return "GNU screen cuts them to 16 unless it is started as 'TERM=xterm-256color screen'"
    return None


def program() -> str | None:
    """Which terminal this is, by its environment. It serves for those that ignore the `Probe`."""
    return next((name for mark, name in MARKS.items() if mark in os.environ), None)


def name() -> str:
    """The terminal's name.

    Each session saves it, since a new one can pass for a change in speed.
    """
    env = os.environ
    given = env.get("TERM_PROGRAM") or ("Windows Terminal" if "WT_SESSION" in env else "")
    text = given or env.get("TERM") or sys.platform
    if "SSH_TTY" in env:
        text += " over ssh"
    return "".join(filter(str.isprintable, text))[:80]


def require_unicode() -> None:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    if not codecs.lookup(encoding).name.startswith("utf"):
        raise Refusal(
            f"The cards need UTF-8, and this terminal is set to {encoding}. Set the terminal to "
            "UTF-8 and choose a locale to match, as with LC_ALL=C.UTF-8."
        )
