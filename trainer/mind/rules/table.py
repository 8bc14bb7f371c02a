"""A level with its simulated players seated. The live game and the simulation both drive this."""

from copy import copy
from math import inf

from trainer.chance import stream
from trainer.mind.rules.cards import next_card
from trainer.mind.rules.events import Action, Event, Play
from trainer.mind.rules.level import Level, Phase
from trainer.mind.rules.record import LevelRecord, TablePace
from trainer.mind.rules.restoring import actions_behind
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.teammate import Teammate
from trainer.mind.rules.temperaments import Temperament
from trainer.mind.rules.timing import Timing
from trainer.mind.rules.view import View
from trainer.mind.rules.waits import WaitReader
from trainer.seats import PLAYER

SMALLEST_SAVED_CHANGE = 0.025
"""A smaller change in the team's pace is not saved."""
SimulatedPlayer = str | Timing
"""Who plays seat 0 when no person does: a temperament's name, or a timing that never adapts."""


class Table:
    """A `Level` with its simulated players seated. It lets them act, and records every event."""

    def __init__(
        self,
        settings: Settings,
        record: LevelRecord,
        seed: int,
        stand_in: SimulatedPlayer | None = None,
    ) -> None:
        """Set up the level that `record` describes. New events are appended to `record`."""
        self.record = record
        self.level = Level(
            settings, record.level, record.hands, record.lives, record.stars, record.top
        )
        self.beliefs = [copy(belief) for belief in record.beliefs]
        self._waits = WaitReader(
            [len(hand) for hand in record.hands], self.level.face_down, record.top
        )
        self._pace = TablePace.from_beliefs(0, record.beliefs)
        seated = {seat: settings.name_at(seat) for seat in range(1, settings.players)}
        everyone = seated if stand_in is None else {PLAYER: stand_in, **seated}
        self.teammates = [self._seat(seat, who, seed) for seat, who in everyone.items()]
        self.plays_itself = stand_in is not None
        self.restored_ms = 0.0
        """The time up to which `restore` has brought the level. Nobody acts before it."""
        self._find_next()

    @property
    def over(self) -> bool:
        return self.level.phase is Phase.OVER

    @property
    def due_ms(self) -> float:
        """Return when a simulated player next acts, or infinity if all are waiting for a person."""
        return max(self._next[0], self.restored_ms)

    def wake(self, t_ms: float) -> list[Event]:
        """Carry out the simulated players' actions that are due by `t_ms`. Return the events."""
        events = []
        while self._next[0] <= t_ms:
            events += self._step()
        return events

    def act(self, t_ms: float, seat: int, action: Action) -> list[Event]:
        """Apply the simulated actions that were due earlier, then a person's. Return the events.

        If two plays fall at the same moment, the lower card goes first.
        """
        events = []
        while self._next[:2] < (t_ms, self._card(seat, action)):
            events += self._step()
        return events + self._apply(t_ms, seat, action)

    def restore(self, saved: LevelRecord) -> None:
        """Replay the actions of a saved level that has the same deal as this table.

        The simulated players see every event again, which restores their knowledge and beliefs.
        """
        teammates = {teammate.view.seat: teammate for teammate in self.teammates}
        for event in saved.events:
            for seat, action in actions_behind(event):
                if seat in teammates:
                    _, intended = teammates[seat].intent()
                    if intended == action:
                        teammates[seat].acted(intended)
                self._apply(event.t_ms, seat, action)
            self.restored_ms = event.t_ms
        self.record.paces = list(saved.paces)

    def _seat(self, seat: int, who: SimulatedPlayer, seed: int) -> Teammate:
        settings, belief = self.level.settings, self.beliefs[seat]
        view = View(self.level, seat)
        rng = stream(seed, "seat", self.record.level, seat)
        if isinstance(who, str):
            return Teammate(view, settings.temperament(seat, who), belief, rng)
        belief.adopt(who)
        return Teammate(view, Temperament.from_timing(who), belief, rng)

    def _step(self) -> list[Event]:
        t_ms, _, teammate, action = self._next
        teammate.acted(action)
        return self._apply(max(t_ms, self.restored_ms), teammate.view.seat, action)

    def _apply(self, t_ms: float, seat: int, action: Action) -> list[Event]:
        """Apply an action, record its events, and show the events to the teammates."""
        events = self.level.act(round(t_ms, 1), seat, action)
        self.record.events += events
        hidden = self.level.face_down
        for event in events:
            waits = self._waits.read(event)
            for teammate in self.teammates:
                if waits:
                    teammate.learn(waits)
                teammate.observe(teammate.view.see(event) if hidden else event)
            if waits:
                self._note_pace(event.t_ms)
        self._find_next()
        return events

    def _note_pace(self, t_ms: float) -> None:
        """Save the team's pace in the record, if it has changed noticeably."""
        was = self._pace
        now = TablePace.from_beliefs(t_ms, self.beliefs)
        if (
            abs(now.pace_s / was.pace_s - 1) > SMALLEST_SAVED_CHANGE
            or abs(now.exponent - was.exponent) > SMALLEST_SAVED_CHANGE
        ):
            self._pace = now
            self.record.paces.append(now)

    def _find_next(self) -> None:
        """Store the next simulated action in `_next`, as (time, card, teammate, action)."""
        first = self.teammates[0]
        first_ms, first_action = first.intent()
        for teammate in self.teammates[1:]:
            t_ms, action = teammate.intent()
            goes_first = t_ms < first_ms
            if t_ms == first_ms and t_ms < inf:
                first_card = self._card(first.view.seat, first_action)
                goes_first = self._card(teammate.view.seat, action) < first_card
            if goes_first:
                first, first_ms, first_action = teammate, t_ms, action
        card = self._card(first.view.seat, first_action)
        self._next = (inf if self.over else first_ms, card, first, first_action)

    def _card(self, seat: int, action: Action) -> float:
        """Return the card that an action would play, to break ties. Other actions give infinity."""
        card = next_card(self.level.hands[seat], action.pile) if isinstance(action, Play) else None
        return inf if card is None else card
