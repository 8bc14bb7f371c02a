"""This module defines `trainer doctor`. The checks are in `checkup`, which is slow to import."""

import click

from trainer.cli.flags import examples


@click.command(epilog=examples("doctor"))
@click.pass_context
def doctor(ctx: click.Context) -> int:
    """Check the colors, the size, the link delay and your files."""
    from trainer.cli.checkup import examine

    return examine(list(dict.fromkeys(fault.message for fault in ctx.obj.faults)))
