"""The flags that a game shares with its simulation."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from trainer.play.flag_types import DECK, PACE, PALETTE, SKILL, TEAM, Name, Number, RuleName

Command = TypeVar("Command", bound=Callable[..., Any])
Decorator = Callable[[Any], Any]


def together(*decorators: Decorator) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def examples(*commands: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  trainer {command}".rstrip() for command in commands)


seed = click.option(
    "--seed",
    type=Number(-(2**63), 2**63 - 1),
    metavar="N",
    help="Deal the same cards again. A game played so is practice.",
)
as_json = click.option("--json", is_flag=True, help="Print JSON and nothing else.")
watch = click.option(
    "--watch", is_flag=True, help="Watch a simulated player in your seat. Nothing is saved."
)
pace = click.option(
    "--pace",
    type=PACE,
    metavar="SECONDS",
    help="Fix the starting pace, in seconds a number. By default it is near your own.",
)
palette = click.option(
    "--palette", type=PALETTE, default="standard", help="The colors that are dealt."
)
force_color = click.option(
    "--force-color", is_flag=True, help="Draw 256 colors whatever NO_COLOR and TERM say."
)

mind = together(
    click.option(
        "--players",
        type=Number(2, 4),
        default=2,
        metavar="2..4",
        help="Seats, with yours. Default: 2.",
    ),
    click.option(
        "--team",
        type=TEAM,
        default="expert",
        metavar="A[,B,C]",
        help=(
            "One name for all or one each: novice, casual, expert (default), hasty, hesitant, "
            "stubborn, counter, mirror."
        ),
    ),
    pace,
    click.option(
        "--level", type=click.INT, default=1, metavar="N", help="Start there, as practice."
    ),
    click.option("--blind/--no-blind", help="Play every card face down."),
    click.option("--extreme/--no-extreme", help="The Mind Extreme: one pile up, one down."),
    seed,
)

tempo = together(
    click.option("--rounds", type=Number(1, 500), default=14, metavar="N", help="Default: 14."),
    pace,
    seed,
)


def _cards(for_drill: bool) -> Decorator:
    rules = "reverse, sudden-death or last-word" if for_drill else "see 'trainer rules mindjob'"
    return together(
        click.option(
            "--deck",
            type=DECK,
            multiple=True,
            metavar="NAME|FILE",
            help="Default: clean. Repeat it to mix decks.",
        ),
        click.option(
            "--rule",
            type=RuleName(for_drill),
            multiple=True,
            metavar="NAME",
            help=f"An optional rule: {rules}. Repeatable.",
        ),
        click.option(
            "--keys",
            type=Name("layout", ("initials", "home-row")),
            default="initials",
            help="Which keys answer.",
        ),
        palette,
        seed,
    )


drill = together(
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
        "--answer",
        type=Name("way to answer", ("keys", "typed")),
        default="keys",
        help="One key, or the whole word.",
    ),
    _cards(for_drill=True),
)

mindjob = together(
    click.option(
        "--players",
        type=Number(2, 8),
        default=4,
        metavar="2..8",
        help="Seats, with yours. Default: 4.",
    ),
    click.option("--skill", type=SKILL, default="casual", help="The opponents. Default: casual."),
    _cards(for_drill=False),
)
