"""A drill before it starts: its options, its ready screen and its lesson."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from trainer.app.loop import Loop
from trainer.app.options import Choice, Option, Value
from trainer.app.seat import Seat
from trainer.app.setup import MESSAGE_WIDTH, AnySetup, Brief
from trainer.mindjob.answers import KINDS, CardSet
from trainer.mindjob.decks.usual import usual_cards
from trainer.mindjob.drill import history as earlier
from trainer.mindjob.drill.drawing import key_row
from trainer.mindjob.drill.report import DrillRun
from trainer.mindjob.drill.scene import DrillScene
from trainer.mindjob.examples import examples, one_of_each_rule
from trainer.mindjob.figures import EASY_DEADLINE_MS, struggles
from trainer.mindjob.how_to_play import mindjob_rules, rules_in_play
from trainer.mindjob.ready_drawing import example_table
from trainer.mindjob.rules.drill import Drill
from trainer.mindjob.rules.events import Call
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.rules.settings import (
    HARD_BY_DESIGN,
    QUICK_GAP_MS,
    DrillSettings,
)
from trainer.mindjob.sessions import DrillSession
from trainer.mindjob.setup import CardSetup, decks_in_words
from trainer.progress.run_words import to_beat
from trainer.storage.sessions import LinkCause, Practice
from trainer.ui.bindings import Binding
from trainer.ui.layout import wrap
from trainer.ui.page import Chapter
from trainer.ui.text import BLANK, Lines, line
from trainer.ui.words import count_of, exact_seconds

POINTS = "A quick right answer earns up to 110 points. A miss costs 120."


class DrillSetup(CardSetup[DrillSettings, DrillSession]):
    """A drill before it starts: its options, ready screen and lesson."""

    kind = "drill"
    scene = DrillScene
    _why_focus = ""
    _tailored: DrillSettings
    """The settings with what history adds to them: a deadline to start from, kinds to lean on."""

    can_type = restarts_at_once = True
    _best: DrillSession | None = None

    def change(self, settings: DrillSettings) -> None:
        self._tailored = settings = replace(settings, gap_ms=QUICK_GAP_MS)
        super().change(settings)
        self._best = None
        if settings.answer == "typed":
            self.game_keys = "amq"

    def brief(self) -> Brief:
        settings, cards = self._tailored, self.card_set
        typed = settings.answer == "typed"
        message = self.introduction()
        message += rules_in_play(RulesInPlay(settings.rules), cards, rows=2)
        picture = partial(example_table, cards, one_of_each_rule(cards, settings.rules))
        detail = f"{_length(settings)} · {decks_in_words(cards)}"
        keys = key_row(typed) if typed else cards.key_row()
        return Brief("DRILL", detail, picture, message, [keys])

    def introduction(self) -> Lines:
        """Return the first lines on the ready screen's table: what to beat, and how much time."""
        lines = to_beat(self.marks_shown) if self.marks_shown else []
        notes = _notes(self._tailored, self.card_set, self._why_focus)
        return [*lines, *wrap(notes, width=MESSAGE_WIDTH)]

    def read_history(self, link: LinkCause | None) -> Iterator[None]:
        unplayed = DrillSession.begun(0, None, settings=self.settings, trials=[])
        yield from self.find_marks(link, unplayed)
        best = self.history.sessions_of(DrillSession, [self.marks.best] if self.marks else [])
        self._best = best[0] if best else None

    def rules(self) -> Sequence[Chapter]:
        chapters = mindjob_rules(self.card_set, self.settings.rules, table=False)
        chapters[0][1].extend([BLANK, line(POINTS)])
        return chapters

    def activity_options(self) -> list[Option[DrillSettings]]:
        now = self.settings
        lengths = [
            Value(f"{n} cards", replace(now, cards=n, seconds=None)) for n in (12, 24, 48, 96)
        ]
        lengths += [
            Value(f"{n} seconds", replace(now, cards=None, seconds=n)) for n in (30, 60, 120)
        ]
        focus = [
            Value("off", replace(now, focus=())),
            Value("weak spots", replace(now, focus=HARD_BY_DESIGN), "Practice: it sets no record."),
        ]
        return [
            Choice("Length", now, lengths, _length(now)),
            *super().activity_options(),
            Choice("Focus", now, focus, _kinds_in_words(now)),
            self.rule_checklist("drill"),
        ]

    def prepare(self) -> None:
        super().prepare()
        settings = self.settings
        if settings.adaptive and not settings.replay:
            settings = replace(
                settings, deadline_ms=earlier.last_deadline_ms(self.history, settings)
            )
        self._why_focus = ""
        if settings.focus == HARD_BY_DESIGN:  # this stands for "weak spots", not for a named kind
            weak = earlier.weak_kinds(self.history)
            settings = replace(settings, focus=weak or HARD_BY_DESIGN)
            self._why_focus = (
                "Your own cards show that weakness."
                if weak
                else "Your cards show no weak spot yet, and most people find these hard."
            )
        self._tailored = settings

    def why_uncounted(self) -> Practice | None:
        if self.settings.replay:
            return "mistakes"
        return "focus" if self.settings.focus else super().why_uncounted()

    def follow_ups(self, session: DrillSession) -> list[Binding[AnySetup]]:
        """Offer a struggling player an easier drill: more time, four colors, no extra rule."""
        easier = DrillSettings(
            **{
                name: getattr(self.settings, name)
                for name in ("decks", "deck_files", "keys", "answer")
            },
            palette="colorblind",
            cards=24,
            deadline_ms=EASY_DEADLINE_MS,
            gap_ms=QUICK_GAP_MS,
        )
        easier = usual_cards(self.history).rules.applied(easier)
        if self.settings.replay or easier == self.settings or not struggles([DrillRun(session)]):
            return []
        return [
            Binding(
                "e", "an easier start", DrillSetup(self.history, easier, decks=self.card_set.decks)
            )
        ]

    def teach(self, loop: Loop) -> None:
        from trainer.mindjob import lesson

        cards = self.card_set
        aloud = lesson.speaking(examples(cards, self.settings.rules)) if self.spoken else ()
        self.give_lesson(loop, [*aloud, *lesson.optional(cards, self._answered_rules)])

    @property
    def has_a_lesson(self) -> bool:
        return self.spoken or bool(self._answered_rules)

    @property
    def _answered_rules(self) -> list[str]:
        """The optional rules whose lesson is a card to answer."""
        return [rule.id for rule in RulesInPlay(self.settings.rules) if rule.lesson[1] is Call]

    def play(self, seat: Seat) -> DrillSession:
        seed = self.occasion.next_seed()
        drill = Drill(self._tailored, self.card_set.decks, seed)
        session = self.stamp(DrillSession.of(drill, seed))
        with self.listening(seat):
            seat.play(self.scene(drill, self.card_set, session, self._best), self.rules)
        return session


