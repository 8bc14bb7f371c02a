"""These functions read a file of limited size, and replace a file atomically."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from trainer.errors import Refusal

MEGABYTE = 1_000_000
RETRIES_S = (0.01, 0.02, 0.05)
"""A failed rename is retried after each of these delays.

On Windows, a file cannot be replaced while any program has it open, even a virus scanner.
"""


def read_limited(path: Path | str, limit_mb: int) -> bytes:
    """Return a file's bytes, or raise a `Refusal` if it is unreadable or larger than `limit_mb`.

    This function avoids pathlib, whose overhead adds up over thousands of session files.
    """
    try:
        status = os.stat(path)  # noqa: PTH116
        if not stat.S_ISREG(status.st_mode):
            raise Refusal("it is not a regular file")
        if status.st_size > limit_mb * MEGABYTE:
            raise Refusal(f"it is larger than the limit of {limit_mb} MB")
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            return file.readall()
    except OSError as error:
        raise Refusal(f"it cannot be read ({error.strerror})") from error


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Open a temporary file for writing, and rename it to `path` when the block ends.

    A crash or a full disk therefore leaves the old file intact. If `private` is true, only the
    file's owner can read the new file.
    """
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    mode = 0o600 if private else 0o666
    try:
        with open(draft, "wb", opener=partial(os.open, mode=mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _rename(draft: Path, path: Path) -> None:
    for pause_s in RETRIES_S:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause_s)
    draft.replace(path)
