"""What is fixed before a game starts, and the tables of the rules."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from trainer.errors import Refusal, unknown
from trainer.mind.rules.cards import BASE_DECK, EXTREME_DECK, RED, WHITE, Hand
from trainer.mind.rules.cast import cast_at
from trainer.mind.rules.temperaments import MIRROR, STRANGER, TEMPERAMENTS, Character, Temperament
from trainer.mind.rules.timing import DEFAULT_PACE_S, Pace, Timing
from trainer.seats import CAST
from trainer.setting import Between, Condition, Flag, Row, Setting, SettingsT, StageNumber
from trainer.ui.words import count_of

LEVELS = {2: 12, 3: 10, 4: 8}
"""The number of levels in a game, by the number of players."""
MAX_LIVES, MAX_STARS = 5, 3
REWARDS = {2: "star", 3: "life", 5: "star", 6: "life", 8: "star", 9: "life"}
"""What the team gains for clearing each of these levels."""
USUAL_SUPPLIES = {
    2: ((2, 1), (2, 1), (2, 2), (3, 1), (2, 1), (2, 2), (3, 1), (3, 1), (2, 2),
        (3, 1), (2, 1), (2, 0)),
    3: ((3, 1), (3, 1), (3, 2), (3, 1), (3, 0), (3, 1), (3, 0), (3, 0), (2, 1), (3, 1)),
    4: ((4, 1), (4, 1), (4, 1), (4, 0), (4, 0), (3, 1), (4, 0), (3, 0)),
}  # fmt: skip
"""For each number of players, the usual (lives, stars) at the start of each level.

These are the means of simulated games between experts and a player with a noise of 0.2.
"""
EXTREME_FACE_DOWN = {WHITE: (3, 6, 8, 10), RED: (4, 6, 10, 12)}
"""This maps each pile of The Mind Extreme to the levels on which that pile is played face down."""

LevelNumber = Annotated[int, Meta(ge=1, le=12)]
Lives = Annotated[int, Meta(ge=0, le=MAX_LIVES)]
Stars = Annotated[int, Meta(ge=0, le=MAX_STARS)]

PACES = Between(0.02, 5.0, "seconds")
"""The range of `--pace`, in seconds per number."""
PACES_ON_OFFER = (None, 0.2, 0.35, 0.5, 0.8, 1.2)
"""The paces of the options menu. None stands for a pace that is drawn anew for each game."""


def fixed_pace(settings: Any) -> float | None:
    """Return the pace that the player fixed in any Mind activity's settings, or None if unfixed."""
    return settings.pace_s if settings.pace_fixed else None


def with_fixed_pace(settings: SettingsT, pace_s: float | None) -> SettingsT:
    return replace(settings, pace_s=pace_s or DEFAULT_PACE_S, pace_fixed=pace_s is not None)


PACE = Setting(
    flag=Flag(
        "--pace",
        PACES,
        "SECONDS",
        "Fix the starting pace, in seconds a number. By default it is near your own.",
        has_default=False,
    ),
    row=Row(
        "Pace",
        PACES_ON_OFFER,
        words=lambda pace_s: f"{pace_s:g} s a number" if pace_s else "near your own",
        about={None: "Drawn anew each game, around your pace."},
    ),
    condition=None,  # The pace follows the player, and an odd one sets no record.
    set_by_stage=True,
    read=fixed_pace,
    write=with_fixed_pace,
)
_PLAYERS = Setting(
    flag=Flag("--players", Between(2, 4), "2..4", "Seats, with yours. Default: {default}."),
    condition=Condition("{} players".format, always_named=True),
)
_TEAM = Setting(condition=Condition("+".join, always_named=True), set_by_stage=True)
_MODE = Condition(
    lambda mode: "" if mode == "base" else mode, name="mode", read=lambda settings: settings.mode
)
_BLIND = Setting(
    flag=Flag("--blind/--no-blind", bool, None, "Play every card face down."),
    condition=_MODE,
    set_by_stage=True,
)
_EXTREME = Setting(
    flag=Flag("--extreme/--no-extreme", bool, None, "The Mind Extreme: one pile up, one down."),
    condition=_MODE,
    set_by_stage=True,
)
_FIRST_LEVEL = Setting(
    flag=Flag(
        "--level", int, "N", "Start there, as practice, with the lives and stars usual by then."
    ),
    row=Row(
        "First level",
        lambda settings: range(1, LEVELS[settings.players] + 1),
        about=lambda _, level: "Practice: it sets no record." if level > 1 else "",
        write=lambda settings, level: settings.adjusted(first_level=level),
    ),
    condition=None,  # A later start is practice, which has a group of its own.
    set_by_stage=True,
)
_LAST_LEVEL = Setting(
    flag=Flag("--last-level", int, "N", "Stop after this level."),
    condition=Condition(lambda span: "" if span == "all" else f"levels {span}", name="levels"),
    set_by_stage=True,
)


