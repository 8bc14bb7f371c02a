"""These commands work on saved sessions: stats, history, review, forget and export."""

import io
import sys
from datetime import date
from pathlib import Path

import click

from trainer.app.flags import is_set
from trainer.cli.activities import all_activities, an_activity
from trainer.cli.flag_types import Date, Name, Number
from trainer.cli.flags import as_json, examples
from trainer.cli.output import show, show_json
from trainer.cli.own_store import own_history
from trainer.errors import Refusal
from trainer.loading import loading
from trainer.terminal.streams import warn

LISTED = 20


@click.command(
    epilog=examples(
        "stats",
        "stats mindjob --details",
        "stats drill --since 2026-01-01",
        "stats drill --group de,typed",
        "stats mind --json",
    )
)
@an_activity
@click.option(
    "--since",
    type=Date(),
    metavar="DATE",
    help="Leave out the days before YYYY-MM-DD.",
)
@click.option(
    "--group",
    default="1",
    metavar="N|SETTINGS|list",
    help="Show other runs: by number, or by settings such as 'de,typed'.",
)
@click.option("--details", is_flag=True, help="Add the rest, as plain tables.")
@as_json
@loading()
def stats(game: str | None, since: date | None, group: str, details: bool, json: bool) -> None:
    """Show your progress, and what to practice next."""
    from trainer.home.day import Day
    from trainer.progress import report
    from trainer.progress.overview import Overview

    if group != "1" and not game:
        raise Refusal("--group needs a game, as in 'trainer stats drill --group 2'.")
    if group != "1" and json:
        warn("--group has no effect with --json, which lists every group.")
    if details and json:
        warn("--details has no effect with --json, which has them all.")
    with own_history(all_activities()) as saved:
        overview = Overview(saved, all_activities(), since=since)
        day = Day(overview.whole)
        step = day.plan.next_step
        if json and game:
            show_json(report.of_activity(overview.figures[game], step, saved.player))
            return
        if json:
            show_json(report.of_both_games(overview, Day(overview).paths.values(), step))
            return
        from trainer.cli import stats as pages

        if game is None:
            pages.show_both_games(overview, step, in_detail=details)
        elif game in day.paths and not is_set("group"):
            pages.show_game(overview, game, day, in_detail=details)
        else:
            pages.show_practice(overview, game, group, step, in_detail=details)


@click.command(epilog=examples("history", "history drill --limit 100"))
@an_activity
@click.option(
    "--limit",
    type=Number(1, 10**9, "all"),
    metavar="N|all",
    help=f"Default: {LISTED}, or all with --json.",
)
@as_json
def history(game: str | None, limit: int | str | None, json: bool) -> None:
    """List your sessions, newest first."""
    from trainer.progress import run_words
    from trainer.progress.report import of_run
    from trainer.storage.players import label_of
    from trainer.ui.text import BOLD, line

    most: int | None = LISTED
    if isinstance(limit, int):
        most = limit
    elif json or limit == "all":
        most = None
    with own_history(all_activities()) as saved:
        runs = saved.runs(game)[::-1]
        if json:
            show_json([of_run(run) for run in runs[:most]])
        else:
            label = label_of(saved.player)
            whose = [line((label, BOLD))] if label else []
            show([*whose, *run_words.history(runs[:most], len(runs))])


@click.command(epilog=examples("review", "review 20261225-1015", "review --json"))
@click.argument("session_id", required=False, metavar="[ID]")
@as_json
def review(session_id: str | None, json: bool) -> int:
    """Step through a session, card by card or level by level.

    ID is any part of an id from 'trainer history'. The default is the last session.
    """
    from msgspec import json as codec

    from trainer.app.review import in_print
    from trainer.storage.players import label_of
    from trainer.terminal import abilities

    with own_history(all_activities()) as saved:
        if not session_id:
            session = next(saved.store.sessions(newest_first=True), None)
        else:
            session = saved.store.find(session_id)
        if session is None:
            raise Refusal("There is no session to review yet. 'trainer drill' plays one.")
        if json:
            show_json(codec.decode(codec.encode(session)))
        elif not abilities.present():
            show(in_print(all_activities()[session.kind], session, label_of(saved.player)))
        else:
            from trainer.app.launch import launch
            from trainer.app.review import Review

            return launch(
                saved,
                all_activities(),
                lambda loop: loop.run(Review(loop, all_activities(), session)),
            )
    return 0


@click.command(epilog=examples("forget 20261225-1015", "forget 20261225-1015 --undo"))
@click.argument("session_id", metavar="ID", required=False)
@click.option("--undo", is_flag=True, help="Count it again.")
def forget(session_id: str | None, undo: bool) -> None:
    """Take a session out of the stats, and keep its file.

    ID is any part of an id from 'trainer history'. 'trainer doctor' lists the forgotten ones.
    """
    from trainer.storage.players import addressed_to

    with own_history(all_activities()) as saved:
        if session_id is None:
            forgotten = ", ".join(sorted(saved.store.forgotten())[-3:]) or "none"
            which = f"Forgotten lately: {forgotten}." if undo else "'trainer history' lists them."
            raise Refusal(f"Give the ID of a session. {which}")
        session = saved.store.find(session_id)
        saved.store.forget(session, undo=undo)
    if undo:
        click.echo(f"{session.id} counts again.")
    else:
        click.echo(f"{session.id} no longer counts. Its file is kept.")
        advice = f"'trainer forget {session.id} --undo' brings it back."
        click.echo(addressed_to(saved.player, advice))


@click.command(epilog=examples("export drill -o drill.csv", "export mind --format json"))
@click.argument(
    "kind",
    type=Name("kind", lambda: [name for game in all_activities().values() for name in game.sheets]),
    metavar="KIND",
)
@click.option(
    "--format",
    "form",
    type=Name("format", ("csv", "json")),
    help="Default: csv, unless FILE ends in .json.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Default: standard output.",
)
def export(kind: str, form: str | None, output: Path | None) -> None:
    """Write one row per card or play.

    KIND is a game, or another sheet of one, such as slaps. Leave it out to see them all.
    """
    from trainer.progress.sheets import columns_of, rows
    from trainer.storage.export import to_file, write_csv, write_json

    if form is None and output:
        form = output.suffix.lower().removeprefix(".")
    as_csv = form != "json"
    [activity] = (game for game in all_activities().values() if kind in game.sheets)
    write = write_csv if as_csv else write_json
    sheet = activity.sheets[kind]
    with own_history(all_activities()) as saved:
        table = (
            columns_of(sheet),
            rows(saved.store.sessions(activity.kind), activity.run_of, sheet),
        )
        if output and str(output) != "-":
            with to_file(output, marked=as_csv) as file:
                write(file, *table)
        elif isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
            write(sys.stdout, *table)
