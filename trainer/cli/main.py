"""This is the `trainer` command. Each subcommand imports the slow modules that it needs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

import click

from trainer import __version__
from trainer.cli import (
    decks,
    doctor,
    forecast,
    games,
    players,
    progress,
    rules,
    simulate,
    today,
    voice,
)
from trainer.cli.activities import all_activities
from trainer.cli.config import Config, configure
from trainer.cli.flags import examples
from trainer.cli.group import CommandGroup
from trainer.cli.output import show
from trainer.cli.own_store import PLAYER, own_history
from trainer.errors import Refusal
from trainer.loading import loading
from trainer.terminal.streams import abandon, prepare_streams, reader_left, warn

if TYPE_CHECKING:
    from trainer.storage.players import Player
    from trainer.ui.text import Lines


@click.group(
    cls=CommandGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=examples("", "today", "mind --stage 1", "stats"),
    commands=[
        today.today,
        *games.COMMANDS,
        *(progress.stats, progress.history, progress.review, progress.forget, progress.export),
        *(players.players, forecast.forecast),
        *(simulate.simulate, rules.rules, decks.decks, voice.voice, doctor.doctor),
    ],
)
@click.version_option(__version__, message="mind-trainer %(version)s")
@click.option(
    "--player",
    envvar="TRAINER_PLAYER",
    metavar="NAME",
    help="Use this player's history. Also TRAINER_PLAYER.",
)
@click.pass_context
@loading()
def trainer(ctx: click.Context, player: str | None) -> int:
    """Practice The Mind and MINDJOB alone. With no command, it opens the home menu."""
    from trainer.storage.macos_migration import migrate
    from trainer.storage.players import everyone, find

    if ctx.invoked_subcommand != "doctor":  # doctor lists the faults itself
        ctx.with_resource(_warning_of_file_faults())
    migrate()
    chosen = find(player) if player else everyone()[0]
    ctx.meta[PLAYER] = chosen
    ctx.obj = config = Config(ctx)
    ctx.default_map = config.defaults_for(chosen)
    if ctx.invoked_subcommand:
        return 0
    config.warn()
    return _home(ctx)


configure(trainer)


@contextmanager
def _warning_of_file_faults() -> Iterator[None]:
    """When the command ends, print a warning for each state file that could not be read
    or written.
    """
    from trainer.storage.file_faults import fault_log

    with fault_log() as log:
        try:
            yield
        finally:
            for fault in log.faults:
                warn(fault.message)


def _home(ctx: click.Context) -> int:
    from trainer.terminal import abilities
    from trainer.ui.text import BLANK

    with own_history(all_activities()) as history:
        if not abilities.present():
            from trainer.cli.stats import show_both_games
            from trainer.home.day import Day
            from trainer.progress.overview import Overview

            if abilities.hint():
                warn(f"The home menu needs a terminal. {abilities.hint()}")
            overview = Overview(history, all_activities())
            show_both_games(overview, Day(overview).plan.next_step)
            show([BLANK, *_main_commands(history.player)])
            return 0
        from trainer.app.launch import launch
        from trainer.app.setup import AnySetup
        from trainer.home.menu import open_home
        from trainer.progress.history import History

        def setup_of(kind: str, player_history: History) -> AnySetup:
            ctx.default_map = ctx.obj.defaults_for(player_history.player)
            with trainer.commands[kind].make_context(kind, [], parent=ctx) as own:
                ctx.obj.stop_if_used(own)
                return games.setup_of(all_activities()[kind], own.params, player_history)

        home = partial(open_home, setup_of=setup_of, player_is_given=bool(ctx.params["player"]))
        return launch(history, all_activities(), home)


def _main_commands(player: "Player") -> "Lines":
    from trainer.storage.players import addressed_to
    from trainer.ui.layout import grid
    from trainer.ui.text import KEY

    about = {"today": "Start today's practice."}
    about |= {command.name or "": command.help or "" for command in games.COMMANDS}
    about["stats"] = "Show your progress. 'trainer --help' lists the rest."
    return grid(
        [[(addressed_to(player, f"trainer {name}"), KEY), text] for name, text in about.items()],
        "<<",
    )


def main() -> None:
    prepare_streams()
    try:
        exit_code = trainer.main(prog_name="trainer", standalone_mode=False)
        sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        exit_code = 2
    except click.ClickException as error:
        warn(" ".join(error.format_message().split()))
        exit_code = 2
    except Refusal as refusal:
        warn(str(refusal))
        exit_code = refusal.exit_code
    except click.Abort:
        exit_code = 130
    except OSError as error:
        abandon(sys.stdout)
        if not reader_left(error):
            warn(f"{error.filename or 'The output cannot be written'}: {error.strerror or error}.")
        exit_code = 1
    sys.exit(exit_code)
