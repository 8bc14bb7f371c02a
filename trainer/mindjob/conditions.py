"""The settings that must match for two runs of a MINDJOB activity to be compared."""

from typing import Literal, Self

from msgspec.structs import replace

from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.mindjob.rules.settings import (
    DEFAULT_DEADLINE_MS,
    CardSettings,
    DrillSettings,
    TableSettings,
    unusual_limit_ms,
)
from trainer.mindjob.rules.stroop import StroopSettings
from trainer.progress.runs import Conditions


class CardConditions(Conditions, frozen=True):
    """The settings that must match for two runs of any MINDJOB activity to be compared."""

    decks: tuple[str, ...]
    palette: str
    rules: tuple[str, ...]
    keys: str

    def in_words(self) -> list[str]:
        parts = ["+".join(self.decks)]
        if self.palette != "standard":
            parts.append(self.palette)
        if self.rules:
            parts.append(
                f"{len(self.rules)} rules" if len(self.rules) > 2 else "+".join(self.rules)
            )
        if self.keys != "initials":
            parts.append(self.keys)
        return parts


def card_conditions(settings: CardSettings) -> tuple[tuple[str, ...], str, tuple[str, ...], str]:
    """The fields of `CardConditions`, in order."""
    decks, rules = tuple(sorted(settings.decks)), tuple(sorted(settings.rules))
    return decks, settings.palette, rules, settings.keys


class DrillConditions(CardConditions, frozen=True):
    """The settings that must match for two drills to be compared."""

    deadline: int | Literal["adaptive"]
    answer: str

    @classmethod
    def of(cls, settings: DrillSettings) -> Self:
        return cls(
            *card_conditions(settings),
            "adaptive" if settings.adaptive else settings.deadline_ms,
            settings.answer,
        )

    def in_words(self) -> list[str]:
        parts = super().in_words()
        if self.deadline != DEFAULT_DEADLINE_MS:
            parts.append(f"deadline {self.deadline}")
        if self.answer != "keys":
            parts.append(self.answer)
        return parts


class SlapConditions(CardConditions, frozen=True):
    """The settings that must match for two slap drills to be compared."""

    skill: str
    limit_ms: int | None = None
    """The limit for an answer, or None if it is the usual one of the skill."""

    @classmethod
    def of(cls, settings: SlapSettings) -> Self:
        return cls(*card_conditions(settings), settings.skill, unusual_limit_ms(settings))

    def in_words(self) -> list[str]:
        limit = [f"limit {self.limit_ms}"] if self.limit_ms else []
        return [*super().in_words(), f"{self.skill} table", *limit]


class StroopConditions(CardConditions, frozen=True):
    """The settings that must match for two Stroop tests to be compared."""

    answer: str

    @classmethod
    def of(cls, settings: StroopSettings) -> Self:
        return cls(*card_conditions(settings), settings.answer)

    def in_words(self) -> list[str]:
        return [*super().in_words(), *([] if self.answer == "keys" else [self.answer])]


class TableConditions(CardConditions, frozen=True):
    """The settings that must match for two table games to be compared."""

    players: int
    skill: str
    answer: str = "keys"
    limit_ms: int | None = None
    """The limit for an answer, or None if it is the usual one of the skill."""
    stage: int | None = None

    @classmethod
    def of(cls, settings: TableSettings) -> Self:
        return cls(
            *card_conditions(settings),
            settings.players,
            settings.skill,
            settings.answer,
            unusual_limit_ms(settings),
            settings.stage,
        )

    def in_words(self) -> list[str]:
        parts = [*super().in_words(), f"{self.players} players", f"{self.skill} opponents"]
        parts += [f"limit {self.limit_ms}"] if self.limit_ms else []
        if self.stage:
            cards = replace(self, rules=())
            parts = [
                f"stage {self.stage}",
                *CardConditions.in_words(cards),
                f"{self.players} players",
            ]
        return parts if self.answer == "keys" else [*parts, self.answer]
