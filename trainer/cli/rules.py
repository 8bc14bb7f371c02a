"""`trainer rules`."""

import click

from trainer.activities.mindjob.flags import DECK, palette
from trainer.cli.activities import an_activity
from trainer.cli.output import show
from trainer.play.flags import examples


@click.command(epilog=examples("rules mind", "rules mindjob --deck de"))
@an_activity
@click.option(
    "--deck", type=DECK, default="clean", metavar="NAME|FILE", help="For the example cards."
)
@palette
def rules(game: str | None, deck: str, palette: str) -> None:
    """Explain a game, with example cards."""
    from trainer.activities.mindjob.answers import CardSet
    from trainer.screens.rules import in_print
    from trainer.storage.config import answer_keys
    from trainer.storage.decks import load

    card_set = CardSet.of([load(deck)], palette, answer_keys("initials"))
    show(
        line
        for kind in ([game] if game else ["mind", "mindjob"])
        for line in in_print(kind, card_set)
    )
