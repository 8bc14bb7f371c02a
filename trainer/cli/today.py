"""This module defines `trainer today`."""

import click

from trainer.cli.activities import all_activities
from trainer.cli.flags import as_json, examples
from trainer.cli.output import show_json
from trainer.cli.own_store import own_history
from trainer.errors import Refusal


@click.command(epilog=examples("today", "today --json"))
@as_json
def today(json: bool) -> int:
    """Start today's practice, or print its plan."""
    from trainer.home.day import Day
    from trainer.progress.overview import Overview
    from trainer.terminal import abilities

    with own_history(all_activities()) as history:
        if json:
            show_json(Day(Overview(history, all_activities())).as_json())
            return 0
        if not abilities.present():
            hint = abilities.hint() or "Without one, 'trainer today --json' prints the plan."
            raise Refusal(f"'trainer today' needs a terminal. {hint}")
        from trainer.app.launch import launch
        from trainer.home.daily import practice
        from trainer.home.reading import HistoryReader

        return launch(
            history, all_activities(), lambda loop: practice(loop, HistoryReader(history))
        )