def _notes(settings: DrillSettings, card_set: CardSet, why_focus: str) -> str:
    """What the ready screen says of the time for a card, and of anything unusual."""
    notes = [_time_for_a_card(settings)]
    if settings.answer == "typed":
        notes.append(f"Type in the language of {_language(card_set)}. Accents are optional.")
    if settings.focus:
        notes.append(f"This drill leans on {_kinds_in_words(settings)}. {why_focus}".rstrip())
    if {card.deck for card in settings.replay} - set(settings.decks):
        notes.append("The deck of some of these cards is gone. They are shown as they were.")
    return " ".join(notes)


def _kinds_in_words(settings: DrillSettings) -> str:
    return " and ".join(KINDS[kind] for kind in settings.focus)


def _time_for_a_card(settings: DrillSettings) -> str:
    sentence = f"You have {exact_seconds(settings.deadline_ms)} a card"
    if settings.adaptive:
        sentence = "The time for a card adapts, to keep you near 85% right"
    return sentence + (", and more for typing." if settings.answer == "typed" else ".")


def _length(settings: DrillSettings) -> str:
    if settings.seconds and not settings.replay:
        return count_of(settings.seconds, "second")
    return count_of(len(settings.replay) or settings.cards or 0, "card")


def _language(card_set: CardSet) -> str:
    greens = {word.text for deck in card_set.decks for word in deck.words if word.color == "green"}
    return "any deck in play" if len(greens) > 1 else f"the cards: green is {min(greens)}"
