"""Playing the slap drill: the scene on the real clock, and the setup that leads to it."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from trainer.app.loop import Loop
from trainer.app.options import Option
from trainer.app.seat import Seat
from trainer.app.setup import AnySetup, Brief
from trainer.mindjob.answers import CardSet, decks_of
from trainer.mindjob.examples import one_of_each_rule
from trainer.mindjob.flags import slap_settings
from trainer.mindjob.how_to_play import rules_in_play
from trainer.mindjob.keys import TABLE_KEYS
from trainer.mindjob.ready_drawing import example_table
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import SWEAR
from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.mindjob.rules.judging.dealing import SEATS
from trainer.mindjob.rules.judging.drill import Phase, SlapDrill
from trainer.mindjob.rules.rules_in_play import RulesInPlay, offered
from trainer.mindjob.sessions import SlapSession
from trainer.mindjob.setup import CardSetup, CardStarter, decks_in_words
from trainer.mindjob.slap import drawing
from trainer.mindjob.slap.drawing import slap_rules
from trainer.mindjob.solo_scene import SoloScene
from trainer.mindjob.speed import limit_in_words
from trainer.mindjob.table_keys import SHOUT, SLAP, picks
from trainer.mindjob.voices import Voices
from trainer.progress.run_words import to_beat
from trainer.seats import NAMES
from trainer.sound.sounds import Sound
from trainer.storage.sessions import LinkCause, Practice
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import PAUSE, Binding, action_for, legend
from trainer.ui.page import Chapter, Page
from trainer.ui.text import BOLD, Lines, faint, line
from trainer.ui.words import count_of


def bindings(rules: RulesInPlay, card_set: CardSet) -> list[Binding[e.Action]]:
    keys = [SLAP, Binding[e.Action]("enter", "let it stand", e.Flip())]
    if rules.invite(e.Shout()):
        keys.append(SHOUT)
    if rules.invite(e.Pick(1)):
        keys.append(Binding(card_set.keys[SWEAR], "say it", e.Call(SWEAR)))
        keys += [replace(binding, label="point") for binding in picks(SEATS)]
    return keys


class SlapScene(SoloScene[SlapDrill]):
    """A slap drill being played: it turns keys into the `SlapDrill`'s actions, and draws it."""

    has_sound = True

    def __init__(
        self,
        drill: SlapDrill,
        card_set: CardSet,
        session: SlapSession,
        voices: Voices,
    ) -> None:
        super().__init__(drill)
        self._voices = voices
        self._sounded: list[e.Event] = []
        """The events of the latest turn that have been given their sounds."""
        self._card_set, self._session = card_set, session
        self._bindings = bindings(RulesInPlay(drill.settings.rules), card_set)
        self._first_unanswered = 0
        """The index of the first call since the last key."""
        keys = [binding.key for binding in self._bindings]
        self.letters = [key for key in keys if len(key) == 1 and key.isalpha()]

    @property
    def cue_ms(self) -> float | None:
        return self._drill.turn.cue_ms if self._drill.phase is Phase.TURN else None

    @property
    def unanswered(self) -> int:
        return sum(call.mistake for call in self._drill.calls[self._first_unanswered :])

    @property
    def save_point(self) -> int:
        return len(self._drill.calls)

    def page(self, t_ms: float, room: Size) -> Page:
        drill, only_heard = self._drill, False
        if drill.phase is Phase.TURN:
            only_heard = self._voices.only_heard(drill.script.position.card, drill.turn.events)
        return drawing.page(drill, self._card_set, room, only_heard=only_heard)

    def new_sounds(self) -> list[Sound]:
        """Return the new sounds. The rest of a judged turn is not shown, so only slaps sound."""
        drill, sounds = self._drill, []
        if drill.phase not in (Phase.TURN, Phase.VERDICT):
            return []
        events = [drill.turn.flip, *drill.turn.events]
        for event in events:
            is_seen = drill.phase is Phase.TURN or isinstance(event, e.Slapped)
            if is_seen and event not in self._sounded:
                sounds += self._voices.sounds_of(event, drill.script.position.card)
        self._sounded = events
        return sounds

    def legend(self) -> Lines:
        return [legend([*self._bindings, PAUSE])]

    def press(self, t_ms: float, key: Key) -> None:
        action = action_for(self._bindings, key.name) if key.deliberate else None
        if isinstance(action, e.Call):
            action = e.Call(self._drill.script.position.card.spoken)
        if action:
            self._drill.act(t_ms, action)
        self._first_unanswered = len(self._drill.calls)

    def void_latest(self, cards: int, since_ms: float) -> None:
        """Drop the calls from the first mistake that went by. Right calls need no key."""
        calls = self._drill.calls
        first = next(at for at in range(self._first_unanswered, len(calls)) if calls[at].mistake)
        self._drill.drop_latest(len(calls) - first)

    def resume(self, t_ms: float) -> None:
        self._first_unanswered = len(self._drill.calls)
        super().resume(t_ms)

    def session(self, t_ms: float) -> SlapSession:
        self._session.settings = replace(self._session.settings, hearing=self._voices.hearing)
        self._session.update(self._drill, t_ms)
        return self._session


