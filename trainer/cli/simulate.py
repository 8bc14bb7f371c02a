"""`trainer simulate` runs the same games on a virtual clock, with no terminal."""

import sys
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.app.flags import Flags, on_the_command_line
from trainer.cli.activities import SIMULATE, ActivityCommand, activities_beside, stand_in_of
from trainer.cli.flag_types import Number
from trainer.cli.flags import as_json, examples
from trainer.cli.group import CommandGroup
from trainer.cli.output import show, show_json
from trainer.cli.own_store import own_history
from trainer.errors import CannotWrite, Refusal
from trainer.terminal.streams import warn

if TYPE_CHECKING:
    from trainer.storage.sessions import Session
    from trainer.storage.store import Store


COMMON = (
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
    as_json,
)


@click.group(cls=CommandGroup, epilog=examples("simulate mind --players 4 --games 1000"))
def simulate() -> None:
    """Run the games on a virtual clock, with no terminal."""


def _run(kind: str, flags: Flags) -> None:
    from trainer.chance import fresh_seed, stream
    from trainer.storage.sessions import now

    if not flags["save"] and on_the_command_line("days"):
        warn("--days has no effect without --save.")
    activities = activities_beside(kind)
    activity = activities[kind]
    with own_history(activities) as own:
        stand_in = stand_in_of(kind)(flags, own)
    store = _elsewhere(flags["save"]) if flags["save"] else None
    seeds = stream(fresh_seed() if flags["seed"] is None else flags["seed"], "games")
    tally, count, end = stand_in.tally, flags["games"], now()
    quiet = flags["json"] or not sys.stderr.isatty()
    with click.progressbar(range(count), label="Simulating", file=sys.stderr, hidden=quiet) as bar:
        for at in bar:
            left = count - 1 - at
            # The first game has the seed itself, and so deals what the live game would.
            if at == 0 and flags["seed"] is not None:
                seed = flags["seed"]
            else:
                seed = seeds.randrange(2**31)
            age = timedelta(days=left * flags["days"] // count, seconds=left)
            session = stand_in.play(seed, end - age)
            tally.add(session)
            if getattr(session.settings, "stage", None):
                tally.add_try(met_goal=activity.run_of(session).met_goal)
            if store:
                _save(store, session)
    if flags["json"]:
        show_json(tally.as_json())
    else:
        show(tally.report(activity.title))


def _elsewhere(home: Path) -> "Store":
    """Return a store for `--save` in this folder, which must not be a real player's history."""
    from trainer.session_types import SESSION_TYPES
    from trainer.storage.paths import expanded, is_own
    from trainer.storage.store import Store

    folder = expanded(home) / "sessions"
    if is_own(folder):
        raise Refusal(f"{folder} is your own history. Give --save another folder.")
    return Store(folder, SESSION_TYPES)


def _save(store: "Store", session: "Session") -> None:
    try:
        store.save(session)
    except OSError as error:
        raise CannotWrite(f"Cannot save in {store.folder}: {error.strerror}.") from error


for kind, simulation in SIMULATE.items():
    simulate.add_command(ActivityCommand(kind, simulation, partial(_run, kind), *COMMON))
