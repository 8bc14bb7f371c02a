"""This module defines `trainer rules`."""

import click

from trainer.app.flags import on_the_command_line
from trainer.cli.activities import all_activities, an_activity
from trainer.cli.flag_types import DECK
from trainer.cli.flags import examples, palette
from trainer.cli.output import show
from trainer.terminal.streams import warn


@click.command(epilog=examples("rules mind", "rules mindjob --deck de"))
@an_activity
@click.option(
    "--deck", type=DECK, default="clean", metavar="NAME|FILE", help="For the example cards."
)
@palette
def rules(game: str | None, deck: str, palette: str) -> None:
    """Explain a game, with example cards."""
    from trainer.ui.page import heading
    from trainer.ui.text import BLANK

    if game and all_activities()[game].game != "mindjob":
        for flag in on_the_command_line("deck", "palette"):
            warn(f"{flag} has no effect on the rules of {game}: it is for MINDJOB's cards.")
    if game:
        activities = [all_activities()[game]]
    else:
        activities = [each for each in all_activities().values() if each.is_published_game]
    for activity in activities:
        for name, body in activity.screens.rules(deck, palette):
            show([*heading(activity.title.upper(), name), *body, BLANK])