def _about_supply(number: int, usual: int) -> str:
    return "As usual." if number == usual else "These games have their own bests."


def _with_lives(settings: "Settings", lives: int) -> "Settings":
    """Set the lives. The usual number is stored as None, to follow a change of seats or level."""
    return replace(settings, lives=None if lives == settings.usual_supplies[0] else lives)


_LIVES = Setting(
    flag=Flag(
        "--lives", Between(1, MAX_LIVES), "1..5", "Lives to start with. Default: one a seat."
    ),
    row=Row(
        "Lives",
        range(1, MAX_LIVES + 1),
        about=lambda settings, lives: _about_supply(lives, settings.usual_supplies[0]),
        write=_with_lives,
    ),
    condition=Condition(lambda lives: count_of(lives, "life", "lives")),
    set_by_stage=True,
    read=lambda settings: settings.supplies[0],
)
_STARS = Setting(
    flag=Flag(
        "--stars",
        Between(0, MAX_STARS),
        "0..3",
        "Stars to start with. Default: {default}.",
        has_default=False,
    ),
    row=Row(
        "Stars",
        range(MAX_STARS + 1),
        about=lambda settings, stars: _about_supply(stars, settings.usual_supplies[1]),
    ),
    condition=Condition(lambda stars: count_of(stars, "star"), always_named=True),
    set_by_stage=True,
)


