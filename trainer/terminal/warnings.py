"""One line on standard error. It is apart from `printing` so that it costs no import of rich."""

import sys

from trainer.errors import harmless


def warn(message: str) -> None:
    print(f"trainer: {harmless(message)}", file=sys.stderr)
