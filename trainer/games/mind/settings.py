"""What is fixed before a game starts, and the tables of the rules."""

from typing import Annotated

from msgspec import Meta, Struct

from trainer.errors import Refusal, unknown
from trainer.games.mind.cards import BASE_DECK, EXTREME_DECK, RED, WHITE, Hand
from trainer.games.mind.temperaments import TEMPERAMENTS
from trainer.games.mind.timing import DEFAULT_PACE_S, Pace, Timing

LEVELS = {2: 12, 3: 10, 4: 8}
MAX_LIVES, MAX_STARS = 5, 3
REWARDS = {2: "star", 3: "life", 5: "star", 6: "life", 8: "star", 9: "life"}
EXTREME_FACE_DOWN = {WHITE: (3, 6, 8, 10), RED: (4, 6, 10, 12)}

LevelNumber = Annotated[int, Meta(ge=1, le=12)]
Lives = Annotated[int, Meta(ge=0, le=MAX_LIVES)]
Stars = Annotated[int, Meta(ge=0, le=MAX_STARS)]


class Settings(Struct, frozen=True):
    players: Annotated[int, Meta(ge=2, le=4)] = 2
    team: tuple[str, ...] = ("expert",)
    """One name for all teammates, or one each."""
    pace_s: Pace = DEFAULT_PACE_S
    pace_fixed: bool = False
    """If not, the team starts at a pace drawn around `pace_s`."""
    blind: bool = False
    extreme: bool = False
    first_level: LevelNumber = 1
    last_level: LevelNumber | None = None
    lives: Lives | None = None
    stars: Stars = 1
    mirror: Timing | None = None
    hands: tuple[Hand, ...] | None = None
    """A deal to play again, in place of the first level's."""

    @property
    def mode(self) -> str:
        return "extreme" if self.extreme else "blind" if self.blind else "base"

    @property
    def deck(self) -> tuple[int, ...]:
        return EXTREME_DECK if self.extreme else BASE_DECK

    @property
    def piles(self) -> tuple[int, ...]:
        return (WHITE, RED) if self.extreme else (WHITE,)

    @property
    def final_level(self) -> int:
        return self.last_level or LEVELS[self.players]

    def temperament(self, seat: int) -> str:
        """Who sits there. A simulated seat 0 is like the first teammate."""
        return self.team[min(max(seat - 1, 0), len(self.team) - 1)]

    def face_down(self, level: int) -> tuple[int, ...]:
        """The piles that are played face down on this level."""
        if self.extreme:
            return tuple(pile for pile in self.piles if level in EXTREME_FACE_DOWN[pile])
        return self.piles if self.blind else ()


def check(settings: Settings) -> None:
    """Refuse a table that cannot be played."""
    players, names = settings.players, len(settings.team)
    if players not in LEVELS:
        raise Refusal(f"The Mind is for 2, 3 or 4 players, not {players}.")
    if not 1 <= settings.first_level <= LEVELS[players]:
        raise Refusal(
            f"{players} players play levels 1 to {LEVELS[players]}, not {settings.first_level}."
        )
    for name in settings.team:
        if name not in TEMPERAMENTS:
            raise unknown("teammate", name, TEMPERAMENTS)
    if names not in (1, players - 1):
        allowed = "1 name" if players == 2 else f"1 name for all or {players - 1}, one per teammate"
        raise Refusal(f"With {players} players --team takes {allowed}, not {names}.")
    if settings.blind and settings.extreme:
        raise Refusal("Choose --blind or --extreme: Extreme has face-down levels of its own.")


def playable(settings: Settings) -> bool:
    """For settings that come from a saved session, which a later version may have written."""
    try:
        check(settings)
    except Refusal:
        return False
    return True
