"""The setup of miniaudio that playback and recording share."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import miniaudio

BACKENDS = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
"""These are miniaudio's backends, except those that simulate a device when there is none."""
NULL_DEVICE = "Discard all samples"
"""ALSA lists a device with this name on every machine, even one without audio hardware."""


@contextmanager
def quietly() -> Iterator[None]:
    """Silence stderr, to which the sound libraries write their complaints."""
    before = os.dup(2)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(before, 2)
        os.close(before)
