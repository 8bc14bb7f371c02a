"""This module defines the commands that play, one for each activity."""

import os
from functools import partial
from typing import TYPE_CHECKING

from trainer.app.flags import Flags
from trainer.cli.activities import PLAY, ActivityCommand, activities_beside
from trainer.cli.own_store import own_history
from trainer.errors import Refusal
from trainer.loading import loading

if TYPE_CHECKING:
    from trainer.app.activity import Activity
    from trainer.app.loop import Loop
    from trainer.app.setup import AnySetup
    from trainer.progress.history import History


def setup_of(activity: "Activity", flags: Flags, history: "History") -> "AnySetup":
    if flags.get("force_color"):
        os.environ["FORCE_COLOR"] = "1"
    if flags.get("answer") == "voice":
        from trainer.voice.extra import require

        require()
    return activity.starter(history).from_flags(flags)


@loading()
def _play(kind: str, flags: Flags) -> int:
    from trainer.app.flow import play_through
    from trainer.app.launch import launch
    from trainer.app.seat import Seat, WatchedSeat
    from trainer.terminal import abilities

    activities = activities_beside(kind)
    with own_history(activities) as history:
        setup = setup_of(activities[kind], flags, history)
        if not abilities.present():
            hint = abilities.hint() or f"Without one, try 'trainer simulate {kind}'."
            raise Refusal(f"'trainer {kind}' needs a terminal. {hint}")
        setup.check()
        seat = WatchedSeat if flags.get("watch") else Seat

        def flow(loop: "Loop") -> None:
            loop.speaker.for_this_run = flags.get("sound")
            play_through(seat(loop), activities, setup)

        return launch(history, activities, flow)


COMMANDS = [ActivityCommand(kind, play, partial(_play, kind)) for kind, play in PLAY.items()]
