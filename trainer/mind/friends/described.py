"""[teammates.NAME] in config.toml: friends of the player's, to be simulated in The Mind."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from trainer.errors import Refusal, unknown
from trainer.mind.rules.temperaments import TEMPERAMENTS, Character
from trainer.mind.rules.timing import DEFAULT_PACE_S, MOTOR_MS, Timing
from trainer.names import checked_name, name_key
from trainer.storage import players
from trainer.storage.config import read_config
from trainer.storage.roster import HOST

NUMBERS = {
    "pace": (DEFAULT_PACE_S, 0.02, 5),
    "noise": (0.3, 0, 2),
    "exponent": (1, 0.5, 2),
    "hurry": (1, 0.2, 2),
    "delay": (MOTOR_MS / 1000, 0, 2),
}
"""The numeric settings of a friend, each as (default, minimum, maximum)."""
SWITCHES = ("lapses", "rough")
ADAPTS = {"never": 0.0, "slowly": 0.3, "steadily": 0.6, "quickly": 1.0}
"""The words that `adapts` takes, each with the attention that it stands for."""


def described() -> dict[str, Any]:
    """Return the unchecked entries under [teammates], or {} if config.toml cannot be read."""
    try:
        table = read_config().get("teammates")
    except Refusal:
        return {}
    return table if isinstance(table, dict) else {}


def names_of_teammates() -> dict[str, str]:
    """Return the names that a player may not take, each with a description of its owner."""
    built_in = dict.fromkeys(TEMPERAMENTS, "a built-in teammate")
    return (
        dict.fromkeys(described(), "a friend in config.toml") | built_in | {"You": "your own seat"}
    )


def friends() -> dict[str, Character]:
    """Return the friends in config.toml by name, skipping invalid entries."""
    found = {}
    for name, entry in described().items():
        with suppress(Refusal):
            found[name] = friend(name, entry)
    return found


def friend(name: str, entry: object) -> Character:
    """Return the teammate that an entry describes. Raise `Refusal` if the entry is invalid."""
    where = f"[teammates.{name[:40]}]"
    if not isinstance(entry, dict):
        raise Refusal(f"'{name[:40]}' must stand under a teammate's name, such as [teammates.sam]")
    if name_key(name) in TEMPERAMENTS:
        raise Refusal(f"{where} has the name of a built-in teammate; choose another")
    try:
        checked_name(name)
    except Refusal as refusal:
        raise Refusal(f"{where}: {refusal}") from None
    player = players.named(name)
    if player and (player.subfolder or player.name != HOST):
        raise Refusal(f"{where} has the name of a player on this computer; choose another")
    for setting in entry.keys() - {*NUMBERS, "adapts", *SWITCHES}:
        raise unknown(f"setting under {where}:", setting, [*NUMBERS, "adapts", *SWITCHES])
    numbers = (
        _number(f"{setting} under {where}", entry.get(setting, usual), low, high)
        for setting, (usual, low, high) in NUMBERS.items()
    )
    adapts = str(entry.get("adapts", "steadily")).lower()
    words = f", or one of {', '.join(ADAPTS)}"
    attention = _number(f"adapts under {where}", ADAPTS.get(adapts, adapts), 0, 1, words)
    for switch in SWITCHES:
        if not isinstance(entry.get(switch, False), bool):
            raise Refusal(f"{switch} under {where} is true or false, without quotes")
    timing = _timing(numbers, lapses=entry.get("lapses", False))
    return Character(name, timing, attention, entry.get("rough", False), player_id="")


def as_written(timing: Timing) -> Timing:
    """Round and clamp a timing, so that config.toml can hold it exactly."""
    bounded = (
        round(max(low, min(number, high)), 3)
        for number, (_, low, high) in zip(_numbers(timing), NUMBERS.values(), strict=True)
    )
    return _timing(bounded, lapses=timing.lapses)


def config_lines(who: Character) -> list[str]:
    """Return the lines of config.toml that describe this teammate."""
    name = who.name
    if not re.fullmatch(r"[A-Za-z0-9_-]+", name):
        name = json.dumps(name, ensure_ascii=False)
    lines = [f"[teammates.{name}]"]
    for key, value in zip(NUMBERS, _numbers(who.timing), strict=True):
        lines.append(f"{key} = {value:g}")
    lines.append(f"lapses = {str(who.timing.lapses).lower()}")
    lines.append(f'adapts = "{how_it_adapts(who)}"')
    if who.rough:
        lines.append("rough = true")
    return lines


def how_it_adapts(who: Character) -> str:
    return min(ADAPTS, key=lambda word: abs(ADAPTS[word] - who.attention))


def _numbers(timing: Timing) -> tuple[float, ...]:
    """Return a timing's values in the order and the units of `NUMBERS`."""
    return timing.pace_s, timing.noise, timing.exponent, timing.hurry, timing.motor_ms / 1000


def _timing(numbers: Iterable[float], *, lapses: bool) -> Timing:
    pace_s, noise, exponent, hurry, delay_s = numbers
    return Timing(pace_s, noise, exponent, round(1000 * delay_s, 3), hurry, lapses)


def _number(what: str, value: object, low: float, high: float, others: str = "") -> float:
    with suppress(ValueError):
        number = float(str(value))
        if low <= number <= high:
            return number
    raise Refusal(f"{what} takes a number from {low} to {high}{others}, not '{str(value)[:40]}'")
