"""A MINDJOB table game with its settings chosen."""

from collections.abc import Sequence
from typing import Self

from trainer.activities.mindjob import lesson
from trainer.activities.mindjob.drill.setup import DrillSetup
from trainer.activities.mindjob.rules import mindjob_rules
from trainer.activities.mindjob.setup import CardSetup, rule_checklist
from trainer.activities.mindjob.table.figures import TableRun
from trainer.activities.mindjob.table.flags import table_settings
from trainer.activities.mindjob.table.scene import TableScene
from trainer.activities.mindjob.table.screens import table_brief, table_results
from trainer.games.mindjob.settings import TableSettings
from trainer.games.mindjob.skills import SKILLS
from trainer.games.mindjob.table import Table
from trainer.play.brief import Brief
from trainer.play.flags import Flags
from trainer.play.loop import Loop
from trainer.play.options import Option, simple
from trainer.storage import recording
from trainer.storage.sessions import TableSession
from trainer.storage.store import Store
from trainer.ui.layout import Chapter
from trainer.ui.text import Lines


class TableSetup(CardSetup[TableSettings, TableSession]):
    kind = "mindjob"

    @classmethod
    def from_flags(cls, flags: Flags, store: Store) -> "TableSetup":
        return cls(*table_settings(flags), flags["seed"], flags["watch"])

    @classmethod
    def like(cls, session: TableSession) -> Self | None:
        return super().like(session) if session.settings.skill in SKILLS else None

    @classmethod
    def of_mistakes(cls, session: TableSession, step: int | None = None) -> DrillSetup | None:
        return DrillSetup.of_mistakes(session)

    def brief(self) -> Brief:
        return table_brief(self.settings, self.card_set)

    def rules(self) -> Sequence[Chapter]:
        return mindjob_rules(self.card_set, self.settings.rules, table=True)

    def options(self) -> list[Option]:
        return [
            *table_options(),
            rule_checklist(self.card_set, for_drill=False),
            *super().options(),
        ]

    def teach(self, loop: Loop) -> None:
        lesson.teach(loop, self.card_set, self.settings.rules, slapping=True)

    def play(self, loop: Loop) -> TableSession:
        seed, stand_in = self.seed(), SKILLS[self.settings.skill] if self.watch else None
        table = Table(self.settings, self.card_set.decks, seed, stand_in)
        session = self.marked(recording.table_session(table, seed))
        loop.run(TableScene(table, self.card_set, session, self.watch), self.rules)
        return session

    def results(self, session: TableSession) -> Lines:
        return table_results(session, TableRun(session), self.card_set)


def table_options() -> list[Option]:
    skills = {
        name: f"{skill.limit_ms / 1000:g} s to answer a card." for name, skill in SKILLS.items()
    }
    return [simple("Players", "players", range(2, 9)), simple("Opponents", "skill", skills)]
