"""`trainer rules`."""

import click

from trainer.cli.flags import examples, palette
from trainer.cli.output import show
from trainer.play.flag_types import DECK, GAME


@click.command(epilog=examples("rules mind", "rules mindjob --deck de"))
@click.argument("game", type=GAME, required=False, metavar="[mind|tempo|mindjob]")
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