class Settings(Struct, frozen=True):
    """What is chosen for one game of The Mind: the seats, the team, its pace, levels and mode."""

    players: Annotated[int, Meta(ge=2, le=4), _PLAYERS] = 2
    team: Annotated[tuple[str, ...], _TEAM] = ("expert",)
    """One name that applies to all teammates, or a name for each teammate."""
    pace_s: Annotated[Pace, PACE] = DEFAULT_PACE_S
    pace_fixed: bool = False
    """Whether the team starts at exactly `pace_s`, and not at a pace drawn around it."""
    pace_known: bool = False
    """Whether `pace_s` was measured from the player's games, so that the team trusts it more."""
    blind: Annotated[bool, _BLIND] = False
    extreme: Annotated[bool, _EXTREME] = False
    first_level: Annotated[LevelNumber, _FIRST_LEVEL] = 1
    last_level: Annotated[LevelNumber | None, _LAST_LEVEL] = None
    lives: Annotated[Lives | None, _LIVES] = None
    """The lives to start with. None means as many as is usual at `first_level`."""
    stars: Annotated[Stars, _STARS] = 1
    mirror: Timing | None = None
    """The player's own timing, for a teammate who is their mirror."""
    hands: tuple[Hand, ...] | None = None
    """Hands to use in place of the first level's random deal, when a deal is played again."""
    friends: tuple[Character, ...] = ()
    """The friends and doubles that `team` names, so that a session is read without config.toml."""
    strangers: tuple[Character, ...] = ()
    """A newcomer for each seat from 0, used where `team` names a stranger. `Game` draws them."""
    stage: StageNumber = None
    """The number of the ladder's stage that this game plays, or None for a free game."""
    goal_level: LevelNumber | None = None
    """The level that a stage asks for. In version 1.2, that was the game's last level."""
    habit_strength: Annotated[float, Meta(ge=0, le=1)] = 1.0
    """The strength of the robots' habits, from 0 to 1. Only a stage sets it below 1."""

    @property
    def mode(self) -> str:
        if self.extreme:
            return "extreme"
        if self.blind:
            return "blind"
        return "base"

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
    def level_to_clear(self) -> int:
        """Return the level that the team must clear to meet this game's goal."""
        return self.goal_level or self.final_level

    @property
    def usual_supplies(self) -> tuple[int, int]:
        """Return the lives and stars that a team usually has at the start of `first_level`."""
        by_level = USUAL_SUPPLIES[self.players]
        return by_level[min(self.first_level, len(by_level)) - 1]

    @property
    def supplies(self) -> tuple[int, int]:
        """Return the lives and stars that the game starts with."""
        return self.lives or self.usual_supplies[0], self.stars

    def adjusted(self, **changes: object) -> "Settings":
        """Return a copy with other seats or another first level.

        If the number of stars was the usual one, the copy has the number that is usual for it.
        """
        changed = replace(self, **changes)
        usual = self.stars == self.usual_supplies[1]
        return replace(changed, stars=changed.usual_supplies[1]) if usual else changed

    def name_at(self, seat: int) -> str:
        """Return the name of the teammate in a seat. Seat 0 gives the first teammate's name."""
        return self.team[min(max(seat - 1, 0), len(self.team) - 1)]

    def character(self, name: str, seat: int) -> Character | None:
        """Return the stranger, mirror or friend of this name, or None for any other teammate."""
        if name == STRANGER:
            return self.strangers[seat] if seat < len(self.strangers) else None
        if name == MIRROR and self.mirror:
            return Character(MIRROR, self.mirror, 0)
        return next((friend for friend in self.friends if friend.name == name), None)

    def temperament(self, seat: int, name: str = "") -> Temperament:
        """Return the temperament of a seat's teammate, or of `name` if that is given.

        An unknown name, which a later version may have saved, gets the expert's temperament.
        """
        name = name or self.name_at(seat)
        character = self.character(name, seat)
        if character:
            return character.temperament
        if name in CAST:
            return cast_at(self.habit_strength)[name]
        return TEMPERAMENTS.get(name, TEMPERAMENTS["expert"])

    def face_down(self, level: int) -> tuple[int, ...]:
        """Return the piles that are played face down on this level."""
        if self.extreme:
            return tuple(pile for pile in self.piles if level in EXTREME_FACE_DOWN[pile])
        return self.piles if self.blind else ()


def check(settings: Settings) -> None:
    """Raise `Refusal` if a game cannot be played with these settings."""
    players, names = settings.players, len(settings.team)
    if players not in LEVELS:
        raise Refusal(f"The Mind is for 2, 3 or 4 players, not {players}.")
    if not 1 <= settings.first_level <= LEVELS[players]:
        raise Refusal(
            f"{players} players play levels 1 to {LEVELS[players]}, not {settings.first_level}."
        )
    known = [*TEMPERAMENTS, *CAST, *(friend.name for friend in settings.friends)]
    for name in settings.team:
        if name not in known:
            raise unknown("teammate", name, known)
    if names not in (1, players - 1):
        allowed = "1 name" if players == 2 else f"1 name for all or {players - 1}, one per teammate"
        raise Refusal(f"With {players} players --team takes {allowed}, not {names}.")
    if settings.blind and settings.extreme:
        raise Refusal("Choose --blind or --extreme: Extreme has face-down levels of its own.")


def playable(settings: Settings) -> bool:
    """Return whether the settings pass `check`. Settings that a later version saved may not."""
    try:
        check(settings)
    except Refusal:
        return False
    return True