class SlapSetup(CardSetup[SlapSettings, SlapSession]):
    """This setup supplies a slap drill's options, ready screen and lesson, and plays the drill."""

    kind = "slap"
    has_sound = restarts_at_once = True

    def check(self) -> None:
        self.reserved_keys = TABLE_KEYS if "point" in self.settings.rules else {}
        super().check()

    def brief(self) -> Brief:
        settings, cards = self.settings, self.card_set
        message = [line(("Slap a wrong call or a stall. Let a right call stand.", BOLD))]
        if self.marks_shown:
            message = to_beat(self.marks_shown)
        message.append(faint(limit_in_words(settings.limits)))
        message += rules_in_play(RulesInPlay(settings.rules), cards, rows=2)
        table = "your mistakes, called afresh" if settings.replay else f"{settings.skill} table"
        detail = " · ".join([count_of(settings.cards, "call"), table, decks_in_words(cards)])
        picture = partial(example_table, cards, one_of_each_rule(cards, settings.rules))
        keys = [each for each in self._bindings() if each.key != "enter"]  # Here Enter starts.
        return Brief("SLAP DRILL", detail, picture, message, [legend([*keys, PAUSE])])

    def read_history(self, link: LinkCause | None) -> Iterator[None]:
        unplayed = SlapSession.begun(0, None, settings=self.settings, calls=[])
        return self.find_marks(link, unplayed)

    def rules(self) -> Sequence[Chapter]:
        return slap_rules(self.card_set, self.settings.rules)

    def activity_options(self) -> list[Option[SlapSettings]]:
        return [*super().activity_options(), self.rule_checklist("slap")]

    def why_uncounted(self) -> Practice | None:
        return "mistakes" if self.settings.replay else super().why_uncounted()

    def teach(self, loop: Loop) -> None:
        from trainer.mindjob import lesson

        steps = lesson.optional(self.card_set, self.settings.rules, judging=True)
        lesson.teach(loop, self.card_set, steps, [legend(self._bindings())])

    def play(self, seat: Seat) -> SlapSession:
        seed = self.occasion.next_seed()
        drill = SlapDrill(self.settings, self.card_set.decks, seed)
        session = self.stamp(SlapSession.begun(seed, None, settings=self.settings, calls=[]))
        voices = Voices(seat.loop.speaker, self.card_set.decks, NAMES)
        seat.play(SlapScene(drill, self.card_set, session, voices), self.rules)
        if session.settings.hearing != self.settings.hearing:
            # The sound came or went, so the run is in another group than these marks.
            self.marks = None
        return session

    def _bindings(self) -> list[Binding[e.Action]]:
        return bindings(RulesInPlay(self.settings.rules), self.card_set)


class SlapStarter(CardStarter[SlapSettings, SlapSession]):
    setup = SlapSetup
    settings_of = staticmethod(slap_settings)

    def of_mistakes(self, session: SlapSession, step: int | None = None) -> AnySetup | None:
        """Return a drill in which each misjudged card comes twice with a new call, or None."""
        decks, before = decks_of(session.settings), session.settings
        replay = tuple(call.position for call in session.calls if call.misjudged) * 2
        rules = tuple(rule for rule in before.rules if rule in offered("slap"))
        names = tuple(deck.name for deck in decks)
        settings = replace(before, decks=names, rules=rules, cards=len(replay), replay=replay)
        return SlapSetup(self.history, settings, decks=decks) if replay else None
