"""The drills that a day of MINDJOB can hold: the warm-up, and remedies for weaknesses."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, cast

from msgspec.structs import replace

from trainer.mindjob.answers import KINDS
from trainer.mindjob.decks.usual import UsualCards
from trainer.mindjob.drill.history import lately_missed
from trainer.mindjob.drill.report import DrillFigures, DrillRun
from trainer.mindjob.figures import (
    EASY_DEADLINE_MS,
    accuracy,
    struggles,
)
from trainer.mindjob.mistakes import ADVICE
from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.rules_in_play import RulesInPlay, offered
from trainer.mindjob.rules.settings import (
    DEFAULT_DEADLINE_MS,
    QUICK_GAP_MS,
    STANDARD_CARDS,
    CardKind,
    DrillSettings,
    TableSettings,
)
from trainer.mindjob.rules.skills import skill_names
from trainer.mindjob.rules.stages import at_stage, new_rules
from trainer.mindjob.table.figures import TableFigures
from trainer.mindjob.table.obstacles import Obstacle, obstacles
from trainer.progress.game_path import Part, Remedy
from trainer.progress.overview import Overview
from trainer.ui.words import count_of, exact_seconds

CARD_MINUTES, CALL_MINUTES = 0.028, 0.05
LATEST_GAMES = 5
URGENT, NEW_RULE, WEAK_SPOT, ROUTINE = 1000, 100, 4, 1
"""How much some remedies are needed, on the same scale as an obstacle: cards lost per game."""


class Drills:
    """The drills for one player, whose next game is at this stage and table size."""

    def __init__(self, overview: Overview, cards: UsualCards, stage: int, players: int) -> None:
        self.overview, self.cards, self.offered = overview, cards, stage
        self.table = at_stage(stage, players)
        self.runs = overview.runs_of_game("mindjob")

    def warm_up(self) -> Part:
        why = "The same test every day, to show how you change."
        return self._drill("Drill", why, STANDARD_CARDS, DEFAULT_DEADLINE_MS)

    def remedies(self, minutes: float) -> list[Remedy]:
        table = self.table
        cards, calls = (
            max(12 * round(minutes / minutes_each / 12), 12)
            for minutes_each in (CARD_MINUTES, CALL_MINUTES)
        )
        judging = "Most of a real game is judging the others."
        limit = f"Stage {self.offered} allows {exact_seconds(table.limits.answer_ms)} an answer."
        hardest = "Most people find these the hardest cards."
        return [
            *self._for_a_hard_start(),
            *self._for_new_rules(table, cards, calls),
            *(self._for_obstacle(obstacle, table, cards, calls) for obstacle in self.obstacles),
            *self._from_drills(table, cards),
            Remedy(ROUTINE, self._slap_drill("Slap drill", judging, calls, table)),
            Remedy(ROUTINE * 0.9, self._at_the_limit(limit, cards, table)),
            Remedy(ROUTINE * 0.5, self._focus_drill("f-bomb", hardest, cards, table)),
        ]

    @cached_property
    def obstacles(self) -> list[Obstacle]:
        tables = cast(TableFigures, self.overview.figures["mindjob"])
        return obstacles(
            tables.sessions_of([run for run in tables.runs if run.counts][-LATEST_GAMES:])
        )

    def _for_a_hard_start(self) -> Iterator[Remedy]:
        latest: list[Any] = [
            run for run in self.runs if isinstance(run, DrillRun) and run.is_the_daily_one
        ][-2:]
        if struggles(latest):
            why = f"You had {accuracy(latest):.0%} right. Take more time, until the rules sit."
            yield Remedy(URGENT, self._drill("Drill: more time", why, 24, EASY_DEADLINE_MS))

    def _for_new_rules(self, table: TableSettings, cards: int, calls: int) -> Iterator[Remedy]:
        met = {
            rule
            for run in self.runs
            for rule in getattr(run.conditions, "rules", ())
            if run.completed
        }
        for rule in (rule for rule in new_rules(self.offered) if rule not in met):
            title = RULES[rule].title(explicit=False)
            why = f"Stage {self.offered} brings in this rule."
            if rule in RulesInPlay(table.rules).changing_answers:
                part = self._at_the_limit(why, cards, table)
                yield Remedy(NEW_RULE, replace(part, name=f"Drill: {title}"))
            elif rule in offered("slap"):
                yield Remedy(NEW_RULE, self._slap_drill(f"Slap drill: {title}", why, calls, table))

    def _for_obstacle(
        self, obstacle: Obstacle, table: TableSettings, cards: int, calls: int
    ) -> Remedy:
        match ADVICE[obstacle.kind].drill:
            case "slap":
                part = self._slap_drill("Slap drill", obstacle.sentence, calls, table)
            case "limit" | None:
                part = self._at_the_limit(obstacle.sentence, cards, table)
            case kind:
                part = self._focus_drill(kind, obstacle.sentence, cards, table)
        return Remedy(obstacle.cards_a_game, part)

    def _from_drills(self, table: TableSettings, cards: int) -> Iterator[Remedy]:
        drills = cast(DrillFigures, self.overview.figures["drill"])
        for weak in drills.breakdown(drills.main_group).weaknesses if drills.main_group else ():
            why = f"In your drills, {KINDS[weak.kind]}: {weak.evidence}."
            yield Remedy(WEAK_SPOT, self._focus_drill(weak.kind, why, cards, table))
        missed = lately_missed(self.overview.history, cards, self.cards.allows)
        if missed and len(missed.replay) >= cards // 4 and missed.palette == self.cards.palette:
            count = len(missed.replay)
            why = f"{count_of(count, 'card')} that you missed in your latest drills."
            settings, flags = replace(missed, gap_ms=QUICK_GAP_MS), f"--mistakes --cards {count}"
            part = Part("Drill: missed cards", why, count * CARD_MINUTES, "drill", settings, flags)
            yield Remedy(ROUTINE * 0.8, part)

    def _at_the_limit(self, why: str, cards: int, table: TableSettings) -> Part:
        rules = RulesInPlay(table.rules).changing_answers
        return self._drill("Drill: at the limit", why, cards, table.limits.answer_ms, rules)

    def _focus_drill(self, kind: CardKind, why: str, cards: int, table: TableSettings) -> Part:
        rules = RulesInPlay(table.rules).changing_answers
        return self._drill(f"Drill: {KINDS[kind]}", why, cards, table.limits.answer_ms, rules, kind)

    def _drill(
        self,
        name: str,
        why: str,
        cards: int,
        deadline_ms: int,
        rules: tuple[str, ...] = (),
        focus: CardKind | None = None,
    ) -> Part:
        settings = DrillSettings(
            rules=rules, cards=cards, deadline_ms=deadline_ms, gap_ms=QUICK_GAP_MS
        )
        flags = f"--cards {cards} --deadline {deadline_ms}{_rule_flag(rules)}"
        if focus:
            settings = replace(settings, focus=(focus,))
            flags += f" --focus-on {focus}"
        return Part(name, why, cards * CARD_MINUTES, "drill", self.cards.applied(settings), flags)

    def _slap_drill(self, name: str, why: str, calls: int, table: TableSettings) -> Part:
        """At the stage's limit, with those of its rules that the slap drill can stage."""
        rules = tuple(rule for rule in table.rules if rule in offered("slap"))
        skill: Any = skill_names(table.skill, table.players)[0]
        settings = SlapSettings(rules=rules, cards=calls, skill=skill, limit_ms=table.limit_ms)
        flags = f"--cards {calls} --skill {skill} --limit {table.limit_ms}{_rule_flag(rules)}"
        return Part(name, why, calls * CALL_MINUTES, "slap", self.cards.applied(settings), flags)


def _rule_flag(rules: Sequence[str]) -> str:
    return f" --rule {','.join(rules)}" if rules else ""
