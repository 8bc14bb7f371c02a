"""Playing the drill: the scene on the real clock, and the setup that leads to it."""

import shlex
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from trainer.app.flags import Flags, is_set, on_the_command_line, refuse_beside
from trainer.app.loop import Loop
from trainer.app.options import Choice, Option, Value
from trainer.app.scene import GameScene
from trainer.app.seat import Seat
from trainer.app.setup import MESSAGE_WIDTH, AnySetup, Brief
from trainer.errors import Refusal
from trainer.mindjob.answers import KINDS, CardSet
from trainer.mindjob.decks.files import load_all
from trainer.mindjob.decks.usual import usual_cards
from trainer.mindjob.drill import drawing
from trainer.mindjob.drill import history as earlier
from trainer.mindjob.drill.drawing import key_row
from trainer.mindjob.drill.history import replay_of
from trainer.mindjob.drill.report import DrillRun
from trainer.mindjob.examples import examples, one_of_each_rule
from trainer.mindjob.figures import EASY_DEADLINE_MS, struggles
from trainer.mindjob.flags import drill_settings
from trainer.mindjob.how_to_play import mindjob_rules, rules_in_play
from trainer.mindjob.pauses import pause_warning
from trainer.mindjob.ready_drawing import example_table
from trainer.mindjob.rules.cards import answer_of_key
from trainer.mindjob.rules.drill import Drill, Phase
from trainer.mindjob.rules.events import Call
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.rules.settings import (
    HARD_BY_DESIGN,
    QUICK_GAP_MS,
    STANDARD_CARDS,
    DrillSettings,
)
from trainer.mindjob.rules.spelling import Vocabulary
from trainer.mindjob.sessions import CardSession, DrillSession, StroopSession
from trainer.mindjob.setup import CardSetup, CardStarter, decks_in_words
from trainer.mindjob.speaking.words import DISPUTE, answer_for
from trainer.onset import Onset
from trainer.progress.history import History
from trainer.progress.run_words import to_beat
from trainer.storage.sessions import LinkCause, Practice
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import PAUSE, Binding, action_for, legend
from trainer.ui.layout import wrap
from trainer.ui.page import Chapter, Page
from trainer.ui.text import BLANK, Lines, line
from trainer.ui.words import count_of, exact_seconds

LONGEST_TYPED = 30
POINTS = "A quick right answer earns up to 110 points. A miss costs 120."


class DrillScene(GameScene):
    """A drill being played: it turns keys and speech into the `Drill`'s answers, and draws it."""

    grows = True

    def __init__(
        self,
        drill: Drill,
        card_set: CardSet,
        session: DrillSession | StroopSession,
        best: DrillSession | None = None,
    ) -> None:
        """`best` is the run that the player is up against."""
        self._best = best
        self._drill, self._card_set, self._session = drill, card_set, session
        self._words = Vocabulary(card_set.decks)
        typed = drill.settings.answer == "typed"
        self.letters = self._words.letters if typed else card_set.keys.values()

    @property
    def over(self) -> bool:
        return self._drill.over

    @property
    def due_ms(self) -> float:
        return self._drill.due_ms

    @property
    def card(self) -> object:
        return self._drill.card if self._drill.phase is Phase.CARD else None

    @property
    def right_word(self) -> str:
        return self._card_set.spoken(self._drill.card, self._drill.right.expected)

    @property
    def save_point(self) -> int:
        return len(self._drill.trials) + self._drill.answered

    def page(self, t_ms: float, room: Size) -> Page:
        return drawing.page(self._drill, self._card_set, t_ms, self._best, room)

    def legend(self) -> Lines:
        if self._drill.can_go_on:
            return [legend([*drawing.GO_ON, PAUSE])]
        return [drawing.key_row(self._drill.settings.answer == "typed")]

    def press(self, t_ms: float, key: Key) -> None:
        drill = self._drill
        if drill.can_go_on and key.deliberate and action_for(drawing.GO_ON, key.name):
            drill.go_on(t_ms)
        elif drill.settings.answer == "voice":
            if key.name == DISPUTE.key and key.deliberate:
                drill.misheard(t_ms, "disputed")
        elif drill.phase is not Phase.CARD:
            return
        elif drill.settings.answer == "typed":
            self._type(t_ms, key)
        elif key.deliberate and (answer := action_for(self._card_set.bindings(), key.name)):
            drill.answer(t_ms, answer_of_key(drill.card, answer))

    def hear(self, t_ms: float, answer: str | None) -> None:
        drill = self._drill
        if answer is None:
            drill.misheard(t_ms, "unclear")
        else:
            drill.answer(t_ms, answer_for(answer, drill.decks, drill.right.expected))

    def wake(self, t_ms: float) -> None:
        self.echoes = False
        self._drill.wake(t_ms)

    def shown(self, onset: Onset) -> None:
        self._drill.shown(onset)

    def pause(self, t_ms: float) -> None:
        self._drill.pause(t_ms)

    def interrupt(self, t_ms: float) -> None:
        self._drill.pause(t_ms, chosen=False)

    @property
    def pause_warning(self) -> str:
        return pause_warning(self._drill.pauses)

    def void_latest(self, cards: int, since_ms: float) -> None:
        self._drill.void_latest(cards, since_ms)

    def resume(self, t_ms: float) -> None:
        self._drill.resume(t_ms)

    def session(self, t_ms: float) -> DrillSession | StroopSession:
        self._session.update(self._drill, t_ms)
        return self._session

    def _type(self, t_ms: float, key: Key) -> None:
        """A whole word finishes by itself, unless it is wrong and the start of a longer one."""
        drill, action = self._drill, action_for(drawing.TYPING, key.name)
        if action is drawing.Typing.ERASE:
            drill.typed = drill.typed[:-1]
        elif action is drawing.Typing.CLEAR:
            drill.typed = ""
        elif key.written and key.letter and (drill.typed + key.letter).strip():
            drill.typed = (drill.typed + key.letter)[:LONGEST_TYPED]
            self.echoes = True
            drill.start_typing(t_ms)
        if not drill.typed:
            drill.first_key_ms = None  # a key that was rubbed out began no answer
        typed = drill.typed.strip()
        answer = self._words.answer(typed, drill.right.expected)
        whole = answer == drill.right.expected or (answer and not self._words.may_go_on(typed))
        if whole or (typed and action is drawing.Typing.FINISH and key.typed):
            drill.answer(t_ms, answer or typed)


