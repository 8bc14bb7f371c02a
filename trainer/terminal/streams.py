"""The standard streams. This is apart from `printing` so that it costs no import of rich."""

import os
import sys
from typing import TextIO

from trainer.errors import harmless


def warn(message: str) -> None:
    print(f"trainer: {harmless(message)}", file=sys.stderr)


def abandon(stream: TextIO) -> None:
    """Nobody is reading any more. What is still buffered must not fail again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
