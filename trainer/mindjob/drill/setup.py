"""This module prepares a drill, and starts it."""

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
from trainer.progress.runs import Run
from trainer.storage.sessions import LinkCause, Practice
from trainer.ui.bindings import Binding
from trainer.ui.layout import wrap
from trainer.ui.page import Chapter
from trainer.ui.text import BLANK, Lines, line
from trainer.ui.words import count_of, exact_seconds

POINTS = "A quick right answer earns up to 110 points. A miss costs 120."


class DrillSetup(CardSetup[DrillSettings, DrillSession]):
    """This setup supplies a drill's options, ready screen and lesson, and plays the drill."""

    kind = "drill"
    scene = DrillScene
    can_type = True
    restarts_at_once = True
    _tailored: DrillSettings
    """The settings that are played.

    The player's history supplies their first adaptive deadline, and the kinds of card to lean on.
    """
    _why_focus = ""
    """A sentence on why a drill for the player's weak spots leans on the kinds that it does."""
    _best: DrillSession | None = None
    """The player's best comparable run, once the history has been read."""

    def change(self, settings: DrillSettings) -> None:
        self._tailored = settings = replace(settings, gap_ms=QUICK_GAP_MS)
        super().change(settings)
        self._best = None
        if settings.answer == "typed":
            self.game_keys = "amq"  # A late letter must not be taken for a key of the results.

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
        self._race_against(self.marks.best if self.marks else None)

    def _race_against(self, best: Run | None) -> None:
        """Load the whole session of this run, with which the pace is compared during play."""
        sessions = self.history.sessions_of(DrillSession, [best]) if best else []
        self._best = sessions[0] if sessions else None

    def rules(self) -> Sequence[Chapter]:
        chapters = mindjob_rules(self.card_set, self.settings.rules, table=False)
        _, first_chapter = chapters[0]
        first_chapter.extend([BLANK, line(POINTS)])
        return chapters

    def activity_options(self) -> list[Option[DrillSettings]]:
        now = self.settings
        lengths = []
        for cards in (12, 24, 48, 96):
            lengths.append(Value(f"{cards} cards", replace(now, cards=cards, seconds=None)))
        for seconds in (30, 60, 120):
            lengths.append(Value(f"{seconds} seconds", replace(now, cards=None, seconds=seconds)))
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
        if settings.focus == HARD_BY_DESIGN:  # This value stands for "the player's weak spots".
            weak_kinds = earlier.weak_kinds(self.history)
            if weak_kinds:
                settings = replace(settings, focus=weak_kinds)
                self._why_focus = "Your own cards show that weakness."
            else:
                self._why_focus = (
                    "Your cards show no weak spot yet, and most people find these hard."
                )
        self._tailored = settings

    def why_uncounted(self) -> Practice | None:
        if self.settings.replay:
            return "mistakes"
        return "focus" if self.settings.focus else super().why_uncounted()

    def follow_ups(self, session: DrillSession) -> list[Binding[AnySetup]]:
        """Offer a struggling player an easier drill: more time, four colors, no extra rule."""
        easier = DrillSettings(
            decks=self.settings.decks,
            deck_files=self.settings.deck_files,
            keys=self.settings.keys,
            answer=self.settings.answer,
            palette="colorblind",
            cards=24,
            deadline_ms=EASY_DEADLINE_MS,
            gap_ms=QUICK_GAP_MS,
        )
        easier = usual_cards(self.history).rules.applied(easier)
        if self.settings.replay or easier == self.settings or not struggles([DrillRun(session)]):
            return []
        setup = DrillSetup(self.history, easier, decks=self.card_set.decks)
        return [Binding("e", "an easier start", setup)]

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
        """The ids of the optional rules in play whose lesson asks the player to answer a card."""
        return [rule.id for rule in RulesInPlay(self.settings.rules) if rule.lesson[1] is Call]

    def play(self, seat: Seat) -> DrillSession:
        seed = self.occasion.next_seed()
        drill = Drill(self._tailored, self.card_set.decks, seed)
        session = self.stamp(DrillSession.of(drill, seed))
        with self.listening(seat):
            seat.play(self.scene(drill, self.card_set, session, self._best), self.rules)
        return session


def _notes(settings: DrillSettings, card_set: CardSet, why_focus: str) -> str:
    """Return the ready screen's sentences on the time for a card, and on anything unusual."""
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
    if settings.answer == "typed":
        sentence += ", and more for typing"
    return f"{sentence}."


def _length(settings: DrillSettings) -> str:
    if settings.replay:
        return count_of(len(settings.replay), "card")
    if settings.seconds:
        return count_of(settings.seconds, "second")
    return count_of(settings.cards or 0, "card")


def _language(card_set: CardSet) -> str:
    """Name the language that answers are typed in, with its word for green as an example."""
    greens: set[str] = set()
    for deck in card_set.decks:
        greens.update(word.text for word in deck.words if word.color == "green")
    if len(greens) > 1:
        return "any deck in play"
    return f"the cards: green is {min(greens)}"
