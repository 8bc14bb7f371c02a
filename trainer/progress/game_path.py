"""A path says what one game asks of a player next. Each game has a subclass in `ladder.py`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from statistics import median
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct

from trainer.progress.overview import Overview
from trainer.progress.readiness import Readiness
from trainer.progress.runs import Run
from trainer.progress.skills import SkillRow, verdict_of
from trainer.progress.verdict import GameVerdict
from trainer.setting import flags_for

LATELY_DAYS = 7
"""On a plateau, something is suggested only if it was not played within this many days."""
LATEST_GAMES = 5
"""The length of a player's next game is estimated from this many of their latest."""


class Part(Struct, frozen=True):
    """One part of a day's practice: something to play, with the reason for it."""

    name: str
    why: str
    minutes: float
    kind: str
    """The `kind` of the activity to play."""
    settings: Struct
    """The settings to play with, of the type that the activity's sessions save."""
    flags: str = ""
    """The flags to print, if they do not follow from the settings, as `--resume` does not."""
    resumes: Run | None = None
    """The run of the unfinished game that this part resumes, if it resumes one."""

    @property
    def command(self) -> str:
        return f"trainer {self.kind} {self.flags or flags_for(self.settings)}"


class Remedy(NamedTuple):
    """A drill for a weakness that the player's history shows."""

    need: float
    """How much the player needs the drill. The number only ranks one game's remedies."""
    part: Part


class NextGame(Struct, frozen=True):
    """A whole game that a player can play next: its goal, its company, and how to start it."""

    stage: int | None
    """The stage, or None for a game at the table of the player's friends."""
    goal: str
    company: str
    """The names of the others at the table, such as "Bolt, Hex and Dial"."""
    settings: Struct
    flags: str
    """What follows `trainer GAME` in the command that plays this game."""
    resumes: Run | None = None
    """The run of the unfinished game that is resumed, or None for a new game."""
    saved_at: str = ""
    """A few words on where that unfinished game stands, such as "saved at level 3"."""

    @property
    def title(self) -> str:
        return f"stage {self.stage}" if self.stage else "your friends' table"

    @property
    def in_words(self) -> str:
        """The goal and the company, as one sentence without its period."""
        return f"{self.goal}, with {self.company}"


class GamePath(ABC):
    """A path holds one player's ladder in one game, and chooses the next game and the drills."""

    game: ClassVar[str]
    """The kind of the sessions that stages are played as."""
    title: ClassVar[str]
    first_game_minutes: ClassVar[float]
    """How long a game is expected to take, until the player has finished one."""

    def __init__(self, overview: Overview, players: int) -> None:
        self.overview = overview
        self.players = players
        """The size of the player's usual table, at which stages are played."""
        self.ladder = overview.figures[self.game].ladder
        self.offered = self.ladder.offered
        self.runs = overview.runs_of_game(self.game)
        """The runs of the game itself, and of all practice for it."""

    @abstractmethod
    def goal(self, stage: int) -> str:
        """Return a stage's goal, in one short line."""

    def goal_in_a_list(self, stage: int) -> str:
        """Return a stage's goal for a list of all stages, in which no two may read the same."""
        return self.goal(stage)

    @abstractmethod
    def conditions(self, stage: int) -> str:
        """Say what sets a stage apart, such as its opponents, in a sentence or two."""

    @abstractmethod
    def game_at(self, stage: int) -> NextGame:
        """Return the game that the player gets if they ask for this stage now."""

    @abstractmethod
    def company_at(self, settings: Any) -> Sequence[str]:
        """Return the names of the others at a table with these settings, in seating order."""

    @abstractmethod
    def measure(self) -> Part:
        """Return the warm-up. It is the same every day, so that it is also the daily measure."""

    @abstractmethod
    def is_measure(self, run: Run) -> bool:
        """Return whether a run counts as the daily measure."""

    @abstractmethod
    def remedies(self, minutes: float) -> list[Remedy]:
        """Return a drill of about this length for each weakness that the history shows."""

    @property
    @abstractmethod
    def skills(self) -> list[SkillRow]:
        """A row for each of the game's skills."""

    @property
    @abstractmethod
    def readiness(self) -> Readiness:
        """How the player would do at a real table."""

    @abstractmethod
    def something_different(self) -> Part | None:
        """Return a change of practice for a plateau, or None if each was played lately."""

    def played_lately(self, kind: str) -> list[Run]:
        """Return the runs of one activity in which the player took part in the last few days."""
        runs, today = self.overview.figures[kind].runs, self.overview.today
        return [run for run in runs if run.took_part and (today - run.day).days < LATELY_DAYS]

    @cached_property
    def judgment(self) -> GameVerdict:
        """Whether the player is improving at the game, as its rows of skill show."""
        return verdict_of(self.skills)

    @cached_property
    def next_game(self) -> NextGame:
        """The game that home, the results and the plan all name as the next one."""
        return self.game_at(self.offered)

    def next_settings(self, last: Struct) -> Struct:
        """Return the settings of the next game, when it starts straight from a game's results.

        A path may carry choices over from that game's settings, `last`, such as its decks.
        """
        return self.next_game.settings

    @cached_property
    def game_minutes(self) -> float:
        """How long the player's next game is expected to take."""
        finished = [run for run in self.ladder.games if run.completed][-LATEST_GAMES:]
        if not finished:
            return self.first_game_minutes
        return median(run.duration_ms for run in finished) / 60_000

    def part_for(self, game: NextGame) -> Part:
        why = f"{game.in_words}."
        if game.saved_at:
            why = f"{game.goal}. Your game is {game.saved_at}."
        name = f"{self.title}, {game.title}"
        return Part(
            name, why, self.game_minutes, self.game, game.settings, game.flags, game.resumes
        )
