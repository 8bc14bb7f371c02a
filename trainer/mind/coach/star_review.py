"""Where a star would have paid, and where one was wasted, by replaying the level from there.

A moment is replayed with the star and without, with the real cards and teammates, and with a
stand-in as steady as the player has been in this game.
"""

from collections.abc import Iterator
from math import log, sqrt
from statistics import fmean, variance
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from trainer.app.clocks import play_out
from trainer.mind.coach.judgment import Judgment
from trainer.mind.coach.moments import Moment
from trainer.mind.rules import events as e
from trainer.mind.rules.belief import Belief
from trainer.mind.rules.cards import WHITE, Hand
from trainer.mind.rules.level import Level
from trainer.mind.rules.record import LevelRecord
from trainer.mind.rules.settings import MAX_LIVES, playable
from trainer.mind.rules.table import Table
from trainer.mind.rules.timing import Timing

REPLAYS = 100
WORTH_IT = 0.2
"""A star was worth throwing if the mean of lives saved is two standard errors above this."""
WASTED = 0.1
"""A star was wasted if the mean of lives saved is two standard errors below this."""
SHORTEST_WAIT = 5
"""A mistake is not reviewed for a star if the lowest card's gap was smaller than this."""


class StarVerdict(Struct, frozen=True):
    """What a star was worth at one moment, thrown or not. `saved` is the mean of lives saved."""

    kind: Literal["missed", "paid", "wasted"]
    moment: Moment
    saved: float

    @property
    def sentence(self) -> str:
        if self.moment.set_aside is not None:
            where = f"after {self.moment.set_aside} was set aside"
        elif self.moment.on_the_pile is not None:
            where = f"with the pile at {self.moment.on_the_pile}"
        else:
            where = "at the start"
        saved = f"saved {self.saved:.1f} lives"
        return {
            "missed": f"In hindsight, a star {where} would have {saved}.",
            "paid": f"In hindsight, the star {where} {saved}.",
            "wasted": f"In hindsight, the star {where} was not needed.",
        }[self.kind]


class StarReview:
    """The verdicts on a level's stars, and on the mistakes that a star might have prevented.

    It is worked out one replay at a time, so that a screen can do it between key presses.
    """

    def __init__(self, judgment: Judgment) -> None:
        self._judgment = judgment
        settings = self._settings = replace(judgment.settings, players=len(judgment.level.hands))
        known = settings.mode == "base" and playable(settings)
        self.moments = [moment for moment in judgment.moments if known and _of_interest(moment)]
        self._saved: list[list[int]] = [[] for _ in self.moments]

    @property
    def verdicts(self) -> list[StarVerdict]:
        """Return the verdicts, or [] until all replays are done.

        Only the best missed star is kept.
        """
        if any(len(saved) < REPLAYS for saved in self._saved):
            return []
        found = [verdict for verdict in map(_verdict, self.moments, self._saved) if verdict]
        missed = sorted(
            (verdict for verdict in found if verdict.kind == "missed"), key=lambda v: v.saved
        )
        return [*missed[-1:], *(verdict for verdict in found if verdict.kind != "missed")]

    def steps(self) -> Iterator[None]:
        """Run one replay per iteration, continuing from where an earlier call stopped."""
        for moment, saved in zip(self.moments, self._saved, strict=True):
            while len(saved) < REPLAYS:
                saved.append(self.lives_saved(moment, seed=len(saved)))
                yield

    def lives_saved(self, moment: Moment, seed: int) -> int:
        """Replay a moment without a star and with one, and return the difference in lives lost."""
        hands = _within_reach(moment.hands)
        starred = Level(self._settings, self._judgment.level.level, hands, 1, 1, moment.top)
        for action in (e.Ready(), e.Signal()):
            for seat in range(len(hands)):
                starred.act(0, seat, action)
        without = self._lives_lost(moment, hands, moment.top, seed)
        return without - self._lives_lost(moment, starred.hands, starred.floors[WHITE], seed)

    def _lives_lost(self, moment: Moment, hands: list[Hand], top: int, seed: int) -> int:
        """Play the level on from these hands without stars, and return the lives lost."""
        if sum(map(bool, hands)) < 2:
            return 0
        level, pace = self._judgment.level, moment.pace
        # Each teammate keeps its own idea of the pace, moved as far as the team's has moved.
        moved = log(pace.pace_s / (level.team_pace_s or pace.pace_s))
        paces = [belief.log_pace + moved for belief in level.beliefs]
        if not paces:
            paces = [log(pace.pace_s)] * len(hands)
        beliefs = [Belief(log_pace, pace.exponent - 1, pace_variance=0.1**2) for log_pace in paces]
        record = LevelRecord(level.level, MAX_LIVES, 0, hands, [], beliefs, top=top)
        player = Timing(pace.pace_s, self._judgment.noise, pace.exponent)
        play_out(Table(self._settings, record, seed, player))
        return record.lives_lost


def _of_interest(moment: Moment) -> bool:
    """Return whether a moment is a star, or a mistake that a star might have prevented."""
    lowest = [hand[0] for hand in moment.hands if hand]
    if not lowest:
        return False
    if isinstance(moment.event, e.StarThrown):
        return True
    if not moment.mistake or not moment.stars:
        return False
    return min(lowest) - moment.top >= SHORTEST_WAIT


def _within_reach(hands: tuple[Hand, ...]) -> list[Hand]:
    """Cut each hand after its first card above the star's discards. Later ones only add noise."""
    highest = max(hand[0] for hand in hands if hand)
    return [hand[: sum(card <= highest for card in hand) + 1] for hand in hands]


def _verdict(moment: Moment, saved: list[int]) -> StarVerdict | None:
    mean, reach = fmean(saved), 2 * sqrt(variance(saved) / len(saved))
    thrown = isinstance(moment.event, e.StarThrown)
    if mean - reach > WORTH_IT:
        return StarVerdict("paid" if thrown else "missed", moment, mean)
    return StarVerdict("wasted", moment, mean) if thrown and mean + reach < WASTED else None
