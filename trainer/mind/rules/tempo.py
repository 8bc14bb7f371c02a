"""The tempo drill: feel a partner's pace, then play one card at a time to it."""

from enum import Enum, auto
from math import exp, inf, sqrt
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from trainer.chance import stream
from trainer.mind.rules.game import PACE_SPREAD
from trainer.mind.rules.on_time import on_time
from trainer.mind.rules.settings import PACE
from trainer.mind.rules.timing import DEFAULT_PACE_S, MOTOR_MS, Pace, counted_ms
from trainer.onset import Millis
from trainer.setting import Between, Flag, Row, Setting

SHORTEST_GAP, LONGEST_GAP = 2, 30
"""The range of the gaps. It starts at 2, since a gap of 1 has no wait to practice."""
ROUNDS_PER_DEMONSTRATION = 5
FEEDBACK_MS = 2000
LEAD_MS = 1500
GIVE_UP_AT = 3
"""A round ends by itself after this many times the right wait."""

_Number = Annotated[int, Meta(ge=0, le=100)]
_ROUNDS = Setting(
    flag=Flag("--rounds", Between(1, 500), "N", "Default: {default}."),
    row=Row("Rounds", (7, 14, 21, 28)),
    condition=None,  # Each length has a best of its own within the group.
)


class TempoSettings(Struct, frozen=True):
    """What is chosen for one tempo drill."""

    rounds: Annotated[int, Meta(ge=1, le=1000), _ROUNDS] = 14
    pace_s: Annotated[Pace, PACE] = DEFAULT_PACE_S
    pace_fixed: bool = False
    replay: tuple[tuple[_Number, _Number], ...] = ()
    """Rounds to play again, as (top, card)."""


class Round(Struct, frozen=True):
    """One card of the tempo drill: the right wait for it, and the player's."""

    top: _Number
    card: _Number
    ideal_ms: Annotated[float, Meta(ge=1, le=1e7)]
    wait_ms: Millis
    outcome: Literal["played", "timeout", "void"] = "played"

    @property
    def error(self) -> float:
        """Return the relative error of the wait: 0.2 is 20% late, and -0.2 is 20% early."""
        return self.wait_ms / self.ideal_ms - 1

    @property
    def missed(self) -> bool:
        gap = self.card - self.top
        return self.outcome != "void" and not on_time(gap, self.wait_ms, self.ideal_ms)


class Phase(Enum):
    """Where a drill stands. LEAD is the short rest before and after a demonstration."""

    LEAD = auto()
    DEMONSTRATION = auto()
    ROUND = auto()
    FEEDBACK = auto()
    PAUSED = auto()
    OVER = auto()


class Tempo:
    """The state machine of the tempo drill: demonstrations by the partner, and rounds."""

    phase: Phase
    due_ms: float

    def __init__(self, settings: TempoSettings, seed: int) -> None:
        self.settings = settings
        self.rounds: list[Round] = []
        self.done = 0
        spread = 0 if settings.pace_fixed else PACE_SPREAD
        self.pace_s = settings.pace_s * exp(stream(seed, "pace").uniform(-spread, spread))
        self.top = self.card = 0
        self._demonstrations = stream(seed, "demonstrations")
        self._to_show: list[int] = []
        self._since_ms = 0.0
        self._deals = list(settings.replay) or self._deal(seed)
        self._demonstrate(0, [4, 9, 2, 6])

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def length(self) -> int:
        return len(self._deals)

    @property
    def demonstrating(self) -> bool:
        return bool(self._to_show)

    @property
    def ideal_ms(self) -> float:
        return MOTOR_MS + counted_ms(self.card - self.top, self.pace_s)

    def wake(self, t_ms: float) -> None:
        if t_ms < self.due_ms:
            return
        match self.phase:
            case Phase.LEAD if self._to_show:
                self._show_next(t_ms)
            case Phase.LEAD:
                self.top, self.card = self._deals[self.done]
                self.phase = Phase.ROUND
                self.shown(t_ms)
            case Phase.DEMONSTRATION:
                self.top = self._to_show.pop(0)
                self._show_next(t_ms)
            case Phase.ROUND:
                self._close(t_ms, "timeout")
            case Phase.FEEDBACK:
                self._go_on(t_ms)

    def shown(self, t_ms: float) -> None:
        """Record when the round's card reached the screen. The wait and its limit start then."""
        if self.phase is Phase.ROUND:
            self._since_ms = t_ms
            self.due_ms = t_ms + GIVE_UP_AT * self.ideal_ms + LEAD_MS

    def play(self, t_ms: float) -> None:
        if self.phase is Phase.ROUND:
            self._close(t_ms, "played")

    def pause(self, t_ms: float) -> None:
        if self.phase is Phase.ROUND:
            self._close(t_ms, "void")
        self.phase = Phase.OVER if self.done == self.length else Phase.PAUSED
        self.due_ms = inf

    def void_latest(self, rounds: int) -> None:
        self.rounds[-rounds:] = [
            replace(round_, outcome="void") for round_ in self.rounds[-rounds:]
        ]
        self.done -= rounds

    def resume(self, t_ms: float) -> None:
        if self.phase is Phase.PAUSED:
            self._demonstrate(t_ms, [3, 7])

    def _deal(self, seed: int) -> list[tuple[int, int]]:
        """Return each round's (top, card)."""
        rng = stream(seed, "rounds")
        count = self.settings.rounds
        # The square roots of the gaps are spread evenly over their range, so most gaps are short.
        least = sqrt(SHORTEST_GAP)
        reach = sqrt(LONGEST_GAP) - least
        gaps = [round((least + reach * (at + rng.random()) / count) ** 2) for at in range(count)]
        rng.shuffle(gaps)
        deals = []
        for gap in gaps:
            top = rng.randint(1, 100 - gap)
            deals.append((top, top + gap))
        return deals

    def _demonstrate(self, t_ms: float, gaps: list[int]) -> None:
        self.top = card = self._demonstrations.randint(1, 60)
        self._to_show = []
        for gap in self._demonstrations.sample(gaps, len(gaps)):
            card += gap
            self._to_show.append(card)
        self.card = self._to_show[0]
        self.phase, self.due_ms = Phase.LEAD, t_ms + LEAD_MS

    def _show_next(self, t_ms: float) -> None:
        if self._to_show:
            self.card = self._to_show[0]
            self.phase, self.due_ms = Phase.DEMONSTRATION, t_ms + self.ideal_ms
        else:
            self.phase, self.due_ms = Phase.LEAD, t_ms + LEAD_MS

    def _close(self, t_ms: float, outcome: Literal["played", "timeout", "void"]) -> None:
        wait_ms = round(max(t_ms - self._since_ms, 0), 1)
        self.rounds.append(Round(self.top, self.card, round(self.ideal_ms, 1), wait_ms, outcome))
        if outcome != "void":
            self.done += 1
        self.phase, self.due_ms = Phase.FEEDBACK, t_ms + FEEDBACK_MS

    def _go_on(self, t_ms: float) -> None:
        if self.done == self.length:
            self.phase, self.due_ms = Phase.OVER, inf
        elif self.done % ROUNDS_PER_DEMONSTRATION == 0:
            self._demonstrate(t_ms, [3, 7])
        else:
            self.phase = Phase.LEAD
            self.wake(t_ms)
