"""The flags of `trainer drill` and `trainer simulate drill`."""

from typing import TYPE_CHECKING

import click

from trainer.app.flag_types import Name, Number
from trainer.app.flags import Command, Flags, either, on_the_command_line, refuse_beside
from trainer.mindjob.flags import SKILL, answer, card_options, card_settings, force_color

if TYPE_CHECKING:
    from trainer.mindjob.rules.cards import Deck
    from trainer.mindjob.rules.settings import CardKind, DrillSettings

DRILL = (
    click.option("--cards", type=Number(1, 5000), metavar="N", help="How many cards. Default: 48."),
    click.option(
        "--seconds", type=Number(1, 3600), metavar="N", help="Play against the clock instead."
    ),
    click.option(
        "--deadline",
        type=Number(300, 60_000, "adaptive", unit="milliseconds"),
        metavar="MS|adaptive",
        help="The time for a card. Default: 2500.",
    ),
    click.option("--focus/--no-focus", help="Lean on your weak kinds of card, as practice."),
    click.option(
        "--focus-on",
        type=Name("kind of card", ("background", "ink", "word", "f-bomb", "switch")),
        help="Lean on this kind of card, as practice.",
    ),
    answer("typed"),
    *card_options("drill"),
)

PLAY = Command(
    "Answer timed MINDJOB cards.",
    ("drill", "drill --seconds 60 --deadline adaptive", "drill --deck de --deck fr --answer typed"),
    (
        *DRILL,
        click.option(
            "--mistakes",
            is_flag=True,
            help=(
                "The cards that you missed in your last three drills, as they were dealt. "
                "An explicit deck needs --deck, unless it is your usual one."
            ),
        ),
        force_color,
    ),
)
SIMULATE = Command(
    "Simulate MINDJOB drills.",
    ("simulate drill --deadline adaptive --skill novice",),
    (
        *DRILL,
        click.option(
            "--skill", type=SKILL, default="casual", help="The simulated player. Default: casual."
        ),
    ),
)


def drill_settings(flags: Flags) -> tuple["DrillSettings", tuple["Deck", ...]]:
    from trainer.mindjob.rules.drill import START_MS
    from trainer.mindjob.rules.settings import (
        DEFAULT_DEADLINE_MS,
        QUICK_GAP_MS,
        STANDARD_CARDS,
        DrillSettings,
    )

    flags = either(flags, "cards", "seconds")
    shared, decks = card_settings(flags)
    adaptive = flags["deadline"] == "adaptive"
    settings = DrillSettings(
        cards=None if flags["seconds"] else flags["cards"] or STANDARD_CARDS,
        seconds=flags["seconds"],
        deadline_ms=START_MS if adaptive else flags["deadline"] or DEFAULT_DEADLINE_MS,
        adaptive=adaptive,
        answer=flags["answer"],
        focus=_focus(flags),
        gap_ms=QUICK_GAP_MS,
        **shared,
    )
    return settings, decks


def _focus(flags: Flags) -> tuple["CardKind", ...]:
    """The kinds of card to lean on. A typed flag beats the other one in config.toml."""
    from trainer.mindjob.rules.settings import HARD_BY_DESIGN

    if on_the_command_line("focus"):
        refuse_beside("--focus or --no-focus decides what the drill leans on", "focus_on")
    elif flags["focus_on"]:
        return (flags["focus_on"],)
    return HARD_BY_DESIGN if flags["focus"] else ()
