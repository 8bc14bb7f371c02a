"""`trainer doctor`. What it finds out is in `checkup`, which is slow to import."""

import click

from trainer.errors import Refusal
from trainer.play.flags import examples


@click.command(epilog=examples("doctor"))
@click.pass_context
def doctor(ctx: click.Context) -> int:
    """Check the colors, the size, the link delay and your files."""
    from trainer.cli.checkup import examine
    from trainer.cli.config import defaults_for

    try:
        defaults_for(ctx.find_root())
        config_fault = None
    except Refusal as refusal:
        config_fault = str(refusal)
    return examine(config_fault)
