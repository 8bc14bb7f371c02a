"""The drill on the real clock, where keys and speech become answers."""

from trainer.mindjob.answers import CardSet
from trainer.mindjob.drill import drawing
from trainer.mindjob.rules.cards import answer_of_key
from trainer.mindjob.rules.drill import Drill, Phase
from trainer.mindjob.rules.spelling import Vocabulary
from trainer.mindjob.sessions import DrillSession, StroopSession
from trainer.mindjob.solo_scene import SoloScene
from trainer.mindjob.speaking.words import DISPUTE, answer_for
from trainer.onset import Onset
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import PAUSE, action_for, legend
from trainer.ui.page import Page
from trainer.ui.text import Lines

LONGEST_TYPED = 30


class DrillScene(SoloScene[Drill]):
    """A drill being played: it turns keys and speech into the `Drill`'s answers, and draws it."""

    def __init__(
        self,
        drill: Drill,
        card_set: CardSet,
        session: DrillSession | StroopSession,
        best: DrillSession | None = None,
    ) -> None:
        """`best` is the player's best comparable run, with which the screen compares this one."""
        super().__init__(drill)
        self._best = best
        self._card_set, self._session = card_set, session
        self._words = Vocabulary(card_set.decks)
        typed = drill.settings.answer == "typed"
        self.letters = self._words.letters if typed else card_set.keys.values()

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
        elif drill.phase is Phase.CARD and drill.settings.answer == "typed":
            if not drill.is_for_the_missed_card(t_ms):
                self._type(t_ms, key)
        elif drill.phase is Phase.CARD and key.deliberate:
            answer = action_for(self._card_set.bindings(), key.name)
            if answer:
                drill.answer(t_ms, answer_of_key(drill.card, answer))

    def hear(self, t_ms: float, answer: str | None) -> None:
        drill = self._drill
        if answer is None:
            drill.misheard(t_ms, "unclear")
        else:
            drill.answer(t_ms, answer_for(answer, drill.decks, drill.right.expected))

    def wake(self, t_ms: float) -> None:
        self.echoes = False
        super().wake(t_ms)

    def shown(self, onset: Onset) -> None:
        self._drill.shown(onset)

    def void_latest(self, cards: int, since_ms: float) -> None:
        self._drill.void_latest(cards, since_ms)

    def session(self, t_ms: float) -> DrillSession | StroopSession:
        self._session.update(self._drill, t_ms)
        return self._session

    def _type(self, t_ms: float, key: Key) -> None:
        """Take one key of a typed answer.

        A known word is given as the answer as soon as it is whole, without Enter. The exception is
        a wrong word that is also the start of a longer word.
        """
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
            drill.first_key_ms = None  # A letter that was erased did not begin the answer.
        typed = drill.typed.strip()
        answer = self._words.answer(typed, drill.right.expected)
        is_right = answer == drill.right.expected
        is_another_word = bool(answer) and not self._words.may_go_on(typed)
        is_entered = bool(typed) and action is drawing.Typing.FINISH and key.typed
        if is_right or is_another_word or is_entered:
            drill.answer(t_ms, answer or typed)
