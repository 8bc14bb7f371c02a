"""How quick a table is, as the table game and the slap drill describe it."""

from trainer.mindjob.rules.limits import Limits
from trainer.ui.words import exact_seconds


def limit_in_words(limits: Limits) -> str:
    return f"{exact_seconds(limits.answer_ms)} a card. {stall_in_words(limits)}"


def stall_in_words(limits: Limits) -> str:
    if limits.announces_stalls:
        return "A stall is announced."
    return f"Silence for {limits.overdue_ms / 1000:.2f} s is a stall: slap it."


def skill_in_words(skill: str) -> str:
    return "mixed" if "," in skill else skill
