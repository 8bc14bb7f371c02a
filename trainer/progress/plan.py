"""A day's plan: what the activities offer, chosen by need and fitted to the time."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from msgspec import Struct

from trainer.chance import stream

LONGEST_WAIT, NEVER_PLAYED = 6, 4
"""In days. The need for a part grows with each since it was last played, up to this."""
PRESSING = 10
"""A need so great that its part joins a plan which is under way."""
MEASURES_SHARE = 0.66
SLACK_MINUTES = 0.4


class Length(NamedTuple):
    minutes: float
    command: tuple[str, ...]
    """What would follow `trainer`."""


class Offer(Struct, frozen=True):
    name: str
    why: str
    lengths: Sequence[Length]
    """The longest first."""
    last_played: date | None
    need: float = 1
    measure: bool = False
    """Whether it is played every day, so that days can be compared."""


class Planned(NamedTuple):
    offer: Offer
    length: Length


def last_day(runs: Sequence[Any], alike: Callable[[Any], object] = lambda run: True) -> date | None:
    return next((run.day for run in reversed(runs) if run.completed and alike(run)), None)


def by_need(offers: Iterable[Offer], day: date) -> list[Offer]:
    """Without the measures, and what has been played that day."""

    def pressing(offer: Offer) -> float:
        waited = (day - offer.last_played).days if offer.last_played else NEVER_PLAYED
        whim = stream(day.toordinal(), offer.name).uniform(0.8, 1.25)
        return offer.need * min(waited, LONGEST_WAIT) * whim

    open_ = (each for each in offers if not each.measure and each.last_played != day)
    return sorted(open_, key=pressing, reverse=True)


def fitted(offer: Offer, minutes: float) -> Planned | None:
    length = next((each for each in offer.lengths if each.minutes <= minutes + SLACK_MINUTES), None)
    return Planned(offer, length) if length else None


def plan(offers: Sequence[Offer], minutes: float, spent: float, day: date) -> list[Planned]:
    """Of the day's `minutes`, so many have been `spent` already."""
    measures = [each for each in offers if each.measure]
    share = MEASURES_SHARE * minutes / max(len(measures), 1) - SLACK_MINUTES
    needed = by_need(offers, day)
    if needed and needed[0].lengths[-1].minutes > (1 - MEASURES_SHARE) * minutes + 1:
        shortest = sum(each.lengths[-1].minutes for each in measures)
        if fitted(needed[0], minutes - spent - shortest):
            share = 0  # the measures make room for something long
    parts = [
        fitted(each, share) or Planned(each, each.lengths[-1])
        for each in measures
        if each.last_played != day
    ]
    for offer in needed:
        if part := fitted(offer, minutes - spent - sum(each.length.minutes for each in parts)):
            parts.append(part)
    return parts


def swapped(
    part: Planned, offers: Sequence[Offer], planned: Sequence[Planned], day: date
) -> Planned | None:
    """The next in order of need that is not in the plan. Swapping on goes round them all."""
    order = [*by_need(offers, day), *(each for each in offers if each.measure)]
    at = next((at + 1 for at, each in enumerate(order) if each.name == part.offer.name), 0)
    taken = {each.offer.name for each in planned}
    for offer in (*order[at:], *order[:at]):
        if offer.name not in taken:
            return fitted(offer, part.length.minutes) or Planned(offer, offer.lengths[-1])
    return None


def brought_up_to_date(
    part: Planned, offers: Sequence[Offer], planned: Sequence[Planned], day: date
) -> Planned:
    """After another part was played: with today's reason, or swapped if that is gone."""
    for offer in offers:
        if offer.name == part.offer.name:
            return fitted(offer, part.length.minutes + 0.01 - SLACK_MINUTES) or part
    return swapped(part, offers, planned, day) or part
