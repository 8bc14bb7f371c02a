"""The kinds of simulated teammate. To add one, add a row."""

from math import log
from typing import Annotated, Self

from msgspec import Meta, Struct

from trainer.mind.rules.timing import MOTOR_MS, REFERENCE_GAP, Timing


class Temperament(Struct, frozen=True):
    """How a kind of teammate plays. `difficulty`, `manner` and `habit` describe it on screen.

    `motor_ms`, `hurry` and `lapses` mean what they do in `Timing`.
    """

    noise: float
    """Standard deviation of the log of a wait."""
    difficulty: str
    manner: str
    attention: float = 1.0
    """The weight that the teammate gives each observed wait. At 0 the teammate never adapts."""
    lean: float = 0.0
    """Added to the log of the table's pace: below 0 it plays early, above 0 late."""
    motor_ms: float = MOTOR_MS
    hurry: float = 1.0
    lapses: bool = False
    leaves_room: bool = True
    """Whether the teammate has a minimum wait, so that a person can play a slightly lower card."""
    drag: float = 0.0
    """This is added to the teammate's exponent, but only for gaps over ten."""
    copies: float = 0.0
    """Each of the player's waits moves the teammate's pace at least this share of the way to it."""
    habit: str = ""
    """A summary of `manner` in a word or two, such as "rushes"."""

    def usual_miss(self, gap: float, after_teammate: bool) -> float:
        """Return log(this teammate's usual wait / the wait at the table's pace).

        A negative result means that the teammate's habits make it early.
        """
        miss = self.lean + self.drag * log(max(gap / REFERENCE_GAP, 1))
        if after_teammate:
            miss += log(self.hurry)
        return miss

    @classmethod
    def from_timing(cls, timing: Timing, attention: float = 0, *, leaves_room: bool = True) -> Self:
        return cls(
            noise=timing.noise,
            difficulty="",
            manner="",
            attention=attention,
            motor_ms=timing.motor_ms,
            hurry=timing.hurry,
            lapses=timing.lapses,
            leaves_room=leaves_room,
        )


class Character(Struct, frozen=True):
    """A teammate with a timing of their own: a friend, a double, a stranger or a mirror."""

    name: Annotated[str, Meta(pattern=r"\A[^\x00-\x1f\x7f-\x9f,]{1,40}\Z")]
    timing: Timing
    attention: Annotated[float, Meta(ge=0, le=1)]
    rough: bool = False
    """Whether the character is a double whose timing was fitted to only a little play."""
    player_id: Annotated[str, Meta(max_length=200)] | None = None
    """The id of the player whose double it is. It is empty for a friend from config.toml.

    It is None for any other teammate, and in sessions from before players had ids.
    """

    @property
    def temperament(self) -> Temperament:
        return Temperament.from_timing(
            self.timing, self.attention, leaves_room=self.name != STRANGER
        )


MIRROR, STRANGER = "mirror", "stranger"
STRANGERS_ATTENTION = 0.2

TEMPERAMENTS = {
    "novice": Temperament(
        0.5, "hardest", "erratic, and slow to find your pace", attention=0.3, habit="erratic"
    ),
    "casual": Temperament(
        0.25, "hard", "uneven, but learns your pace", attention=0.6, habit="uneven"
    ),
    "expert": Temperament(0.13, "medium", "steady, and learns your pace quickly", habit="steady"),
    "hasty": Temperament(
        0.15, "tricky", "always a little ahead of the table", lean=-0.2, habit="rushes"
    ),
    "hesitant": Temperament(
        0.15, "tricky", "always a little behind the table", lean=0.2, habit="dawdles"
    ),
    "stubborn": Temperament(
        0.13, "up to you", "steady and never adapts, so you must", attention=0, habit="never adapts"
    ),
    "counter": Temperament(
        0.04, "easiest", "keeps almost perfect time, at your pace", habit="precise"
    ),
    # Each game draws one, into `Settings.strangers`.
    STRANGER: Temperament(
        0.6, "hardest", "a newcomer, as you would meet at a party", habit="a stranger"
    ),
    # Its noise and pace are the player's own, from `Settings.mirror`.
    MIRROR: Temperament(
        0, "yours", "has the timing of your saved games", attention=0, habit="like you"
    ),
}
