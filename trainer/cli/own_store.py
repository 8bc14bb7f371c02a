"""The player's sessions, as the commands open them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from trainer.errors import Refusal
from trainer.terminal.streams import warn

if TYPE_CHECKING:
    from trainer.app.activity import Activities
    from trainer.progress.history import History
    from trainer.storage.store import Store

NAMED = 10


@contextmanager
def own_history(activities: "Activities") -> Iterator["History"]:
    """Open the player's history. Afterward, warn of skipped files and of dates in the future."""
    from trainer.progress.history import History
    from trainer.session_types import SESSION_TYPES
    from trainer.storage import players
    from trainer.storage.following import store_of

    store = store_of(players.current(), SESSION_TYPES)
    try:
        yield History(store, activities)
    except Refusal:
        if reason := store.skipped.get(str(store.folder)):  # which is why nothing was found
            raise Refusal(f"The sessions folder is {store.folder}, and {reason}.") from None
        _warn_of(store)
        raise
    _warn_of(store)


def _warn_of(store: "Store") -> None:
    if store.skipped:
        files = [f"{name}: {reason}" for name, reason in sorted(store.skipped.items())]
        if len(files) > NAMED:
            files[NAMED:] = [f"and {len(files) - NAMED} more ('trainer doctor' lists all)"]
        warn(f"Skipped, and left untouched: {'; '.join(files)}.")
    if store.misdated:
        name, when = max(store.misdated.items())
        more = f", and so are {len(store.misdated) - 1} more" if len(store.misdated) > 1 else ""
        warn(
            f"{name} is dated in the future ({when:%Y-%m-%d}){more}: a clock was wrong, or is now. "
            f"'trainer forget {name}' takes it out of the stats."
        )
