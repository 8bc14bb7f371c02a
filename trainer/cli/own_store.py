"""The player's sessions, as the commands open them."""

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


PLAYER = "trainer.player"
"""The key under which the click context keeps the player that the command line chose."""


@contextmanager
def own_store() -> Iterator["Store"]:
    """Open the chosen player's store. Afterward, warn of skipped files and of future dates.

    Any command that a refusal or a warning advises is made to be for the same player.
    """
    from trainer.session_types import SESSION_TYPES
    from trainer.storage.following import store_of
    from trainer.storage.players import addressed_to

    player = click.get_current_context().meta[PLAYER]
    store = store_of(player, SESSION_TYPES)
    try:
        yield store
    except Refusal as refusal:
        if reason := store.skipped.get(str(store.folder)):  # which is why nothing was found
            raise Refusal(f"The sessions folder is {store.folder}, and {reason}.") from None
        for warning in _warnings_of(store):
            warn(addressed_to(player, warning))
        raise type(refusal)(addressed_to(player, str(refusal))) from None
    for warning in _warnings_of(store):
        warn(addressed_to(player, warning))


@contextmanager
def own_history(activities: "Activities") -> Iterator["History"]:
    """The one history of this process, on the chosen player's store."""
    from trainer.progress.history import History

    with own_store() as store:
        yield History(store, activities)


def _warnings_of(store: "Store") -> Iterator[str]:
    if store.skipped:
        files = [f"{name}: {reason}" for name, reason in sorted(store.skipped.items())]
        if len(files) > NAMED:
            files[NAMED:] = [f"and {len(files) - NAMED} more ('trainer doctor' lists all)"]
        yield (f"Skipped, and left untouched: {'; '.join(files)}.")
    if store.misdated:
        name, when = max(store.misdated.items())
        more = f", and so are {len(store.misdated) - 1} more" if len(store.misdated) > 1 else ""
        yield (
            f"{name} is dated in the future ({when:%Y-%m-%d}){more}: a clock was wrong, or is now. "
            f"'trainer forget {name}' takes it out of the stats."
        )
