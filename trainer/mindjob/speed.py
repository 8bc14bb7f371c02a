"""How quick a table is, as the table game and the slap drill describe it."""

from trainer.mindjob.rules.limits import Limits
from trainer.ui.words import exact_seconds


def limit_in_words(limits: Limits) -> str:
    limit = f"{exact_seconds(limits.answer_ms)} a card"
    if limits.announces_stalls:
        return f"{limit}, and a stall is announced."
    return f"{limit}. Feel a stall: a slap counts from {limits.overdue_ms / 1000:.2f} s."


def skill_in_words(skill: str) -> str:
    return "mixed" if "," in skill else skill
