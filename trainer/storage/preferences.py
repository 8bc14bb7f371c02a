"""These state files hold the player's wishes for today's practice, and the plan's notes."""

from datetime import date
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from trainer.storage.state_files import StateFile

Game = Literal["mind", "mindjob"]

SEATS = {"mind": range(2, 5), "mindjob": range(2, 9)}
"""These are the numbers of players that each game allows."""
USUAL_SEATS = {"mind": 2, "mindjob": 4}


class Preferences(StateFile, frozen=True):
    """The player's choices for today's practice. An empty field has not been chosen yet."""

    FILE: ClassVar[str] = "practice.json"

    games: Annotated[tuple[Game, ...], Meta(min_length=1, max_length=2)] = ()
    minutes: Annotated[int, Meta(ge=1, le=60)] | None = None
    players: dict[str, int] = field(default_factory=dict)
    """This maps each game to the usual number of players at the player's real table."""
    rules: tuple[str, ...] | None = None
    """These are the ids of the optional MINDJOB rules that the player's own group uses."""

    def __post_init__(self) -> None:
        for game, size in self.players.items():
            if game in SEATS and size not in SEATS[game]:
                raise ValueError(f"{game} cannot be played by {size}")

    def table_size(self, game: str) -> int:
        """Return the player's usual table size for this game, or the default from `USUAL_SEATS`."""
        return self.players.get(game, USUAL_SEATS[game])

    def with_table_size(self, game: str, size: int) -> "Preferences":
        return replace(self, players=self.players | {game: size})


class Practiced(Struct, frozen=True):
    """The last time that a remedy was played: the day, and the ids of its slot and its session."""

    day: date
    slot: str
    session: str
    times: Annotated[int, Meta(ge=1)] = 1
    """How often the remedy has been played since it last stayed away for a month."""


class PlanNotes(StateFile, frozen=True):
    """These notes hold the facts that the plan needs and that no session records.

    Every field except `practiced` applies only to the date in `day`.
    """

    FILE: ClassVar[str] = "plan.json"

    day: date = date.min
    practiced: dict[str, Practiced] = field(default_factory=dict)
    """This maps each remedy's name to the last time that it was played."""
    skipped: tuple[str, ...] = ()
    """These are the ids of the slots that the player skipped."""
    game: str | None = None
    """This is the game that the player asked for, on a plan in which the two games alternate."""

    def on(self, day: date) -> "PlanNotes":
        """Return the notes that apply on this day. Notes from another day keep only `practiced`."""
        return self if self.day == day else PlanNotes(day, self.practiced)

    def with_change(self, before: "PlanNotes", after: "PlanNotes") -> "PlanNotes":
        """Return these notes with the change from `before` to `after` applied to them.

        This is a three-way merge. `self` holds the notes in the file, which another window may have
        changed since `before` was read.
        """
        newly_practiced = dict(after.practiced.items() - before.practiced.items())
        practiced = self.practiced | newly_practiced
        nothing_else_changed = replace(after, practiced=before.practiced) == before
        if nothing_else_changed and self.day > after.day:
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
