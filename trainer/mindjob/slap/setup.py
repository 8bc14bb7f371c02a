"""A slap drill with its settings chosen."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from trainer.app.loop import Loop
from trainer.app.options import Choice, Option, Value
from trainer.app.seat import Seat
from trainer.app.setup import Brief
from trainer.mindjob.answers import decks_of
from trainer.mindjob.examples import rules_in_brief
from trainer.mindjob.how_to_play import rules_in_play
from trainer.mindjob.keys import TABLE_KEYS
from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.mindjob.rules.judging.drill import SlapDrill
from trainer.mindjob.rules.rules_in_play import RulesInPlay, offered
from trainer.mindjob.sessions import SlapSession
from trainer.mindjob.setup import CardSetup, decks_in_words
from trainer.mindjob.slap.flags import slap_settings
from trainer.mindjob.slap.rules import SLAP_IN_BRIEF, SLAP_POINTS, slap_rules
from trainer.mindjob.slap.scene import SlapScene, bindings
from trainer.mindjob.speed import limit_choice, limit_in_words, skill_values
from trainer.progress.history import History
from trainer.progress.run_words import to_beat
from trainer.storage.sessions import LinkCause, Practice
from trainer.ui.bindings import PAUSE, Binding, legend
from trainer.ui.layout import center_block, center_line, wrap
from trainer.ui.page import Chapter
from trainer.ui.text import BLANK, FAINT, Lines, faint, line
from trainer.ui.words import count_of


class SlapSetup(CardSetup[SlapSettings, SlapSession]):
    """A slap drill before it starts: its options, ready screen and lesson."""

    kind = "slap"
    restarts_at_once = True
    settings_of = staticmethod(slap_settings)

    @classmethod
    def of_mistakes(cls, session: SlapSession, step: int | None = None) -> "SlapSetup | None":
        """A drill of the misjudged cards. Each comes twice, and its calls are drawn afresh."""
        decks, before = decks_of(session.settings), session.settings
        replay = tuple(call.position for call in session.calls if call.misjudged) * 2
        rules = tuple(rule for rule in before.rules if rule in offered("slap"))
        names = tuple(deck.name for deck in decks)
        settings = replace(before, decks=names, rules=rules, cards=len(replay), replay=replay)
        return cls(settings, decks) if replay else None

    def check(self) -> None:
        self.reserved_keys = TABLE_KEYS if "point" in self.settings.rules else {}
        super().check()

    def brief(self) -> Brief:
        settings, cards = self.settings, self.card_set
        body = [
            *wrap(f"{SLAP_IN_BRIEF} {limit_in_words(settings.limits)}"),
            BLANK,
            *rules_in_brief(cards, settings.rules, typed=True),
            BLANK,
            line(SLAP_POINTS),
            *rules_in_play(RulesInPlay(settings.rules), cards, rows=3),
        ]
        if marks := self.marks_shown:
            limit = map(center_line, wrap(limit_in_words(settings.limits), FAINT, width=60))
            rules = rules_in_play(RulesInPlay(settings.rules), cards, rows=6)
            body = [*[BLANK] * 3, *to_beat(marks), BLANK, *limit, BLANK, *center_block(rules)]
        elif settings.rules:
            body.append(faint("The lesson shows these at work, and ? says how they score here."))
        table = (
            "your mistakes, called afresh"
            if settings.replay
            else f"simulated {settings.skill} table"
        )
        parts = count_of(settings.cards, "call"), table
        return Brief(
            "SLAP DRILL", " · ".join([*parts, decks_in_words(cards)]), body, self._keys(PAUSE)
        )

    def read_history(self, history: History, link: LinkCause | None) -> Iterator[None]:
        unplayed = SlapSession.begun(0, None, settings=self.settings, calls=[])
        return self.find_marks(history, link, unplayed)

    def rules(self) -> Sequence[Chapter]:
        return slap_rules(self.card_set, self.settings.rules)

    def activity_options(self) -> list[Option[SlapSettings]]:
        now = self.settings
        lengths = [Value(f"{n} calls", replace(now, cards=n)) for n in (12, 24, 48, 96)]
        return [
            Choice("Length", now, lengths, count_of(now.cards, "call")),
            Choice("Table", now, skill_values(now)),
            limit_choice(now),
            self.rule_checklist("slap"),
        ]

    def why_uncounted(self) -> Practice | None:
        return "mistakes" if self.settings.replay else super().why_uncounted()

    def teach(self, loop: Loop) -> bool:
        from trainer.mindjob import lesson

        cards, rules = self.card_set, self.settings.rules
        steps = [*lesson.judging(cards, rules), *lesson.optional(cards, rules, judging=True)]
        return lesson.teach(loop, cards, steps, self._keys())

    def play(self, seat: Seat) -> SlapSession:
        seed = self.seed()
        drill = SlapDrill(self.settings, self.card_set.decks, seed)
        session = self.stamp(SlapSession.begun(seed, None, settings=self.settings, calls=[]))
        seat.play(SlapScene(drill, self.card_set, session), self.rules)
        return session

    def _keys(self, *more: Binding[object]) -> Lines:
        return [legend([*bindings(RulesInPlay(self.settings.rules), self.card_set), *more])]
