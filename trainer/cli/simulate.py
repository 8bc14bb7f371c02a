"""`trainer simulate`: the same games with no terminal and no waiting."""

import sys
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from trainer.cli import flags as shared
from trainer.cli.flags import examples
from trainer.cli.group import Group
from trainer.cli.output import show, show_json
from trainer.cli.own_store import own_store
from trainer.cli.settings import (
    Flags,
    drill_settings,
    mind_settings,
    table_settings,
    tempo_settings,
)
from trainer.errors import Refusal
from trainer.play.flag_types import PACE, SKILL, Number

if TYPE_CHECKING:
    from trainer.storage.sessions import Session
    from trainer.storage.store import Store

NOISE = Number(0.0, 2.0)

common = shared.together(
    click.option(
        "--games", type=Number(1, 10_000_000), default=200, metavar="N", help="Default: 200."
    ),
    click.option(
        "--save",
        type=click.Path(path_type=Path),
        metavar="DIR",
        help="Write the sessions to DIR/sessions.",
    ),
    click.option(
        "--days",
        type=Number(1, 3650),
        default=1,
        metavar="N",
        help="Spread the saved sessions over the last N days.",
    ),
    shared.as_json,
)


@click.group(cls=Group, epilog=examples("simulate mind --players 4 --games 1000"))
def simulate() -> None:
    """Run the games on a virtual clock, with no terminal."""


@simulate.command(
    epilog=examples(
        "simulate mind --team casual",
        "simulate mind --my-pace 0.6 --my-noise 0.2 --games 30 --save demo",
    )
)
@shared.mind
@click.option(
    "--my-pace", type=PACE, metavar="SECONDS", help="Seat 0 is a stand-in who keeps to this pace."
)
@click.option(
    "--my-noise",
    type=NOISE,
    metavar="X",
    help="Its noise: the SD of the log of a wait. Default: 0.15.",
)
@common
def mind(**flags: Any) -> None:
    """Simulate The Mind."""
    from trainer.activities.mind.game.stand_in import around, play_mind
    from trainer.activities.mind.pace import with_mirror
    from trainer.games.mind.timing import DEFAULT_PACE_S, Timing

    with own_store() as store:
        settings = with_mirror(store, mind_settings(flags))
    pace_s, noise = flags["my_pace"], flags["my_noise"]
    stand_in = None
    if (pace_s, noise) != (None, None):
        stand_in = Timing(
            pace_s or flags["pace"] or DEFAULT_PACE_S, 0.15 if noise is None else noise
        )
        settings = around(settings, stand_in)
    _run("mind", flags, lambda seed, when: play_mind(settings, seed, stand_in, when))


@simulate.command(epilog=examples("simulate tempo --my-noise 0.3"))
@shared.tempo
@click.option(
    "--my-noise", type=NOISE, default=0.15, metavar="X", help="The stand-in's noise. Default: 0.15."
)
@common
def tempo(**flags: Any) -> None:
    """Simulate tempo drills."""
    from trainer.activities.mind.tempo.stand_in import play_tempo

    settings = tempo_settings(flags)
    _run("tempo", flags, lambda seed, when: play_tempo(settings, seed, flags["my_noise"], when))


@simulate.command(epilog=examples("simulate drill --deadline adaptive --skill novice"))
@shared.drill
@click.option(
    "--skill", type=SKILL, default="casual", help="The simulated player. Default: casual."
)
@common
def drill(**flags: Any) -> None:
    """Simulate MINDJOB drills."""
    from trainer.activities.mindjob.drill.stand_in import play_drills
    from trainer.games.mindjob.skills import SKILLS

    play = play_drills(*drill_settings(flags), SKILLS[flags["skill"]])
    _run("drill", flags, play)


@simulate.command(epilog=examples("simulate mindjob --skill novice --my-skill expert"))
@shared.mindjob
@click.option("--my-skill", type=SKILL, help="Who sits in seat 0. Default: one more opponent.")
@common
def mindjob(**flags: Any) -> None:
    """Simulate MINDJOB table games."""
    from trainer.activities.mindjob.table.stand_in import play_table
    from trainer.games.mindjob.skills import SKILLS

    settings, decks = table_settings(flags)
    skill = SKILLS[flags["my_skill"] or settings.skill]
    _run("mindjob", flags, lambda seed, when: play_table(settings, decks, seed, skill, when))


def _run(kind: str, flags: Flags, play: Callable[[int, datetime], "Session"]) -> None:
    from trainer.chance import fresh_seed, stream
    from trainer.screens.simulated import report
    from trainer.simulate.tally import Tally
    from trainer.storage.sessions import now

    store = _elsewhere(flags["save"]) if flags["save"] else None
    seeds = stream(fresh_seed() if flags["seed"] is None else flags["seed"], "games")
    tally, count, end = Tally(), flags["games"], now()
    quiet = flags["json"] or not sys.stderr.isatty()
    with click.progressbar(range(count), label="Simulating", file=sys.stderr, hidden=quiet) as bar:
        for at in bar:
            left = count - 1 - at
            # The first game has the seed itself, and so deals what the live game would.
            seed = (
                flags["seed"] if at == 0 and flags["seed"] is not None else seeds.randrange(2**31)
            )
            session = play(seed, end - timedelta(days=left * flags["days"] // count, seconds=left))
            tally.add(session)
            if store:
                _save(store, session)
    figures = tally.figures(kind)
    if flags["json"]:
        show_json(figures)
    else:
        show(report(kind, figures))


def _elsewhere(home: Path) -> "Store":
    from trainer.storage.paths import expanded, is_own
    from trainer.storage.store import Store

    folder = expanded(home) / "sessions"
    if is_own(folder):
        raise Refusal(f"{folder} is your own history. Give --save another folder.")
    return Store(folder)


def _save(store: "Store", session: "Session") -> None:
    try:
        store.save(session)
    except OSError as error:
        raise Refusal(f"Cannot save in {store.folder}: {error.strerror}.") from error
