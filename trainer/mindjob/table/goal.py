"""A stage of MINDJOB in words."""

from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.stages import STAGES, new_rules
from trainer.ui.words import exact_seconds, listed, spelled


def goal(number: int, players: int) -> str:
    """A stage's goal in one short line, such as 'Win at 1.5 s a card'."""
    stage = STAGES[number - 1]
    lowest, new = stage.lowest_place(players), new_rules(number)
    place = "Win" if lowest == 1 else f"Finish top {spelled(lowest)}"
    aim = f"{place} at {exact_seconds(stage.limit_ms)}"
    return f"{aim}, Reverse on" if "reverse" in new else f"{aim} a card"


def conditions(number: int) -> str:
    """A stage's opponents, and the rules that it brings in."""
    skills = listed(list(dict.fromkeys(STAGES[number - 1].skill.split(","))))
    new = [RULES[rule].title(explicit=False) for rule in new_rules(number)]
    return f"{skills.capitalize()} opponents." + (f" New: {listed(new)}." if new else "")
