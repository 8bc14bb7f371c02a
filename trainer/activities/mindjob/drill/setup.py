"""A MINDJOB drill with its settings chosen."""

from collections.abc import Sequence

from msgspec.structs import replace

from trainer.activities.mindjob import lesson
from trainer.activities.mindjob.answers import decks_of
from trainer.activities.mindjob.drill.figures import DrillRun
from trainer.activities.mindjob.drill.flags import drill_settings
from trainer.activities.mindjob.drill.scene import DrillScene
from trainer.activities.mindjob.drill.screens import drill_brief, drill_results
from trainer.activities.mindjob.figures import CardSession
from trainer.activities.mindjob.rules import mindjob_rules
from trainer.activities.mindjob.setup import CardSetup, rule_checklist
from trainer.games.mindjob.drill import Drill
from trainer.games.mindjob.rules_in_play import RulesInPlay
from trainer.games.mindjob.settings import HARD_BY_DESIGN, DrillSettings
from trainer.play.brief import Brief
from trainer.play.flags import Flags
from trainer.play.loop import Loop
from trainer.play.options import Choice, Option, Value, simple
from trainer.progress import tailoring
from trainer.storage import recording
from trainer.storage.sessions import DrillSession, Practice
from trainer.storage.store import Store
from trainer.ui.layout import Chapter
from trainer.ui.text import Lines


class DrillSetup(CardSetup[DrillSettings, DrillSession]):
    kind = "drill"
    _leaning = ""
    _tailored: DrillSettings
    """The settings with what history adds to them: a deadline to start from, kinds to lean on."""

    @classmethod
    def from_flags(cls, flags: Flags, store: Store) -> "DrillSetup":
        return cls(*drill_settings(flags), flags["seed"])

    @classmethod
    def of_mistakes(cls, session: CardSession, step: int | None = None) -> "DrillSetup | None":
        before, decks = session.settings, decks_of(session)
        cards = tuple(trial.card for trial in session.trials if trial.missed)
        if not cards:
            return None
        names = tuple(deck.name for deck in decks)
        known = set(names) >= {card.deck for card in cards}
        settings = DrillSettings(
            decks=names,
            rules=RulesInPlay(before.rules).changing_answers,
            palette=before.palette,
            keys=before.keys,
            cards=len(cards),
            answer=before.answer if isinstance(before, DrillSettings) and known else "keys",
            replay=cards,
        )
        return cls(settings, decks)

    def change(self, settings: DrillSettings) -> None:
        super().change(settings)
        self._tailored = settings
        if settings.answer == "typed":
            self.game_keys = "amq"

    def brief(self) -> Brief:
        return drill_brief(self._tailored, self.card_set, self._leaning)

    def rules(self) -> Sequence[Chapter]:
        return mindjob_rules(self.card_set, self.settings.rules, table=False)

    @property
    def adjustable(self) -> bool:
        return not self.settings.replay

    def options(self) -> list[Option]:
        own = [*drill_options(), rule_checklist(self.card_set, for_drill=True)]
        return super().options() if self.daily else [*own, *super().options()]

    def prepare(self, store: Store) -> None:
        super().prepare(store)
        settings = self.settings
        if settings.adaptive:
            settings = replace(settings, deadline_ms=tailoring.last_deadline_ms(store, settings))
        if settings.focus:
            weak = tailoring.weaknesses(store, settings)
            settings = replace(settings, focus=tailoring.focus_on(weak))
            self._leaning = (
                "Your own cards show that weakness."
                if weak
                else "Your cards show no weak spot yet, and most people find these hard."
            )
        self._tailored = settings

    def practice(self) -> Practice | None:
        if self.settings.replay:
            return "mistakes"
        return "focus" if self.settings.focus else super().practice()

    def teach(self, loop: Loop) -> None:
        lesson.teach(loop, self.card_set, self.settings.rules, slapping=False)

    def play(self, loop: Loop) -> DrillSession:
        seed = self.seed()
        drill = Drill(self._tailored, self.card_set.decks, seed)
        session = self.marked(recording.drill_session(drill, seed))
        loop.run(DrillScene(drill, self.card_set, session), self.rules)
        return session

    def results(self, session: DrillSession) -> Lines:
        return drill_results(session, DrillRun(session), self.card_set)


def drill_options() -> list[Option]:
    lengths = [Value(f"{n} cards", {"cards": n, "seconds": None}) for n in (12, 24, 48, 96)]
    lengths += [Value(f"{n} seconds", {"cards": None, "seconds": n}) for n in (30, 60, 120)]
    deadlines = [
        *(
            Value(f"{ms / 1000:g} s", {"adaptive": False, "deadline_ms": ms})
            for ms in (1000, 1500, 2500, 4000)
        ),
        Value("adaptive", {"adaptive": True}, "It keeps you near 85% right."),
    ]
    answers = {"keys": "One key for each answer.", "typed": "Type the word: closer to saying it."}
    focus = [
        Value("off", {"focus": ()}),
        Value("weak spots", {"focus": HARD_BY_DESIGN}, "Practice: it sets no record."),
    ]
    return [
        Choice("Length", lengths),
        Choice("Deadline", deadlines),
        simple("Answer", "answer", answers),
        Choice("Focus", focus),
    ]
