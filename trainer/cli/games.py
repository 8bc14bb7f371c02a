"""The commands that play: mind, tempo, drill and mindjob."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from trainer.cli import flags as shared
from trainer.cli.flags import examples
from trainer.cli.own_store import own_store
from trainer.cli.settings import (
    Flags,
    drill_settings,
    mind_settings,
    table_settings,
    tempo_settings,
)
from trainer.errors import Refusal

if TYPE_CHECKING:
    from trainer.play.flow import AnySetup


@click.command(
    epilog=examples("mind", "mind --players 3 --team expert,hasty", "mind --extreme --level 4")
)
@shared.mind
@click.option(
    "--resume", is_flag=True, help="Go on with the last interrupted game, as it was set up."
)
@shared.watch
def mind(**flags: Any) -> int:
    """Play The Mind with simulated teammates."""
    return _play("mind", flags)


@click.command(epilog=examples("tempo", "tempo --rounds 20 --pace 0.5"))
@shared.tempo
def tempo(**flags: Any) -> int:
    """Practice the timing of The Mind for two minutes."""
    return _play("tempo", flags)


@click.command(
    epilog=examples(
        "drill",
        "drill --seconds 60 --deadline adaptive",
        "drill --deck de --deck fr --answer typed",
    )
)
@shared.drill
@shared.force_color
def drill(**flags: Any) -> int:
    """Answer timed MINDJOB cards."""
    return _play("drill", flags)


@click.command(
    epilog=examples("mindjob --skill novice", "mindjob --players 6 --rule challenge --rule reverse")
)
@shared.mindjob
@shared.watch
@shared.force_color
def mindjob(**flags: Any) -> int:
    """Play MINDJOB against simulated opponents."""
    return _play("mindjob", flags)


def setup_of(kind: str, flags: Flags) -> "AnySetup":
    seed, watch = flags["seed"], flags.get("watch", False)
    if kind == "mind":
        from trainer.activities.mind.game.setup import MindSetup

        return MindSetup(mind_settings(flags), seed, watch)
    if kind == "tempo":
        from trainer.activities.mind.tempo.setup import TempoSetup

        return TempoSetup(tempo_settings(flags), seed)
    from trainer.activities.mindjob.drill.setup import DrillSetup
    from trainer.activities.mindjob.table.setup import TableSetup

    if flags["force_color"]:
        os.environ["FORCE_COLOR"] = "1"
    if kind == "drill":
        return DrillSetup(*drill_settings(flags), seed)
    return TableSetup(*table_settings(flags), seed, watch)


@contextmanager
def hurried() -> Iterator[None]:
    """Loading makes no garbage, and looking for some would delay the first screen by a tenth.

    The live loop turns collection on again once that screen is drawn.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@hurried()
def _play(kind: str, flags: Flags) -> int:
    from trainer.activities.mind.game.setup import MindSetup, interrupted_game
    from trainer.activities.mind.pace import with_mirror
    from trainer.play.flow import play_through
    from trainer.play.launch import launch
    from trainer.terminal import abilities

    with own_store() as store:
        setup = setup_of(kind, flags)
        if flags.get("resume"):
            if flags["watch"]:
                raise Refusal("Choose --resume or --watch, not both.")
            setup = MindSetup.resuming(interrupted_game(store))
        elif kind == "mind":
            with_mirror(store, setup.settings)
        if not abilities.present():
            raise Refusal(
                f"'trainer {kind}' needs a terminal. Without one, try 'trainer simulate {kind}'."
            )
        if kind in ("drill", "mindjob"):
            abilities.require_colors()
        return launch(store, lambda loop: play_through(loop, setup))
