"""What is fixed before a drill or a table game starts."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from trainer.mindjob.rules.cards import Card, Palette, ShortText
from trainer.mindjob.rules.limits import LimitMs, Limits, limits_of

STANDARD_CARDS = 48
DEFAULT_DEADLINE_MS = 2500

QUICK_GAP_MS, STEADY_GAP_MS = 450, 800
"""Mean gaps between cards.

Drills are quick. Stroop tests, and drills saved with no gap, are not.
"""
Layout = Literal["initials", "home-row"]
WayToAnswer = Literal["keys", "typed", "voice"]
DeckFiles = tuple[Annotated[str, Meta(max_length=5000)], ...]
CardKind = Literal["background", "ink", "word", "f-bomb", "switch"]
"""The kinds of card that a drill can lean on."""
HARD_BY_DESIGN: tuple[CardKind, ...] = ("f-bomb", "switch")
"""What a focus drill leans on until a weakness is known."""

_Positive = Annotated[int, Meta(ge=1, le=1_000_000)]


class CardSettings(Struct, frozen=True):
    """The settings that every MINDJOB activity has: which cards, rules and keys it uses."""

    decks: tuple[ShortText, ...] = ("clean",)
    rules: tuple[ShortText, ...] = ()
    palette: Palette = "standard"
    keys: Layout = "initials"
    deck_files: DeckFiles = ()
    """The paths of the decks that were given as files."""


class DrillSettings(CardSettings, frozen=True):
    """The settings of a drill, which lasts for a number of `cards` or of `seconds`."""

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
    """The settings of a table game. `skill` names the opponents' skill, or several with commas."""

    players: Annotated[int, Meta(ge=2, le=8)] = 4
    skill: ShortText = "casual"
    answer: Literal["keys", "voice"] = "keys"
    limit_ms: LimitMs | None = None
    """The time allowed for an answer. None means the usual limit of the skill."""
    stage: _Positive | None = None
    """The number of the path's stage that the game is played at. None for a free game."""

    @property
    def limits(self) -> Limits:
        return limits_of(self.skill, self.limit_ms)
