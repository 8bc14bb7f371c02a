"""The player's sessions, as the commands open them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from trainer.terminal.streams import warn

if TYPE_CHECKING:
    from trainer.storage.store import Store

NAMED = 10


@contextmanager
def own_store() -> Iterator["Store"]:
    """Once the command is done, one warning names the files that had to be skipped."""
    from trainer.storage.paths import sessions_folder
    from trainer.storage.store import Store

    store = Store(sessions_folder())
    yield store
    if store.skipped:
        files = [f"{name}: {reason}" for name, reason in sorted(store.skipped.items())]
        if len(files) > NAMED:
            files[NAMED:] = [f"and {len(files) - NAMED} more ('trainer doctor' lists all)"]
        warn(f"Skipped, and left untouched: {'; '.join(files)}.")
