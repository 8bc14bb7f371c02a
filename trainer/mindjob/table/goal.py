"""A stage of MINDJOB in words."""

from trainer.mindjob.rules.company import seat_names
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.skills import nearest_skill
from trainer.mindjob.rules.stages import STAGES
from trainer.ui.words import exact_seconds, listed, spelled


def goal(number: int, players: int) -> str:
    """Return a stage's goal in one short line, such as 'Win (1.6 s to answer)'."""
    stage = STAGES[number - 1]
    lowest = stage.goal_place(players)
    place = "Win" if lowest == 1 else f"Make top {spelled(lowest)}"
    return f"{place} ({exact_seconds(stage.limit_ms)} to answer)"


def conditions(number: int) -> str:
    """Describe a stage's opponents, such as 'Casual opponents.'"""
    return f"{nearest_skill(STAGES[number - 1].strength).capitalize()} opponents."


def company(settings: TableSettings) -> str:
    """Name a table's opponents, such as 'Bolt, Hex and Dial'."""
    return listed(seat_names(settings)[1:])