class DrillSetup(CardSetup[DrillSettings, DrillSession]):
    """A drill before it starts: its options, ready screen and lesson."""

    kind = "drill"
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
        message = to_beat(marks) if (marks := self.marks_shown) else []
        message += wrap(_notes(settings, cards, self._why_focus), width=MESSAGE_WIDTH)
        message += rules_in_play(RulesInPlay(settings.rules), cards, rows=2)
        picture = partial(example_table, cards, one_of_each_rule(cards, settings.rules))
        detail = f"{_length(settings)} · {decks_in_words(cards)}"
        keys = key_row(typed) if typed else cards.key_row()
        return Brief("DRILL", detail, picture, message, [keys])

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
            seat.play(DrillScene(drill, self.card_set, session, self._best), self.rules)
        return session


class DrillStarter(CardStarter[DrillSettings, DrillSession]):
    setup = DrillSetup
    settings_of = staticmethod(drill_settings)

    def from_flags(self, flags: Flags) -> CardSetup[DrillSettings, DrillSession]:
        if not flags["mistakes"]:
            return super().from_flags(flags)
        why = "--mistakes deals the cards that you missed, as they were"
        refuse_beside(why, "seconds", "focus", "focus_on", "rule", "palette", "seed")
        settings = _missed_cards(flags, self.history)
        given = {name: flags[name] for name in ("answer", "keys") if is_set(name)}
        if flags["deadline"] == "adaptive":
            given["adaptive"] = True
        elif flags["deadline"]:
            given["deadline_ms"] = flags["deadline"]
        return self.of(replace(settings, **given))

    def of_mistakes(self, session: CardSession, step: int | None = None) -> AnySetup | None:
        settings = replay_of(session, session.trials)
        return self.of(settings) if settings else None


def _missed_cards(flags: Flags, history: History) -> DrillSettings:
    """The drill that `--mistakes` stands for. With `--deck`, it has only cards of those decks."""
    most = flags["cards"] or STANDARD_CARDS
    if on_the_command_line("deck"):
        names = {deck.name for deck in load_all(flags["deck"])}
        if missed := earlier.lately_missed(history, most, lambda drill: set(drill.decks) <= names):
            return missed
        raise Refusal("Your last drills with that deck have no missed card to play again.")
    if missed := earlier.lately_missed(history, most, usual_cards(history).allows):
        return missed
    if missed := earlier.lately_missed(history, most, lambda drill: True):
        decks = " ".join(f"--deck {shlex.quote(name)}" for name in missed.decks)
        raise Refusal(f"Your missed cards are not from your usual deck. Add {decks} to play them.")
    raise Refusal("Your last drills have no missed card to play again.")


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
