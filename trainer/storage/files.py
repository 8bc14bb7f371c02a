"""Reading a file of limited size, and replacing one without ever leaving half of it."""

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
"""On Windows a file cannot be replaced while it is open, if only in a virus scanner."""


def read_limited(path: Path | str, limit_mb: int) -> bytes:
    """Read a whole file, or refuse it with a reason. It avoids pathlib, which is slow per file."""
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
    """Write beside `path` and rename, so that a crash or a full disk leaves the old file whole.

    A `private` file can be read only by its owner.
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
