"""The twelve stages of MINDJOB's ladder, and the table that each of them deals."""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from trainer.chance import stream
from trainer.mindjob.rules.company import draw_company
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.skills import nearest_skill
from trainer.seats import CAST

LARGE_TABLE = 5
"""From this many seats on, second place meets the goal of most stages."""
DUEL_STRENGTH = 0.5
"""A lone opponent is this much stronger, since one is easier to beat than several."""
SMALLEST_HAND = 7
"""Each seat is dealt at least this many cards, which is its share of one deck at eight seats."""


class Stage(Struct, frozen=True):
    """The opponents and the limit of one stage, and its goal at a large table."""

    strength: float
    """The opponents' point on the scale of the skills, where `sleepy` is 0 and `master` is 6."""
    limit_ms: int
    place_at_a_large_table: int
    cards: int
    """How many of the deck's 60 cards are dealt, unless that would leave the hands too small.

    Every mistake that is caught puts the pile back into a hand. With the whole deck, a game among
    players who make many mistakes can therefore last for twenty minutes.
    """

    def hand_size(self, players: int) -> int:
        """Return the number of cards that each seat is dealt."""
        return max(self.cards // players, SMALLEST_HAND)

    def goal_place(self, players: int) -> int:
        """Return the lowest place that meets the goal."""
        return self.place_at_a_large_table if players >= LARGE_TABLE else 1


STAGES = (
    Stage(-1.0, 3500, 2, 26),
    Stage(-0.4, 3000, 2, 26),
    Stage(0.2, 2800, 2, 28),
    Stage(0.8, 2500, 2, 28),
    Stage(1.4, 2300, 2, 30),
    Stage(2.0, 2100, 2, 34),
    Stage(2.6, 1900, 2, 38),
    Stage(3.2, 1750, 2, 42),
    Stage(3.7, 1600, 2, 46),
    Stage(4.3, 1450, 2, 52),
    Stage(4.9, 1250, 1, 60),
    Stage(5.4, 1100, 1, 60),
)
"""The stages in order. docs/methods.md says how simulated players fare on them."""

GUEST_RULES = (
    "monkey-slapper",
    "crossing-swords",
    "make-it-rain",
    "choke",
    "check-yoself",
    "clam-jammed",
    "blowing-it",
)
"""The rules that a table may bring in.

None of them changes an answer, or does much to the chance of winning or the length of a game.
"""
GUEST_CHANCE = 0.25
FIRST_STAGE_WITH_GUESTS = 3
"""A player on a lower stage has enough to do with the standard rules."""


def at_stage(
    number: int, players: int, company_seed: int | None = None, rules: Sequence[str] = ()
) -> TableSettings:
    """Return a table of this stage with the player's own `rules`. `seated_at` explains the seed."""
    return seated_at(TableSettings(rules=tuple(rules), players=players), number, company_seed)


def seated_at(
    settings: TableSettings, number: int, company_seed: int | None, *, guests: bool = True
) -> TableSettings:
    """Return a table of this stage with the size, the decks and the chosen rules of `settings`.

    The seed draws the company and, if `guests` are welcome, now and then one more optional rule.
    Without a seed, the cast sits in order and brings in no rule.
    """
    stage, players, chosen = STAGES[number - 1], settings.players, settings.chosen_rules
    strength = stage.strength
    if players == 2:
        strength = round(strength + DUEL_STRENGTH, 2)
    company, guest_rule = CAST[: players - 1], None
    if company_seed is not None:
        company = draw_company(company_seed, players)
        if guests:
            guest_rule = _draw_guest_rule(number, company_seed, chosen)
    return replace(
        settings,
        rules=tuple(rule for rule in RULES if rule in chosen or rule == guest_rule),
        skill=nearest_skill(strength),
        limit_ms=stage.limit_ms,
        stage=number,
        strength=strength,
        company=company,
        goal_place=stage.goal_place(players),
        guest_rule=guest_rule,
        hand_size=stage.hand_size(players),
    )


def _draw_guest_rule(number: int, seed: int, own_rules: Sequence[str]) -> str | None:
    rng = stream(seed, "guest rule")
    if number < FIRST_STAGE_WITH_GUESTS or rng.random() >= GUEST_CHANCE:
        return None
    others = [rule for rule in GUEST_RULES if rule not in own_rules]
    return rng.choice(others) if others else None


class _EarlierStage(Struct, frozen=True):
    """A stage of version 1.2. A game that was saved by that version stores only its number."""

    share: float
    """The goal was to finish among this top share of the seats. With 0, it was to win."""
    as_hard_as: int
    """The stage of today's ladder that is about as hard."""


_EARLIER_STAGES = (
    _EarlierStage(0.5, 1),
    _EarlierStage(0.5, 4),
    _EarlierStage(0.25, 5),
    _EarlierStage(0.25, 6),
    _EarlierStage(0.25, 7),
    _EarlierStage(0.25, 7),
    _EarlierStage(0, 8),
    _EarlierStage(0, 9),
    _EarlierStage(0, 9),
    _EarlierStage(0, 10),
    _EarlierStage(0, 10),
    _EarlierStage(0, 11),
)


class Goal(Struct, frozen=True):
    """What a game at a stage was played for."""

    lowest_place: int
    standing: int
    """The stage of today's ladder that is as hard as the game."""


def goal_of(settings: TableSettings) -> Goal | None:
    """Return a game's goal, or None for a free game or a stage that only a later version has."""
    if settings.stage is None or settings.stage > len(STAGES):
        return None
    if settings.goal_place is not None:
        return Goal(settings.goal_place, settings.stage)
    earlier = _EARLIER_STAGES[settings.stage - 1]
    return Goal(max(ceil(earlier.share * settings.players), 1), earlier.as_hard_as)
