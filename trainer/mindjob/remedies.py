"""The drills that a day of MINDJOB can hold: the warm-up, and remedies for weaknesses."""

from math import inf
from typing import Any, cast

from msgspec.structs import replace

from trainer.mindjob.answers import KINDS
from trainer.mindjob.decks.usual import UsualCards
from trainer.mindjob.drill.report import DrillFigures
from trainer.mindjob.figures import EASY_DEADLINE_MS, accuracy, struggles
from trainer.mindjob.mistakes import ADVICE
from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.mindjob.rules.settings import (
    DEFAULT_DEADLINE_MS,
    QUICK_GAP_MS,
    STANDARD_CARDS,
    CardKind,
    DrillSettings,
)
from trainer.mindjob.rules.skills import skill_names
from trainer.mindjob.rules.stages import at_stage
from trainer.mindjob.weak_spots import Weakness
from trainer.progress.game_path import Part, Remedy
from trainer.progress.overview import Overview

CARD_MINUTES = 0.028
"""The time that one card of a drill takes."""
CALL_MINUTES = 0.05
"""The time that one call of the slap drill takes."""
EASY_CARDS = 24
"""The length of the drill with more time, for a player who struggles."""


class Drills:
    """The drills for one player, whose next game is at this stage and table size."""

    def __init__(self, overview: Overview, cards: UsualCards, stage: int, players: int) -> None:
        self._cards = cards
        self._figures = cast(DrillFigures, overview.figures["drill"])
        self._table = at_stage(stage, players)

    def warm_up(self) -> Part:
        why = "The same test every day, to show how you change."
        return self._drill("Drill", why, STANDARD_CARDS, DEFAULT_DEADLINE_MS)

    def remedies(self, minutes: float) -> list[Remedy]:
        """Return a drill for each weakness, the most needed first. Most players need none.

        No drill is given twice: two weaknesses in judging share the slap drill.
        """
        remedies = []
        latest = [run for run in self._figures.runs if run.is_the_daily_one][-2:]
        if struggles(latest):
            drills = "daily drill" if len(latest) == 1 else "two daily drills"
            why = f"You had {accuracy(latest):.0%} right in your last {drills}. Take more time."
            easier = self._drill("Drill: more time", why, EASY_CARDS, EASY_DEADLINE_MS)
            remedies.append(Remedy(inf, easier))
        for weakness in self._figures.weak_spots.found:
            part = self._part_for(weakness, minutes)
            if all(part.name != remedy.part.name for remedy in remedies):
                remedies.append(Remedy(weakness.z, part))
        return remedies

    def _part_for(self, weakness: Weakness, minutes: float) -> Part:
        drill, why = ADVICE[weakness.mistake].drill, weakness.sentence
        assert drill, "every mistake that can be a weak spot has a drill"
        if drill == "slap":
            return self._slap_drill(why, _dozens(minutes / CALL_MINUTES))
        cards, limit_ms = _dozens(minutes / CARD_MINUTES), self._table.limits.answer_ms
        if drill == "limit":
            return self._drill("Drill: at the limit", why, cards, limit_ms)
        return self._drill(f"Drill: {KINDS[drill]}", why, cards, limit_ms, drill)

    def _drill(
        self, name: str, why: str, cards: int, deadline_ms: int, focus: CardKind | None = None
    ) -> Part:
        settings = DrillSettings(cards=cards, deadline_ms=deadline_ms, gap_ms=QUICK_GAP_MS)
        if focus:
            settings = replace(settings, focus=(focus,))
        return Part(name, why, cards * CARD_MINUTES, "drill", self._cards.applied(settings))

    def _slap_drill(self, why: str, calls: int) -> Part:
        """Return the slap drill at the speed of the player's next table."""
        table = self._table
        skill: Any = skill_names(table.skill, table.players)[0]
        settings = self._cards.applied(
            SlapSettings(cards=calls, skill=skill, limit_ms=table.limit_ms)
        )
        return Part("Slap drill", why, calls * CALL_MINUTES, "slap", settings)


def _dozens(cards: float) -> int:
    """Round a number of cards to a multiple of 12 that is at least 12."""
    return max(12 * round(cards / 12), 12)
