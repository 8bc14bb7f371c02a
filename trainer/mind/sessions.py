"""The sessions of The Mind, as docs/data.md describes them, and how each is made from its game."""

from datetime import datetime
from itertools import chain
from typing import TYPE_CHECKING, ClassVar, Self

from msgspec import field

from trainer.mind.rules.events import Mistake, Played, StarThrown
from trainer.mind.rules.puzzles.puzzle import Puzzle, PuzzleSettings
from trainer.mind.rules.puzzles.rating import Rating
from trainer.mind.rules.record import GameResult, LevelRecord
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.tempo import Round, Tempo, TempoSettings
from trainer.storage.sessions import ResumableSession, Session

if TYPE_CHECKING:
    from trainer.mind.rules.game import Game
    from trainer.mind.rules.puzzles.run import PuzzleDrill


class MindSession(ResumableSession, kw_only=True, tag="mind"):
    """A saved game of The Mind."""

    kind: ClassVar[str] = "mind"
    settings: Settings = Settings()
    result: GameResult = "unfinished"
    levels: list[LevelRecord]
    abandoned: list[LevelRecord] = field(default_factory=list)
    """Interrupted levels that `--resume` dealt afresh, as it did up to version 1.2."""

    def _check(self) -> None:
        super()._check()
        if not self.settings.team:
            raise ValueError("`team` is empty")
        for number, level in enumerate(self.levels, self.settings.first_level):
            if level.level != number:
                raise ValueError(
                    f"it has level {level.level} where `first_level` leads to {number}"
                )
            _check_level(level)

    @property
    def has_begun(self) -> bool:
        if len(self.levels) > 1:
            return True
        events = chain.from_iterable(level.events for level in self.levels)
        return any(isinstance(event, Played | StarThrown) for event in events)

    @property
    def was_resumed(self) -> bool:
        """Versions before 1.2 did not save `resumed`, but each resumption abandoned a level."""
        return bool(self.resumed or self.abandoned)

    @property
    def got_a_life_back(self) -> bool:
        """Whether resuming this game undid the loss of a life.

        Up to version 1.2, resuming dealt the interrupted level again, and restored its lives.
        """
        return any(level.lives_lost for level in self.abandoned)

    @property
    def last_played_s(self) -> float:
        """The Unix time at which the game was last resumed or, if it never was, started."""
        at = self.resumed[-1].at if self.resumed else self.started_at
        return at.timestamp()

    @classmethod
    def of(cls, game: "Game", at: datetime | None = None) -> Self:
        return cls.begun(game.seed, at, settings=game.settings, levels=[])

    @property
    def steps(self) -> int:
        return sum(len(level.events) for level in self.levels)

    def update(self, game: "Game") -> None:
        self.settings, self.levels, self.result = game.settings, game.levels, game.result
        self.completed = game.result != "unfinished"
        self.duration_ms = round(sum(level.played_ms for level in self.abandoned + game.levels), 1)


class PuzzleSession(Session, kw_only=True, tag="puzzles"):
    """A saved run of puzzles."""

    kind: ClassVar[str] = "puzzles"
    settings: PuzzleSettings = PuzzleSettings()
    rating_before: Rating = Rating()
    rating: Rating = Rating()
    """The rating after the run. Both ratings are saved as shown. Progress computes its own."""
    puzzles: list[Puzzle]

    def _check(self) -> None:
        for puzzle in self.puzzles:
            _check_level(puzzle.position)

    @classmethod
    def of(cls, run: "PuzzleDrill", at: datetime | None = None) -> Self:
        before = run.rating_before
        return cls.begun(run.seed, at, settings=run.settings, rating_before=before, puzzles=[])

    @property
    def steps(self) -> int:
        return len(self.puzzles)

    def update(self, run: "PuzzleDrill", t_ms: float) -> None:
        self.puzzles, self.rating = run.puzzles, run.rating
        self.completed = run.done == len(run.slots)
        self.duration_ms = round(run.played_ms(t_ms))


class TempoSession(Session, kw_only=True, tag="tempo"):
    """A saved tempo drill."""

    kind: ClassVar[str] = "tempo"
    settings: TempoSettings = TempoSettings()
    rounds: list[Round]

    @property
    def counted(self) -> list[Round]:
        """The rounds, without those that a pause made void."""
        return [round_ for round_ in self.rounds if round_.outcome != "void"]

    def _check(self) -> None:
        if any(round_.card <= round_.top for round_ in self.rounds):
            raise ValueError("a round's card is not above its pile")

    @classmethod
    def of(cls, tempo: Tempo, seed: int, at: datetime | None = None) -> Self:
        return cls.begun(seed, at, settings=tempo.settings, rounds=[])

    @property
    def steps(self) -> int:
        return len(self.rounds)

    def update(self, tempo: Tempo, t_ms: float) -> None:
        self.rounds = tempo.rounds
        self.completed = tempo.over
        self.duration_ms = round(t_ms)


def _check_level(level: LevelRecord) -> None:
    """Raise ValueError if a level's hands, beliefs and events contradict each other."""
    hands, seats = level.hands, len(level.hands)
    if len(level.beliefs) not in (0, seats):
        raise ValueError(f"level {level.level} has {len(level.beliefs)} beliefs for {seats} seats")
    if len(set(chain(*hands))) != sum(map(len, hands)):
        raise ValueError(f"level {level.level} deals a card twice")
    undealt = f"on level {level.level} a seat gives up a card that it was not dealt"
    for event in level.events:
        if type(event) is Played:
            if event.seat >= seats or event.card not in hands[event.seat]:
                raise ValueError(undealt)
        elif type(event) is Mistake or type(event) is StarThrown:
            for discard in event.discards:
                if discard.seat >= seats or discard.card not in hands[discard.seat]:
                    raise ValueError(undealt)
