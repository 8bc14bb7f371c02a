"""What is fixed before a game starts, and the tables of the rules."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from trainer.errors import Refusal, unknown
from trainer.mind.rules.cards import BASE_DECK, EXTREME_DECK, RED, WHITE, Hand
from trainer.mind.rules.temperaments import MIRROR, STRANGER, TEMPERAMENTS, Character, Temperament
from trainer.mind.rules.timing import DEFAULT_PACE_S, Pace, Timing

LEVELS = {2: 12, 3: 10, 4: 8}
MAX_LIVES, MAX_STARS = 5, 3
REWARDS = {2: "star", 3: "life", 5: "star", 6: "life", 8: "star", 9: "life"}
USUAL_SUPPLIES = {
    2: ((2, 1), (2, 1), (2, 2), (3, 1), (2, 1), (2, 2), (3, 1), (3, 1), (2, 2),
        (3, 1), (2, 1), (2, 0)),
    3: ((3, 1), (3, 1), (3, 2), (3, 1), (3, 0), (3, 1), (3, 0), (3, 0), (2, 1), (3, 1)),
    4: ((4, 1), (4, 1), (4, 1), (4, 0), (4, 0), (3, 1), (4, 0), (3, 0)),
}  # fmt: skip
"""Lives and stars as each level starts: the means of simulated experts beside a noise of 0.2."""
EXTREME_FACE_DOWN = {WHITE: (3, 6, 8, 10), RED: (4, 6, 10, 12)}

LevelNumber = Annotated[int, Meta(ge=1, le=12)]
Lives = Annotated[int, Meta(ge=0, le=MAX_LIVES)]
Stars = Annotated[int, Meta(ge=0, le=MAX_STARS)]


class Settings(Struct, frozen=True):
    """What is chosen for one game of The Mind: the seats, the team, its pace, levels and mode."""

    players: Annotated[int, Meta(ge=2, le=4)] = 2
    team: tuple[str, ...] = ("expert",)
    """One name for all teammates, or one each."""
    pace_s: Pace = DEFAULT_PACE_S
    pace_fixed: bool = False
    """Whether the team starts at exactly `pace_s`, and not at a pace drawn around it."""
    pace_known: bool = False
    """Whether `pace_s` is the player's own, so that the team need not search as widely."""
    blind: bool = False
    extreme: bool = False
    first_level: LevelNumber = 1
    last_level: LevelNumber | None = None
    lives: Lives | None = None
    """The lives to start with. None means as many as is usual at `first_level`."""
    stars: Stars = 1
    mirror: Timing | None = None
    hands: tuple[Hand, ...] | None = None
    """A deal to play again, in place of the first level's."""
    friends: tuple[Character, ...] = ()
    """The friends and doubles that `team` names, so that a session is read without config.toml."""
    strangers: tuple[Character, ...] = ()
    """A newcomer for each seat from 0, used where `team` names a stranger. `Game` draws them."""
    stage: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    """The number of the stage that this game is, if it is one of the path."""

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

    @property
    def usual_supplies(self) -> tuple[int, int]:
        by_level = USUAL_SUPPLIES[self.players]
        return by_level[min(self.first_level, len(by_level)) - 1]

    @property
    def supplies(self) -> tuple[int, int]:
        """The lives and stars that the game starts with."""
        return self.lives or self.usual_supplies[0], self.stars

    def adjusted(self, **changes: object) -> "Settings":
        """A copy with other seats or another first level. Supplies that were usual stay usual."""
        changed = replace(self, **changes)
        usual = self.stars == self.usual_supplies[1]
        return replace(changed, stars=changed.usual_supplies[1]) if usual else changed

    def name_at(self, seat: int) -> str:
        """The name of who plays a seat. For seat 0 it is the first teammate's, as a stand-in."""
        return self.team[min(max(seat - 1, 0), len(self.team) - 1)]

    def character(self, name: str, seat: int) -> Character | None:
        if name == STRANGER:
            return self.strangers[seat] if seat < len(self.strangers) else None
        if name == MIRROR and self.mirror:
            return Character(MIRROR, self.mirror, 0)
        return next((friend for friend in self.friends if friend.name == name), None)

    def temperament(self, seat: int, name: str = "") -> Temperament:
        """How a seat plays. A name that only a later version knows is taken for an expert."""
        name = name or self.name_at(seat)
        character = self.character(name, seat)
        return (
            character.temperament if character else TEMPERAMENTS.get(name, TEMPERAMENTS["expert"])
        )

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
        if name not in TEMPERAMENTS and all(name != friend.name for friend in settings.friends):
            raise unknown("teammate", name, TEMPERAMENTS)
    if names not in (1, players - 1):
        allowed = "1 name" if players == 2 else f"1 name for all or {players - 1}, one per teammate"
        raise Refusal(f"With {players} players --team takes {allowed}, not {names}.")
    if settings.blind and settings.extreme:
        raise Refusal("Choose --blind or --extreme: Extreme has face-down levels of its own.")


def playable(settings: Settings) -> bool:
    """Whether settings pass `check`. Saved ones may not, if a later version wrote them."""
    try:
        check(settings)
    except Refusal:
        return False
    return True
