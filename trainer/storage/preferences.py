"""What the player wants of today's practice, and what the plan has to remember."""

from datetime import date
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from trainer.storage.state_files import StateFile

Game = Literal["mind", "mindjob"]

SEATS = {"mind": range(2, 5), "mindjob": range(2, 9)}
"""The sizes that a table can have, by game."""
USUAL_SEATS = {"mind": 2, "mindjob": 4}


class Preferences(StateFile, frozen=True):
    """What the player wants of a day's practice. An empty field has not been chosen yet."""

    FILE: ClassVar[str] = "practice.json"

    games: Annotated[tuple[Game, ...], Meta(min_length=1, max_length=2)] = ()
    minutes: Annotated[int, Meta(ge=1, le=60)] | None = None
    players: dict[str, int] = field(default_factory=dict)
    """How many usually sit at the player's table, by game."""
    rules: tuple[str, ...] | None = None
    """The ids of the optional MINDJOB rules that the player's own group uses."""

    def __post_init__(self) -> None:
        for game, size in self.players.items():
            if game in SEATS and size not in SEATS[game]:
                raise ValueError(f"{game} cannot be played by {size}")

    def table_size(self, game: str) -> int:
        """How many usually sit at the player's table for this game, or else `USUAL_SEATS`."""
        return self.players.get(game, USUAL_SEATS[game])

    def with_table_size(self, game: str, size: int) -> "Preferences":
        return replace(self, players=self.players | {game: size})


class Practiced(Struct, frozen=True):
    """When a remedy was last played: the day, the id of its slot, and the id of its session."""

    day: date
    slot: str
    session: str
    times: Annotated[int, Meta(ge=1)] = 1
    """How often the remedy has been played since it last stayed away for a month."""


class PlanNotes(StateFile, frozen=True):
    """What the plan has to remember and no session tells. All but `practiced` is for one day."""

    FILE: ClassVar[str] = "plan.json"

    day: date = date.min
    practiced: dict[str, Practiced] = field(default_factory=dict)
    """When each remedy was last played, by its name."""
    skipped: tuple[str, ...] = ()
    """The ids of the slots that were skipped."""
    game: str | None = None
    """The game that was asked for, where the two take turns."""

    def on(self, day: date) -> "PlanNotes":
        """The notes that hold on this day."""
        return self if self.day == day else PlanNotes(day, self.practiced)

    def with_change(self, before: "PlanNotes", after: "PlanNotes") -> "PlanNotes":
        """These notes, changed in the way in which `before` was changed into `after`.

        These are the notes in the file, to which another window may have added since `before`.
        """
        practiced = self.practiced | dict(after.practiced.items() - before.practiced.items())
        if replace(after, practiced=before.practiced) == before and self.day > after.day:
            # A remedy was played past the end of its day, and the next day has notes already.
            return replace(self, practiced=practiced)
        notes = self.on(after.day)
        newly_skipped = set(after.skipped) - set(before.skipped)
        brought_back = set(before.skipped) - set(after.skipped)
        return PlanNotes(
            after.day,
            practiced,
            tuple(sorted((set(notes.skipped) | newly_skipped) - brought_back)),
            notes.game if after.game == before.game else after.game,
        )
