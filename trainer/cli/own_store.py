"""Commands use these context managers to open the chosen player's sessions."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from trainer.errors import Refusal
from trainer.terminal.streams import warn

if TYPE_CHECKING:
    from trainer.app.activity import Activities
    from trainer.progress.history import History
    from trainer.storage.store import Store

NAMED = 10
"""A warning names at most this many skipped files."""


PLAYER = "trainer.player"
"""The click context keeps the player whom the command line chose under this key of `meta`."""


@contextmanager
def own_store() -> Iterator["Store"]:
    """Open the chosen player's store. Afterward, warn of skipped files and of future dates.

    If a refusal or a warning suggests a command, `--player` is added to that command where needed.
    """
    from trainer.session_types import SESSION_TYPES
    from trainer.storage.following import store_of
    from trainer.storage.players import addressed_to

    player = click.get_current_context().meta[PLAYER]
    store = store_of(player, SESSION_TYPES)
    try:
        yield store
    except Refusal as refusal:
        # An unreadable folder is the real cause of the refusal.
        if reason := store.skipped.get(str(store.folder)):
            raise Refusal(f"The sessions folder is {store.folder}, and {reason}.") from None
        for warning in _warnings_of(store):
            warn(addressed_to(player, warning))
        raise type(refusal)(addressed_to(player, str(refusal))) from None
    for warning in _warnings_of(store):
        warn(addressed_to(player, warning))


@contextmanager
def own_history(activities: "Activities") -> Iterator["History"]:
    """Open the chosen player's `History`, which is the only one in this process."""
    from trainer.progress.history import History

    with own_store() as store:
        yield History(store, activities)


def _warnings_of(store: "Store") -> Iterator[str]:
    if store.skipped:
        files = [f"{name}: {reason}" for name, reason in sorted(store.skipped.items())]
        if len(files) > NAMED:
            files[NAMED:] = [f"and {len(files) - NAMED} more ('trainer doctor' lists all)"]
        yield f"Skipped, and left untouched: {'; '.join(files)}."
    if store.misdated:
        name, when = max(store.misdated.items())
        more = f", and so are {len(store.misdated) - 1} more" if len(store.misdated) > 1 else ""
        yield (
            f"{name} is dated in the future ({when:%Y-%m-%d}){more}: a clock was wrong, or is now. "
            f"'trainer forget {name}' takes it out of the stats."
        )
