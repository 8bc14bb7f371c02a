"""This module defines `trainer decks` and its subcommands."""

import click

from trainer.cli.flag_types import DECK, DeckName
from trainer.cli.flags import examples, palette
from trainer.cli.group import CommandGroup
from trainer.cli.output import show
from trainer.errors import Refusal, harmless
from trainer.terminal.streams import warn


@click.group(
    cls=CommandGroup,
    invoke_without_command=True,
    epilog=examples("decks", "decks show fr", "decks check my-deck.toml"),
)
@click.pass_context
def decks(ctx: click.Context) -> None:
    """List, show and check MINDJOB decks."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(list_decks)


@decks.command("list", epilog=examples("decks list"))
def list_decks() -> None:
    """List the built-in decks and your own."""
    from trainer.mindjob.decks.files import (
        available,
        every_file,
        how_to_rename,
        load_each,
        saved_as_text,
    )
    from trainer.mindjob.decks.samples import listing
    from trainer.storage.paths import decks_folder
    from trainer.ui.text import BLANK, faint

    show([*listing(load_each()), BLANK, faint(f"Your own decks go in {decks_folder()}")])
    for path in sorted(set(every_file()) - set(available().values())):
        warn(f"{path} is not listed: a built-in deck has that name. Rename the file.")
    for path in saved_as_text(decks_folder()).values():
        warn(how_to_rename(path))


@decks.command("show", epilog=examples("decks show es-mx --palette colorblind"))
@click.argument("deck", type=DECK, default="clean")
@palette
def show_deck(deck: str, palette: str) -> None:
    """Draw sample cards of a deck, and list its words."""
    from trainer.mindjob.answers import CardSet
    from trainer.mindjob.decks.files import load
    from trainer.mindjob.decks.samples import samples
    from trainer.mindjob.keys import LAYOUTS

    show(samples(CardSet.of([load(deck)], palette, LAYOUTS["initials"])))


@decks.command(epilog=examples("decks check", "decks check my-deck.toml"))
@click.argument("names", type=DeckName(must_exist=False), nargs=-1, metavar="[DECK]...")
def check(names: tuple[str, ...]) -> int:
    """Say what is wrong with a deck, or with every deck."""
    from trainer.mindjob.decks.files import doubts, every_file, load

    faults = 0
    for name in names or map(str, every_file()):
        try:
            deck = load(name)
            verdict = "loads, with a doubt" if doubts(deck) else "fine"
            click.echo(harmless(f"{deck.name}: {verdict}, {len(deck.words)} words"))
            for doubt in doubts(deck):
                warn(doubt)
        except Refusal as refusal:
            faults += 1
            warn(str(refusal))
    return 2 if faults else 0
