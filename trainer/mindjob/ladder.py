"""MINDJOB's path for one player: its stages, its daily drill, and practice for the next stage."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, cast

from msgspec.structs import replace

from trainer.mindjob import verdict
from trainer.mindjob.answers import KINDS
from trainer.mindjob.decks.usual import UsualCards, usual_cards
from trainer.mindjob.drill.history import lately_missed
from trainer.mindjob.drill.report import DrillFigures, DrillRun
from trainer.mindjob.figures import (
    EASY_DEADLINE_MS,
    RIGHT,
    TIME,
    accuracy,
    median_rt_ms,
    struggles,
)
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
from trainer.mindjob.rules.skills import SKILLS, skill_names
from trainer.mindjob.rules.stages import STAGES, at_stage, new_rules
from trainer.mindjob.table import goal
from trainer.mindjob.table.figures import TableFigures
from trainer.mindjob.table.obstacles import Obstacle, obstacles
from trainer.progress.game_path import GamePath, Part, Remedy
from trainer.progress.judgment import GameVerdict
from trainer.progress.runs import Run
from trainer.progress.then_and_now import Periods, Progress, by_day
from trainer.ui.words import count_of, exact_seconds

CARD_MINUTES, CALL_MINUTES = 0.028, 0.05
LATEST_GAMES = 5
URGENT, NEW_RULE, WEAK_SPOT, ROUTINE = 1000, 100, 4, 1
"""How much some remedies are needed, on the same scale as an obstacle: cards lost per game."""


class MindjobPath(GamePath):
    """A player's place on MINDJOB's path, and the parts that today's practice can be made of."""

    game, title = "mindjob", "MINDJOB"
    judged_by = "standard drills"
    least_stage_minutes = 1.3

    @cached_property
    def cards(self) -> UsualCards:
        return usual_cards(self.overview.history)

    def goal(self, stage: int) -> str:
        return goal.goal(stage, self.players)

    def conditions(self, stage: int) -> str:
        return goal.conditions(stage)

    def stage_part(self, stage: int, minutes: float) -> Part:
        settings = self.cards.applied(at_stage(stage, self.players))
        flags = f"--stage {stage} --players {self.players}"
        name, why = f"MINDJOB, stage {stage}", self.why_this_stage(stage)
        return Part(name, why, minutes, self.game, settings, flags)

    def measure(self, minutes: float) -> Part:
        why = "The same test every day, to show how you change."
        return self._drill("Drill", why, STANDARD_CARDS, DEFAULT_DEADLINE_MS)

    def is_measure(self, run: Run) -> bool:
        return isinstance(run, DrillRun) and run.is_the_daily_one

    def remedies(self, minutes: float) -> list[Remedy]:
        table = at_stage(self.offered, self.players)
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
        tables = cast(TableFigures, self.overview.figures[self.game])
        return obstacles(
            tables.sessions_of([run for run in tables.runs if run.counts][-LATEST_GAMES:])
        )

    def progress(self) -> Progress:
        """Progress in the current standard drills or, without any, in the cards of table games."""
        games = [run for run in self.overview.figures[self.game].runs if run.counts]
        groups = self.overview.figures["drill"].groups
        group = next((g for g in groups if any(run.is_standard for run in g.counted)), None)
        group = group or self.overview.figures[self.game].main_group
        cards = group.on_usual_equipment.counted if group else []
        periods = Periods(cards)
        facts = [periods.fact(gauge, cards) for gauge in (TIME, RIGHT)]
        facts.append(periods.wins(games, lambda run: run.won))
        notes = group.equipment_notes if group else []
        return Progress(periods.days, facts, by_day(TIME, cards), notes)

    def judge(self) -> GameVerdict:
        return verdict.judge(self.overview.figures["drill"].runs)

    def suited_to(self, runs: Sequence[Run]) -> int:
        """The last stage whose quickest opponent the player's latest drills are a match for."""
        drills = [run for run in runs if isinstance(run, DrillRun) and run.is_standard][-5:]
        drills = [run for run in drills if run.conditions.answer != "typed"]
        time_ms, right = median_rt_ms(drills), accuracy(drills)
        if time_ms is None or right is None:
            return 1

        def within_reach(skill: str) -> bool:
            quickest = SKILLS[max(skill.split(","), key=list(SKILLS).index)]
            return (
                time_ms <= quickest.mu_ms + quickest.tau_ms and 1 - right <= 1.5 * quickest.errors
            )

        return max((n for n, stage in enumerate(STAGES, 1) if within_reach(stage.skill)), default=1)

    def _for_a_hard_start(self) -> Iterator[Remedy]:
        latest: list[Any] = [run for run in self.runs if self.is_measure(run)][-2:]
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
        match obstacle.kind:
            case "slaps":
                part = self._slap_drill("Slap drill", obstacle.sentence, calls, table)
            case "stalls":
                part = self._at_the_limit(obstacle.sentence, cards, table)
            case kind:
                part = self._focus_drill(kind, obstacle.sentence, cards, table)
        return Remedy(obstacle.cards_a_game, part)

    def _from_drills(self, table: TableSettings, cards: int) -> Iterator[Remedy]:
        drills = cast(DrillFigures, self.overview.figures["drill"])
        for weak in drills.breakdown(drills.main_group).weaknesses if drills.main_group else ():
            why = f"In your drills, {KINDS[weak.kind]}: {weak.evidence.partition(', where')[0]}."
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
