"""A MINDJOB table game with its settings chosen."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from trainer.activities.mindjob.answers import CardSet, skill_in_words
from trainer.activities.mindjob.examples import examples, in_brief
from trainer.activities.mindjob.rules import TABLE, mindjob_rules, rules_in_play
from trainer.activities.mindjob.setup import CardSetup, decks_in_words
from trainer.activities.mindjob.speed import limit_choice, limit_in_words, skill_values, with_skill
from trainer.activities.mindjob.table.flags import table_settings
from trainer.activities.mindjob.table_keys import key_rows
from trainer.games.mindjob.rules_in_play import RulesInPlay
from trainer.games.mindjob.settings import TableSettings
from trainer.games.mindjob.skills import SKILLS, table_skill
from trainer.play.flags import Flags, refuse_beside
from trainer.play.loop import Loop
from trainer.play.options import Choice, Option, Value
from trainer.play.seat import Seat
from trainer.play.setup import AnySetup, Brief
from trainer.storage.formats import TableSession
from trainer.storage.keys import TABLE_KEYS
from trainer.storage.store import Store
from trainer.ui.layout import wrapped
from trainer.ui.page import Chapter
from trainer.ui.text import BLANK
from trainer.ui.words import count_of


class TableSetup(CardSetup[TableSettings, TableSession]):
    kind = "mindjob"
    reserved_keys = TABLE_KEYS

    settings_of = staticmethod(table_settings)

    @classmethod
    def from_flags(cls, flags: Flags, store: Store) -> Self:
        setup = super().from_flags(flags, store)
        if flags["watch"]:
            refuse_beside("--watch seats a simulated player", "answer", "keys")
            setup.change(replace(setup.settings, answer="keys"))
        return setup

    @classmethod
    def like(cls, session: TableSession) -> Self | None:
        return (
            super().like(session)
            if set(session.settings.skill.split(",")) <= SKILLS.keys()
            else None
        )

    @classmethod
    def of_mistakes(cls, session: TableSession, step: int | None = None) -> AnySetup | None:
        from trainer.activities.mindjob.drill.setup import DrillSetup

        return DrillSetup.of_mistakes(session)

    def brief(self) -> Brief:
        return table_brief(self.settings, self.card_set)

    def rules(self) -> Sequence[Chapter]:
        return mindjob_rules(self.card_set, self.settings.rules, table=True)

    def options(self) -> list[Option[TableSettings]]:
        now = self.settings
        players = [Value(str(count), replace(now, players=count)) for count in range(2, 9)]
        mixed = with_skill(now, "novice,expert,casual")
        skills = [*skill_values(now), Value("mixed", mixed, "Novices, casual players and experts.")]
        return [
            Choice("Players", now, players),
            Choice("Opponents", now, skills, now.skill),
            limit_choice(now),
            self.answer_choice(),
            self.rule_checklist("mindjob"),
            *super().options(),
        ]

    def teach(self, loop: Loop) -> bool:
        from trainer.activities.mindjob import lesson

        cards, rules = self.card_set, self.settings.rules
        steps = [*lesson.answering(examples(cards, rules)), lesson.slapping(cards)]
        return lesson.teach(loop, cards, [*steps, *lesson.optional(cards, rules)])

    def play(self, seat: Seat) -> TableSession:
        from trainer.activities.mindjob.table.scene import TableScene
        from trainer.games.mindjob.table import Table

        seed, stand_in = self.seed(), seat.stand_in(table_skill(self.settings.skill))
        table = Table(self.settings, self.card_set.decks, seed, stand_in)
        session = self.marked(TableSession.of(table, seed))
        with self.listening(seat):
            seat.play(TableScene(table, self.card_set, session), self.rules)
        return session


def table_brief(settings: TableSettings, card_set: CardSet) -> Brief:
    body = [
        *in_brief(card_set, settings.rules),
        BLANK,
        *wrapped(f"{TABLE} {limit_in_words(settings.limits)}"),
        BLANK,
    ]
    body += rules_in_play(RulesInPlay(settings.rules), card_set, rows=3)
    opponents = count_of(
        settings.players - 1, f"simulated {skill_in_words(settings.skill)} opponent"
    )
    return Brief(
        "MINDJOB",
        f"{opponents} · {decks_in_words(card_set)}",
        body,
        key_rows(card_set, RulesInPlay(settings.rules), settings.players),
    )
