"""What is fixed before a drill or a table game starts."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from trainer.games.mindjob.cards import Card, ShortText
from trainer.games.mindjob.colors import Palette
from trainer.games.mindjob.limits import LimitMs, Limits, limits_of

STANDARD_CARDS = 48
DEFAULT_DEADLINE_MS = 2500

QUICK_GAP_MS, STEADY_GAP_MS = 450, 800
"""Drills have the first. Stroop tests have the second, as do drills that were saved without."""
Layout = Literal["initials", "home-row"]
WayToAnswer = Literal["keys", "typed", "voice"]
DeckFiles = tuple[Annotated[str, Meta(max_length=5000)], ...]
CardKind = Literal["background", "ink", "word", "f-bomb", "switch"]
"""The kinds of card that a drill can lean on."""
HARD_BY_DESIGN: tuple[CardKind, ...] = ("f-bomb", "switch")
"""What a focus drill leans on until a weakness is known."""

_Positive = Annotated[int, Meta(ge=1, le=1_000_000)]


class CardSettings(Struct, frozen=True):
    decks: tuple[ShortText, ...] = ("clean",)
    rules: tuple[ShortText, ...] = ()
    palette: Palette = "standard"
    keys: Layout = "initials"
    deck_files: DeckFiles = ()
    """Where the decks were that were given by path."""


class DrillSettings(CardSettings, frozen=True):
    cards: _Positive | None = STANDARD_CARDS
    seconds: _Positive | None = None
    deadline_ms: _Positive = DEFAULT_DEADLINE_MS
    """For an adaptive drill, where the deadline starts."""
    adaptive: bool = False
    answer: WayToAnswer = "keys"
    focus: tuple[CardKind, ...] = ()
    replay: tuple[Card, ...] = ()
    """Cards to play again, in place of a dealt sequence."""
    gap_ms: _Positive = STEADY_GAP_MS
    """The mean time from a right answer to the next card."""


class TableSettings(CardSettings, frozen=True):
    players: Annotated[int, Meta(ge=2, le=8)] = 4
    skill: ShortText = "casual"
    answer: Literal["keys", "voice"] = "keys"
    limit_ms: LimitMs | None = None
    """How long is too long. None is the usual limit of the skill."""
    stage: _Positive | None = None
    """The stage of the path that these are the conditions of."""

    @property
    def limits(self) -> Limits:
        return limits_of(self.skill, self.limit_ms)
