"""This module defines `trainer players` and its subcommands."""

import click

from trainer.cli.flags import examples
from trainer.cli.group import CommandGroup
from trainer.cli.output import show

name = click.argument("name")


@click.group(
    cls=CommandGroup,
    invoke_without_command=True,
    epilog=examples("players", "players add Sam", "--player Sam today"),
)
@click.pass_context
def players(ctx: click.Context) -> None:
    """List and add the people who share this computer."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(list_players)


@players.command("list", epilog=examples("players list"))
def list_players() -> None:
    """List the players."""
    from trainer.home.players import about
    from trainer.storage.players import everyone
    from trainer.ui.layout import grid
    from trainer.ui.text import BOLD, faint

    found = everyone()
    lines = grid([[(player.name, BOLD), faint(about(player))] for player in found], "<<")
    if len(found) == 1:
        lines.append(faint("'trainer players add NAME' adds another."))
    show(lines)


@players.command(epilog=examples("players add Sam", "players add 'Ana María'"))
@name
def add(name: str) -> None:
    """Add a player, with a history of their own."""
    from trainer.mind.friends.described import names_of_teammates
    from trainer.storage import players

    added = players.add(name, names_of_teammates())
    click.echo(f"{added.name} is added. Choose them at home with p, or with --player.")


@players.command("show", epilog=examples("players show Sam"))
@name
def show_double(name: str) -> None:
    """Print a player's double in The Mind, as lines for a friend's config.toml."""
    from trainer.mind.friends.described import config_lines
    from trainer.mind.friends.double import double_at
    from trainer.storage.players import find
    from trainer.ui.words import count_of

    player = find(name)
    double = double_at(player.sessions)
    fitted = f"A simulated double, fitted to {count_of(double.plays, 'wait')}."
    if not double.plays:
        fitted = "They have not played The Mind yet, so this is a typical newcomer."
    elif double.rough:
        fitted += " It is rough."
    click.echo(f"# {fitted}")
    click.echo("# Paste it into config.toml. 'trainer doctor' shows where that is.")
    click.echo("\n".join(config_lines(double.seated_as(player.name))))


@players.command(epilog=examples("players rename Host Kim"))
@name
@click.argument("new_name")
def rename(name: str, new_name: str) -> None:
    """Give a player another name. Their history goes with them."""
    from trainer.mind.friends.described import names_of_teammates
    from trainer.storage import players

    player = players.find(name)
    renamed = players.rename(player, new_name, names_of_teammates())
    click.echo(f"{player.name} is now {renamed.name}.")


@players.command(epilog=examples("players hide Sam", "players hide Sam --undo"))
@name
@click.option("--undo", is_flag=True, help="Show them again.")
def hide(name: str, undo: bool) -> None:
    """Take a player off the menus. Their history is kept."""
    from trainer.storage import players

    player = players.find(name)
    players.set_hidden(player, hidden=not undo)
    if undo:
        click.echo(f"{player.name} is shown again.")
    else:
        click.echo(f"{player.name} is hidden. Their history is kept.")
