"""The slap drill: wait, a staged turn, its verdict, and again."""

from collections.abc import Sequence
from enum import Enum, auto
from math import inf

from msgspec.structs import replace

from trainer.mindjob.rules.cards import Deck
from trainer.mindjob.rules.events import Action, Flip, Slap
from trainer.mindjob.rules.judging.calls import Chance, JudgedCall, SlapSettings
from trainer.mindjob.rules.judging.dealing import Scripted, SlapDealer
from trainer.mindjob.rules.judging.turn import StagedTurn
from trainer.seats import PLAYER

FIRST_WAIT_MS, WAIT_MS = 1200, 150
LOOK_MS = 600
"""The extra wait before a turn with a card underneath, or one that is the player's own."""
VERDICT_MS = {"pass": 170, "hit": 450}
"""How long the verdict stays on screen when the player has judged a call rightly."""
TO_READ_MS = 1600
"""A verdict that has to be read stays on screen for this long."""


class Phase(Enum):
    WAITING = auto()
    TURN = auto()
    VERDICT = auto()
    PAUSED = auto()
    OVER = auto()


class SlapDrill:
    """The state machine of a slap drill, which stages turns and records how each was judged."""

    phase: Phase
    script: Scripted
    turn: StagedTurn

    def __init__(self, settings: SlapSettings, decks: Sequence[Deck], seed: int) -> None:
        self.settings = settings
        self.length = len(settings.replay) or settings.cards
        self.calls: list[JudgedCall] = []
        self.chances: list[Chance] = []
        self.latest: tuple[JudgedCall | None, list[Chance]] = (None, [])
        """The judged call and the chances of the latest turn."""
        self._dropped_ms = 0.0
        self._pauses_since_a_call = 0
        self._dealer = SlapDealer(settings, decks, seed)
        self._wait(FIRST_WAIT_MS)

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def pauses(self) -> int:
        """Return how many pauses have counted against the player's allowance."""
        return sum(call.pauses for call in self.calls) + self._pauses_since_a_call

    @property
    def due_ms(self) -> float:
        return self.turn.due_ms if self.phase is Phase.TURN else self._due_ms

    def wake(self, t_ms: float) -> None:
        if t_ms < self.due_ms:
            return
        if self.phase is Phase.WAITING:
            self.phase = Phase.TURN
            self.turn = StagedTurn(self.settings, self.script, t_ms)
        elif self.phase is Phase.TURN:
            self.turn.wake(self.due_ms)
            self._after_a_move(t_ms)
        else:
            self._wait(t_ms)

    def act(self, t_ms: float, action: Action) -> None:
        """Apply the player's action. `Flip` plays on: it passes a call, or ends a verdict."""
        if self.phase is Phase.TURN:
            self.turn.act(t_ms, action)
            self._after_a_move(t_ms)
        elif self.phase is Phase.VERDICT and action == Flip():
            self._wait(t_ms)
        if action == Slap() and self.phase in (Phase.VERDICT, Phase.WAITING):
            self._slap_too_late(t_ms)

    def pause(self, t_ms: float, *, chosen: bool = True) -> None:
        """Pause the drill. A turn that is under way is dropped, but a needless shout in it stands.

        That uses the allowance of pauses, unless the player has not `chosen` the pause.
        """
        if self.phase is Phase.TURN:
            chances = self.turn.chances(len(self.calls))
            self.chances += [chance for chance in chances if chance.outcome == "needless"]
            if chosen:
                self._pauses_since_a_call += 1
        self.latest = (None, [])
        self.phase = Phase.OVER if len(self.calls) == self.length else Phase.PAUSED
        self._due_ms = inf

    def resume(self, t_ms: float) -> None:
        if self.phase is Phase.PAUSED:
            self._wait(t_ms + FIRST_WAIT_MS)

    def played_ms(self, t_ms: float) -> float:
        return t_ms - self._dropped_ms

    def drop_latest(self, calls: int) -> None:
        """Forget the latest calls and the time that they took, since nobody was there to judge.

        That counts as one pause.
        """
        self._pauses_since_a_call += 1 + sum(call.pauses for call in self.calls[-calls:])
        self._dropped_ms += self.turn.ended_ms - (self.calls[-calls].onset_ms or 0)
        del self.calls[-calls:]
        self.chances = [chance for chance in self.chances if chance.after_calls <= len(self.calls)]
        self.latest = (None, [])

    def _slap_too_late(self, t_ms: float) -> None:
        """Record how late a slap was, and allow time to read that. The verdict is unchanged."""
        call, chances = self.latest
        if call and not call.slapped and call.off_ms is None:
            self.calls[-1] = replace(call, off_ms=round(max(t_ms - self.turn.ended_ms, 0), 1))
            self.latest = self.calls[-1], chances
            self._due_ms = max(self._due_ms, t_ms + TO_READ_MS * 2 / 3)

    def _wait(self, t_ms: float) -> None:
        if len(self.calls) == self.length:
            self.phase, self._due_ms = Phase.OVER, inf
            return
        script = self.script = self._dealer.next_turn(len(self.calls))
        look_ms = LOOK_MS if script.position.under or script.seat == PLAYER else 0
        self.phase, self._due_ms = Phase.WAITING, t_ms + WAIT_MS + look_ms

    def _after_a_move(self, t_ms: float) -> None:
        """If the turn is over, record its call and its chances, and show the verdict."""
        if not self.turn.over:
            return
        call = None if self.script.seat == PLAYER else self.turn.call()
        if call:
            call = replace(call, pauses=self._pauses_since_a_call)
            self.calls.append(call)
            self._pauses_since_a_call = 0
        chances = self.turn.chances(len(self.calls))
        self.chances += chances
        self.latest = call, chances
        stays_ms = VERDICT_MS.get(call.outcome, TO_READ_MS) if call else 0
        if chances or call is None or call.costs:
            all_taken = all(chance.outcome == "taken" for chance in chances)
            stays_ms = max(stays_ms, TO_READ_MS // 2 if all_taken else TO_READ_MS)
        self.phase, self._due_ms = Phase.VERDICT, t_ms + stays_ms
