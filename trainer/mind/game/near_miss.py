"""Noticing when a card fell only a moment before a higher one would have."""

from math import inf

from msgspec import Struct

from trainer.mind.rules import events as e
from trainer.mind.rules.cards import pile_of
from trainer.mind.rules.table import Table

NEAR_MS = 200
"""A card that falls at most this long before the next is a near miss. Nobody reacts faster."""


class NearMiss(Struct, frozen=True):
    """Two cards that fell in the right order, and by how little."""

    first: e.Played
    second: e.Played
    margin_ms: float


class NearMisses:
    """Watches a level for near misses.

    A simulated player's margin is the time that it still meant to wait when the other card fell.
    A person's margin is the time until their key, which was already on its way. A near miss is
    told only once both cards lie face up, since it would otherwise give away the second card.
    """

    def __init__(self, table: Table) -> None:
        self.latest: NearMiss | None = None
        """The near miss whose second card was the latest to be played, if there is one."""
        self._table = table
        self._simulated = {teammate.view.seat for teammate in table.teammates}
        self._previous: e.Played | None = None
        self._due_ms: dict[tuple[int, int], float] = {}
        """When each simulated player means to play now, by seat and pile."""
        self._was_due_ms: dict[tuple[int, int], float] = {}
        """When each simulated player had meant to play, just before the previous card fell."""

    def take_in(self, events: list[e.Event]) -> None:
        """Update `latest` from the table's new events, and note when each teammate will play."""
        for event in events:
            if isinstance(event, e.Played) and pile_of(event.card) not in self._hidden_piles:
                self.latest = self._completed_by(event)
                self._previous = event
                self._was_due_ms = self._due_ms
                self._due_ms = {}
            elif not isinstance(event, e.Ended):
                self.forget()
        self._due_ms = {}
        for teammate in self._table.teammates:
            t_ms, action = teammate.intent()
            if isinstance(action, e.Play):
                self._due_ms[teammate.view.seat, action.pile] = t_ms

    def forget(self) -> None:
        self.latest = self._previous = None

    @property
    def _hidden_piles(self) -> tuple[int, ...]:
        return self._table.level.face_down

    def _completed_by(self, second: e.Played) -> NearMiss | None:
        first = self._previous
        if not first or first.seat == second.seat or pile_of(first.card) != pile_of(second.card):
            return None
        due_ms = second.t_ms
        if second.seat in self._simulated:
            due_ms = self._was_due_ms.get((second.seat, pile_of(second.card)), inf)
        margin_ms = due_ms - first.t_ms
        return NearMiss(first, second, margin_ms) if margin_ms <= NEAR_MS else None
