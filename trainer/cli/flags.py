"""The flags that a game shares with its simulation, and the settings that they stand for."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

from trainer.cli.kinds import DECK, PACE, PALETTE, SKILL, TEAM, Name, Number, RuleName
from trainer.errors import Refusal

if TYPE_CHECKING:
    from trainer.mind.settings import Settings
    from trainer.mind.tempo import TempoSettings
    from trainer.mindjob.cards import Deck
    from trainer.mindjob.settings import DrillSettings, TableSettings

Command = TypeVar("Command", bound=Callable[..., Any])
Decorator = Callable[[Any], Any]
Flags = dict[str, Any]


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


def _either(flags: Flags, first: str, second: str) -> Flags:
    """Of two flags that exclude each other, one on the command line beats one in config.toml."""
    if not (flags[first] and flags[second]):
        return flags
    source = click.get_current_context().get_parameter_source
    configured = [name for name in (first, second) if source(name) is ParameterSource.DEFAULT_MAP]
    if len(configured) != 1:
        where = " in config.toml" * bool(configured)
        raise Refusal(f"Choose --{first} or --{second}{where}, not both.")
    return flags | {configured[0]: None}


def _paced(flags: Flags) -> Flags:
    return {"pace_s": flags["pace"], "pace_fixed": True} if flags["pace"] else {}


def mind_settings(flags: Flags) -> "Settings":
    from trainer.mind.settings import Settings, check

    flags = _either(flags, "blind", "extreme")
    settings = Settings(
        players=flags["players"],
        team=tuple(flags["team"].split(",")),
        first_level=flags["level"],
        blind=bool(flags["blind"]),
        extreme=bool(flags["extreme"]),
        **_paced(flags),
    )
    check(settings)
    return settings


def tempo_settings(flags: Flags) -> "TempoSettings":
    from trainer.mind.tempo import TempoSettings

    return TempoSettings(flags["rounds"], **_paced(flags))


def _shared(flags: Flags) -> tuple[Flags, tuple["Deck", ...]]:
    from trainer.mindjob.optional import rule_ids
    from trainer.storage.decks import load_all

    decks = load_all(flags["deck"] or ["clean"])
    given = [rule for each in flags["rule"] for rule in each.split(",")]
    names, rules = tuple(deck.name for deck in decks), rule_ids(given, for_drill=False)
    return {
        "decks": names,
        "rules": rules,
        "palette": flags["palette"],
        "keys": flags["keys"],
    }, decks


def drill_settings(flags: Flags) -> tuple["DrillSettings", tuple["Deck", ...]]:
    from trainer.mindjob.settings import (
        DEFAULT_DEADLINE_MS,
        HARD_BY_DESIGN,
        STANDARD_CARDS,
        DrillSettings,
    )
    from trainer.mindjob.staircase import START_MS

    flags = _either(flags, "cards", "seconds")
    shared, decks = _shared(flags)
    adaptive = flags["deadline"] == "adaptive"
    settings = DrillSettings(
        cards=None if flags["seconds"] else flags["cards"] or STANDARD_CARDS,
        seconds=flags["seconds"],
        deadline_ms=START_MS if adaptive else flags["deadline"] or DEFAULT_DEADLINE_MS,
        adaptive=adaptive,
        answer=flags["answer"],
        focus=HARD_BY_DESIGN if flags["focus"] else (),
        **shared,
    )
    return settings, decks


def table_settings(flags: Flags) -> tuple["TableSettings", tuple["Deck", ...]]:
    from trainer.mindjob.settings import TableSettings

    shared, decks = _shared(flags)
    return TableSettings(players=flags["players"], skill=flags["skill"], **shared), decks
