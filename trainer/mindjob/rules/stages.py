"""The stages of MINDJOB's path: from patient opponents to a limit under a second."""

from math import ceil

from msgspec import Struct

from trainer.mindjob.rules.rules_in_play import rule_ids
from trainer.mindjob.rules.settings import TableSettings

WIN, TOP_QUARTER, TOP_HALF = 0.0, 0.25, 0.5


class Stage(Struct, frozen=True):
    """A table, and how well the player has to do at it."""

    skill: str
    limit_ms: int
    share: float
    """The goal is to finish among this share of the seats."""
    rules: tuple[str, ...] = ()

    def lowest_place(self, players: int) -> int:
        return max(ceil(self.share * players), 1)


STAGES = (
    Stage("sleepy", 3000, TOP_HALF),
    Stage("novice", 2500, TOP_HALF),
    Stage("novice", 2200, TOP_QUARTER, ("crossing-swords", "blowing-it")),
    Stage("learner", 2000, TOP_QUARTER, ("crossing-swords", "clam-jammed", "make-it-rain")),
    Stage("learner,casual", 1750, TOP_QUARTER, ("reverse", "make-it-rain")),
    Stage("learner,casual", 1550, TOP_QUARTER, ("reverse", "last-word", "crossing-swords")),
    Stage("casual", 1500, WIN, ("reverse", "spit-it-out", "choke", "make-it-rain")),
    Stage("casual,sharp", 1400, WIN, ("reverse", "involuntary-stupidity", "clam-jammed")),
    Stage("sharp", 1300, WIN, ("reverse", "monkey-slapper", "point")),
    Stage("sharp,expert", 1200, WIN, ("reverse", "have-another-one", "last-word")),
    Stage("expert,sharp,expert", 1100, WIN, ("reverse", "check-yoself", "crossing-swords")),
    Stage("sharp,expert,expert,sharp", 950, WIN, ("reverse", "challenge")),
)
"""The stages in order. docs/difficulty.md says how often simulated players meet each goal."""


def stage_numbered(number: int | None) -> Stage | None:
    """The stage with this number.

    None for a free game, or a stage that only a later version has.
    """
    return STAGES[number - 1] if number and number <= len(STAGES) else None


def at_stage(number: int, players: int) -> TableSettings:
    stage = STAGES[number - 1]
    return TableSettings(
        rules=rule_ids(stage.rules, "mindjob"),
        players=players,
        skill=stage.skill,
        limit_ms=stage.limit_ms,
        stage=number,
    )


def new_rules(number: int) -> list[str]:
    """The rules of this stage that no earlier stage has."""
    earlier = {rule for stage in STAGES[: number - 1] for rule in stage.rules}
    return [rule for rule in STAGES[number - 1].rules if rule not in earlier]
