"""What a seat can do at the MINDJOB table, and what can happen. Events are saved as they are."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from trainer.mindjob.rules.cards import Answer, Card, ShortText
from trainer.mindjob.rules.trials import Misheard, Outcome
from trainer.onset import Millis, Onset

Seat = Annotated[int, Meta(ge=0, le=7)]
CardId = Annotated[int, Meta(ge=0, le=119)]
Location = Seat | Literal["pile", "aside"]
SlapVerdict = Literal["hit", "false", "early", "own"]
Question = Literal["give", "give-or-rain", "challenge"]


class Flip(Struct, frozen=True):
    """Turn over the top card."""


class Call(Struct, frozen=True):
    """Say the answer to the card."""

    answer: str


class Slap(Struct, frozen=True):
    """Slap the card."""


class Pick(Struct, frozen=True):
    """Choose who is given cards or, just after answering, point at someone."""

    seat: int


class Shout(Struct, frozen=True):
    """Call out a pair of cards."""


class Check(Struct, frozen=True):
    """Point out that the previous turn was a mistake that nobody slapped."""


class Gesture(Struct, frozen=True):
    """Fidget before answering."""


class Rain(Struct, frozen=True):
    """Deal half the hand round the table, in place of giving two cards."""


class Decide(Struct, frozen=True):
    """Accept or decline the chance to challenge."""

    challenge: bool


Action = Flip | Call | Slap | Pick | Shout | Check | Gesture | Rain | Decide


class _Event(Struct, frozen=True):
    t_ms: Millis


class _Deed(_Event, frozen=True):
    """An event that concerns one seat."""

    seat: Seat


class TurnBegan(_Deed, frozen=True, tag="turn"):
    after_penalty: bool


class Flipped(_Deed, frozen=True, tag="flip"):
    card: CardId
    right: Answer


class Shown(_Deed, frozen=True, tag="shown"):
    """The terminal reported when the player's card, or a challenge card, reached the screen."""

    onset: Onset


class Called(_Deed, frozen=True, tag="call"):
    answer: ShortText
    outcome: Outcome


class Stalled(_Deed, frozen=True, tag="stall"):
    """The limit passed with no answer, or a slap came within the tolerance before it."""


class CalledLate(_Deed, frozen=True, tag="late-call"):
    """A seat answered after the time limit. The turn still counts as a stall."""

    answer: ShortText


class Blurted(_Deed, frozen=True, tag="blurt"):
    """A second answer after a wrong one."""


class Slapped(_Deed, frozen=True, tag="slap"):
    verdict: SlapVerdict
    rt_ms: Millis | None
    """The time since the call or the announced stall. None without either, or after a pause."""
    early_ms: Millis | None = None
    """For an early slap: how much longer the seat would have had to be silent."""
    card_before: bool = False
    """Whether the slap was for the previous card, which could still be slapped."""
    after_pause: bool = False
    """Whether the player had paused on the call, which uses their allowance of pauses."""


class SlappedTooLate(_Deed, frozen=True, tag="missed-slap"):
    """A slap after the time to slap. It costs nothing."""

    late_ms: Millis
    card_before: bool = False


class Outslapped(_Deed, frozen=True, tag="late-slap"):
    """A seat slapped a mistake just after another seat had slapped it first."""

    behind_ms: Millis


class Pointed(_Deed, frozen=True, tag="point"):
    at: Seat


class Shouted(_Deed, frozen=True, tag="shout"):
    """A shout, whether or not there was anything to shout about."""


class Checked(_Deed, frozen=True, tag="check"):
    rightly: bool


class Gestured(_Deed, frozen=True, tag="gesture"):
    """The first fidget of a turn."""


class Closed(_Deed, frozen=True, tag="close"):
    """The turn's card can no longer be slapped."""

    stands: bool
    """Whether the call was a mistake that nobody caught."""


class Voided(_Deed, frozen=True, tag="void"):
    """A card goes back after a pause, a misheard answer, or a good slap of the previous card."""

    misheard: Misheard | None = None
    paused: bool = False
    """Whether the cause was a pause that counts against the player's allowance of pauses."""


class Asked(_Deed, frozen=True, tag="ask"):
    """The game waits for a seat to choose who is given cards, or whether to challenge."""

    question: Question
    reason: ShortText
    cards: int
    rival: Seat | None = None


class DuelCalled(_Deed, frozen=True, tag="challenge"):
    """A seat has challenged its rival to a duel, which is a race to answer one card."""

    defender: Seat


class DuelBegan(_Event, frozen=True, tag="duel"):
    seats: tuple[Seat, Seat]
    card: Card
    right: Answer


class DuelEnded(_Event, frozen=True, tag="duel-end"):
    winner: Seat
    by: Seat | None
    """The seat that answered, or None if the time ran out."""
    answer: ShortText | None


class Moved(_Event, frozen=True, tag="move"):
    """Cards changed place. `reason` is `slap`, an optional rule's id, or why a card went back."""

    source: Location
    target: Location
    cards: tuple[CardId, ...]
    reason: ShortText


class KnockedOut(_Deed, frozen=True, tag="out"):
    """A seat is out of the game, under the Sudden Death rule."""


class RuleAdded(_Event, frozen=True, tag="rule"):
    rule: ShortText


class Won(_Deed, frozen=True, tag="win"):
    """The game is over."""


Event = (
    TurnBegan
    | Flipped
    | Shown
    | Called
    | Stalled
    | CalledLate
    | Blurted
    | Slapped
    | SlappedTooLate
    | Outslapped
    | Pointed
    | Shouted
    | Checked
    | Gestured
    | Closed
    | Voided
    | Asked
    | DuelCalled
    | DuelBegan
    | DuelEnded
    | Moved
    | KnockedOut
    | RuleAdded
    | Won
)
