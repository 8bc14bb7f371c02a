"""Why a mistake in The Mind happened, in one plain sentence."""

from itertools import pairwise
from math import log
from typing import Literal

from msgspec import Struct

from trainer.games.mind.cards import EMPTY_TOPS, label, pile_of
from trainer.games.mind.events import Discard, Mistake, Played, Revealed, Started, StarThrown
from trainer.games.mind.record import LevelRecord
from trainer.games.mind.settings import Settings
from trainer.games.mind.timing import MOTOR_MS, counted_ms
from trainer.seats import PLAYER, named, subject, whose

TOO_CLOSE = 0.13
"""Waits closer than this, in logs, are within the error of good laboratory timing."""


class Blame(Struct, frozen=True):
    cause: Literal["rushed", "lagged", "close", "face-down"]
    seat: int | None
    sentence: str

    @property
    def for_the_player(self) -> str:
        """The cause, or `teammate` if it was another seat's doing."""
        return self.cause if self.seat in (PLAYER, None) else "teammate"


def blames(level: LevelRecord, settings: Settings) -> list[Blame]:
    """One for each mistake, judged by the pace that the team held as the level started."""
    pace_s = level.team_pace_s or settings.pace_s
    tops, since_ms = list(EMPTY_TOPS), [0.0, 0.0]
    before = (0, 0.0)
    found = []
    for event in level.events:
        match event:
            case Started(t_ms):
                since_ms = [t_ms, t_ms]
            case StarThrown(_, discards) if len({pile_of(each.card) for each in discards}) == 1:
                lowest = min(each.card for each in discards)
                tops[pile_of(lowest)] = max(tops[pile_of(lowest)], lowest)
            case Played(t_ms, _, card):
                pile = pile_of(card)
                before = (tops[pile], t_ms - since_ms[pile])
                tops[pile], since_ms[pile] = card, t_ms
            case Mistake():
                found.append(_judge(event, event.discards[0], *before, pace_s))
            case Revealed(_, cards):
                found += [
                    _misorder(level, next(card for card in cards if card > then), then)
                    for first, then in pairwise(cards)
                    if first > then
                ]
    return found


def _judge(mistake: Mistake, skipped: Discard, top: int, waited_ms: float, pace_s: float) -> Blame:
    played_ms, skipped_ms = (
        MOTOR_MS + counted_ms(max(card - top, 1), pace_s) for card in (mistake.card, skipped.card)
    )
    card, held, waited_ms = label(mistake.card), label(skipped.card), max(waited_ms, 1)
    if log(played_ms / skipped_ms) < TOO_CLOSE or played_ms - skipped_ms < MOTOR_MS:
        both = f"{whose(skipped.seat)} {held} and {whose(mistake.seat)} {card}"
        return Blame("close", None, f"Too close for anyone: {both}.")
    waited = f"{waited_ms / 1000:.1f} s"
    if played_ms / waited_ms > waited_ms / skipped_ms:
        due = f"{played_ms / 1000:.1f} s"
        sentence = f"{subject(mistake.seat)} rushed: {card} was due at {due}, and fell at {waited}."
        return Blame("rushed", mistake.seat, sentence)
    due = f"{skipped_ms / 1000:.1f} s"
    sentence = (
        f"{subject(skipped.seat)} lagged: {held} was due at {due}, and still held at {waited}."
    )
    return Blame("lagged", skipped.seat, sentence)


def _misorder(level: LevelRecord, first: int, then: int) -> Blame:
    holders = {card: seat for seat, hand in enumerate(level.hands) for card in hand}
    early, late = holders.get(first, 0), holders.get(then, 0)
    sentence = (
        f"Face down, {named(early)} played {label(first)} before {whose(late)} {label(then)}."
    )
    return Blame("face-down", None, sentence)
