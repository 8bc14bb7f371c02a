"""These functions tell from the environment which terminal this is, and what it can show."""

import codecs
import os
import sys

from trainer.errors import Refusal
from trainer.terminal import windows

FEW_COLORS = ("dumb", "unknown", "linux", "vt100", "vt102", "vt220", "ansi")
"""These values of TERM stand for a terminal without 256 colors."""
MARKS = {
    "ALACRITTY_WINDOW_ID": "alacritty",
    "KONSOLE_VERSION": "konsole",
    "VTE_VERSION": "vte",
    "XTERM_VERSION": "xterm",
}
"""This maps an environment variable to the name of the terminal that sets it."""


def present() -> bool:
    """Return whether both standard input and standard output are a terminal."""
    streams = (sys.stdin, sys.stdout)
    if not all(stream and stream.isatty() for stream in streams):
        return False
    return sys.platform != "win32" or all(map(windows.is_console, streams))


def hint() -> str:
    """Return advice on getting a real terminal if this is Git Bash's mintty, and otherwise "".

    mintty can give programs only pipes, although the player is sitting at a terminal.
    """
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
    """Return whether FORCE_COLOR asks for colors, whatever the terminal seems to support."""
    return os.environ.get("FORCE_COLOR", "") not in ("", "0")


def dumb() -> bool:
    """Return whether the terminal supports no escape codes at all."""
    return os.environ.get("TERM") in ("dumb", "unknown") and not forced()


def why_no_colors() -> str | None:
    """Return the reason why colors cannot be used, or None if they can.

    Plain `xterm` and `screen` are accepted. They claim at most 16 colors, but really show 256.
    """
    if forced():
        return None
    if os.environ.get("NO_COLOR"):
        return "NO_COLOR is set"
    term = os.environ.get("TERM")
    return f"TERM is {term}" if term in FEW_COLORS else None


def why_wrong_colors() -> str | None:
    """Return the reason why the terminal will show the wrong colors, or None if it will not."""
    in_gnu_screen = "STY" in os.environ and "TMUX" not in os.environ
    if in_gnu_screen and "256color" not in os.environ.get("TERM", "") and not forced():
        return "GNU screen cuts them to 16 unless it is started as 'TERM=xterm-256color screen'"
    return None


def program() -> str | None:
    """Return the terminal program's name according to the environment, or None if it is unknown.

    This is the fallback for terminals that do not answer the `Probe`.
    """
    return next((name for mark, name in MARKS.items() if mark in os.environ), None)


def name() -> str:
    """Return a description of the terminal, such as "xterm-256color over ssh".

    Each session saves this description, because a change of terminal can look like a change in the
    player's speed.
    """
    env = os.environ
    if env.get("TERM_PROGRAM"):
        text = env["TERM_PROGRAM"]
    elif "WT_SESSION" in env:
        text = "Windows Terminal"
    else:
        text = env.get("TERM") or sys.platform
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
