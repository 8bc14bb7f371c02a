"""How quick a table is, as the table game and the slap drill offer it and describe it."""

from typing import TypeVar

from msgspec.structs import replace

from trainer.app.options import Choice, Value
from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.mindjob.rules.limits import Limits
from trainer.mindjob.rules.settings import LIMITS_ON_OFFER_MS, TableSettings
from trainer.mindjob.rules.settings import with_skill as with_skill
from trainer.mindjob.rules.skills import SKILLS
from trainer.ui.words import exact_seconds

AtATable = TypeVar("AtATable", TableSettings, SlapSettings)


def skill_values(now: AtATable) -> list[Value[AtATable]]:
    return [
        Value(
            name,
            now if name == now.skill else with_skill(now, name),
            f"They answer in about {(s.mu_ms + s.tau_ms) / 1000:.1f} s.",
        )
        for name, s in SKILLS.items()
    ]


def limit_choice(now: AtATable) -> Choice[AtATable]:
    current_ms = now.limits.answer_ms
    values: list[Value[AtATable]] = [
        Value(
            exact_seconds(ms),
            now if ms == current_ms else replace(now, limit_ms=ms),
            "How long is too long.",
        )
        for ms in sorted({*LIMITS_ON_OFFER_MS, current_ms}, reverse=True)
    ]
    return Choice("Limit", now, values)


def limit_in_words(limits: Limits) -> str:
    sentence = f"The limit for an answer is {exact_seconds(limits.answer_ms)}"
    if limits.announces_stalls:
        return f"{sentence}, and a stall is announced."
    return f"{sentence}. Judge it by feel: a slap counts from {limits.overdue_ms / 1000:.2f} s."


def skill_in_words(skill: str) -> str:
    return "mixed" if "," in skill else skill
