"""The settings that a game's flags stand for."""

from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from trainer.errors import Refusal

if TYPE_CHECKING:
    from trainer.games.mind.settings import Settings
    from trainer.games.mind.tempo import TempoSettings
    from trainer.games.mindjob.cards import Deck
    from trainer.games.mindjob.settings import DrillSettings, TableSettings

Flags = dict[str, Any]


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
    from trainer.games.mind.settings import Settings, check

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
    from trainer.games.mind.tempo import TempoSettings

    return TempoSettings(flags["rounds"], **_paced(flags))


def _shared(flags: Flags) -> tuple[Flags, tuple["Deck", ...]]:
    from trainer.games.mindjob.rules_in_play import rule_ids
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
    from trainer.games.mindjob.settings import (
        DEFAULT_DEADLINE_MS,
        HARD_BY_DESIGN,
        STANDARD_CARDS,
        DrillSettings,
    )
    from trainer.games.mindjob.staircase import START_MS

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
    from trainer.games.mindjob.settings import TableSettings

    shared, decks = _shared(flags)
    return TableSettings(players=flags["players"], skill=flags["skill"], **shared), decks
