"""This module prepares the standard streams. Unlike `printing`, it does not import rich."""

import codecs
import errno
import io
import os
import sys
from typing import TextIO

from trainer.errors import harmless

BRAILLE_DOTS = range(0x2801, 0x2900)
SYMBOLS_IN_ASCII = dict.fromkeys(BRAILLE_DOTS, ord("*")) | str.maketrans("♥✓«»", "*+<>")
"""These symbols get an ASCII look-alike, because anyascii would spell out their names.

Charts are drawn in Braille dots.
"""


def prepare_streams() -> None:
    """Make stdout and stderr safe to write any text to.

    A closed stdout is replaced by a stream on which every write fails, so that the command reports
    an error. A closed stderr is replaced by a stream that discards warnings.
    """
    codecs.register_error("lookalikes", _lookalikes)
    for name, mode in (("stdout", os.O_RDONLY), ("stderr", os.O_WRONLY)):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, mode), "w", encoding="utf-8"))
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in a code page that has none of our symbols.
            stream.reconfigure(
                encoding="utf-8" if sys.platform == "win32" else None, errors="lookalikes"
            )


def _lookalikes(error: UnicodeError) -> tuple[str, int]:
    """Replace characters that a stream cannot encode with ASCII, as a `codecs` error handler."""
    from anyascii import anyascii  # Most outputs are UTF-8, and never need this library.

    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return anyascii(missing.translate(SYMBOLS_IN_ASCII)) or "?", error.end


def reader_left(error: OSError) -> bool:
    """Return whether the error means that a pipe was closed. Windows reports that as EINVAL."""
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


def warn(message: str) -> None:
    print(f"trainer: {harmless(message)}", file=sys.stderr)


def abandon(stream: TextIO) -> None:
    """Point a stream that nobody reads at the null device, so that it cannot fail again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
