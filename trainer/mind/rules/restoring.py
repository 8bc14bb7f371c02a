"""Restores a saved level by replaying the actions that caused its events."""

from trainer.mind.rules import events as e
from trainer.mind.rules.cards import pile_of
from trainer.mind.rules.level import Level
from trainer.mind.rules.record import LevelRecord
from trainer.mind.rules.settings import Settings


def actions_behind(event: e.Event) -> list[tuple[int, e.Action]]:
    """Return the (seat, action) pairs that cause an event, or [] if another event causes it."""
    match event:
        case e.Readied(_, seat):
            return [(seat, e.Ready())]
        case e.Played(_, seat, card):
            return [(seat, e.Play(pile_of(card)))]
        case e.Signaled(_, seat, up):
            return [(seat, e.Signal(up))]
        case e.Refocused(_, seat):
            return [(seat, e.Refocus())]
        case e.StarThrown(_, discards):
            # These are Extreme's choices. If no seat had a choice, play has already stopped, and
            # the level ignores them.
            return [(discard.seat, e.Play(pile_of(discard.card))) for discard in discards]
    return []


def can_be_restored(settings: Settings, record: LevelRecord) -> bool:
    """Return whether replaying a saved level from its deal produces exactly its saved events.

    This is false only if the session's file was edited or damaged.
    """
    if len(record.hands) != settings.players or not record.lives:
        return False
    for hand in record.hands:
        if list(hand) != sorted(hand) or not set(hand).issubset(settings.deck):
            return False
    level = Level(settings, record.level, record.hands, record.lives, record.stars, record.top)
    events = []
    for event in record.events:
        for seat, action in actions_behind(event):
            if seat >= settings.players:
                return False
            events += level.act(event.t_ms, seat, action)
    return events == record.events
