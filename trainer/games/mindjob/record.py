"""One seat's answers and slaps, read off the events of a table game."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from trainer.games.mindjob import events as e
from trainer.games.mindjob.cards import Card
from trainer.games.mindjob.trials import Trial, trial
from trainer.onset import Millis, Onset


class SlapRecord(Struct, frozen=True):
    t_ms: Millis
    outcome: Literal["hit", "beaten", "miss", "false", "early"]
    """`beaten`: it slapped a mistake, after another seat. `miss`: it did not slap a mistake."""
    rt_ms: Millis | None = None
    behind_ms: Millis | None = None
    """By how much it was beaten. Release 1 counted every slap of another as `beaten`, without."""


def answers_of(
    seat: int, events: Sequence[e.Event], cards: Sequence[Card], limit_ms: float
) -> list[Trial]:
    trials = []
    flip, onset = None, Onset(0)
    for event in events:
        match event:
            case e.Flipped(t_ms):
                flip, onset = event if event.seat == seat else None, Onset(t_ms)
            case e.Shown():
                onset = event.onset
            case e.Called(t_ms, _, answer, outcome) if flip:
                card = cards[flip.card]
                trials.append(trial(card, flip.right, onset, outcome, limit_ms, answer, t_ms))
                flip = None
            case e.Stalled() | e.Voided() | e.Closed() if flip:
                outcome = "timeout" if isinstance(event, e.Stalled) else "void"
                unanswered = trial(cards[flip.card], flip.right, onset, outcome, limit_ms)
                trials.append(replace(unanswered, misheard=getattr(event, "misheard", None)))
                flip = None
    return trials


def slaps_of(seat: int, events: Sequence[e.Event]) -> list[SlapRecord]:
    """Every slap of the seat, and every mistake of another that it did not slap."""
    slaps = []
    own_card = False
    for event in events:
        match event:
            case e.KnockedOut(_, who) if who == seat:
                break
            case e.Slapped(t_ms, who, verdict, rt_ms) if who == seat and verdict != "own":
                slaps.append(SlapRecord(t_ms, verdict, rt_ms))
            case e.Flipped(_, flipper):
                own_card = flipper == seat
            case e.Slapped(t_ms, _, "hit") if not own_card:
                slaps.append(SlapRecord(t_ms, "miss"))
            case e.Outslapped(_, who, behind_ms) if who == seat:
                slaps[-1] = SlapRecord(slaps[-1].t_ms, "beaten", behind_ms=behind_ms)
            case e.Closed(t_ms, who, True) if who != seat:
                slaps.append(SlapRecord(t_ms, "miss"))
    return slaps
