"""This module defines `trainer forecast`."""

import sys

import click

from trainer.cli.activities import all_activities
from trainer.cli.flag_types import TEAM
from trainer.cli.flags import as_json, examples, seed
from trainer.cli.output import show_json, show_page
from trainer.cli.own_store import own_history

STEPS = 100


@click.command(epilog=examples("forecast --team stranger,casual", "forecast --team mirror --json"))
@click.option(
    "--team",
    type=TEAM,
    required=True,
    metavar="A[,B,C]",
    help="Who sits with you: other players, described friends, or simulated teammates.",
)
@seed
@as_json
def forecast(team: str, seed: int | None, json: bool) -> int:
    """See how far you and your friends would get in The Mind."""
    from trainer.app.launch import launch
    from trainer.chance import fresh_seed
    from trainer.mind.friends.forecast_screen import forecast_for, page, show_and_play
    from trainer.terminal import abilities

    with own_history(all_activities()) as history:
        found = forecast_for(
            history, tuple(team.split(",")), fresh_seed() if seed is None else seed
        )
        if abilities.present() and not json:
            return launch(
                history, all_activities(), lambda loop: show_and_play(loop, all_activities(), found)
            )
    quiet = json or not sys.stderr.isatty()
    with click.progressbar(length=STEPS, label="Playing", file=sys.stderr, hidden=quiet) as bar:
        for _ in found.steps:
            bar.update(int(STEPS * found.done) - bar.pos)
    if json:
        show_json(found.as_json())
    else:
        show_page(lambda room: page(found, room), history.player)
    return 0
