"""The slap drill on the real clock."""

from msgspec.structs import replace

from trainer.app.scene import GameScene
from trainer.mindjob.answers import CardSet
from trainer.mindjob.pauses import pause_warning
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import SWEAR
from trainer.mindjob.rules.judging.dealing import SEATS
from trainer.mindjob.rules.judging.drill import Phase, SlapDrill
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.sessions import SlapSession
from trainer.mindjob.slap import drawing
from trainer.mindjob.table_keys import SHOUT, SLAP, picks
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import PAUSE, Binding, action_for, legend
from trainer.ui.page import Page
from trainer.ui.text import Lines


def bindings(rules: RulesInPlay, card_set: CardSet) -> list[Binding[e.Action]]:
    keys = [SLAP, Binding[e.Action]("enter", "let it stand", e.Flip())]
    if rules.invite(e.Shout()):
        keys.append(SHOUT)
    if rules.invite(e.Pick(1)):
        keys.append(Binding(card_set.keys[SWEAR], "say it", e.Call(SWEAR)))
        keys += [replace(binding, label="point") for binding in picks(SEATS)]
    return keys


class SlapScene(GameScene):
    """A slap drill being played: it turns keys into the `SlapDrill`'s actions, and draws it."""

    def __init__(self, drill: SlapDrill, card_set: CardSet, session: SlapSession) -> None:
        self._drill, self._card_set, self._session = drill, card_set, session
        self._bindings = bindings(RulesInPlay(drill.settings.rules), card_set)
        self._first_unanswered = 0
        """The index of the first call since the last key."""
        self.letters = [
            binding.key
            for binding in self._bindings
            if binding.key.isalpha() and not binding.key[1:]
        ]

    @property
    def over(self) -> bool:
        return self._drill.over

    @property
    def due_ms(self) -> float:
        return self._drill.due_ms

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
        return drawing.page(self._drill, self._card_set)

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

    def wake(self, t_ms: float) -> None:
        self._drill.wake(t_ms)

    def pause(self, t_ms: float) -> None:
        self._drill.pause(t_ms)

    def interrupt(self, t_ms: float) -> None:
        self._drill.pause(t_ms, chosen=False)

    @property
    def pause_warning(self) -> str:
        return pause_warning(self._drill.pauses)

    def resume(self, t_ms: float) -> None:
        self._first_unanswered = len(self._drill.calls)
        self._drill.resume(t_ms)

    def session(self, t_ms: float) -> SlapSession:
        self._session.update(self._drill, t_ms)
        return self._session
