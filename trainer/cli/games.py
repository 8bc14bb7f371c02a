"""The commands that play: one for each activity."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from trainer.activities import ACTIVITIES
from trainer.app.activity import Activity
from trainer.app.flags import Flags
from trainer.cli.activities import command_of
from trainer.cli.own_store import own_history
from trainer.errors import Refusal

if TYPE_CHECKING:
    from trainer.app.setup import AnySetup
    from trainer.progress.history import History


@contextmanager
def hurried() -> Iterator[None]:
    """Turn garbage collection off while loading, when it only delays the first screen by a tenth.

    The live loop turns it on again once that screen is drawn.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def setup_of(activity: Activity, flags: Flags, history: "History") -> "AnySetup":
    if flags.get("force_color"):
        os.environ["FORCE_COLOR"] = "1"
    if flags.get("answer") == "voice":
        from trainer.voice.extra import require

        require()
    return activity.setup.from_flags(flags, history)


@hurried()
def _play(activity: Activity, flags: Flags) -> int:
    from trainer.app.flow import play_through
    from trainer.app.launch import launch
    from trainer.app.seat import Seat, WatchedSeat
    from trainer.terminal import abilities

    with own_history() as history:
        setup, kind = setup_of(activity, flags, history), activity.kind
        if not abilities.present():
            hint = abilities.hint() or f"Without one, try 'trainer simulate {kind}'."
            raise Refusal(f"'trainer {kind}' needs a terminal. {hint}")
        setup.check()
        seat = WatchedSeat if flags.get("watch") else Seat
        return launch(history, ACTIVITIES, lambda loop: play_through(seat(loop), ACTIVITIES, setup))


COMMANDS = [
    command_of(kind, activity.command, partial(_play, activity))
    for kind, activity in ACTIVITIES.items()
]
