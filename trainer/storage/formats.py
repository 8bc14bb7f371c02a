"""Each kind of session, as docs/data.md describes it, and how it is read off its game."""

from datetime import datetime
from itertools import chain
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType, field

from trainer.games.mind.events import Mistake, Played, StarThrown
from trainer.games.mind.puzzles.puzzle import Puzzle, PuzzleSettings
from trainer.games.mind.puzzles.rating import Rating
from trainer.games.mind.record import GameResult, LevelRecord
from trainer.games.mind.settings import Settings
from trainer.games.mind.tempo import Round, Tempo, TempoSettings
from trainer.games.mindjob import events as table_events
from trainer.games.mindjob.board import Board
from trainer.games.mindjob.cards import Card
from trainer.games.mindjob.judging.calls import Chance, JudgedCall, SlapSettings
from trainer.games.mindjob.record import SlapRecord, answers_of, played_ms, slaps_of
from trainer.games.mindjob.settings import CardSettings, DrillSettings, TableSettings
from trainer.games.mindjob.stroop import StroopSettings, StroopTrial, with_condition
from trainer.games.mindjob.trials import Trial
from trainer.onset import Millis
from trainer.seats import PLAYER
from trainer.storage.sessions import Session

if TYPE_CHECKING:
    from trainer.games.mind.game import Game
    from trainer.games.mind.puzzles.run import PuzzleDrill
    from trainer.games.mindjob.drill import Drill
    from trainer.games.mindjob.judging.drill import SlapDrill
    from trainer.games.mindjob.table import Table


class Resumption(Struct, frozen=True):
    """A time at which a game was taken up again."""

    at: Annotated[datetime, Meta(tz=True)]
    after_ms: Millis
    """How long it had been played for by then."""
    daily: bool = False


class MindSession(Session, kw_only=True, tag="mind"):
    """A saved game of The Mind."""

    kind: ClassVar[str] = "mind"
    settings: Settings = Settings()
    result: GameResult = "unfinished"
    levels: list[LevelRecord]
    abandoned: list[LevelRecord] = field(default_factory=list)
    """Interrupted levels that `--resume` dealt afresh, as it did up to version 1.2."""
    resumed: list[Resumption] = field(default_factory=list)
    duplicate: bool | UnsetType = UNSET
    """Set only if another window had finished the same game before this one did."""

    def _check(self) -> None:
        if any(not 1900 <= resumption.at.year <= 2500 for resumption in self.resumed):
            raise ValueError("it was resumed in no year that can be")
        if not self.settings.team:
            raise ValueError("`team` is empty")
        for number, level in enumerate(self.levels, self.settings.first_level):
            if level.level != number:
                raise ValueError(
                    f"it has level {level.level} where `first_level` leads to {number}"
                )
            _check_level(level)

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
    """The rating after the run. Both ratings are as they were shown; the stats work theirs out."""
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
        self.completed, self.duration_ms = run.done == len(run.slots), round(run.played_ms(t_ms))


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
        self.rounds, self.completed, self.duration_ms = tempo.rounds, tempo.over, round(t_ms)


class CardSession(Session, kw_only=True):
    """What the saved sessions in which the player answers MINDJOB cards have in common."""

    clock: Literal["fence", "write", "mixed", "virtual"] | None = None
    """How the onsets of the counted cards were known, or "mixed" if not all in one way."""
    trials: list[Trial]
    settings: CardSettings

    @property
    def counted(self) -> list[Trial]:
        """The trials, without those that a pause made void."""
        return [trial for trial in self.trials if trial.outcome != "void"]

    def _check(self) -> None:
        for trial in self.trials:
            if not trial.rt_ms and trial.outcome == "correct":
                raise ValueError("a correct answer has no reaction time")

    def set_trials(self, trials: list[Trial]) -> None:
        self.trials = trials
        clocks = {trial.clock for trial in self.counted}
        self.clock = "mixed" if len(clocks) > 1 else next(iter(clocks), None)

    @property
    def steps(self) -> int:
        return len(self.trials)


class DrillSession(CardSession, kw_only=True, tag="drill"):
    """A saved drill of MINDJOB cards."""

    kind: ClassVar[str] = "drill"
    settings: DrillSettings = DrillSettings()

    @classmethod
    def of(cls, drill: "Drill", seed: int, at: datetime | None = None) -> Self:
        return cls.begun(seed, at, settings=drill.settings, trials=[])

    def update(self, drill: "Drill", t_ms: float) -> None:
        self.set_trials(drill.trials)
        self.completed, self.duration_ms = drill.over, round(t_ms)


class StroopSession(CardSession, kw_only=True, tag="stroop"):
    """A saved Stroop test."""

    kind: ClassVar[str] = "stroop"
    settings: StroopSettings = StroopSettings()
    trials: list[StroopTrial]  # type: ignore[assignment]

    def update(self, drill: "Drill", t_ms: float) -> None:
        self.set_trials(list(map(with_condition, drill.trials)))
        self.completed, self.duration_ms = drill.over, round(t_ms)


class SlapSession(Session, kw_only=True, tag="slap"):
    """A saved slap drill, in which the player judges the calls of others."""

    kind: ClassVar[str] = "slap"
    settings: SlapSettings = SlapSettings()
    calls: list[JudgedCall]
    chances: list[Chance] = field(default_factory=list)

    @property
    def steps(self) -> int:
        return len(self.calls)

    def update(self, drill: "SlapDrill", t_ms: float) -> None:
        self.calls, self.chances = drill.calls, drill.chances
        self.completed, self.duration_ms = (
            len(drill.calls) == drill.length,
            round(drill.played_ms(t_ms)),
        )


class TableSession(CardSession, kw_only=True, tag="mindjob"):
    """A saved game of MINDJOB. Its `trials` and `slaps` are the player's, read off its `events`."""

    kind: ClassVar[str] = "mindjob"
    settings: TableSettings = TableSettings()
    result: GameResult = "unfinished"
    slaps: list[SlapRecord] = field(default_factory=list)
    cards: Annotated[list[Card], Meta(max_length=120)] = field(default_factory=list)
    events: list[table_events.Event] = field(default_factory=list)

    def _check(self) -> None:
        super()._check()
        board = Board(self.cards, self.settings.players)
        try:
            for event in self.events:
                board.apply(event)
        except (ValueError, IndexError):
            raise ValueError("an event moves a card from where it is not") from None

    @classmethod
    def of(cls, table: "Table", seed: int, at: datetime | None = None) -> Self:
        return cls.begun(
            seed, at, settings=table.settings, trials=[], cards=list(table.game.board.cards)
        )

    def update(self, table: "Table") -> None:
        game = table.game
        self.events, self.duration_ms = game.events, round(played_ms(game.events))
        self.set_trials(answers_of(PLAYER, game.events, self.cards, game.limits.answer_ms))
        self.slaps = slaps_of(PLAYER, game.events)
        self.completed = table.over or PLAYER not in game.board.standing
        if self.completed:
            self.result = "won" if game.board.winner == PLAYER else "lost"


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


AnyKind = (
    MindSession
    | PuzzleSession
    | TempoSession
    | DrillSession
    | SlapSession
    | StroopSession
    | TableSession
)

CardSessionT = TypeVar("CardSessionT", bound=CardSession)


DeckSessionT = TypeVar("DeckSessionT", bound=CardSession | SlapSession)
